import { expect, test } from "vitest";
import { times } from "../../src/sim/core/math/mat3.js";
import { dot, norm, sub, vec, ZERO } from "../../src/sim/core/math/vec3.js";
import { AT_REST, Plant } from "../../src/sim/vehicles/station/plant.js";
import { fromKeys } from "./vehicles.js";

const UNLOADED = { force: ZERO, moment: ZERO, disturbance: ZERO };

function plantOf(keys) {
  const { body } = fromKeys({
    axes: ["fx"],
    B: [[1]],
    umin: 0,
    umax: 1,
    body: { mass: 2, inertia: [1, 2, 3], ...keys },
  });
  return new Plant(body, body.inertia);
}

/** The state after each tick. */
function run(plant, seconds, start = {}, loads = {}, dt = 0.01) {
  let state = { ...AT_REST, ...start };
  return Array.from(
    { length: Math.round(seconds / dt) },
    () => (state = plant.advance(state, { ...UNLOADED, ...loads }, dt)),
  );
}

/** The time between the first two changes of sign, doubled. */
function periodOf(values, dt = 0.01) {
  const crossings = values.flatMap((value, k) =>
    k > 0 && value * values[k - 1] < 0 ? (k - value / (value - values[k - 1])) * dt : [],
  );
  return 2 * (crossings[1] - crossings[0]);
}

test("a body falls by g·t²/2, even as it tumbles, and more slowly with added mass", () => {
  expect(run(plantOf({}), 3, { angularMomentum: vec(1, 5, 2) }).at(-1).position.z).toBeCloseTo(0.5 * 9.80665 * 9, 8);
  expect(run(plantOf({ gravity: 10, addedMass: [0, 0, 6, 0, 0, 0] }), 2).at(-1).position.z).toBeCloseTo(
    0.5 * 2.5 * 4,
    9,
  );
});

test("it nears its terminal speed as tanh under quadratic drag, and as an exponential under linear drag", () => {
  const speed = (keys) => run(plantOf({ gravity: 10, ...keys }), 0.5).at(-1).momentum.z / 2;
  expect(speed({ quadraticDrag: [0, 0, 0.8, 0, 0, 0] })).toBeCloseTo(5 * Math.tanh(1), 7);
  expect(speed({ linearDrag: [0, 0, 4, 0, 0, 0] })).toBeCloseTo(5 * (1 - Math.exp(-1)), 7);
});

test("drag that is far quicker than a tick still gives the terminal speed", () => {
  const plant = plantOf({ mass: 0.001, gravity: 10, quadraticDrag: [0, 0, 100, 0, 0, 0] });
  expect(run(plant, 0.1).at(-1).momentum.z / 0.001).toBeCloseTo(0.01, 8);
});

test("a floating body rights itself with the period 2π·√(I / (buoyancy·height)), and heaves with 2π·√(m / stiffness)", () => {
  const plant = plantOf({
    gravity: 10,
    buoyancy: 20,
    centreOfBuoyancy: [0, 0, -0.3],
    heaveStiffness: 18,
    addedMass: [0, 0, 0, 0.5, 0, 0],
  });
  const states = run(plant, 4, { qw: Math.cos(0.001), qv: vec(Math.sin(0.001), 0, 0), position: vec(0, 0, 0.1) });
  expect(periodOf(states.map(({ qv }) => qv.x))).toBeCloseTo(2 * Math.PI * Math.sqrt(1.5 / 6), 4);
  expect(periodOf(states.map(({ position }) => position.z))).toBeCloseTo((2 * Math.PI) / 3, 4);
});

test("a torque-free tumble about the middle axis flips over, and keeps its energy and angular momentum", () => {
  const plant = plantOf({
    gravity: 0,
    inertia: [
      [1, 0.01, 0],
      [0.01, 2, 0],
      [0, 0, 3],
    ],
  });
  const angularMomentum = vec(0.1, 6, 0.1);
  const motions = run(plant, 20, { angularMomentum }).map((state) => plant.motionOf(state));
  const energy = ({ spin }) => dot(spin, times(plant.inertia, spin)) / 2;
  const last = motions.at(-1);
  expect(Math.min(...motions.map(({ spin }) => spin.y))).toBeLessThan(-2.9);
  expect(energy(last) / energy(motions[0])).toBeCloseTo(1, 6);
  expect(norm(sub(times(last.rotation, times(plant.inertia, last.spin)), angularMomentum))).toBeLessThan(1e-10);
});

test("a symmetric top's spin circles its axis at Euler's rate", () => {
  const plant = plantOf({ gravity: 0, inertia: [1, 1, 3] });
  const { spin } = plant.motionOf(run(plant, 1, { angularMomentum: vec(0.5, 0, 6) }).at(-1));
  expect([spin.x, spin.y]).toEqual([expect.closeTo(0.5 * Math.cos(4), 6), expect.closeTo(0.5 * Math.sin(4), 6)]);
});

test("unequal added masses give the Munk moment, and the kinetic energy is kept", () => {
  const plant = plantOf({ gravity: 0, addedMass: [1, 8, 8, 0, 0, 0] });
  // At (u, v) = (1, 0.5) the moment is −(m₂ − m₁)·u·v.
  const start = { momentum: vec(3, 5, 0) };
  expect(run(plant, 1e-4, start, {}, 1e-4)[0].angularMomentum.z / 1e-4).toBeCloseTo(-3.5, 5);
  const { velocity: v, spin } = plant.motionOf(run(plant, 5, start).at(-1));
  expect(3 * v.x * v.x + 10 * v.y * v.y + 3 * spin.z * spin.z).toBeCloseTo(5.5, 7);
});
