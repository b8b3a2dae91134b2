// Every number and verdict in the page's prose is worked out here, where it can be type-checked and tested.
import { failureNote, type LiveRun, type Row } from "wrenchbench/findings";

/** The parameter that sweeps.yaml varies. */
export const SWEPT = "damping";

/** The point that settles soonest, if any settles. A point that failed has no time, like one that never settles. */
export function quickest(run: LiveRun): Row | undefined {
  const settled = run.rows.filter((row) => row.settleTime !== null);
  return settled.sort((a, b) => Number(a.settleTime) - Number(b.settleTime))[0];
}

/** The answer to the page's question. It has to be true whatever the controls say, and if points fail. */
export function answer(run: LiveRun): string {
  const flown = run.rows.filter((row) => row.error === null);
  const best = quickest(run);
  const finding = best
    ? `It settles soonest, in ${run.text("settleTime", best)}, at a damping ratio of ${run.text(SWEPT, best)}.`
    : flown.length > 0
      ? `No flight that ran had settled at its time limit of ${run.text("seconds", flown[0])}.`
      : "There is no answer.";
  return `${finding} ${failureNote(run.rows)}`.trim();
}
