/** Makes the results that pages show at first paint: runs, verdicts and the rulings' tables. */
import { allChecks } from "../data/catalog/check.js";
import { rulingKind } from "../data/catalog/ruling.js";
import type { Since } from "../data/ledger/entries.js";
import { Evidence } from "../data/node/evidence.js";
import { readLedger, sinceFinder } from "../data/node/ledger-store.js";
import { type NamedRun, RunStore } from "../data/node/run-store.js";
import { libraryVersions, type Workspace } from "../data/node/workspace.js";
import type { SiteFacts } from "../data/site-facts.js";
import { mentioned } from "../data/sql.js";
import { sweepKind } from "../data/sweep/spec.js";
import { InputError, isInputError } from "../sim/probe/input-error.js";
import type { Row } from "../sim/probe/probe.js";
import type { Page } from "./pages.js";

type Say = (message: string) => void;

function savedRuns(workspace: Workspace, say: Say): NamedRun[] {
  const store = new RunStore(workspace.root);
  return store.names().flatMap((name) => {
    try {
      return [store.open(name)];
    } catch (error) {
      if (!isInputError(error)) throw error;
      say(`left out of the site: ${error.message}`);
      return [];
    }
  });
}

async function rulingTables(
  { catalog }: Workspace,
  evidence: Evidence,
  wanted: (page?: string) => boolean,
): Promise<SiteFacts["tables"]> {
  const tables: Record<string, Record<string, Row[]>> = {};
  for (const id of catalog.names(rulingKind)) {
    const ruling = catalog.read(rulingKind, id);
    for (const { name, sql } of wanted(ruling.page) ? ruling.tables : []) {
      const { rows } = await evidence.consult(sql).catch((error: Error) => {
        throw new InputError(`${catalog.file(rulingKind, id).path}: table ${name}: ${error.message}`);
      });
      (tables[id] ??= {})[name] = rows;
    }
  }
  return tables;
}

/** With `only`, just the results that those pages need are made. The runs come in the order of `facts.runs`. */
export async function gatherFacts(
  workspace: Workspace,
  pages: readonly Page[],
  only: readonly Page[] | undefined,
  say: Say,
): Promise<{ facts: SiteFacts; runs: NamedRun[] }> {
  const { catalog, root, revision } = workspace;
  const evidence = new Evidence(workspace, say);
  const wanted = (page?: string): boolean => !only || only.some(({ name }) => name === page);
  const checks = allChecks(catalog);
  const judged = checks.filter(({ page }) => wanted(page));
  const texts = [...(only ?? []).map(({ markdown }) => markdown), ...judged.map(({ sql }) => sql ?? "")];
  const runs: NamedRun[] = [];
  for (const name of only ? mentioned(texts.join("\n"), catalog.names(sweepKind)) : catalog.names(sweepKind)) {
    runs.push({ name, ...(await evidence.run(name)) });
  }
  const catalogued = runs.length;
  runs.push(...savedRuns(workspace, say));

  const verdicts = await evidence.verdicts(judged);
  for (const [slug, { result, error }] of verdicts)
    if (result === "fail") say(`check ${slug} fails${error ? `: ${error}` : ""}`);
  const [ledger, sinceOf] = [readLedger(root, say), sinceFinder(root)];
  const dated = <T extends { revision: string }>(entry: T): T & { since: Since } => ({
    ...entry,
    since: sinceOf(entry.revision),
  });
  const facts: SiteFacts = {
    revision,
    versions: libraryVersions(),
    pages: pages.map(({ name }) => name),
    files: catalog.files().filter(({ folder }) => folder !== "checks"),
    checks: checks.map((check) => ({ ...check, verdict: verdicts.get(check.slug) })),
    tables: await rulingTables(workspace, evidence, wanted),
    ledger: { results: ledger.results.map(dated), decisions: ledger.decisions.map(dated) },
    runs: runs.map(({ name, provenance: { probe, rows, digest } }, i) => ({
      name,
      saved: i >= catalogued,
      probe: probe.name,
      rows,
      digest,
    })),
  };
  return { facts, runs };
}
