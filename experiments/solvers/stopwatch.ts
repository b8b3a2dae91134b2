/** Times are the reader's own, so they are measured here and never enter a run or its digest. */
import * as Plot from "@observablehq/plot";
import type { Row } from "../../src/sim/probe/probe.js";
import { SOLVER_NAMES, type SolverName, SOLVERS } from "../../src/sim/core/solver/solvers.js";
import { createStudy, solveAll, type Study } from "../../src/sim/core/solver/study.js";
import { chart, figures, legend } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { announce, button, html, type View, whenNear } from "../../src/view/kit/dom.js";
import { shipDesign } from "../../src/view/replay/fly.js";
import { methodOf, METHODS } from "./methods.js";

export interface Timing {
  readonly solver: SolverName;
  readonly columns: number;
  /** Smooth demands from a warm start, or else random ones from a cold start. */
  readonly warm: boolean;
  readonly micros: number;
}

const DEMANDS = 400;
const ROUNDS = 3;
/** Browsers blur their clocks by up to a millisecond, so a sample must last several. */
const SAMPLE_MS = 12;

function sample(study: Study, solver: SolverName, warm: boolean): number {
  const start = performance.now();
  let passes = 0;
  do {
    solveAll(study, SOLVERS[solver], warm);
    passes++;
  } while (performance.now() - start < SAMPLE_MS);
  return (1000 * (performance.now() - start)) / (passes * DEMANDS);
}

/** The best of a few rounds, in which all take turns. The page gets to draw between samples. */
async function measure(matrices: readonly Row[], onProgress: (share: number) => void): Promise<Timing[]> {
  const jobs = matrices.flatMap(({ ship, copies }) =>
    [false, true].flatMap((warm) => {
      const stream = warm ? "smooth" : "random";
      const study = createStudy({ ship: shipDesign(String(ship)), copies: Number(copies), demands: DEMANDS, stream });
      return SOLVER_NAMES.map((solver) => ({ study, solver, warm, columns: study.problem.columns, micros: Infinity }));
    }),
  );
  for (let done = 0; done < ROUNDS * jobs.length; done++) {
    const job = jobs[done % jobs.length];
    onProgress(done / (ROUNDS * jobs.length));
    await new Promise(requestAnimationFrame);
    job.micros = Math.min(job.micros, sample(job.study, job.solver, job.warm));
  }
  return jobs;
}

/** A button that times every solver on these rows' matrices, and does so unasked on first coming into view. */
export function stopwatch(matrices: readonly Row[]): View<readonly Timing[]> {
  const bar = html<HTMLProgressElement>`<progress aria-label="Measuring" hidden></progress>`;
  const again = button("Measure again", async () => {
    [again.disabled, bar.hidden] = [true, false];
    view.value = await measure(matrices, (share) => (bar.value = share));
    [again.disabled, bar.hidden] = [false, true];
    announce(view);
  });
  const view = html<View<readonly Timing[]>>`<div>${again} ${bar}</div>`;
  view.value = [];
  whenNear(view, () => again.click());
  return view;
}

export function timeFigure(width: number, timings: readonly Timing[], published: readonly Row[]): HTMLElement {
  const times = timings.map(({ micros }) => micros);
  const panel = (warm: boolean) => (each: number) => {
    const rows = timings.filter((row) => row.warm === warm);
    const place = { x: "columns", y: "micros", z: "solver" };
    const color = (row: Timing): string => methodOf(row).color;
    const title = (row: Timing): string =>
      `${methodOf(row).label}, ${row.columns} columns\n${row.micros.toPrecision(2)} µs`;
    return chart({
      width: each,
      height: 300,
      x: { label: "Columns", domain: [2, 17], ticks: [3, 4, 5, 8, 12, 16], tickFormat: "d" },
      y: {
        type: "log",
        label: `${warm ? "Smooth demands, warm" : "Random demands, cold"} (µs a solve)`,
        domain: [Math.min(0.1, ...times), Math.max(100, ...times)],
        ticks: [0.1, 1, 10, 100],
        tickFormat: "~g",
      },
      marks: [
        Plot.rect(warm ? [] : published, {
          x1: "fewestColumns",
          x2: "mostColumns",
          y1: "fastest",
          y2: "slowest",
          fill: colors.neutral,
          fillOpacity: 0.4,
          inset: -2,
        }),
        Plot.line(rows, { ...place, stroke: color, strokeWidth: 2 }),
        Plot.dot(rows, { ...place, fill: color }),
        Plot.tip(rows, Plot.pointer({ ...place, title })),
      ],
    });
  };
  const key = legend([
    ...Object.values(METHODS),
    { label: "Published, active set in C#", color: colors.neutral, mark: "area" },
  ]);
  return html`<div data-figure="times">${key}${figures(width, [panel(false), panel(true)])}</div>`;
}
