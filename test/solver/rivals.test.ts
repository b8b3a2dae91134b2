import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { costOf } from "../../src/sim/core/solver/problem.js";
import { SOLVER_NAMES, SOLVERS } from "../../src/sim/core/solver/solvers.js";
import { exactOptimum } from "./exact.js";
import { effect, problemOf, randomProblem, solved, within } from "./problems.js";

const near = (values, digits = 9) => [...values].map((value) => expect.closeTo(value, digits));
const upTo = (max) => fc.integer({ min: 1, max });
const answer = (name, problem) => [...solved(SOLVERS[name], problemOf(problem)).x];

describe.each(SOLVER_NAMES)("%s", (name) => {
  const solver = SOLVERS[name];

  test("ends within any bounds, with the same bits whatever the problem was last used for", () => {
    const kinds = fc.record({ ridge: fc.constantFrom(0, 1e-3), degenerate: fc.boolean() });
    const holds = (seed, rows, columns, kind) => {
      const { problem, start } = randomProblem(seed, rows, columns, kind);
      const first = solved(solver, problem, start);
      expect(within(problem, first.x)).toBe(true);
      for (const other of SOLVER_NAMES) solved(SOLVERS[other], problem);
      expect(solved(solver, problem, start)).toEqual(first);
    };
    fc.assert(fc.property(fc.nat(), upTo(5), upTo(12), kinds, holds), { numRuns: 300 });
  });

  test.each([0, 1e-3])("takes a matrix of zeros and a start that is not finite, with a ridge of %d", (ridge) => {
    const bounds = { lo: [0, -Infinity, 0.5], hi: [1, Infinity, 0.5] };
    const problem = problemOf({ A: Array(3).fill([0, 0, 0]), b: [1, -2, 0], ridge, ...bounds });
    expect([...solved(solver, problem, [NaN, Infinity, NaN]).x]).toEqual(near([0, 0, 0.5]));
  });
});

describe("the pseudo-inverses", () => {
  test.each(["clipped", "redistributed"])("%s gives the shortest answer where no bound is met", (name) => {
    // Rank 1, with a demand outside the range: A⁺ = Aᵀ/|A|².
    const A = [
      [1, 2, 0, 2],
      [2, 4, 0, 4],
    ];
    expect(answer(name, { A, b: [3, 1] })).toEqual(near([5 / 45, 10 / 45, 0, 10 / 45], 14));
    expect(answer(name, { A, b: [3, 1], ridge: 5 })).toEqual(near([5 / 50, 10 / 50, 0, 10 / 50], 14));
  });

  test("only the redistributed one makes up for what is cut off", () => {
    const problem = { A: [[1, -1]], b: [0.8] };
    expect(answer("clipped", problem)).toEqual(near([0.4, 0]));
    expect(answer("redistributed", problem)).toEqual(near([0.8, 0]));
  });

  test("redistribution never frees a variable, and so misses the optimum", () => {
    // The inverse asks for (2, −1), so both are held, though the first should come off its bound.
    const A = [
      [1, 2],
      [1, 1.5],
    ];

    expect(answer("redistributed", { A, b: [0, 0.5] })).toEqual([1, 0]);
    expect(answer("active-set", { A, b: [0, 0.5] })).toEqual(near([0.25, 0]));
  });
});

test("projected gradient never raises the cost, and reaches the optimum in the limit", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { problem, start: x } = randomProblem(seed, 3, 5, { ridge: 0.05 });
    let before = Infinity;
    for (let step = 0; step < 20; step++) {
      SOLVERS["projected-gradient"](problem, x, 1);
      expect(costOf(problem, x)).toBeLessThanOrEqual(before * (1 + 1e-14));
      before = costOf(problem, x);
    }
    SOLVERS["projected-gradient"](problem, x, 20_000);
    expect([...x]).toEqual(near(exactOptimum(problem).x));
  }
});

describe("direction-preserving allocation", () => {
  const dot = (p, q) => p[0] * q[0] + p[1] * q[1] + p[2] * q[2];
  const cross = (p, q) => [0, 1, 2].map((i) => p[(i + 1) % 3] * q[(i + 2) % 3] - p[(i + 2) % 3] * q[(i + 1) % 3]);

  /** Durham's own search: each pair of columns spans two facets. The axes add the planes of a flat set. */
  function largestMultiple({ columns, A, b, lo, hi }) {
    const all = Array.from(lo, (_, j) => [A[j], A[columns + j], A[2 * columns + j]]);
    const spanning = [...all, [1, 0, 0], [0, 1, 0], [0, 0, 1]];
    const normals = spanning.flatMap((p) => spanning.map((q) => cross(p, q))).filter((n) => dot(n, b) > 1e-12);
    const reach = (n) => all.reduce((sum, a, j) => sum + Math.max(lo[j] * dot(n, a), hi[j] * dot(n, a)), 0);
    return Math.min(1, ...normals.map((n) => reach(n) / dot(n, b)));
  }

  test("meets the multiple that a search of every facet finds", () => {
    const agrees = (seed, columns, degenerate, size) => {
      const { problem } = randomProblem(seed, 3, columns, { degenerate, ridge: 1e-3 });
      problem.lo.set(problem.lo.map((_, j) => (j % 4 === 3 ? -1 : 0)));
      problem.hi.set(problem.hi.map((_, j) => (j === 5 ? 0 : 1)));
      problem.b.set(problem.b.map((value) => value * size));
      const multiple = largestMultiple(problem);
      const { x, status } = solved(SOLVERS["direction-preserving"], problem);
      expect(status).toBe("heuristic");
      expect(effect(problem, x)).toEqual(
        near(
          problem.b.map((value) => value * multiple),
          8,
        ),
      );
    };
    fc.assert(fc.property(fc.nat(), upTo(12), fc.boolean(), fc.constantFrom(0.1, 1, 1e3), agrees), { numRuns: 1500 });
  });

  test("finds the boundary for a demand far beyond it, and along an unbounded side", () => {
    const A = [
      [1, 0],
      [0, 1],
    ];
    expect(answer("direction-preserving", { A, b: [4e12, 1e12] })).toEqual(near([1, 0.25]));
    expect(answer("direction-preserving", { A, b: [40, 2], hi: [Infinity, 1] })).toEqual(near([20, 1]));
  });

  test("shares a demand evenly between equal thrusters, and leaves the opposed one off", () => {
    expect(answer("direction-preserving", { A: [[1, 1, -1]], b: [1] })).toEqual(near([0.5, 0.5, 0]));
  });

  test("where the bounds exclude zero, it finds a multiple if there is one, and else the nearest point", () => {
    const box = {
      A: [
        [1, 0],
        [0, 1],
      ],
      lo: [1, 1],
      hi: [2, 2],
    };
    expect(answer("direction-preserving", { ...box, b: [8, 6] })).toEqual(near([2, 1.5]));
    expect(answer("direction-preserving", { ...box, b: [8, -6] })).toEqual([2, 1]);
    expect(answer("direction-preserving", { ...box, b: [0.4, 0.5] })).toEqual([1, 1]);
  });
});
