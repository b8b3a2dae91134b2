import pLimit from "p-limit";
import { probeId } from "../../data/run/probe-id.js";
import { makeRun, type Origin } from "../../data/run/run.js";
import type { Plan } from "../../data/sweep/plan.js";
import { isBusy } from "./busy.js";
import { onWorkers, quickChunkRows } from "./workers.js";

const LOOK_AGAIN_MS = 300;
const GROWTH = 8;
const WHOLE_PASSES = 2;

const oneAtATime = pLimit(1);
const warmed = new Set<string>();

async function lull(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  while (isBusy());
}

/**
 * Runs more and more of a sweep that came from the build, so that the first move of a control meets compiled code
 * and a known pace. It starts when the page has nothing else to do, and stops before any step that would not be quick.
 */
export function warmUp(like: string, plan: Plan, origin: () => Promise<Origin>): void {
  if (warmed.has(like)) return;
  warmed.add(like);
  void oneAtATime(async () => {
    await lull();
    for (let length = 1, whole = 0; whole < WHOLE_PASSES; length = Math.min(plan.length, length * GROWTH)) {
      const chunkRows = length === 1 ? 1 : quickChunkRows(like, length);
      if (chunkRows === undefined) return;
      await makeRun({ ...plan, length }, await origin(), {
        ...onWorkers(probeId(plan.probe), undefined, like),
        chunkRows,
      });
      if (length === plan.length) whole++;
    }
  });
}
