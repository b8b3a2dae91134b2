import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { quadprogFor } from "../../bench/peers/quadprog.js";
import { costOf } from "../../src/sim/core/solver/problem.js";
import { exactOptimum } from "./exact.js";
import { EXACT_SOLVERS, problemOf, randomProblem, solved, violation, within } from "./problems.js";

const seeds = fc.nat();
const upTo = (max) => fc.integer({ min: 1, max });
/** Three rows and a ridge take the quick path, so they get half of the draws. */
const rowsUpTo = (max) => fc.oneof(fc.constant(3), upTo(max));
const kinds = fc.record({ ridge: fc.constantFrom(0, 1e-12, 1e-6, 1e-3, 1), degenerate: fc.boolean() });
const gap = (x, y) => Math.max(...x.map((value, j) => Math.abs(value - y[j])));

function expectOptimal(solver, { problem, start }) {
  const { x, status } = solved(solver, problem, start);
  expect(status).toBe("optimal");
  expect(within(problem, x)).toBe(true);
  expect(violation(problem, x)).toBeLessThan(problem.rows === 3 && problem.ridge > 0 ? 1e-10 : 1e-14);
  return x;
}

describe.each(EXACT_SOLVERS)("%s meets the optimality conditions", (_, solver) => {
  test("up to 24 × 24, degenerate problems included", () => {
    const holds = (seed, rows, columns, kind) => void expectOptimal(solver, randomProblem(seed, rows, columns, kind));
    fc.assert(fc.property(seeds, rowsUpTo(24), upTo(24), kinds, holds), { numRuns: 2000 });
  });

  test.each([
    [128, 128],
    [3, 128],
    [40, 128],
    [128, 40],
  ])("at %i × %i", (rows, columns) => {
    for (const ridge of [0, 1e-3]) {
      expectOptimal(solver, randomProblem(1, rows, columns, { ridge }));
      expectOptimal(solver, randomProblem(2, rows, columns, { ridge, degenerate: true }));
    }
  });
});

describe.each(EXACT_SOLVERS)("%s agrees", (_, solver) => {
  test("with quadprog", () => {
    const agrees = (seed, rows, columns) => {
      const made = randomProblem(seed, rows, columns, { ridge: 1e-3, bounded: true });
      const theirs = new Float64Array(columns);
      quadprogFor(made.problem)(theirs);
      expect(gap(expectOptimal(solver, made), theirs)).toBeLessThan(1e-9);
    };
    fc.assert(fc.property(seeds, rowsUpTo(24), upTo(24), agrees), { numRuns: 300 });
  });

  test("with every face tried in exact arithmetic", () => {
    const agrees = (seed, rows, columns, kind) => {
      const made = randomProblem(seed, rows, columns, kind);
      const x = expectOptimal(solver, made);
      const exact = exactOptimum(made.problem);
      expect(exact.excess(x)).toBeLessThan(1e-18);
      if (kind.ridge >= 1e-3) expect(gap(x, exact.x)).toBeLessThan(1e-10);
    };
    fc.assert(fc.property(seeds, rowsUpTo(5), upTo(5), kinds, agrees), { numRuns: 300 });
  });

  test("with itself on its other path, which a fourth row of zeros forces", () => {
    const agrees = (seed, columns, degenerate) => {
      const { problem, start } = randomProblem(seed, 3, columns, { ridge: 1e-3, degenerate });
      const A = [0, 1, 2].map((i) => [...problem.A.subarray(i * columns, (i + 1) * columns)]);
      const padded = problemOf({ ...problem, A: [...A, A[0].map(() => 0)] });
      expect(gap(solved(solver, problem, start).x, solved(solver, padded, start).x)).toBeLessThan(1e-10);
    };
    fc.assert(fc.property(seeds, upTo(24), fc.boolean(), agrees), { numRuns: 300 });
  });
});

const SETTINGS = EXACT_SOLVERS.flatMap(([name, solver]) => [3, 6].map((rows) => [name, rows, solver]));

describe.each(SETTINGS)("%s, with %i rows", (_, rows, solver) => {
  const made = (seed) => randomProblem(seed, rows, 12, { ridge: 1e-3 });

  test("a start at the optimum takes one iteration", () => {
    for (let seed = 0; seed < 50; seed++) {
      const { problem } = made(seed);
      solved(solver, problem, solved(solver, problem).x);
      expect(problem.iterations).toBe(1);
    }
  });

  test("at the cap it keeps its last point, within the bounds and no worse than the one before", () => {
    for (let seed = 0; seed < 50; seed++) {
      const { problem, start } = made(seed);
      solved(solver, problem, start);
      const needed = problem.iterations;
      let before = Infinity;
      for (let cap = 0; cap <= needed; cap++) {
        const x = start.slice();
        expect(solver(problem, x, cap)).toBe(cap < needed ? "capped" : "optimal");
        expect(problem.iterations).toBe(cap);
        expect(within(problem, x)).toBe(true);
        expect(costOf(problem, x)).toBeLessThanOrEqual(before * (1 + 1e-12));
        before = costOf(problem, x);
      }
    }
  });
});
