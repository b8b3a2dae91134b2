/** Decides what a site carries besides its pages. What is the user's goes out only if a page needs it. */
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
import type { MethodName } from "../sim/probe/method.js";
import { matchName } from "../sim/probe/names.js";
import { isStock, isStockPage, type Needs, needsOf, tableNameOf } from "./needs.js";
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
  /** Also carry what no page needs, unless a draft does. */
  readonly isWhole: boolean;
  /** The saved runs that the config asks for. */
  readonly runs: boolean | readonly string[];
}

export function isStockProbe(workspace: Workspace, name: string): boolean {
  return (workspace.probeFiles.get(name) as string).startsWith(join(PACKAGE_ROOT, "src"));
}

/** Whether pages let their reader pick any catalog file, and any method. Each of our studies may. */
async function offers(
  workspace: Workspace,
  needs: Publication["needs"],
): Promise<{ files: boolean; methods: boolean }> {
  if ([...needs.keys()].some((page) => isStockPage(page) && studyOf(page))) return { files: true, methods: true };
  const own = [...needs].filter(([page]) => !isStockPage(page));
  const probes = await Promise.all(own.flatMap(([, { probes }]) => probes.map((name) => workspace.probe(name))));
  const params = probes.flatMap(({ probe }) => Object.values(probe.params));
  const code = own.map(([page]) => page.code).join("\n");
  const hasControls = /\bcontrols\(/.test(code);
  return {
    files: params.some(({ type }) => type === "file"),
    methods:
      /\bloadMethods\b|\b(solvers|controllers)\.[a-z]+\(/.test(code) ||
      (hasControls && params.some((param) => "method" in param)),
  };
}

export async function publicationOf(
  workspace: Workspace,
  { pages, drafts, isWhole, runs }: Scope,
  say: (message: string) => void,
): Promise<Publication> {
  const { catalog, root } = workspace;
  const [everyCheck, saved] = [allChecks(catalog), new RunStore(root).names()];
  const needs = new Map(pages.map((page) => [page, needsOf(page, workspace, everyCheck, saved)]));
  const draftNeeds = drafts.map((page) => needsOf(page, workspace, everyCheck, saved));
  const isCarried = (kind: Exclude<keyof Needs, "text">, name: string): boolean => {
    const needsIt = (each: Needs): boolean => each[kind].includes(name);
    return [...needs.values()].some(needsIt) || (isWhole && !draftNeeds.some(needsIt));
  };

  const offered = isWhole ? { files: true, methods: true } : await offers(workspace, needs);
  const text = [...needs.values()].map((each) => each.text).join("\n");
  const isNamed = (name: string): boolean => new RegExp(`["'\`,]${name.replace(/\W/g, "\\$&")}["'\`,]`, "i").test(text);
  const hasBoard = /\bboard\(/.test(text);
  const files = catalog.files().filter((file) => {
    const { folder, name } = file;
    if (folder === checksKind.folder) return false;
    if (folder === sweepKind.folder) return isCarried("sweeps", name);
    if (folder === rulingKind.folder) return isCarried("rulings", name) || (hasBoard && isStock(file));
    const table = tableNameOf(file);
    if (table !== undefined) return isCarried("tables", table);
    return isStock(file) || offered.files || isNamed(name);
  });
  const namesIn = (folder: string): string[] => files.filter((file) => file.folder === folder).map(({ name }) => name);
  const rulings = namesIn(rulingKind.folder);

  // A ruling is shown with all of the checks that come with it, those of pages that are left out too.
  const stockChecks = catalog.files().filter((file) => file.folder === checksKind.folder && isStock(file));
  const checks = everyCheck.filter(
    ({ slug, source, page }) =>
      isCarried("checks", slug) || (rulings.includes(source) && stockChecks.some(({ name }) => name === page)),
  );
  const { results, decisions } = readLedger(root, say);
  const ledger = {
    results: results.filter(({ check }) => checks.some(({ slug }) => slug === check)),
    decisions: decisions.filter(({ question }) => rulings.includes(question)),
  };
  const asked = runs === true ? saved : (runs || []).map((name) => matchName("saved run", name, saved));
  const cited = ledger.decisions.flatMap((decision) => decision.runs.map(({ name }) => name));
  const inDrafts = drafts.flatMap((draft) => {
    const study = studyOf(draft);
    return study && !pages.some((page) => studyOf(page) === study) ? findFiles(join(root, study), "**") : [];
  });
  const drafted = new Set(inDrafts.flatMap((file) => methodOf(file) ?? []).map(methodId));
  const wanted = workspace.methods.names.filter(
    (method) => isNamed(method.name) || (offered.methods && !drafted.has(methodId(method))),
  );
  const { loaded, faults } = await workspace.methods.loadAll(wanted);
  for (const fault of faults) say(fault);
  return {
    needs,
    probes: workspace.probeNames().filter((name) => isStockProbe(workspace, name) || isCarried("probes", name)),
    methods: loaded.map(({ method }) => method),
    sweeps: namesIn(sweepKind.folder),
    savedRuns: saved.filter((name) => isCarried("savedRuns", name) || asked.includes(name) || cited.includes(name)),
    files,
    checks,
    ledger,
  };
}
