/** The generated solvers alone, on the inputs that have broken other solvers. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { singleSolver } from "../../src/data/generate/single-solver.js";
import { activeSet } from "../../src/sim/core/solver/active-set.js";
import { createProblem } from "../../src/sim/core/solver/problem.js";
import { HARD_KINDS } from "../solver/hard-kinds.js";
import { randomProblem, solved } from "../solver/problems.js";
import { ROOT } from "../support/cli.js";
import { folderFor, run, SANITIZED } from "./build.js";
import { vehicleFrom } from "./subjects.js";

const [ROWS, COLUMNS] = [9, 16];
const fixture = (name) => readFileSync(join(ROOT, "test/fixtures", name), "utf8");
const B = Array.from({ length: ROWS }, (_, i) => Array.from({ length: COLUMNS }, (_, j) => Number(j % ROWS === i)));
const subject = vehicleFrom({ name: "hard", B, umin: 0, umax: 1, ridge: 0.01 });

/** Each problem's answer. One with fewer rows is padded with zeros. */
function solveAll(language, precision, cases) {
  const driver = language === "c" ? "solve.c" : "Solve.cs";
  const folder = folderFor(subject, language, { precision }, { [driver]: fixture(`generate/${driver}`) });
  const numbers = cases.flatMap(({ problem: { rows, columns, A, b, lo, hi, ridge }, start }) => {
    const padded = (entry) => Array.from({ length: ROWS }, (_, i) => (i < rows ? entry(i) : 0));
    const variables = [...lo.keys()].flatMap((j) => [lo[j], hi[j], start[j], ...padded((i) => A[i * columns + j])]);
    return [columns, ridge, ...padded((i) => b[i]), ...variables];
  });
  const line =
    language === "c"
      ? `clang ${SANITIZED} -ffp-contract=off -o solve solve.c solver.c -lm && ./solve`
      : "mcs -out:solve.exe Solve.cs Solver.cs Maths.cs Model.cs && mono solve.exe";
  const lines = run(folder, line, numbers.join(" ")).trim().split("\n");
  expect(lines).toHaveLength(cases.length);
  return lines.map((text) => text.split(" ").map(Number)).map(([status, ...x]) => ({ status, x }));
}

const hard = Object.entries(HARD_KINDS).flatMap(([kind, spoil]) =>
  [0, 1e-6, 1e-3].flatMap((ridge) =>
    Array.from({ length: 60 }, (_, seed) => {
      const made = randomProblem(seed, [2, 3, 4, 6, 9][seed % 5], 4, {
        ridge,
        bounded: true,
        degenerate: seed % 4 > 1,
      });
      spoil(made.problem);
      return { ...made, label: `${kind}, ridge ${ridge}, seed ${seed}` };
    }),
  ),
);

describe.each(["c", "csharp"])("%s", (language) => {
  test("the hard cases match ours, from any start", () => {
    const cold = hard.filter(({ problem }) => problem.ridge > 0).map((one) => ({ ...one, start: [0, 0, 0, 0] }));
    const cases = [...hard, ...cold];
    solveAll(language, 64, cases).forEach(({ status, x }, k) => {
      const { problem, start, label } = cases[k];
      const ours = solved(activeSet, problem, start).x;
      const rangeOf = (j) =>
        problem.hi[j] - problem.lo[j] < Infinity ? problem.hi[j] - problem.lo[j] : Math.abs(ours[j]);
      expect(status, label).toBe(0);
      expect(Math.max(...x.map((value, j) => Math.abs(value - ours[j]) / (rangeOf(j) || 1))), label).toBeLessThan(1e-6);
    });
  });

  test("columns of very different lengths get their exact answer", () => {
    const given = JSON.parse(fixture("vehicles/column-scales.json"));
    const problem = Object.assign(createProblem(ROWS, COLUMNS), given);
    const cases = [given.start, given.start.map(() => 0)].map((start) => ({ problem, start }));
    for (const { x } of solveAll(language, 64, cases)) {
      x.forEach((value, j) =>
        expect(Math.abs(value - given.exact[j])).toBeLessThan(1e-6 * (given.hi[j] - given.lo[j])),
      );
    }
  });
});

test("the model by which generate measures 32 bits gives the compiled solver's own bits", () => {
  const cases = Array.from({ length: 100 }, (_, seed) => randomProblem(seed, ROWS, 3 + (seed % 12), { ridge: 1e-4 }));
  const same = solveAll("c", 32, cases).filter(({ x }, k) =>
    solved(singleSolver, cases[k].problem, cases[k].start).x.every((value, j) => Math.fround(value) === x[j]),
  );
  expect(same).toHaveLength(cases.length);
});
