import { describe, expect, test } from "vitest";
import { createAngleSearch, searchAngles } from "../../src/sim/actuation/angle-search.js";
import { readGimbals } from "../../src/sim/actuation/file-keys.js";
import { allows, cosSin, swing } from "../../src/sim/actuation/gimbal.js";
import { swivelMargin } from "../../src/sim/actuation/margin.js";
import { swivelReach } from "../../src/sim/actuation/reach.js";
import { mostAlong, setAt } from "../../src/sim/actuation/swivel-set.js";
import { facetsOf } from "../../src/sim/core/attainable/facets.js";
import { reachAlong } from "../../src/sim/core/attainable/reach.js";
import { extent } from "../../src/sim/core/attainable/set.js";
import { activeSet } from "../../src/sim/core/solver/active-set.js";
import { costOf, createProblem } from "../../src/sim/core/solver/problem.js";
import { collect } from "../../src/sim/probe/faults.js";
import { angleGrid, gimbal, planar, randomLayout } from "./layouts.js";

const seeds = (count: number) => Array.from({ length: count }, (_, k) => k + 1);
const read = (...gimbals: object[]) => collect((faults) => readGimbals(gimbals, ["a", "b"], faults));

describe("a file's gimbal", () => {
  test.each([
    [{}, "[[-180,180]]", 0],
    [{ range: 0 }, "[[0,0]]", 0],
    [{ range: [10, 40] }, "[[10,40]]", 10],
    [{ range: 60, forbidden: [[-10, 30]] }, "[[-60,-10],[30,60]]", -10],
    [{ forbidden: [[150, -150]] }, "[[-150,150]]", 0],
    [{ forbidden: [240, 300] }, "[[-180,-120],[-60,180]]", 0],
  ])("%j allows %s, and starts at %d", (keys, arcs, rest) => {
    const [found] = read({ name: "g", members: ["a"], ...keys });
    expect([JSON.stringify(found.arcs), found.rest]).toEqual([arcs, rest]);
  });

  test.each([
    [{ members: ["c"] }, "unknown thruster"],
    [{ members: ["b"] }, "b is on the gimbal"],
    [{ name: "A" }, "a thruster's name"],
    [{ range: -5 }, "allows no angle"],
    [{ range: [20, 10] }, "allows no angle"],
    [{ range: 10, forbidden: [[-20, 20]] }, "allows no angle"],
    [{ rate: 0 }, "more than 0"],
  ])("%j is refused", (keys, message) => {
    expect(() => read({ name: "h", members: ["b"] }, { name: "g", members: ["a"], ...keys })).toThrow(message);
  });
});

test("a gimbal swings the short way at its rate, but not through an end stop, and not when jammed", () => {
  const gimbals = [
    gimbal([0], null, [], 100),
    gimbal([1], [-180, 180], [], 100),
    gimbal([2], [-5, 5]),
    gimbal([3], null),
  ];
  const angles = Float64Array.of(175, 175, 0, 0);
  swing(gimbals, angles, Float64Array.of(-170, -170, 9, 9), Float64Array.of(NaN, NaN, NaN, 3), 0.1);
  expect([...angles]).toEqual([-175, 165, 5, 3]);
});

test("its cosine and sine are the usual ones", () => {
  const out = new Float64Array(2);
  for (let angle = -400; angle < 400; angle += 3.7) {
    cosSin(Float64Array.of(angle), 0, out);
    expect(out[0]).toBeCloseTo(Math.cos((angle * Math.PI) / 180), 14);
    expect(out[1]).toBeCloseTo(Math.sin((angle * Math.PI) / 180), 14);
  }
});

