import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createFighter, holding, stepFighter } from "../../src/sim/fighter/fighter.js";
import loggedFlight from "../../src/sim/fighter/logged-flight.probe.js";
import { sampleFlight } from "../../src/sim/fighter/sampler.js";
import throttle from "../../src/sim/fighter/throttle.probe.js";
import triggerFlight from "../../src/sim/fighter/trigger-flight.probe.js";
import turnRate from "../../src/sim/fighter/turn-rate.probe.js";
import { measure } from "../../src/sim/core/measure/measure.js";
import { dot, norm } from "../../src/sim/core/math/vec3.js";

const defaults = (probe) => Object.fromEntries(Object.entries(probe.params).map(([k, p]) => [k, p.default]));
const run = (probe, values = {}, trace?) => probe.run({ ...defaults(probe), ...values }, trace);
const INSTANT = { caps: "blend", ramp: 0, unitFactor: 1 } as const;
const QUIET = { jitter: 0, buffeting: 0, updateRate: 240 };
const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
const at = ([x, y, z], digits = 6) =>
  Object.fromEntries(Object.entries({ x, y, z }).map(([k, v]) => [k, expect.closeTo(v, digits)]));

function fly(controls, seconds, speed = 100) {
  const craft = createFighter(speed);
  for (let i = 0; i < 1000; i++) stepFighter(craft, controls, INSTANT, seconds / 1000);
  return craft;
}

describe("the triggers", () => {
  test.each([
    [{}, 350],
    [{ rt: 0.25 }, 562.5],
    [{ rt: 1 }, 1200],
    [{ lt: 0.5 }, 225],
    [{ lt: 1 }, 100],
    [{ rt: 0.5, startSpeed: 1200 }, 775],
    [{ rt: 1, lt: 1 }, 950],
  ])("%j converge on %f", (values, speed) => {
    expect(run(throttle, values)).toMatchObject({ speed, worldSpeed: expect.closeTo(1.25 * speed, 6) });
  });

  test("speed rises at 600 and falls at 500", () => {
    expect(run(throttle, { rt: 1 }).settleTime).toBeCloseTo(850 / 600, 2);
    expect(run(throttle, { startSpeed: 1200 }).settleTime).toBeCloseTo(850 / 500, 1);
    expect(fly(holding(0, 0), 1, 1200)).toMatchObject({ speed: expect.closeTo(700, 6), position: at([950, 0, 0]) });
  });
});

describe("turning", () => {
  test.each([
    ["pitch-down", 75, 40],
    ["pitch-up", 150, 70],
    ["roll", 125, 125],
    ["yaw", 45, 25],
  ])("%s settles on %i°/s when slow and %i when fast, whatever the unit factor", (axis, slow, fast) => {
    for (const more of [{}, { caps: "switch", unitFactor: 2 }]) {
      const rates = [{ lt: 1 }, { rt: 1 }].map((trigger) => run(turnRate, { axis, ...trigger, ...more }).rate);
      expect(rates).toEqual(near([slow, fast], 4));
    }
  });

  test("between the two speeds a cap blends or switches", () => {
    expect(run(turnRate).rate).toBeCloseTo(75 - (35 * 250) / 1100, 4);
    expect([0.35, 0.36].map((rt) => run(turnRate, { rt, caps: "switch" }).rate)).toEqual(near([75, 40], 4));
  });

  test("a rate ramps up, in proportion to the stick", () => {
    expect(run(turnRate, { axis: "roll", stick: 0.4, seconds: 0.5 }).rate).toBeCloseTo(50 * (1 - 1 / Math.E), 6);
  });

  test("a quarter turn about each axis ends where geometry says", () => {
    const radius = (rate) => 100 / ((rate * Math.PI) / 180);
    const [up, down, right] = [radius(150), radius(75), radius(45)];
    expect(fly(holding(0, 1, "pitch-up"), 0.6)).toMatchObject({ position: at([up, 0, up], 3), up: at([-1, 0, 0]) });
    expect(fly(holding(0, 1, "pitch-down"), 1.2).position).toEqual(at([down, 0, -down], 3));
    expect(fly(holding(0, 1, "yaw"), 2)).toMatchObject({ position: at([right, -right, 0], 3), bank: 60 });
    expect(fly(holding(0, 1, "roll"), 0.72)).toMatchObject({ forward: at([1, 0, 0]), up: at([0, -1, 0]) });
    expect(run(turnRate, { lt: 1 }).radius).toBeCloseTo(1.25 * down, 3);
    expect(run(turnRate, { axis: "roll" }).radius).toBeNull();
  });

  test("under any controls the axes stay square, and speed and bank stay in range", () => {
    const [trigger, stick] = [0, -1].map((min) => fc.double({ min, max: 1, noNaN: true }));
    const controls = fc.record({ rt: trigger, lt: trigger, pitch: stick, yaw: stick, roll: stick });
    fc.assert(
      fc.property(fc.array(controls), (list) => {
        const craft = createFighter(350);
        for (const held of list) for (let i = 0; i < 20; i++) stepFighter(craft, held, { ...INSTANT, ramp: 0.3 }, 0.1);
        expect([norm(craft.forward), norm(craft.up), dot(craft.forward, craft.up)]).toEqual(near([1, 1, 0], 12));
        expect(craft.speed >= 100 && craft.speed <= 1200 && Math.abs(craft.bank) <= 60).toBe(true);
      }),
    );
  });
});

