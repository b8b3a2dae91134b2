import fc from "fast-check";
import { expect, test } from "vitest";
import { facetsOf } from "../../src/sim/core/attainable/facets.js";
import { pseudoInverseFacets } from "../../src/sim/core/attainable/inverse-share.js";
import { projection, slice } from "../../src/sim/core/attainable/outline.js";
import { reachAlong } from "../../src/sim/core/attainable/reach.js";
import { dot, extent } from "../../src/sim/core/attainable/set.js";
import { volumeOf } from "../../src/sim/core/attainable/volume.js";
import { stock } from "../vehicle/vehicles.js";
import { area, awkwardSets, distanceTo, identity, setOf } from "./sets.js";

const anySet = fc.integer({ min: 1, max: 4 }).chain(awkwardSets);
const steps = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 7, maxLength: 7 });

test("a cube has 6 facets, and ATMOS's set is a rhombic dodecahedron", () => {
  expect(facetsOf(setOf(identity(3)))).toHaveLength(6);
  expect(facetsOf(stock("atmos"))).toHaveLength(12);
});

test("facets hold exactly the attainable points, of flat and unbounded sets too", () => {
  fc.assert(
    fc.property(anySet, steps, steps, fc.boolean(), (bounded, commands, nudge, open) => {
      const set = { ...bounded, hi: bounded.hi.with(0, open ? Infinity : bounded.hi[0]) };
      const point = set.B.map((row, i) => dot(row, commands) / 2 + (nudge[6] > 0 ? 0.03 * nudge[i] : 0));
      const inside = facetsOf(set).every(({ normal, offset }) => dot(normal, point) <= offset + 1e-9);
      expect(inside).toBe(distanceTo(set, point) < 1e-9);
    }),
    { numRuns: 1000 },
  );
});

test("a reach is attainable, and a step past it is not", () => {
  fc.assert(
    fc.property(anySet, steps, (set, typed) => {
      const direction = typed.slice(0, set.B.length);
      fc.pre(direction.some((value) => value !== 0));
      const miss = (t) =>
        distanceTo(
          set,
          direction.map((value) => value * t),
        );
      const span = reachAlong(facetsOf(set), direction);
      if (span === null) {
        const line = {
          B: set.B.map((row, i) => [...row, direction[i]]),
          lo: [...set.lo, -Infinity],
          hi: [...set.hi, Infinity],
        };
        return void expect(
          distanceTo(
            line,
            direction.map(() => 0),
          ),
        ).toBeGreaterThan(1e-9);
      }
      expect(Math.max(...span.map(miss))).toBeLessThan(1e-10);
      expect(Math.min(miss(span[0] - 1e-4), miss(span[1] + 1e-4))).toBeGreaterThan(1e-9);
    }),
    { numRuns: 1000 },
  );
});

test("the HARV's pure roll is what a linear program gives, and an open side has no end", () => {
  expect(reachAlong(facetsOf(stock("harv")), [1, 0, 0])[1]).toBeCloseTo(0.1721333905, 9);
  expect(reachAlong(facetsOf(setOf(identity(2), 0, Infinity)), [1, 0])).toEqual([0, Infinity]);
});

test("a projection has the area of the two rows' own set, and only attainable corners", () => {
  fc.assert(
    fc.property(awkwardSets(3), (set) => {
      const pair = { ...set, B: [set.B[2], set.B[0]] };
      const corners = projection(set, [2, 0]);
      expect(area(corners)).toBeCloseTo(volumeOf(pair).value, 12);
      expect(Math.max(...corners.map(([x]) => x))).toBeCloseTo(extent(set, 2)[1], 12);
      for (const corner of corners) expect(distanceTo(pair, corner)).toBeLessThan(1e-12);
    }),
    { numRuns: 300 },
  );
});

test("a slice has attainable corners, and reaches as far as the set does in its plane", () => {
  fc.assert(
    fc.property(awkwardSets(3), (set) => {
      const facets = facetsOf(set);
      const corners = slice(set, facets, [0, 1], [9, 9, 0]);
      for (const corner of corners) expect(distanceTo(set, [...corner, 0])).toBeLessThan(1e-9);
      const span = reachAlong(facets, [1, 0, 0]);
      if (span) expect(Math.max(...corners.map(([x]) => x))).toBeGreaterThan(span[1] - 1e-9);
    }),
    { numRuns: 500 },
  );
});

test("the HARV's slices stack up to its volume, and there is none beyond its reach", () => {
  const harv = stock("harv");
  const facets = facetsOf(harv);
  const [low, high] = extent(harv, 1);
  const step = (high - low) / 400;
  const areas = Array.from({ length: 400 }, (_, k) =>
    area(slice(harv, facets, [0, 2], [0, low + (k + 0.5) * step, 0])),
  );
  expect(step * areas.reduce((a, b) => a + b)).toBeCloseTo(0.090129, 5);
  expect(slice(harv, facets, [0, 2], [0, high + 1e-6, 0])).toEqual([]);
});

test("past the limit on work there are no facets", () => {
  const rows = [...Array(8).keys()].map((i) => [...Array(64).keys()].map((j) => Math.sin((i + 1) * (j + 1))));
  expect(facetsOf(setOf(rows))).toBeNull();
});

test("the pseudo-inverse's facets enclose 13.73 % of the HARV's volume, wherever a stuck actuator shifts them", () => {
  const harv = stock("harv");
  const stuck = { B: harv.B.map((row) => [...row, 1]), lo: [...harv.lo, 0.5], hi: [...harv.hi, 0.5] };
  const facets = pseudoInverseFacets(stuck);
  const [low, high] = extent(stuck, 1);
  const step = (high - low) / 400;
  const cuts = Array.from({ length: 400 }, (_, k) => slice(stuck, facets, [0, 2], [0, low + (k + 0.5) * step, 0]));
  expect((step * cuts.map(area).reduce((a, b) => a + b)) / 0.090129).toBeCloseTo(0.1373, 3);
});