test.each([
  [1, 0.5, 90],
  [2, 5, 18],
])("with %d gimbals, the angles are allowed, as good as a grid's best, and steady", (count, step, layouts) => {
  for (const seed of seeds(layouts)) {
    const { set, between } = randomLayout(seed, count, [0, 1, 2, 4]);
    const plain = createProblem(3, set.lo.length);
    const search = createAngleSearch(set.gimbals, 3, set.lo.length);
    const { swivel, best } = search;
    const size = [0.05, 0.3, 1, 3][seed % 4];
    plain.b.set([0, 1, 2].map(() => between(-size, size)));
    for (const problem of [plain, swivel.problem]) {
      problem.lo.set(set.lo);
      problem.hi.set(set.hi);
      problem.ridge = [1e-3, 1e-6, 0][seed % 3];
    }
    swivel.fixed.set(set.B.flat());
    swivel.along.set(set.along.flat());
    swivel.across.set(set.across.flat());
    swivel.demand.set(plain.b);
    const x = new Float64Array(set.lo.length);
    const idle = costOf(plain, x);
    const costAt = (angles: ArrayLike<number>) => {
      plain.A.set(setAt(set, angles).B.flat());
      activeSet(plain, x);
      return costOf(plain, x);
    };
    const free = new Float64Array(count).fill(NaN);
    const from = (angles: Float64Array) => (searchAngles(search, angles, free, x), best.angles.slice());

    const angles = from(Float64Array.from(set.gimbals, ({ rest }) => rest));
    expect(set.gimbals.every((each, g) => allows(each, angles[g]))).toBe(true);
    expect(costAt(angles)).toBeLessThanOrEqual(1.01 * Math.min(...angleGrid(set, step).map(costAt)) + 1e-9 * idle);
    const settled = from(from(angles));
    expect(from(settled)).toEqual(settled);
  }
});

describe("what gimbals can reach", () => {
  test("a stern drive that swings 35° gives no pure sway, and pods barred from the beam give 10000·cos 30°", () => {
    const drive = planar(
      [
        { x: -3, y: 0, bearing: 0, force: [0, 1000] },
        { x: 3, y: 0, bearing: 90, force: [-400, 400] },
      ],
      [gimbal([0], [-35, 35])],
    );
    expect(swivelReach(drive, [0, 1, 0])).toEqual([0, 0]);
    const beams = [60, -120].map((from) => [from, from + 60] as const);
    const pods = planar(
      [10, -10].map((x) => ({ x, y: 0, bearing: 0, force: [0, 5000] })),
      [0, 1].map((j) => gimbal([j], null, beams)),
    );
    expect(swivelReach(pods, [0, 1, 0])?.[1]).toBeCloseTo(5000 * Math.sqrt(3), 1);
  });

  test("a lone pod's margin is its thrust, but 0 at the tip of a forbidden sector", () => {
    const pod = (forbidden: [number, number][]) =>
      planar([{ x: 0, y: 0, bearing: 0, force: [0, 1] }], [gimbal([0], null, forbidden)]);
    const justUnder = (exact: number) => expect.toSatisfy((found) => found <= exact && found >= 0.98 * exact);
    expect(swivelMargin(pod([]), [0, 0, 0], [1, 1, 0]).distance).toEqual(justUnder(1));
    expect(swivelMargin(pod([[20, 40]]), [0, 0, 0], [1, 1, 0]).distance).toBe(0);
    expect(swivelMargin(pod([[170, 190]]), [0.3, 0, 0], [1, 1, 0]).distance).toEqual(justUnder(0.3));
    expect(swivelMargin(pod([]), [3, 0, 0], [1, 1, 0]).distance).toBeCloseTo(-2, 4);
  });

  test.each(seeds(6))("layout %d agrees with the exact sets on a grid of angles", (seed) => {
    // With fewer fixed thrusters the set at each angle is a sliver, and a grid falls between them.
    const { set } = randomLayout(seed, 1, [4, 5]);
    const sets = angleGrid(set, 0.5).map((angles) => setAt(set, angles));
    const facets = sets.map((each) => facetsOf(each)!);
    const brute = (direction: readonly number[]) => Math.max(...facets.map((each) => reachAlong(each, direction)![1]));
    expect(mostAlong(set, [0, 0, 1])).toBeCloseTo(Math.max(...sets.map((each) => extent(each, 2)[1])), 4);
    expect(swivelReach(set, [0, 1, 0])![1] / brute([0, 1, 0])).toBeCloseTo(1, 2);

    const { distance, direction } = swivelMargin(set, [0, 0, 0], [1, 1, 1]);
    expect(distance).toBeGreaterThanOrEqual(0.98 * brute(direction));
    for (let k = 0; k < 60; k++) {
      const z = 1 - (k + 0.5) / 30;
      const around = [Math.cos(2.4 * k), Math.sin(2.4 * k)].map((part) => part * Math.sqrt(1 - z * z));
      expect(distance).toBeLessThanOrEqual(brute([...around, z]));
    }
  });
});
