/** Decides what a site carries besides its pages. What is the user's goes out only if a page needs it, or their config asks. */
import { join } from "node:path";
import type { CatalogFile } from "../data/catalog/catalog.js";
import { allChecks, type Check, checksKind } from "../data/catalog/check.js";
import { rulingKind } from "../data/catalog/ruling.js";
import type { Ledger } from "../data/ledger/entries.js";
import { findFiles, PACKAGE_ROOT } from "../data/node/disk/files.js";
import { readLedger } from "../data/node/workspace/ledger-store.js";
import { RunStore } from "../data/node/runs/run-store.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { methodId, methodOf } from "../data/run/probe-id.js";
import { sweepKind } from "../data/sweep/sweep-file.js";
import { messageOf } from "../sim/probe/input-error.js";
import type { MethodName } from "../sim/probe/method.js";
import type { Config } from "./config.js";
import { askedFor, isStock, type Needs, needsOf, tableNameOf } from "./needs.js";
import { type Page, studyOf } from "./pages.js";

export interface Publication {
  readonly needs: ReadonlyMap<Page, Needs>;
  readonly probes: readonly string[];
  readonly methods: readonly MethodName[];
  readonly sweeps: readonly string[];
  readonly savedRuns: readonly string[];
  readonly files: readonly CatalogFile[];
  readonly checks: readonly Check[];
  readonly ledger: Ledger;
}

export interface Scope {
  readonly pages: readonly Page[];
  readonly drafts: readonly Page[];
  readonly config: Config;
  /** The site is for its author's eyes, and so has all of their work. */
  readonly isPreview?: boolean;
}

export function isStockProbe(workspace: Workspace, name: string): boolean {
  return (workspace.probeFiles.get(name) as string).startsWith(join(PACKAGE_ROOT, "src"));
}

/** Those of the user's probes that load. `say` hears of the others. */
async function soundProbes(
  workspace: Workspace,
  names: readonly string[],
  say: (line: string) => void,
): Promise<string[]> {
  const load = (name: string): Promise<string[]> =>
    workspace.probe(name).then(
      () => [name],
      (error: unknown) => (say(`the probe "${name}" is left out: ${messageOf(error)}`), []),
    );
  return (await Promise.all(names.filter((name) => !isStockProbe(workspace, name)).map(load))).flat();
}

/** These files, and those that they name in turn, as a ship does its thrusters. */
async function withParts(workspace: Workspace, files: readonly CatalogFile[]): Promise<Set<CatalogFile>> {
  const parameters = files.filter(({ folder }) => ![sweepKind.folder, checksKind.folder].includes(folder));
  const stock = parameters.length > 0 ? workspace.probeNames().filter((name) => isStockProbe(workspace, name)) : [];
  const params = (await Promise.all(stock.map((name) => workspace.probe(name)))).flatMap(({ probe }) =>
    Object.values(probe.params),
  );
  const kinds = params.flatMap((param) => (param.type === "file" ? [param.kind] : []));
  return new Set(
    files.flatMap((file) => {
      const kind = kinds.find(({ folder }) => folder === file.folder);
      return kind ? [...workspace.catalog.uses(kind, file.name)] : [file];
    }),
  );
}

export async function publicationOf(
  workspace: Workspace,
  { pages, drafts, config, isPreview }: Scope,
  say: (message: string) => void,
): Promise<Publication> {
  const { catalog, root } = workspace;
  const [everyCheck, saved] = [allChecks(catalog), new RunStore(root).names()];
  const holdings = { checks: everyCheck, savedRuns: saved, isConfigured: config.file !== undefined };
  const all = await Promise.all(pages.map((page) => needsOf(page, workspace, holdings)));
  const isNeeded = (kind: Exclude<keyof Needs, "offers">, name: string): boolean =>
    all.some((needs) => needs[kind].includes(name));
  const isOffered = (kind: keyof Needs["offers"]): boolean => all.some(({ offers }) => offers[kind]);
  const asked = (
    key: "runs" | "probes" | "methods" | "files",
    noun: string,
    known: readonly string[],
  ): readonly string[] =>
    askedFor(`${config.file}: wrenchbench.${key}`, noun, isPreview || config.options.wrenchbench[key], known);

  const askedFiles = asked(
    "files",
    "file",
    catalog.files().map(({ name }) => name),
  );
  const isNamed = ({ name }: CatalogFile): boolean => isNeeded("files", name) || askedFiles.includes(name);
  const own = catalog.files().filter((file) => !isStock(file));
  const named = await withParts(workspace, isPreview || isOffered("files") ? [] : own.filter(isNamed));
  const files = catalog.files().filter((file) => {
    const { folder, name } = file;
    if (folder === checksKind.folder) return false;
    if (folder === sweepKind.folder) return isNeeded("sweeps", name);
    if (folder === rulingKind.folder) return isNeeded("rulings", name);
    const table = tableNameOf(file);
    if (table !== undefined) return isNeeded("tables", table);
    return isStock(file) || isOffered("files") || isNamed(file) || named.has(file);
  });
  const namesIn = (folder: string): string[] => files.filter((file) => file.folder === folder).map(({ name }) => name);
  const rulings = namesIn(rulingKind.folder);

  // A ruling is shown with all of the checks that come with it, those of pages that are left out too.
  const stockChecks = catalog.files().filter((file) => file.folder === checksKind.folder && isStock(file));
  const checks = everyCheck.filter(
    ({ slug, source, page }) =>
      isNeeded("checks", slug) || (rulings.includes(source) && stockChecks.some(({ name }) => name === page)),
  );
  const { results, decisions } = readLedger(root, say);
  const ledger = {
    results: results.filter(({ check }) => checks.some(({ slug }) => slug === check)),
    decisions: decisions.filter(({ question }) => rulings.includes(question)),
  };
  const askedRuns = asked("runs", "saved run", saved);
  const askedProbes = await soundProbes(workspace, asked("probes", "probe", workspace.probeNames()), say);
  const askedMethods = asked(
    "methods",
    "method",
    workspace.methods.names.map(({ name }) => name),
  );
  const cited = ledger.decisions.flatMap((decision) => decision.runs.map(({ name }) => name));
  const inDrafts = drafts.flatMap((draft) => {
    const study = studyOf(draft);
    return study && !pages.some((page) => studyOf(page) === study) ? findFiles(join(root, study), "**") : [];
  });
  const drafted = new Set(inDrafts.flatMap((file) => methodOf(file) ?? []).map(methodId));
  const wanted = workspace.methods.names.filter(
    (method) =>
      isNeeded("methods", methodId(method)) ||
      askedMethods.includes(method.name) ||
      (isOffered("methods") && !drafted.has(methodId(method))),
  );
  const { loaded, faults } = await workspace.methods.loadAll(wanted);
  for (const fault of faults) say(fault);
  return {
    needs: new Map(pages.map((page, i) => [page, all[i]])),
    probes: workspace
      .probeNames()
      .filter((name) => isStockProbe(workspace, name) || isNeeded("probes", name) || askedProbes.includes(name)),
    methods: loaded.map(({ method }) => method),
    sweeps: namesIn(sweepKind.folder),
    savedRuns: saved.filter((name) => isNeeded("savedRuns", name) || askedRuns.includes(name) || cited.includes(name)),
    files,
    checks,
    ledger,
  };
}
