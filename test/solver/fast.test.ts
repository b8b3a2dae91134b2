/** What only the fast solver does: it keeps work between solves, and hands over when it cannot vouch for an answer. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { between, seeded } from "../../src/sim/core/math/random.js";
import { activeSet } from "../../src/sim/core/solver/active-set.js";
import { Factor } from "../../src/sim/core/solver/factor.js";
import { fast } from "../../src/sim/core/solver/fast.js";
import { createProblem } from "../../src/sim/core/solver/problem.js";
import { problemOf, randomProblem, solved, violation, within } from "./problems.js";

const SHAPES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 17].flatMap((rows) => [3, 11].map((columns) => [rows, columns]));

/** Only the careful search loads its factorisation. */
const watchHandOvers = () => vi.spyOn(Factor.prototype, "load").mock.calls;
afterEach(() => void vi.restoreAllMocks());

function copyOf(problem) {
  const copy = createProblem(problem.rows, problem.columns);
  for (const name of ["A", "b", "lo", "hi"]) copy[name].set(problem[name]);
  copy.ridge = problem.ridge;
  return copy;
}

describe.each(SHAPES)("at %i × %i", (rows, columns) => {
  test("a problem that is kept and changed gives the same bits and iterations as a new one", () => {
    const random = seeded(rows * columns);
    const pick = (values) => values[Math.floor(random() * values.length)];
    const place = (array) => Math.floor(random() * array.length);
    const { problem, start: x } = randomProblem(1, rows, columns, { ridge: 1e-6, degenerate: rows % 2 === 0 });
    const { A, b, lo, hi } = problem;
    const changes = [
      () => b.set(b.map((value) => value + between(random, -0.02, 0.02))),
      () => b.set(b.map(() => between(random, -3, 3))),
      () => (A[place(A)] = pick([0, -0, between(random, -1, 1)])),
      () => (A[place(A)] *= 1 + Number.EPSILON),
      () => (problem.ridge = pick([0, 1e-14, 1e-6, 1e-3])),
      () => x.fill(0),
      (j = place(lo)) =>
        ([lo[j], hi[j]] = pick([
          [0, 0],
          [0, 1],
          [-Infinity, Infinity],
        ])),
      () => fast(problem, x, 1),
    ];
    for (let step = 0; step < 400; step++) {
      pick(changes)();
      const fresh = copyOf(problem);
      const expected = solved(fast, fresh, x);
      expect({ status: fast(problem, x), x }, `step ${step}`).toEqual(expected);
      expect(problem.iterations).toBe(fresh.iterations);
    }
  });

  test("a change to any one entry of A is noticed", () => {
    const { problem } = randomProblem(2, rows, columns, { ridge: 1e-6 });
    problem.lo.fill(-Infinity);
    problem.hi.fill(Infinity);
    const { x } = solved(fast, problem);
    for (let at = 0; at < problem.A.length; at++) {
      problem.A[at] += 0.5;
      fast(problem, x);
      expect(violation(problem, x)).toBeLessThan(1e-14);
    }
  });

  test.each([0, 1e-6])("an ordinary problem with a ridge of %d seldom needs the careful search", (ridge) => {
    const handOvers = watchHandOvers();
    for (let seed = 0; seed < 100; seed++) {
      const { problem, start } = randomProblem(seed, rows, columns, { ridge });
      expect(solved(fast, problem, start).status).toBe("optimal");
    }
    expect(handOvers.length).toBeLessThan(5);
  });

  test("at any cap it stops within the bounds, and says so", () => {
    for (let seed = 0; seed < 10; seed++) {
      const { problem, start } = randomProblem(seed, rows, columns, { ridge: 1e-6 });
      solved(fast, problem, start);
      for (let cap = 0, needed = problem.iterations; cap < needed; cap++) {
        const x = start.slice();
        expect([fast(problem, x, cap), problem.iterations, within(problem, x)]).toEqual(["capped", cap, true]);
      }
    }
  });
});

test.each([4, 6, 9])("with %i rows, large units and dependent columns, refining keeps the answer's digits", (rows) => {
  const handOvers = watchHandOvers();
  for (let seed = 0; seed < 50; seed++) {
    // Thrusters of 100 N beside a ridge of 1e-6: squaring leaves about six digits, and a refinement doubles them.
    const { problem } = randomProblem(seed, rows, rows + 4, { ridge: 1e-6 });
    problem.A.set(problem.A.map((value) => 100 * value));
    problem.lo.fill(-1);
    problem.hi.fill(1);
    handOvers.length = 0;
    const { x } = solved(fast, problem);
    expect(handOvers).toHaveLength(0);
    solved(activeSet, problem).x.forEach((value, j) => expect(x[j]).toBeCloseTo(value, 11));
  }
});

test.each([2, 8])("with %i rows, columns that squaring cannot tell apart go to the careful search", (rows) => {
  const handOvers = watchHandOvers();
  const A = [[1, 1], [0, 2 ** -30], ...Array(rows - 2).fill([0, 0])];
  const b = [1, 2 ** -32, ...Array(rows - 2).fill(0)];
  expect([...solved(fast, problemOf({ A, b })).x]).toEqual([expect.closeTo(0.75, 12), expect.closeTo(0.25, 12)]);
  expect(handOvers).toHaveLength(1);
});
