import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type Executor, inProcess } from "../../sweep/sweep.js";
import { keptBundle } from "../bundle/bundle-cache.js";
import { bundleToUrl, inputsOf, type LoadedProbe } from "../bundle/bundle-probe.js";
import { PACKAGE_ROOT } from "../disk/files.js";

export const MAX_JOBS = 256;
/** Under this many rows, starting threads tends to take longer than the work. */
const FEW_ROWS = 200;

/** A chunk's garbage dies young, and V8's default nursery would cost each thread tens of megabytes for no gain. */
const resourceLimits = { maxYoungGenerationSizeMb: 8 };

/** The code that each thread runs. */
function runnerUrl(): Promise<string> {
  return keptBundle(PACKAGE_ROOT, "thread", import.meta.url, async () => {
    const options = {
      entryPoints: ["src/data/node/threads/thread.ts"],
      absWorkingDir: PACKAGE_ROOT,
      external: ["node:*"],
    };
    const { url, metafile } = await bundleToUrl("thread", { ...options, minify: true });
    return { value: url, inputs: inputsOf(PACKAGE_ROOT, metafile) };
  });
}

/** Runs tasks on `jobs` threads, and never on this one. */
export async function onThreads({ url }: Pick<LoadedProbe, "url">, jobs: number): Promise<Executor> {
  const [{ Piscina }, runner] = await Promise.all([import("piscina"), runnerUrl()]);
  // The bundles are plain JavaScript, so the threads need none of this process's loaders.
  const [filename, workerData] = [join(PACKAGE_ROOT, "bin/thread.js"), { url, runner }];
  const pool = new Piscina({ filename, workerData, minThreads: jobs, maxThreads: jobs, execArgv: [], resourceLimits });
  return { width: 4 * jobs, run: (task) => pool.run(task), close: () => pool.destroy() };
}

/** This machine's executor: a thread a core, unless `jobs` says otherwise or the sweep is small. */
export async function localExecutor(
  loaded: Pick<LoadedProbe, "probe" | "url">,
  rows: number,
  jobs?: number,
): Promise<Executor> {
  const threads = jobs ?? (rows < FEW_ROWS ? 1 : availableParallelism());
  return threads === 1 ? inProcess(loaded.probe) : onThreads(loaded, threads);
}
