import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pseudoInverseShare } from "../../src/sim/core/attainable/inverse-share.js";
import { extent } from "../../src/sim/core/attainable/set.js";
import { volumeOf } from "../../src/sim/core/attainable/volume.js";
import { between, seeded } from "../../src/sim/core/math/random.js";
import { createProblem } from "../../src/sim/core/solver/problem.js";
import { clipped } from "../../src/sim/core/solver/pseudo-inverse.js";
import { stock } from "../vehicle/vehicles.js";
import { awkwardSets, distanceTo, identity, setOf } from "./sets.js";

const ratio = (set, expected) => volumeOf(set).value / expected;

describe("volume", () => {
  test.each([
    ["atmos", 21.074, 3],
    ["harv", 0.090129, 6],
    ["admire", 33.23, 3],
  ])("of %s is %f", (name, volume, digits) => expect(volumeOf(stock(name)).value).toBeCloseTo(volume, digits));

  test("of the four-axis hexarotor is that of Qhull's hull of its 64 corners", () => {
    expect(ratio(stock("px4-hexa"), 4525.0563228)).toBeCloseTo(1, 10);
  });

  test("matches closed forms: a segment, a regular polygon, a permutohedron and a large cube", () => {
    expect(volumeOf(setOf([[2, -3]])).value).toBe(5);
    const angles = [...Array(9).keys()].map((k) => (k * Math.PI) / 9);
    expect(ratio(setOf([angles.map(Math.cos), angles.map(Math.sin)]), 18 / 4 / Math.tan(Math.PI / 18))).toBeCloseTo(
      1,
      12,
    );
    // One tile for each spanning tree of the complete graph on seven points: 7⁵, by Cayley's formula.
    const edges = [...Array(7).keys()].flatMap((a) => [...Array(a).keys()].map((b) => [a, b]));
    const incidence = [...Array(6).keys()].map((i) => edges.map(([a, b]) => +(a === i) - +(b === i)));
    expect(volumeOf(setOf(incidence)).value).toBeCloseTo(7 ** 5, 8);
    expect(ratio(setOf(identity(128), -1, 1), 2 ** 128)).toBe(1);
  });

  test("does not depend on the units of an axis or an actuator", () => {
    fc.assert(
      fc.property(awkwardSets(3), (set) => {
        const unit = (j) => (j % 2 ? 1e13 : 1);
        const B = set.B.map((row, i) => row.map((value, j) => value * [1e-9, 3, 1e11][i] * unit(j)));
        const [lo, hi] = [set.lo, set.hi].map((bounds) => bounds.map((bound, j) => bound / unit(j)));
        const [before, after] = [volumeOf(set), volumeOf({ B, lo, hi })];
        expect([after.kind, after.dimension]).toEqual([before.kind, before.dimension]);
        expect(after.value / 300).toBeCloseTo(before.value, 12);
      }),
    );
  });

  test("is said in words when it is not a positive number", () => {
    const plane = [
      [0.1, 0.7, 0.3],
      [0.2, 0.1, 0.9],
      [0.1 + 0.2, 0.7 + 0.1, 0.3 + 0.9],
    ];
    expect(volumeOf(setOf(plane))).toEqual({ kind: "flat", dimension: 2, value: 0 });
    expect(volumeOf(setOf(plane, 0, Infinity))).toEqual({ kind: "flat", dimension: 2, value: 0 });
    expect(volumeOf(setOf(identity(3), 0, 0))).toEqual({ kind: "flat", dimension: 0, value: 0 });
    expect(volumeOf(setOf(identity(3), 0, Infinity))).toEqual({ kind: "unbounded", dimension: 3, value: null });
    expect(volumeOf({ B: [[1, 0]], lo: [0, -Infinity], hi: [2, Infinity] }).value).toBe(2);
    const random = seeded(1);
    const wide = setOf(Array.from({ length: 12 }, () => Array.from({ length: 128 }, random)));
    expect(volumeOf(wide)).toEqual({ kind: "uncounted", dimension: 12, value: null });
    expect(pseudoInverseShare(wide)).toBeNull();
    expect(volumeOf(setOf(identity(20), 0, 1e40)).kind).toBe("uncounted");
  });
});

describe("the pseudo-inverse's share", () => {
  test("of the HARV is the published 13.7 %", () =>
    expect(100 * pseudoInverseShare(stock("harv"))).toBeCloseTo(13.73, 2));

  test.each([
    ["harv", 0.1373382917],
    ["admire", 0.631478132],
    ["px4-hexa", 0.4977508225],
  ])("of %s is what Qhull gives", (name, share) => expect(pseudoInverseShare(stock(name))).toBeCloseTo(share, 8));

  test("is whole for a square matrix or twin actuators, and nothing for opposed one-way thrusters", () => {
    const twins = identity(3).map((row) => [...row, ...row]);
    expect(pseudoInverseShare(setOf(identity(5), 0.5, 2))).toBeCloseTo(1, 12);
    expect(pseudoInverseShare(setOf(twins, -1, 1))).toBeCloseTo(1, 12);
    expect(pseudoInverseShare(stock("atmos"))).toBe(0);
    // u = v·(1, 2)/5 stays within ±1 for |v| ≤ 2.5, out of 3.
    expect(pseudoInverseShare(setOf([[1, 2]], -1, 1))).toBeCloseTo(2.5 / 3, 12);
  });
});

test.each([2, 3, 4])("both agree with Monte Carlo on awkward sets of %i axes", (axes) => {
  const solid = awkwardSets(axes).filter((set) => volumeOf(set).kind === "solid");
  const draws = 4000;
  fc.assert(
    fc.property(solid, (set) => {
      const random = seeded(7);
      const box = set.B.map((_, i) => extent(set, i));
      const size = box.reduce((product, [low, high]) => product * (high - low), 1);
      const problem = createProblem(axes, set.lo.length);
      problem.A.set(set.B.flat());
      problem.lo.set(set.lo.map((low, j) => (low < set.hi[j] ? -Infinity : low)));
      problem.hi.set(set.hi.map((high, j) => (set.lo[j] < high ? Infinity : high)));
      const u = new Float64Array(set.lo.length);
      const idle = (j) => set.B.every((row) => row[j] === 0);
      let [inside, reached] = [0, 0];
      for (let k = 0; k < draws; k++) {
        problem.b.set(box.map(([low, high]) => between(random, low, high)));
        if (distanceTo(set, problem.b) < 1e-9) inside++;
        clipped(problem, u);
        if (u.every((value, j) => idle(j) || (value >= set.lo[j] && value <= set.hi[j]))) reached++;
      }
      const filled = volumeOf(set).value / size;
      for (const [hits, chance] of [
        [inside, filled],
        [reached, filled * pseudoInverseShare(set)],
      ]) {
        expect(Math.abs(hits - draws * chance)).toBeLessThan(
          1 + 4.5 * Math.sqrt(Math.abs(draws * chance * (1 - chance))),
        );
      }
    }),
    { numRuns: 12 },
  );
});
