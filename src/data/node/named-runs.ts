import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "atomically";
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { makeRun, type Run } from "../run/run.js";
import { decodeRun, encodeRun } from "../run/run-file.js";
import { runFileName } from "../run/run-name.js";
import { planSweep } from "../sweep/plan.js";
import { sweepKind } from "../sweep/spec.js";
import { sweepKey } from "./sweep-key.js";
import { localExecutor } from "./threads.js";
import type { Workspace } from "./workspace.js";

function cached(path: string): Run | undefined {
  try {
    return existsSync(path) ? decodeRun(path, readFileSync(path)) : undefined;
  } catch (error) {
    // A damaged copy is simply made again.
    if (isInputError(error)) return undefined;
    throw error;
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
    const folder = workspace.scratch("sweeps", runFileName(name));
    const path = join(folder, sweepKey(loaded.code, plan));
    const kept = cached(path);
    if (kept) return { ...kept, provenance: { ...kept.provenance, ...origin } };
    onStart?.(plan.length);
    const executor = await localExecutor(loaded, plan.length);
    const run = await makeRun(plan, origin, executor).finally(executor.close);
    for (const stale of readdirSync(folder).filter((file) => !file.includes(".")))
      rmSync(join(folder, stale), { force: true });
    await writeFile(path, encodeRun(run));
    return run;
  } catch (error) {
    throw isInputError(error) ? new InputError(`${catalog.file(sweepKind, name).path}: ${error.message}`) : error;
  }
}
