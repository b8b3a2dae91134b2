import type { RecordBatch } from "apache-arrow";
import { InputError } from "../../../sim/probe/input-error.js";
import { hashText } from "../../run/hash.js";
import { Digest } from "../../run/digest.js";
import { probeId } from "../../run/probe-id.js";
import { type Code, type Provenance, provenanceOf } from "../../run/run.js";
import type { Plan } from "../../sweep/plan.js";
import { type Executor, sweepBatches, type SweepOptions } from "../../sweep/sweep.js";
import { Checkpoints } from "./checkpoints.js";
import { Repeat } from "./repeat.js";
import { MAX_RUN_BYTES, RunStore } from "./run-store.js";
import { sweepKey } from "./sweep-key.js";
import type { Workspace } from "../workspace/workspace.js";

export interface SaveOptions extends SweepOptions {
  readonly name: string;
  readonly replace: boolean;
  readonly onResume: (rowsKept: number) => void;
  /** Reads the rows once they are safely stored. */
  readonly onSaved: (batches: Iterable<RecordBatch>, provenance: Provenance) => Promise<void>;
}

/** Runs a plan into the store. If it is stopped, the same call does only the chunks that are missing. */
export async function saveSweep(
  workspace: Workspace,
  plan: Plan,
  code: Code,
  executor: Executor,
  options: SaveOptions,
): Promise<void> {
  const origin = workspace.origin(code);
  const folder = workspace.scratch("partial", hashText((await sweepKey(code, plan)) + options.name));
  const checkpoints = new Checkpoints(folder, plan.length);
  const kept = checkpoints.rowsKept();
  if (kept > 0) options.onResume(kept);
  const digest = new Digest();
  const repeat = new Repeat(await workspace.probe(probeId(plan.probe)), plan);
  let isFirst = true;
  for await (const batch of sweepBatches(plan, checkpoints.around(executor), options)) {
    const bytes = (batch.data.byteLength / batch.numRows) * plan.length;
    if (isFirst && bytes > MAX_RUN_BYTES) {
      await checkpoints.discard();
      throw new InputError(
        `the run would take about ${(bytes / 1e9).toFixed(1)} GB; the limit is ${MAX_RUN_BYTES / 1e9} GB, so split the sweep`,
      );
    }
    isFirst = false;
    digest.add(batch);
    repeat.add(batch);
  }
  const fault = await repeat.fault();
  if (fault) {
    await checkpoints.discard();
    throw fault;
  }
  // The provenance opens the file and holds the digest, so the chunks are read a second time to write it.
  const provenance = provenanceOf(plan, origin, digest.finish());
  await new RunStore(workspace.root).save(options.name, provenance, checkpoints.batches(), options.replace);
  await options.onSaved(checkpoints.batches(), provenance).finally(() => checkpoints.discard());
}
