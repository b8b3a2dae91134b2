import { outranks } from "../../data/search/judge.js";
import { designWriter } from "../../data/search/design-text.js";
import { type Finding, findingOf } from "../../data/search/finding.js";
import { planSearch, type SearchOptions as Options, type SearchState, searchSteps } from "../../data/search/search.js";
import { probeId } from "../../data/run/probe-id.js";
import type { Settings } from "../../data/sweep/spec.js";
import { TASKS_PER_WORKER } from "../../data/sweep/sweep.js";
import { catalogWith, restored } from "./catalog.js";
import { ask } from "./choose.js";
import { loadLinked } from "./probes.js";
import { probeFor, type SweepOptions } from "./sweep.js";
import { work } from "./work.js";
import { onWorkers } from "./workers.js";

/** What a search has found so far. `choiceView` shows it. */
export interface Found extends Finding {
  /** Whether it does better than the values that the file, or the probe, started with. */
  readonly improved: boolean;
  /** The ship or vehicle file with these values in it, and with its comments. */
  fileText(): string;
}

export interface SearchOptions extends Options, Omit<SweepOptions, "eachCase"> {
  /** Is called after each generation. */
  readonly onStep?: (found: Found) => void;
  /** Ends the search after the generation that is under way. It then gives the best so far. */
  readonly stop?: AbortSignal;
}

/**
 * Searches intervals for the values that do best in every condition, as the `search` command does.
 *
 * @example await search("hold", { moveX: 1, w: "1..20", lost: "none,@each" }, { minimize: "worstError", rank: "worst" })
 */
export async function search(probeName: string, grid: Settings, given: SearchOptions): Promise<Found> {
  const { files, onStep, stop, invalidation, ...options } = given;
  const [plain] = await Promise.all([loadLinked(probeName), restored]);
  const known = catalogWith(files);
  const probe = await probeFor(plain, { grid }, known);
  const plan = await planSearch(probe, { grid }, options, known, ask);
  const foundIn = (state: SearchState): Found => ({
    ...findingOf(plan, state),
    improved: !state.start || outranks(state.best.standing, state.start.standing),
    fileText: () => designWriter(plan)(state.best.values),
  });
  const job = async (signal: AbortSignal, onProgress: (done: number, all: number) => void): Promise<Found> => {
    const workers = onWorkers(probeId(probe), signal, "search");
    let found: Found | undefined;
    for await (const state of searchSteps(plan, { ...workers, width: TASKS_PER_WORKER * (workers.width - 1) })) {
      signal.throwIfAborted();
      onProgress(state.tried, Math.min(plan.budget, plan.possible));
      found = foundIn(state);
      onStep?.(found);
      if (stop?.aborted) break;
    }
    return found as Found;
  };
  return work("Searching", job, { invalidation });
}
