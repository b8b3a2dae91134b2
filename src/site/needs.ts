/** Works out what a page needs from a workspace: what its front matter declares, and what its code and checks name. */
import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { CatalogFile } from "../data/catalog/catalog.js";
import type { Check } from "../data/catalog/check.js";
import { PUBLISHED_PREFIX, publishedKind, tableKind } from "../data/catalog/published.js";
import { rulingKind } from "../data/catalog/ruling.js";
import { PACKAGE_ROOT } from "../data/node/disk/files.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { methodId } from "../data/run/probe-id.js";
import { mentioned, tablesRead } from "../data/sql/sql.js";
import { methodsUsed } from "../data/sweep/methods-used.js";
import { sweepKind } from "../data/sweep/sweep-file.js";
import { InputError, isInputError } from "../sim/probe/input-error.js";
import { fold, matchName } from "../sim/probe/names.js";
import { type Page, studyOf } from "./pages.js";
import { usesOf } from "./parse-code.js";

/** Each is a list of names. */
export interface Needs {
  readonly checks: readonly string[];
  readonly rulings: readonly string[];
  /** The rulings whose tables it shows. */
  readonly tabulated: readonly string[];
  readonly sweeps: readonly string[];
  /** Published figures and other typed tables, by their names in SQL. */
  readonly tables: readonly string[];
  readonly savedRuns: readonly string[];
  readonly probes: readonly string[];
  /** Ships, vehicles and the like. */
  readonly files: readonly string[];
  /** The user's, by their ids. */
  readonly methods: readonly string[];
  /** Whether it lets its reader pick any of the user's files, and any of their methods. */
  readonly offers: { readonly files: boolean; readonly methods: boolean };
}

/** What a workspace has, beyond its catalog. */
export interface Holdings {
  readonly checks: readonly Check[];
  readonly savedRuns: readonly string[];
  /** Whether the user's own config asked for our studies. Only then do those offer the user's work. */
  readonly isConfigured: boolean;
}

/** Whether a catalog file comes with Wrenchbench, or stands in for one that does. */
export function isStock({ path }: CatalogFile): boolean {
  return existsSync(join(PACKAGE_ROOT, path));
}

function isStockPage({ file }: Page): boolean {
  return file.startsWith(join(PACKAGE_ROOT, "experiments"));
}

/** What SQL calls a file of typed rows. Undefined for any other file. */
export function tableNameOf({ folder, name }: CatalogFile): string | undefined {
  return folder === publishedKind.folder ? PUBLISHED_PREFIX + name : folder === tableKind.folder ? name : undefined;
}

/** The names that a config or a page asks for, as they are spelt in `known`. `place` says where, for a message. */
export function askedFor(
  place: string,
  noun: string,
  asked: boolean | readonly string[] | undefined,
  known: readonly string[],
): readonly string[] {
  try {
    return asked === true ? known : (asked || []).map((name) => matchName(noun, name, [...new Set(known)]));
  } catch (error) {
    throw isInputError(error) ? new InputError(`${place}: ${error.message}`) : error;
  }
}

/** Each text as one name, and as a list of them with commas between. */
function namesIn(texts: readonly string[]): Set<string> {
  return new Set(texts.flatMap((text) => [text, ...text.split(",")]).map((name) => fold(name.trim())));
}

async function offersOf(
  page: Page,
  workspace: Workspace,
  probes: readonly string[],
  holdings: Holdings,
): Promise<Needs["offers"]> {
  const has = (name: string): boolean => usesOf(page.code, name).length > 0;
  const infer = async (): Promise<Needs["offers"]> => {
    const isOffering = holdings.isConfigured && studyOf(page) !== undefined;
    if (isStockPage(page)) return { files: isOffering, methods: isOffering };
    const loaded = await Promise.all(probes.map((name) => workspace.probe(name)));
    const params = loaded.flatMap(({ probe }) => Object.values(probe.params));
    return {
      files: params.some(({ type }) => type === "file"),
      methods:
        ["loadMethods", "solvers", "controllers"].some(has) ||
        (has("controls") && params.some((param) => "method" in param)),
    };
  };
  const [{ files, methods }, inferred] = [page.matter.needs, await infer()];
  return {
    files: files === undefined ? inferred.files : files === true,
    methods: methods === undefined ? inferred.methods : methods === true,
  };
}

