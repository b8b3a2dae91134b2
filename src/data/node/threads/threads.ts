import { availableParallelism } from "node:os";
import { join } from "node:path";
import { evaluate } from "../../sweep/evaluate.js";
import { type Executor, inProcess, TASKS_PER_WORKER } from "../../sweep/sweep.js";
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
  return { width: TASKS_PER_WORKER * jobs, run: (task) => pool.run(task), close: () => pool.destroy() };
}

/** Runs tasks on that many threads. One job runs on this thread. */
export async function onJobs(loaded: Pick<LoadedProbe, "probe" | "url">, jobs: number): Promise<Executor> {
  return jobs === 1 ? inProcess(loaded.probe) : onThreads(loaded, jobs);
}

/** This machine's executor: a thread a core, unless `jobs` says otherwise or the sweep is small. */
export async function localExecutor(
  loaded: Pick<LoadedProbe, "probe" | "url">,
  rows: number,
  jobs?: number,
): Promise<Executor> {
  return onJobs(loaded, jobs ?? (rows < FEW_ROWS ? 1 : availableParallelism()));
}

/** Until code has run for this long, it is too cold for its pace to say much. */
const WARM_UP_MS = 1000;
/** Sharing out a shorter step among threads, which must each warm up, costs more than it saves. */
const SHORT_STEP_MS = 50;

/**
 * For work that comes a step at a time, as a search's generations do. It stays on this thread until a step is slow, and
 * then goes to a thread a core. The first step is cut up as if for those, so that a slow one is noticed early.
 */
export function threadsOnceSlow(loaded: Pick<LoadedProbe, "probe" | "url">): Executor {
  const cores = availableParallelism();
  let threads: Promise<Executor> | undefined;
  let spent = 0;
  return {
    get width() {
      return threads || spent === 0 ? TASKS_PER_WORKER * cores : 1;
    },
    async run(task) {
      if (threads) return (await threads).run(task);
      const start = performance.now();
      const bytes = evaluate(loaded.probe, task);
      const took = performance.now() - start;
      spent += took;
      if (spent > WARM_UP_MS && took > SHORT_STEP_MS) threads = onJobs(loaded, cores);
      return bytes;
    },
    close: async () => (await threads)?.close?.(),
  };
}
