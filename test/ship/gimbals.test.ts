import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readShip, ships, STOCK } from "../../src/data/catalog/stock-ships.js";
import { activeSet } from "../../src/sim/core/solver/active-set.js";
import { costOf, createProblem } from "../../src/sim/core/solver/problem.js";
import { pathText } from "../../src/sim/probe/input-error.js";
import { capacities } from "../../src/sim/ships/control/demand.js";
import authority from "../../src/sim/ships/damage/authority.probe.js";
import chatter from "../../src/sim/ships/manoeuvre/chatter.probe.js";
import { cloneShip, copyShip, createInputs, createShip } from "../../src/sim/ships/physics/ship.js";
import { control, tick } from "../../src/sim/ships/physics/tick.js";
import { hold, traced, valuesFor } from "./fly.js";

const LONGINUS = STOCK.ships.longinus as Record<string, never> & { mounts: Record<string, never>[] };
const swivelled = (limits, more = {}) =>
  readShip({ ...LONGINUS, gimbals: [{ name: "mains", members: ["Th.L", "Th.R"], ...limits }], ...more });

const share = fc.integer({ min: -10, max: 10 }).map((n) => n / 10);
const anyInputs = fc.record({ moveX: share, moveY: share, turn: share, lookX: fc.constant(0), lookY: fc.constant(0) });

/** Three to five thrusters on a square hull. The first one to three share a gimbal. */
const anyLayout = fc
  .record({
    cells: fc.uniqueArray(fc.integer({ min: 0, max: 35 }), { minLength: 3, maxLength: 5 }),
    pushes: fc.array(fc.integer({ min: -18, max: 18 }), { minLength: 5, maxLength: 5 }),
    members: fc.integer({ min: 1, max: 3 }),
    range: fc.constantFrom(10, 35, [-20, 90], undefined),
    forbidden: fc.constantFrom([], [[-5, 8]], [[30, 120]]),
    rotation: fc.constantFrom("kinematic", "momentum"),
  })
  .map(({ cells, pushes, members, range, forbidden, rotation }) => {
    const mounts = cells.map((cell, j) => ({
      name: `T${j}`,
      at: [cell % 6, Math.floor(cell / 6)],
      size: [1, 1],
      pushes: 10 * pushes[j],
      thruster: { thrust: 1000 * (j + 2) },
    }));
    const gimbal = { name: "g", members: mounts.slice(0, members).map(({ name }) => name), range, forbidden };
    return { name: "Raft", mass: 1000, shape: Array(6).fill("######"), rotation, mounts, gimbals: [gimbal] };
  });

const isForbidden = ({ forbidden }, angle) => forbidden.some(([from, to]) => angle > from && angle < to);
const endsOf = ({ range = 180 }) => (Array.isArray(range) ? range : [-range, range]);

/** The columns of the same file with its members fixed at each allowed angle, a degree apart. */
function fixedColumns(file) {
  const [gimbal] = file.gimbals;
  const [from, to] = endsOf(gimbal);
  const step = to - from > 180 ? 2 : 1;
  const angles = Array.from({ length: (to - from) / step + 1 }, (_, k) => from + step * k);
  const design = readShip({ ...file, gimbals: [] });
  const [x0, y0] = design.centroid;
  // A square plate of side 6 has an inertia of 6 times its mass.
  const yawOf = (x, y, moment) => (file.rotation === "momentum" ? moment / 6 : (0.1 * moment) / Math.hypot(x, y));
  return angles
    .filter((angle) => !isForbidden(gimbal, angle))
    .map((angle) =>
      file.mounts.map(({ name, at, pushes, thruster }) => {
        const turned = ((pushes + (gimbal.members.includes(name) ? angle : 0)) * Math.PI) / 180;
        const [right, forward] = [Math.sin(turned), Math.cos(turned)].map((part) => (part * thruster.thrust) / 1000);
        const [x, y] = [at[0] + 0.5 - x0, at[1] + 0.5 - y0];
        return [right, forward, yawOf(x, y, y * right - x * forward)];
      }),
    );
}