export async function needsOf(page: Page, workspace: Workspace, holdings: Holdings): Promise<Needs> {
  const [{ catalog }, { code }, saved] = [workspace, page, holdings.savedRuns];
  const declared = (key: keyof Page["matter"]["needs"], noun: string, known: readonly string[]): readonly string[] => {
    const asked = page.matter.needs[key];
    return askedFor(`${page.place}: needs.${key}`, noun, asked === true ? false : asked, known);
  };
  const literals = new Set(code.strings.map(fold));
  const queried = new Set(code.strings.flatMap(tablesRead).map(fold));
  const argumentsOf = (callee: string): (string | undefined)[] =>
    usesOf(code, callee).map(({ argument }) => argument && fold(argument));
  const isShown = (name?: string): boolean =>
    name !== undefined && (name === page.name || argumentsOf("checks").includes(fold(name)));

  const hasBoard = usesOf(code, "board").length > 0;
  const everyRuling = catalog.names(rulingKind);
  const named = everyRuling.filter((id) => literals.has(fold(id)) || isShown(catalog.read(rulingKind, id).page));
  const judged = holdings.checks.filter((check) => isShown(check.page));
  const readsTables = [...argumentsOf("rulingTable"), ...argumentsOf("rulingSql")].length > 0;
  const tabulated = named.filter((id) => readsTables || isShown(catalog.read(rulingKind, id).page));
  const sql = [...judged, ...tabulated.flatMap((id) => catalog.read(rulingKind, id).tables)]
    .map((each) => each.sql ?? "")
    .join("\n");
  const isQueried = (name: string): boolean => queried.has(fold(name)) || mentioned(sql, [name]).length > 0;

  // One of our pages cannot mean a file of the user's, whatever words it holds.
  const isForeign = workspace.root !== PACKAGE_ROOT && isStockPage(page);
  const isNeeded = (file: CatalogFile, name: string): boolean =>
    `${dirname(file.path)}/`.replaceAll(sep, "/") === studyOf(page) ||
    ((literals.has(fold(file.name)) || isQueried(name)) && (!isForeign || isStock(file)));
  const sweepNames = catalog.names(sweepKind);
  const sweeps = [
    ...catalog.files(sweepKind.folder).flatMap((file) => (isNeeded(file, file.name) ? file.name : [])),
    ...declared("sweeps", "sweep", sweepNames),
  ];
  const tables = catalog.files().flatMap((file) => {
    const name = tableNameOf(file);
    return name !== undefined && isNeeded(file, name) ? name : [];
  });

  // Where a run's name is computed, it may be any of the code's strings, unless the page says which.
  const [loaded, runs] = [argumentsOf("savedRun"), declared("runs", "saved run", saved)];
  const isLoaded = (name: string): boolean =>
    loaded.includes(name) || (loaded.includes(undefined) && runs.length === 0 && literals.has(name));
  const isRead = (name: string): boolean => isLoaded(fold(name)) || (isQueried(name) && !sweepNames.includes(name));

  const specs = sweeps.map((name) => catalog.read(sweepKind, name));
  const swept = new Set(specs.map(({ probe }) => fold(probe)));
  const probes = [
    ...workspace.probeNames().filter((name) => swept.has(fold(name)) || (!isForeign && literals.has(fold(name)))),
    ...declared("probes", "probe", workspace.probeNames()),
  ];
  const settings = specs.flatMap(({ grid, cases = [] }) => [grid, ...cases.map((each) => each.settings)]);
  const values = namesIn(isForeign ? [] : [...code.strings, ...settings.flatMap(Object.values).flat().map(String)]);
  const [files, own] = [catalog.files().map(({ name }) => name), workspace.methods.names];
  const methods = declared(
    "methods",
    "method",
    own.map(({ name }) => name),
  );
  const run = await Promise.all(
    (own.length > 0 ? specs : []).map(async (spec) =>
      methodsUsed((await workspace.probe(spec.probe)).probe, spec, own, catalog),
    ),
  );
  return {
    checks: judged.map(({ slug }) => slug),
    rulings: everyRuling.filter((id) => named.includes(id) || (hasBoard && isStock(catalog.file(rulingKind, id)))),
    tabulated,
    sweeps,
    tables,
    savedRuns: isForeign ? [] : [...saved.filter(isRead), ...runs],
    probes,
    files: [...files.filter((name) => values.has(fold(name))), ...declared("files", "file", files)],
    methods: [...own.filter(({ name }) => values.has(fold(name)) || methods.includes(name)), ...run.flat()].map(
      methodId,
    ),
    offers: await offersOf(page, workspace, probes, holdings),
  };
}
