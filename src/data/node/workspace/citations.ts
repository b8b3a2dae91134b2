/** The runs that a decision cites, found again, and the ruling's tables as those runs give them. */
import { isInputError } from "../../../sim/probe/input-error.js";
import { findName } from "../../../sim/probe/names.js";
import type { Ruling } from "../../catalog/ruling.js";
import type { Decision } from "../../ledger/entries.js";
import { shortHash } from "../../run/hash.js";
import type { Run } from "../../run/run.js";
import { mentioned } from "../../sql/sql.js";
import { sweepKind } from "../../sweep/sweep-file.js";
import { listed } from "../../text/words.js";
import { RunStore } from "../runs/run-store.js";
import type { Evidence } from "./evidence.js";
import type { Workspace } from "./workspace.js";

export interface Citation {
  readonly name: string;
  readonly digest: string;
  /** Undefined if nothing here has that digest any longer. */
  readonly run?: Run;
  readonly isSaved: boolean;
  /** The table in SQL that it stands for: the catalog's sweep that it was made from, or else itself. */
  readonly table: string;
}

async function unlessFaulty(open: () => Run | Promise<Run>): Promise<Run | undefined> {
  try {
    return await open();
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** A run counts only if its digest is the cited one, whatever it is called now. */
export async function citationsOf(workspace: Workspace, evidence: Evidence, { runs }: Decision): Promise<Citation[]> {
  const [store, sweeps] = [new RunStore(workspace.root), workspace.catalog.names(sweepKind)];
  const citations: Citation[] = [];
  for (const { name, digest } of runs) {
    // A sweep that a page or `decide` has changed is saved under its name and its digest.
    const sweep = findName(name.replace(`-${shortHash(digest)}`, ""), sweeps);
    const places = [
      ...(store.names().includes(name) ? [name] : []),
      ...(sweep === undefined ? [] : [undefined]),
      ...store.names().filter((other) => other !== name),
    ];
    let citation: Citation = { name, digest, isSaved: false, table: sweep ?? name };
    for (const saved of places) {
      const run = await unlessFaulty(() => (saved === undefined ? evidence.run(sweep as string) : store.open(saved)));
      if (run?.provenance.digest !== digest) continue;
      const isOfSweep =
        sweep !== undefined && workspace.catalog.read(sweepKind, sweep).probe === run.provenance.probe.name;
      citation = { name: saved ?? name, digest, run, isSaved: saved !== undefined, table: isOfSweep ? sweep : name };
      break;
    }
    citations.push(citation);
  }
  return citations;
}

export function lossText({ name, digest }: Citation, { revision }: Decision): string {
  return `The cited run ${name} (digest ${shortHash(digest)}) is not here: no run now has that digest. It was cited at revision ${revision}.`;
}

/** One of a ruling's tables, over one choice of runs. */
export interface Reading {
  readonly query: Ruling["tables"][number];
  /** The cited runs that it reads, by their names in its SQL. */
  readonly runs: ReadonlyMap<string, Run>;
  /** Which runs those are, in a sentence. Empty if the decision cites none at all. */
  readonly source: string;
}

/** A table is read once for each way that the citations give it: two cited runs may come from one sweep. */
export function readingsOf(workspace: Workspace, query: Reading["query"], citations: readonly Citation[]): Reading[] {
  const sweeps = mentioned(query.sql, workspace.catalog.names(sweepKind));
  const read = citations.filter(({ run, table }) => run && mentioned(query.sql, [table]).length > 0);
  const choices = read.map((first) => [...new Map([...read, first].map((one) => [one.table, one])).values()]);
  const distinct = [...new Map(choices.map((choice) => [choice.map(({ digest }) => digest).join(), choice])).values()];
  return (distinct.length > 0 ? distinct : [[]]).map((choice) => {
    const others = sweeps.filter((sweep) => !choice.some(({ table }) => table === sweep));
    const parts = [
      ...choice.map((citation) => `the cited run ${citation.name}${changesText(workspace, citation)}`),
      ...others.map((sweep) => `today's ${sweep} (not cited)`),
    ];
    const source = citations.length > 0 && parts.length > 0 ? `From ${listed(parts)}.` : "";
    return { query, runs: new Map(choice.map(({ table, run }) => [table, run as Run])), source };
  });
}

/** " (with dt=0.04)": how a cited run's grid differs from that of the sweep that it was made from. */
function changesText({ catalog }: Workspace, { run, table }: Citation): string {
  if (!run || !catalog.names(sweepKind).includes(table)) return "";
  const { grid } = catalog.read(sweepKind, table);
  const changed = Object.entries(run.provenance.sweep.grid).filter(
    ([key, setting]) => String(setting) !== String(grid[key]),
  );
  return changed.length > 0 ? ` (with ${changed.map(([key, setting]) => `${key}=${String(setting)}`).join(" ")})` : "";
}