describe("on random layouts", () => {
  test("capacities and the allocator's cost agree with a search over fixed mounts", () => {
    const agrees = fc.property(anyLayout, anyInputs, (file, inputs) => {
      const ship = createShip(readShip(file));
      const grid = fixedColumns(file);
      const most = [0, 1, 2].flatMap((row) =>
        [1, -1].map((sign) =>
          Math.max(...grid.map((columns) => columns.reduce((sum, column) => sum + Math.max(0, sign * column[row]), 0))),
        ),
      );
      Object.values(capacities(ship)).forEach((capacity, side) => {
        expect(capacity).toBeGreaterThan(most[side] - 1e-9);
        expect(capacity).toBeLessThan(most[side] * 1.001 + 0.005);
      });

      tick(ship, inputs, 0.02);
      const { problem: ours, gains, throttles } = ship.allocator;
      const theirs = Object.assign(createProblem(3, ours.columns), { ridge: ours.ridge, b: ours.b });
      const costs = grid.map((columns) => {
        columns.forEach((column, j) =>
          column.forEach((entry, row) => (theirs.A[row * ours.columns + j] = entry * gains[row])),
        );
        const x = new Float64Array(ours.columns);
        activeSet(theirs, x);
        return costOf(theirs, x);
      });
      const idle = costOf(ours, new Float64Array(ours.columns));
      expect(costOf(ours, throttles)).toBeLessThanOrEqual(1.01 * Math.min(...costs) + 1e-9 * idle);
    });
    fc.assert(agrees, { seed: 24, numRuns: 40 });
  });

  test("no flight breaks a limit, and a copy flies on to the same bits", () => {
    const controllers = fc.constantFrom("allocator", "turn-first", "mixer");
    const script = fc.array(anyInputs, { minLength: 3, maxLength: 3 });
    const obeys = fc.property(anyLayout, controllers, script, fc.boolean(), (file, controller, held, responds) => {
      const [gimbal] = file.gimbals;
      const mounts = file.mounts.map((mount, j) => ({
        ...mount,
        ...(responds && (j % 2 ? { minPulse: 0.1 } : { lag: 0.2 })),
      }));
      const ship = createShip(readShip({ ...file, mounts, gimbals: [{ ...gimbal, rate: 200 }] }), { controller });
      const copy = cloneShip(ship);
      const broken = [];
      for (const inputs of held) {
        copyShip(ship, copy);
        for (let k = 0; k < 10; k++) {
          const [before] = ship.rig.truth.angles;
          for (const each of [ship, copy]) tick(each, inputs, 0.02);
          const [angle] = ship.rig.truth.angles;
          const swung = Math.abs(angle - before);
          if (Math.min(swung, 360 - swung) > 4 + 1e-9) broken.push("rate");
          if (!(angle >= endsOf(gimbal)[0] && angle <= endsOf(gimbal)[1])) broken.push("range");
          if (isForbidden(gimbal, angle) && gimbal.members.some((_, j) => ship.throttles[j] !== 0))
            broken.push("sector");
        }
        expect([copy.x, copy.vy, copy.heading]).toEqual([ship.x, ship.vy, ship.heading]);
      }
      expect(broken).toEqual([]);
    });
    fc.assert(obeys, { seed: 24, numRuns: 60 });
  });

  test("a steady input leaves a gimbal still", () => {
    const controllers = fc.constantFrom("allocator", "turn-first");
    const settles = fc.property(anyLayout, controllers, anyInputs, (file, controller, inputs) => {
      const ship = createShip(readShip(file), { controller });
      const angles = Array.from({ length: 30 }, () => (tick(ship, inputs, 0.02), ship.rig.truth.angles[0])).slice(10);
      const travel = angles.slice(1).reduce((sum, angle, k) => sum + Math.abs(angle - angles[k]), 0);
      expect(travel).toBeLessThan(0.1);
    });
    fc.assert(settles, { seed: 24, numRuns: 60 });
  });
});

test("a range of 0, or the mixer, flies the fixed ship to the bit", () => {
  const inputs = { moveX: 0.6, moveY: 0.3, look: -70 };
  for (const controller of ["allocator", "turn-first", "mixer"]) {
    const ship = swivelled({ range: controller === "mixer" ? 15 : 0 });
    expect(hold({ ...inputs, controller, ship })).toEqual(hold({ ...inputs, controller }));
  }
});

test("a gimbal jammed at an angle is a fixed mount at that angle", () => {
  const mounts = LONGINUS.mounts.map((mount, j) => (j < 2 ? { ...mount, pushes: 12 } : mount));
  const fixed = hold({ ship: readShip({ ...LONGINUS, mounts }), moveY: 1, look: 40 });
  const jammed = hold({ ship: "longinus-gimbal", stuck: "mains:12", moveY: 1, look: 40 });
  for (const column of ["gainRight", "gainForward", "alignTime"]) expect(jammed[column]).toBeCloseTo(fixed[column], 8);
});

