/** The rows that a run's name, a query or an Explore link stands for. */
import type { Exploration } from "../data/explore/link.js";
import { answerSheet } from "../data/figure/answer-sheet.js";
import type { Sheet } from "../data/figure/sheet.js";
import { type NamedRun, RunStore } from "../data/node/runs/run-store.js";
import { findRun } from "../data/node/runs/verify.js";
import { Evidence } from "../data/node/workspace/evidence.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import type { Run } from "../data/run/run.js";
import { mentioned } from "../data/sql/sql.js";
import type { NamedSweep } from "../data/sweep/spec.js";
import { sweepKind } from "../data/sweep/sweep-file.js";
import { InputError } from "../sim/probe/input-error.js";
import { say } from "./say.js";
import { prepare, runHere } from "./sweep-words.js";

/** A query from a link may be anyone's, so unless it `isOwn` it can touch no file. */
export async function querySheet(workspace: Workspace, sql: string, isOwn: boolean): Promise<Sheet> {
  const [evidence, store] = [new Evidence(workspace, say), new RunStore(workspace.root)];
  const runs = new Map<string, Run>(mentioned(sql, store.names()).map((name) => [name, store.open(name)]));
  const answer = await (isOwn ? evidence.ask(sql) : evidence.consult(sql, runs));
  for (const name of mentioned(sql, workspace.catalog.names(sweepKind))) {
    if (!runs.has(name)) runs.set(name, await evidence.run(name));
  }
  return answerSheet(sql, answer, runs);
}

/** A link's sweep. Its files join the catalog, for this command only. */
export function linkedSweep(
  { catalog }: Workspace,
  { probe, grid = {}, cases, sampling, files = [] }: Exploration,
): NamedSweep {
  if (probe === undefined) {
    throw new InputError(
      "the link names no probe, run or query; copy the whole address from the Explore page, in quotes",
    );
  }
  for (const file of files) catalog.add({ ...file, path: file.name });
  return { probe, grid, cases: typeof cases === "string" ? catalog.read(sweepKind, cases).cases : cases, sampling };
}

export async function linkedRun(workspace: Workspace, state: Exploration): Promise<NamedRun> {
  const stored = state.dropped ?? state.run;
  if (stored !== undefined) return findRun(workspace, stored);
  const sweep = linkedSweep(workspace, state);
  return { name: sweep.probe, ...(await runHere(workspace, await prepare(workspace, sweep))) };
}
