/** Works out what pages need from a workspace, by the names that stand in their code and in their checks. */
import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { CatalogFile } from "../data/catalog/catalog.js";
import type { Check } from "../data/catalog/check.js";
import { PUBLISHED_PREFIX, publishedKind, tableKind } from "../data/catalog/published.js";
import { rulingKind } from "../data/catalog/ruling.js";
import { PACKAGE_ROOT } from "../data/node/disk/files.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { mentioned } from "../data/sql/sql.js";
import { sweepKind } from "../data/sweep/sweep-file.js";
import { fold } from "../sim/probe/names.js";
import { type Page, studyOf } from "./pages.js";

/** A table in SQL. Without a SELECT before it, or capitals, "from" is more likely an import or plain English. */
const QUERIED_TABLE =
  /\b(?:FROM|JOIN|(?:from|join)(?<=\b(?:select|SELECT)\s[^]{0,500}))\s+(?:\\?"([^"\\]+)\\?"(?!;)|(\w+))/g;

/** Each is a list of names. */
export interface Needs {
  readonly checks: readonly string[];
  readonly rulings: readonly string[];
  readonly sweeps: readonly string[];
  /** Published figures and other typed tables, by their names in SQL. */
  readonly tables: readonly string[];
  readonly savedRuns: readonly string[];
  readonly probes: readonly string[];
  /** The code, and the sweeps' own text, in which other files and methods may be named. */
  readonly text: string;
}

/** Whether a catalog file comes with Wrenchbench, or stands in for one that does. */
export function isStock({ path }: CatalogFile): boolean {
  return existsSync(join(PACKAGE_ROOT, path));
}

export function isStockPage({ file }: Page): boolean {
  return file.startsWith(join(PACKAGE_ROOT, "experiments"));
}

/** What SQL calls a file of typed rows. Undefined for any other file. */
export function tableNameOf({ folder, name }: CatalogFile): string | undefined {
  return folder === publishedKind.folder ? PUBLISHED_PREFIX + name : folder === tableKind.folder ? name : undefined;
}

function captured(code: string, pattern: RegExp): Set<string> {
  return new Set(Array.from(code.matchAll(pattern), (match) => fold(match.slice(1).findLast(Boolean) ?? "")));
}

/** The names that a function is called with. If one is computed, it may be any text in the code. */
function argumentsOf(code: string, callee: string, literals: ReadonlySet<string>): ReadonlySet<string> {
  if (new RegExp(`\\b${callee}\\(\\s*[^\\s"']|\\(${callee}\\)`).test(code)) return literals;
  return captured(code, new RegExp(`\\b${callee}\\(\\s*(["'])(.*?)\\1`, "g"));
}

/** `checks` and `saved` are all of the workspace's checks, and the names of all of its saved runs. */
export function needsOf(page: Page, workspace: Workspace, checks: readonly Check[], saved: readonly string[]): Needs {
  const { catalog } = workspace;
  // The lookahead finds every span between two like quotes, so that a stray apostrophe hides nothing.
  const literals = captured(page.code, /(["'`])(?=(.{1,200}?)\1)/g);
  const queried = captured(page.code, QUERIED_TABLE);
  const shownPages = argumentsOf(page.code, "checks", new Set());
  const isShown = (name?: string): boolean => name !== undefined && (name === page.name || shownPages.has(fold(name)));

  const rulings = catalog
    .names(rulingKind)
    .filter((id) => literals.has(fold(id)) || isShown(catalog.read(rulingKind, id).page));
  const judged = checks.filter((check) => isShown(check.page));
  const tabulated = rulings.filter(
    (id) => isShown(catalog.read(rulingKind, id).page) || /\bruling(Table|Sql)\b/.test(page.code),
  );
  const sql = [...judged, ...tabulated.flatMap((id) => catalog.read(rulingKind, id).tables)]
    .map((each) => each.sql ?? "")
    .join("\n");
  const isQueried = (name: string): boolean => queried.has(fold(name)) || mentioned(sql, [name]).length > 0;

  // One of our pages cannot mean a file of the user's, whatever words it holds.
  const isForeign = workspace.root !== PACKAGE_ROOT && isStockPage(page);
  const isNeeded = (file: CatalogFile, name: string): boolean =>
    `${dirname(file.path)}/`.replaceAll(sep, "/") === studyOf(page) ||
    ((isStock(file) || !isForeign) && (literals.has(fold(file.name)) || isQueried(name)));
  const sweeps = catalog.files().filter((file) => file.folder === sweepKind.folder && isNeeded(file, file.name));
  const tables = catalog.files().flatMap((file) => {
    const name = tableNameOf(file);
    return name !== undefined && isNeeded(file, name) ? name : [];
  });
  const [loaded, sweepNames] = [argumentsOf(page.code, "savedRun", literals), catalog.names(sweepKind)];
  const specs = sweeps.map(({ name }) => catalog.read(sweepKind, name));
  const swept = new Set(specs.map(({ probe }) => fold(probe)));
  return {
    checks: judged.map(({ slug }) => slug),
    rulings,
    sweeps: sweeps.map(({ name }) => name),
    tables,
    savedRuns: isForeign
      ? []
      : saved.filter((name) => loaded.has(fold(name)) || (isQueried(name) && !sweepNames.includes(name))),
    probes: workspace.probeNames().filter((name) => swept.has(fold(name)) || (!isForeign && literals.has(fold(name)))),
    text: page.code + JSON.stringify(specs),
  };
}