test("a full strafe swings the gimbal to its stop at its rate, once", () => {
  const angles = traced({ ship: "longinus-gimbal", moveX: 1 }).map((row) => row.angle_mains);
  expect([angles[0], angles[5], angles.at(-1)]).toEqual([0, expect.closeTo(6, 9), 15]);
  expect(chatter.run(valuesFor(chatter, { ship: "longinus-gimbal", moveX: 1 })).swingTravel).toBeCloseTo(15, 9);
});

/** The separate implementation of the swivel study fires a tick's thrusters together, and we fire them in turn. */
test.each([
  [{ range: 15 }, 58.8, 82.5, 12.4],
  [{ range: 30, rate: 60 }, 77.9, 72.1, 15.0],
])(
  "fired together, the throttles for %o give the separate implementation's figures",
  (limits, right, forward, speed) => {
    const together = (inputs, ticks) => {
      const ship = Object.assign(createShip(swivelled(limits)), { dt: 0.02 });
      for (let k = 0; k < ticks; k++) {
        control(ship, inputs);
        const { columns, throttles } = ship.allocator;
        const [x, y, yaw] = [0, 1, 2].map((row) =>
          throttles.reduce((sum, u, j) => sum + (u > 0.01 ? 0.02 * u * columns[4 * row + j] : 0), 0),
        );
        ship.vx += x * ship.noseY + y * ship.noseX;
        ship.vy += y * ship.noseY - x * ship.noseX;
        ship.heading += yaw;
        [ship.noseX, ship.noseY] = [Math.sin(ship.heading), Math.cos(ship.heading)];
      }
      return ship;
    };
    const [strafed, turned] = [together(createInputs(1, 0, 0, 1), 50), together(createInputs(0, 0, 1, 0), 10)];
    const ours = [strafed.vx, strafed.vy, Math.hypot(turned.vx, turned.vy)];
    [right, forward, speed].forEach((theirs, k) => expect(Math.abs(ours[k] / theirs - 1)).toBeLessThan(0.01));
  },
);

test("a lone main on a gimbal can push straight only through the centre of mass", () => {
  const row = authority.run(valuesFor(authority, { ship: "longinus-gimbal", lost: ["Th.L", "Th.CW", "Th.CCW"] }));
  const { mass, centroid } = ships.longinus;
  expect(row.push / (250_000 / mass)).toSatisfy((ratio) => ratio <= 1 && ratio > 0.999);
  expect(row.pushBearing).toBeCloseTo((-180 / Math.PI) * Math.atan(1 / (centroid[1] - 1)), 2);
  expect(row).toMatchObject({ forward: 0, volume: null });
});

test("a ship given by its columns swings by `swungYaw`", () => {
  const actuators = [{ name: "Main", forward: 10, swungYaw: -40 }];
  const ship = createShip(
    readShip({ name: "Rocket", actuators, gimbals: [{ name: "g", members: "Main", range: 30 }] }),
  );
  expect(capacities(ship)).toMatchObject({ port: expect.closeTo(5, 9), clockwise: expect.closeTo(Math.PI / 9, 9) });
});

const gimbal = { name: "g", members: ["Th.L"] };
test.each([
  [{ gimbals: [{ ...gimbal, members: ["Th.X"] }] }, "gimbals[0].members[0]"],
  [{ gimbals: [gimbal, { ...gimbal, name: "h" }] }, "gimbals[1].members[0]"],
  [{ gimbals: [{ ...gimbal, range: [10, -10] }] }, "gimbals[0].range"],
  [{ gimbals: [{ ...gimbal, name: "th.r" }] }, "gimbals[0].name"],
  [{ gimbals: [{ ...gimbal, name: "a:b" }] }, "gimbals[0].name"],
  [{ gimbals: [gimbal], mounts: [{ ...LONGINUS.mounts[0], lag: -1 }] }, "mounts[0].lag"],
  [{ rotation: "momentum", aetherDrive: {} }, "rotation"],
])("%j is refused, with one fault", (change, place) => {
  expect(() => readShip({ ...LONGINUS, ...change })).toThrow(
    expect.toSatisfy(({ faults }) => faults.map(({ path }) => pathText(path)).join() === place),
  );
});
