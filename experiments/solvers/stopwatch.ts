/** Times are the reader's own, so they are measured here and never enter a run or its digest. */
import type { Row } from "wrenchbench/findings";
import { solverExercise } from "wrenchbench/models";
import { announce, button, errorBox, html, loadMethods, shipDesign, type View, whenNear } from "wrenchbench/page";
import type { Timing } from "./findings.js";

const DEMANDS = 400;
const ROUNDS = 3;
/** Browsers blur their clocks by up to a millisecond, so a sample must last several. */
const SAMPLE_MS = 12;

/** Microseconds a solve. */
function sample(exercise: () => void): number {
  const start = performance.now();
  let passes = 0;
  do {
    exercise();
    passes++;
  } while (performance.now() - start < SAMPLE_MS);
  return (1000 * (performance.now() - start)) / (passes * DEMANDS);
}

/** The best of a few rounds, in which all take turns. The page gets to draw between samples. */
async function measure(
  ships: readonly Row[],
  solvers: readonly string[],
  onProgress: (share: number) => void,
): Promise<Timing[]> {
  await loadMethods();
  const jobs = ships.flatMap(({ ship, copies, actuators }) =>
    [false, true].flatMap((warm) =>
      solvers.map((solver) => {
        const given = { ship: shipDesign(String(ship)), copies: Number(copies), demands: DEMANDS };
        const exercise = solverExercise(solver, { ...given, stream: warm ? "smooth" : "random" });
        return { exercise, solver, warm, thrusters: Number(actuators), micros: Infinity };
      }),
    ),
  );
  for (let done = 0; done < ROUNDS * jobs.length; done++) {
    const job = jobs[done % jobs.length];
    onProgress(done / (ROUNDS * jobs.length));
    await new Promise(requestAnimationFrame);
    job.micros = Math.min(job.micros, sample(job.exercise));
  }
  return jobs;
}

/** A button that times these solvers on these rows' ships, and does so unasked on first coming into view. */
export function stopwatch(ships: readonly Row[], solvers: readonly string[]): View<readonly Timing[]> {
  const bar = html<HTMLProgressElement>`<progress aria-label="Measuring" hidden></progress>`;
  const fault = html`<div></div>`;
  const again = button("Measure again", async () => {
    [again.disabled, bar.hidden] = [true, false];
    fault.replaceChildren();
    view.value = await measure(ships, solvers, (share) => (bar.value = share)).catch((error: unknown) => {
      fault.append(errorBox(`The timing failed: ${String(error)}`));
      return [];
    });
    [again.disabled, bar.hidden] = [false, true];
    announce(view);
  });
  const view = html<View<readonly Timing[]>>`<div>${again} ${bar}${fault}</div>`;
  view.value = [];
  whenNear(view, () => again.click());
  return view;
}
