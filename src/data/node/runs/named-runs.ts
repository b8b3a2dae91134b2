import { readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, isInputError } from "../../../sim/probe/input-error.js";
import { makeRun, type Run } from "../../run/run.js";
import { decodeRun, encodeRun } from "../../run/run-file.js";
import { runFileName } from "../../run/run-name.js";
import { planSweep } from "../../sweep/plan.js";
import { sweepKind } from "../../sweep/sweep-file.js";
import { readBytes } from "../disk/files.js";
import { Repeat } from "./repeat.js";
import { MAX_RUN_BYTES } from "./run-store.js";
import { cacheFolder } from "../disk/scratch.js";
import { sweepKey } from "./sweep-key.js";
import { localExecutor } from "../threads/threads.js";
import { writeWholeFile } from "../disk/whole-file.js";
import type { Workspace } from "../workspace/workspace.js";

function cachedRun(path: string): Run | undefined {
  try {
    return decodeRun(path, readBytes(path, MAX_RUN_BYTES));
  } catch (error) {
    // A copy that is missing or damaged is simply made again.
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** Keeps a run in place of the sweep's earlier ones. On a full or read-only disk it is made again next time. */
async function cacheRun(path: string, run: Run): Promise<void> {
  try {
    await writeWholeFile(path, encodeRun(run));
    const stale = readdirSync(dirname(path)).filter((file) => !file.startsWith(".") && file !== basename(path));
    for (const file of stale) rmSync(join(dirname(path), file), { force: true });
  } catch (error) {
    if (!isInputError(error)) throw error;
  }
}

/** The run of a sweep in the catalog. It is made again only when its code or its inputs have changed. */
export async function namedRun(workspace: Workspace, name: string, onStart?: (rows: number) => void): Promise<Run> {
  const { catalog } = workspace;
  const spec = catalog.read(sweepKind, name);
  try {
    const loaded = await workspace.probe(spec.probe, spec);
    const plan = planSweep(loaded.probe, spec, catalog);
    const origin = workspace.origin(loaded.code);
    const folder = cacheFolder(workspace.root, "sweeps", runFileName(name));
    const path = folder && join(folder, await sweepKey(loaded.code, plan));
    const kept = path && cachedRun(path);
    if (kept) return { ...kept, provenance: { ...kept.provenance, ...origin } };
    onStart?.(plan.length);
    const executor = await localExecutor(loaded, plan.length);
    const run = await makeRun(plan, origin, executor).finally(executor.close);
    const repeat = new Repeat(loaded, plan);
    for (const batch of run.table.batches) repeat.add(batch);
    const fault = await repeat.fault();
    if (fault) throw fault;
    if (path) await cacheRun(path, run);
    return run;
  } catch (error) {
    throw isInputError(error) ? new InputError(`${catalog.file(sweepKind, name).path}: ${error.message}`) : error;
  }
}