describe("the sampler", () => {
  test("measure recovers the law within 2 % through jitter and buffeting, on every seed", () => {
    for (let seed = 1; seed <= 40; seed++) {
      const pitching = run(loggedFlight, { axis: "pitch-up", rt: 1, seed });
      expect(Math.abs(pitching.speed / 1500 - 1)).toBeLessThan(0.02);
      expect(Math.abs(pitching.turnRate / 70 - 1)).toBeLessThan(0.02);
      expect(Math.abs(run(loggedFlight, { axis: "roll", seed }).rollRate / 125 - 1)).toBeLessThan(0.02);
    }
  });

  test("pitch and roll held together are told apart", () => {
    const legs = [{ label: "barrel roll", seconds: 9, controls: { rt: 1, lt: 0, pitch: 1, yaw: 0, roll: 1 } }];
    const { log } = sampleFlight(legs, { ...defaults(loggedFlight), ...QUIET });
    const [row] = measure(log, { window: 1, settle: 5 }).rows;
    expect([row.turnRate, row.rollRate]).toEqual(near([70, 125], 0));
  });

  test("7 samples in 20 repeat, and none if the game is the faster", () => {
    expect(run(loggedFlight, { seconds: 60, jitter: 0 }).repeats).toBeCloseTo(0.35, 2);
    expect(run(loggedFlight, { updateRate: 60 }).repeats).toBe(0);
  });

  test("from sample to sample, speed is nothing or a whole update's worth", () => {
    const { stepSpread } = run(loggedFlight, { seconds: 60, jitter: 0, buffeting: 0, updateRate: 13.0001 });
    expect(stepSpread).toBeCloseTo(437.5 * (20 / 13) * Math.sqrt(0.65 * 0.35), -0.5);
  });

  test("jitter and buffeting each spread the windows, the same way for the same seed", () => {
    const spread = (values) =>
      run(loggedFlight, { jitter: 0, buffeting: 0, updateRate: 13.0001, ...values }).speedSpread;
    expect(spread({})).toBeLessThan(1e-6);
    expect(Math.min(spread({ jitter: 0.3 }), spread({ buffeting: 30 }))).toBeGreaterThan(3);
    expect(run(loggedFlight, { seed: 7 })).toEqual(run(loggedFlight, { seed: 7 }));
    expect(run(loggedFlight, { seed: 7 })).not.toEqual(run(loggedFlight, { seed: 8 }));
  });

  test("a fast clock raises turn rates with speeds, and a unit factor raises speeds alone", () => {
    const read = (values) => run(loggedFlight, { axis: "pitch-down", lt: 1, ...QUIET, ...values });
    const [clock, units] = [read({ clock: 1.2, unitFactor: 1 }), read({ unitFactor: 1.2 })];
    expect([clock.speed, clock.turnRate, units.speed, units.turnRate]).toEqual(near([120, 90, 120, 75], 0));
  });

  test("the first window of each phase of the published flight has the mean of the law's ramp", () => {
    const windows = [1, 2, 3, 4, 5].map(
      (leg) => run(triggerFlight, { leg, ...QUIET, sampleRate: 240, unitFactor: 1 }).speed,
    );
    expect(windows).toEqual(near([350, 650, 950, 162.5, 350 - (250 * 250) / 1200], -1));
  });

  test.each([throttle, turnRate, loggedFlight, triggerFlight])("$name traces what it declares", (probe) => {
    const rows = [];
    expect(run(probe, {}, (row) => rows.push(row))).toEqual(run(probe));
    expect(Object.keys(rows.at(-1))).toEqual(Object.keys(probe.trace));
  });
});
