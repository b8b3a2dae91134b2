import { expect, test } from "vitest";
import { pid } from "../../src/sim/vehicles/station/pid.js";
import { stock } from "./vehicles.js";

const vec = (x, y, z) => ({ x, y, z });
const six = (value) => Array(6).fill(value);
const [MASS, INERTIA, DT] = [10, [1, 2, 4], 0.01];

/** A step of the PID for a weightless body that can give 100 on every axis, held in one state. */
function held(state) {
  const step = pid.create(
    {},
    {
      body: { ...stock("jet-spacecraft").body, mass: MASS },
      mass: vec(MASS, MASS, MASS),
      inertia: INERTIA.map((moment, i) => vec(...[0, 0, 0].with(i, moment))),
      tilts: false,
      steered: six(true),
      trim: six(0),
      extents: six([-100, 100]),
      authority: six(100),
      lag: 0.01,
      bandwidth: 0,
    },
  );
  const still = { position: vec(0, 0, 0), velocity: vec(0, 0, 0), qw: 1, qv: vec(0, 0, 0), spin: vec(0, 0, 0) };
  const rotation = [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)];
  const target = { position: vec(0, 0, 0), heading: 0 };
  const demand = new Float64Array(6);
  return (achieved = demand.slice()) => {
    step({ ...still, rotation, target, time: 0, dt: DT, achieved, ...state }, { demand });
    return [...demand];
  };
}

const after = (ticks, step) => Array.from({ length: ticks + 1 }, step).at(-1);

test("a steady error gives ω²·e at first, and gains ω³·e/4 a second while the demand is met", () => {
  const step = held({ position: vec(-0.1, 0, 0) });
  expect(after(100, () => step())[0]).toBeCloseTo(MASS * 0.1 * (1.5 ** 2 + 1.5 ** 3 / 4), 9);
});

test("the integral stands still while its axis falls short, and unwinds if the axis gives too much", () => {
  const [short, over] = [0, 1].map(() => held({ position: vec(-0.2, 0, 0) }));
  const proportional = MASS * 0.2 * 1.5 ** 2;
  expect(after(500, () => short(new Float64Array(6)))[0]).toBeCloseTo(proportional, 9);
  expect(after(100, () => over(Float64Array.of(90, 0, 0, 0, 0, 0)))[0]).toBeGreaterThan(1.3 * proportional);
});

test("the integral never asks for more than the axis has", () => {
  const step = held({ position: vec(-2, 0, 0) });
  expect(after(3000, () => step())[0]).toBeCloseTo(MASS * 2 * 1.5 ** 2 + 100, 9);
});

test("it supplies the moment of Euler's equations that keeps a spin steady", () => {
  const [p, q, r] = [1, 2, 3];
  const [one, other] = [1, -1].map((sign) => held({ spin: vec(sign * p, sign * q, sign * r) })());
  // The damping is odd in the spin, so the mean of the two is what is left.
  const [A, B, C] = INERTIA;
  const euler = [(C - B) * q * r, (A - C) * r * p, (B - A) * p * q];
  expect([3, 4, 5].map((axis) => (one[axis] + other[axis]) / 2)).toEqual(euler.map((m) => expect.closeTo(m, 9)));
});
