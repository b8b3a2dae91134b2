/** Kinds of input that have broken other bounded solvers, each against the exact optimum. */
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/sim/core/math/random.js";
import { costOf } from "../../src/sim/core/solver/problem.js";
import { exactOptimum } from "./exact.js";
import { HARD_KINDS } from "./hard-kinds.js";
import { effect, EXACT_SOLVERS, problemOf, randomProblem, solved, within } from "./problems.js";

const SETTINGS = EXACT_SOLVERS.flatMap(([name, solver]) => [0, 1e-6, 1e-3].map((ridge) => [name, ridge, solver]));

describe.each(SETTINGS)("%s, with a ridge of %d", (_, ridge, solver) => {
  test.each(Object.keys(HARD_KINDS))("%s", (kind) => {
    for (let seed = 0; seed < 60; seed++) {
      const options = { ridge, bounded: true, degenerate: seed % 4 > 1 };
      const { problem, start } = randomProblem(seed, [2, 3, 4, 6, 9][seed % 5], 4, options);
      HARD_KINDS[kind](problem);
      const { x, status } = solved(solver, problem, start);
      expect(status).toBe("optimal");
      expect(within(problem, x)).toBe(true);

      // Rounding x to doubles must itself cost about the square of the last place of the largest term.
      const exact = exactOptimum(problem);
      const terms = effect({ ...problem, A: problem.A.map(Math.abs) }, exact.x.map(Math.abs));
      const lastPlace = Number.EPSILON * Math.hypot(...terms, ...problem.b);
      expect(exact.excess(x), `seed ${seed}`).toBeLessThan(1e-18 + 100 * lastPlace ** 2 + 1e-15 * costOf(problem, x));
    }
  });

  test("a light row is still met beside a heavy one that is out of reach", () => {
    const A = [
      [1e7, 0, 0],
      [1, 1, 0],
      [0, 0, 1],
    ];
    const { x } = solved(solver, problemOf({ A, b: [5e7, 1.25, 0.5], ridge }));
    expect([...x]).toEqual([1, 0.25 / (1 + ridge), 0.5 / (1 + ridge)].map((value) => expect.closeTo(value, 14)));
  });

  const identity = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];

  test("a step that empties the free set", () => {
    const { x, status } = solved(solver, problemOf({ A: identity, b: [3, 3, -2], ridge }), [0.5, 0.5, 0.5]);
    expect([status, ...x]).toEqual(["optimal", 1, 1, 0]);
  });

  test("rounding never lands outside a bound", () => {
    for (let k = 1; k < 300; k++) {
      const edge = k / 7 / 10;
      const A = identity.map((row) => row.map((a) => a * 0.3));
      const demand = (edge * (0.09 + ridge)) / 0.3;
      const bounds = { lo: [0, -edge, 0], hi: [edge, 0, edge] };
      const problem = problemOf({ A, b: [demand, -demand, 3 * demand], ridge, ...bounds });
      const { x } = solved(solver, problem, [edge / 3, -edge / 9, edge / 11]);
      expect(within(problem, x)).toBe(true);
      expect([...x]).toEqual([expect.closeTo(edge, 13), expect.closeTo(-edge, 13), edge]);
    }
  });

  test.each([1e-60, 1e-9, 1e9, 1e60])("the result is the same in units %d times as large", (unit) => {
    for (let seed = 0; seed < 40; seed++) {
      const make = () => randomProblem(seed, 3 + (seed % 2), ridge > 0 ? 7 : 3, { ridge }).problem;
      const plain = solved(solver, make()).x;
      const scale = (...arrays) => arrays.forEach((array) => array.set(array.map((value) => value * unit)));

      const demands = make();
      scale(demands.A, demands.b);
      demands.ridge *= unit * unit;
      solved(solver, demands).x.forEach((value, j) => expect(value).toBeCloseTo(plain[j], 8));

      const variables = make();
      scale(variables.b, variables.lo, variables.hi);
      solved(solver, variables).x.forEach((value, j) => expect(value / unit).toBeCloseTo(plain[j], 8));
    }
  });
});

test.each(EXACT_SOLVERS)("%s does not fling a nearly singular hexarotor to high throttle", (_, solver) => {
  // PX4's surveyed hexarotor (ControlAllocationPseudoInverseTest.cpp, BSD-3-Clause), without rotors 0 and 1.
  const A = [
    [0, 0, 2.964, -2.8535, -2.99, 2.8405],
    [0, 0, 5.0635, -4.9725, 5.0635, -4.9725],
    [0, 0, -0.325, 0.325, 0.325, -0.325],
    [0, 0, -6.5, -6.5, -6.5, -6.5],
  ];
  const problem = problemOf({ A, b: [0.01, 0.024, 0, -0.001] });
  const { x } = solved(solver, problem);
  expect(Math.max(...x)).toBeLessThan(0.01);
  expect(exactOptimum(problem).excess(x)).toBeLessThan(1e-30);
});

describe.each(EXACT_SOLVERS)("with no ridge and open sides, %s never takes rounding for a direction", (_, solver) => {
  test("where an entry cancels to rounding and then steers a rotation", () => {
    const A = [
      [1, -1, 0, 2],
      [0, 1, 1, 1],
      [1, 0, 1, 0],
    ];
    const problem = problemOf({
      A,
      b: [-3.1, 0, 0],
      lo: [-Infinity, 0, -Infinity, -1],
      hi: [Infinity, Infinity, 0.5, 1],
    });
    const { x } = solved(solver, problem);
    expect(Math.max(...x.map(Math.abs))).toBeLessThan(10);
    expect(exactOptimum(problem).excess(x)).toBeLessThan(1e-28);
  });

  test("in a product of thin matrices, whose rank is low but for rounding", () => {
    const random = seeded(1);
    const matrix = (rows, columns) =>
      Array.from({ length: rows }, () => Array.from({ length: columns }, () => random() - 0.5));
    for (let trial = 0; trial < 1500; trial++) {
      const [rows, columns, rank] = [8 + (trial % 9), 8 + (trial % 11), 2 + (trial % 6)];
      const right = matrix(columns, rank);
      const A = matrix(rows, rank).map((p) => right.map((q) => p.reduce((sum, value, k) => sum + value * q[k], 0)));
      const [lo, hi] = [-1, 1].map((side) => right.map(() => side * (random() < 0.3 ? 1 : Infinity)));
      const given = { A, b: matrix(1, rows)[0], lo, hi };
      const problem = problemOf(given);
      const { x } = solved(solver, problem);
      expect(Math.max(...x.map(Math.abs))).toBeLessThan(1e7);
      const damped = solved(solver, problemOf({ ...given, ridge: 1e-12 })).x;
      expect(costOf(problem, x)).toBeLessThan(costOf(problem, damped) + 1e-9);
    }
  });
});
