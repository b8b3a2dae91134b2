import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLog } from "../../src/data/read/log/log.js";
import { decodeText } from "../../src/data/read/text.js";
import { seeded } from "../../src/sim/core/math/random.js";
import { normal } from "../../src/sim/core/math/normal.js";
import { measureFleet } from "../../src/sim/core/measure/fleet.js";
import { circling, csv, sampled } from "./logs.js";

const run = (text, method = {}) =>
  measureFleet(readLog("a.csv", text).logs, { window: 1, settle: 5, ...method }).each[0];
const first = (rows, columns?, method?) => run(csv(rows, columns), method).rows[0];
const kinds = ({ warnings }) => warnings.map(({ kind }) => kind);
const miss = (value, truth) => Math.abs(value / truth - 1);
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);

describe("from a 20 Hz log of a game that updates at 13 Hz", () => {
  const timing = fc.record({
    seconds: between(7, 12),
    offset: between(0, 1),
    jitter: between(0, 0.02),
    seed: fc.nat(),
  });

  test("speed, turn rate and roll rate come back within 2 %", () => {
    const flight = fc.record({ speed: between(1, 2000), turn: between(5, 220), roll: between(5, 300) });
    fc.assert(
      fc.property(flight, timing, (truth, options) => {
        const row = first(sampled(circling(truth), options));
        expect(miss(row.speed, truth.speed)).toBeLessThan(0.02);
        expect(miss(row.turnRate, truth.turn)).toBeLessThan(0.02);
        expect(miss(row.rollRate, truth.roll)).toBeLessThan(0.02);
      }),
    );
  });

  test("the turn rate comes from the path if there are only positions", () => {
    fc.assert(
      fc.property(between(5, 220), timing, (turn, options) => {
        const row = first(sampled(circling({ turn }), options), ["time", "x", "y"]);
        expect(miss(row.turnRate, turn)).toBeLessThan(0.02);
        expect(row).toMatchObject({ phase: "all", rollRate: null });
      }),
    );
  });

  test("noise of a fifth of a step in each position does not add to the speed", () => {
    const random = seeded(4);
    const noisy = (t) => ({ x: 400 * t + 4 * normal(random), y: 4 * normal(random), z: 4 * normal(random) });
    expect(miss(first(sampled(noisy)).speed, 400)).toBeLessThan(0.01);
  });

  test("a window of one sample alternates between nothing and a whole update", () => {
    const { windows } = run(csv(sampled(circling({ speed: 1300 }), { offset: 0.01 })), { window: 0.05 });
    expect(new Set(windows.speed.slice(0, -1).map(Math.round))).toEqual(new Set([0, 2000]));
  });
});

describe("the method", () => {
  const smooth = { update: 1e9 };

  test("a straight line across the window under-reads a circle by sin(θ/2)/(θ/2), and the path does not", () => {
    const row = first(sampled(circling({ turn: 150 }), smooth));
    const half = (75 * Math.PI) / 180;
    expect(row.chordSpeed).toBeCloseTo((400 * Math.sin(half)) / half, 4);
    expect(miss(row.speed, 400)).toBeLessThan(0.0005);
  });

  test("roll leaves the turn rate at zero, and pitch leaves the roll rate at zero", () => {
    const rolling = sampled(circling({ roll: 125 }), smooth);
    expect(first(rolling)).toMatchObject({ turnRate: 0, rollRate: expect.closeTo(125, 5) });
    expect(first(rolling, ["time", "x", "y", "ux", "uy", "uz"]).rollRate).toBeCloseTo(125, 5);
    const looping = sampled(circling({ turn: 75 }), smooth).map((row) => ({ ...row, ux: -row.fy, uy: row.fx, uz: 0 }));
    expect(first(looping)).toMatchObject({ turnRate: expect.closeTo(75, 5), rollRate: expect.closeTo(0, 5) });
  });

  test("the settling time leaves out the start of each phase, and a label that comes back is a new phase", () => {
    const jump = (t) => ({ x: t < 5 ? 100 * t : 500 + 300 * (t - 5), y: 0 });
    const rows = ["out", "back", "out"].flatMap((phase, i) => sampled(jump, { ...smooth, start: 8 * i, phase }));
    expect(run(csv(rows)).rows).toMatchObject(
      ["out", "back", "out"].map((phase) => ({ phase, settled: true, speed: expect.closeTo(300, 4) })),
    );
    expect(first(rows, undefined, { settle: 0 }).speed).toBeLessThan(200);
  });

  test("the spread is the standard deviation of the windows", () => {
    // The 40 settled windows of x = 50 t² read 100 × their middles, which lie 0.05 s apart.
    const row = first(sampled((t) => ({ x: 50 * t * t, y: 0 }), smooth));
    expect(row.speedSpread).toBeCloseTo(5 * Math.sqrt((40 * 41) / 12), 4);
  });

  test("mirrored axes, long vectors and a far origin of time and space change nothing", () => {
    const rows = sampled(circling({ turn: 60, roll: 90 }), smooth);
    const other = rows.map(({ time, x, y, z, fx, fy, fz, ux, uy, uz }) => ({
      ...{ time: time + 1.8e9, x: x + 1e7, y: z, z: y },
      ...{ fx: 9 * fx, fy: 9 * fz, fz: 9 * fy, ux, uy: uz, uz: uy },
    }));
    expect(first(other)).toMatchObject({
      speed: expect.closeTo(400, 1),
      turnRate: expect.closeTo(60, 2),
      rollRate: expect.closeTo(90, 2),
    });
  });

  test("any log gives finite figures or null", () => {
    const row = fc.tuple(fc.constantFrom(0, 0.05, 0.05, 0.5, 9), fc.nat(2), fc.nat(1), fc.constantFrom("a", "a", "b"));
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 40 }), between(0.01, 2), (steps, window) => {
        let time = 0;
        const rows = steps.map(([dt, x, y, phase]) => ({ time: (time += dt), x, y, ux: 1, uy: 0, uz: 0, phase }));
        const result = run(csv(rows), { window, settle: 0 });
        const numbers = result.rows.flatMap(Object.values).filter((value) => typeof value === "number");
        expect(numbers.every(Number.isFinite)).toBe(true);
        expect(JSON.stringify(result.warnings)).not.toMatch(/NaN|Infinity|undefined/);
      }),
    );
  });
});

describe("warnings", () => {
  const clean = sampled(circling(), { update: 1e9, seconds: 12 });

  test("a clean log has none, nor has a craft at rest", () => {
    expect(run(csv(clean)).warnings).toEqual([]);
    expect(run(csv(sampled(circling({ speed: 0 })))).warnings).toEqual([]);
  });

  test("repeated samples, with the game's update rate", () => {
    const { rows, warnings } = run(csv(sampled(circling())));
    expect(warnings).toEqual([{ kind: "repeats", message: expect.stringMatching(/^line 3 .* about 13(\.\d)? times/) }]);
    expect(rows[0].repeats).toBeCloseTo(7 / 20, 2);
  });

  test("a row that is written twice", () => {
    const result = run(csv(clean.toSpliced(150, 0, clean[150])));
    expect([kinds(result), result.rows[0].speed]).toEqual([["repeats"], expect.closeTo(400, 4)]);
  });

  test("a gap, which no window spans", () => {
    const rows = clean
      .filter(({ time }) => time < 7 || time >= 9)
      .map((row) => ({ ...row, y: row.time > 8 ? 1e6 : 0 }));
    const result = run(csv(rows));
    expect(result.warnings).toEqual([{ kind: "gap", message: expect.stringMatching(/^line 142: a gap of 2.05 s/) }]);
    expect(result.rows[0].speed).toBeCloseTo(400, 4);
  });

  test("a gap between two phases", () => {
    const later = clean.map((row) => ({ ...row, time: row.time + 20, phase: "b" }));
    expect(kinds(run(csv([...clean, ...later])))).toEqual(["gap"]);
  });

  test("a pause", () => {
    expect(kinds(run(csv(clean.map((row) => ({ ...row, x: Math.min(row.x, 3000) })))))).toEqual(["frozen"]);
  });

  test.each([4, 0.5])("a phase of %f s is too short to settle, and is measured as far as it goes", (seconds) => {
    const { rows, warnings } = run(csv(clean.filter(({ time }) => time <= seconds)));
    expect(warnings).toEqual([
      { kind: "short", message: expect.stringMatching(/"a" is too short to settle.*needs 7 s/) },
    ]);
    expect(rows[0]).toMatchObject({ settled: false, speed: expect.closeTo(400, 4) });
  });

  test("many of a kind are counted, not listed", () => {
    const { warnings } = run(csv(clean.map((row, i) => ({ ...row, phase: i }))));
    expect(warnings.map(({ message }) => message).slice(5)).toEqual(['and 235 more "short" warnings']);
  });
});

describe("reading a log", () => {
  const clean = csv(sampled(circling({ turn: 40, roll: 10 })));
  const header = clean.slice(0, clean.indexOf("\n"));

  test.each(
    Object.entries({
      "semicolons and decimal commas": clean.replaceAll(",", ";").replaceAll(".", ","),
      tabs: clean.replaceAll(",", "\t"),
      "a byte-order mark": decodeText("log.csv", Buffer.from(`\uFEFF${clean}`)),
      "a label in another case": clean.replace(/a$/, "A"),
      "a title row": `Flight 3, under fire\n${clean}`,
      "blank rows": clean.replaceAll("\n", "\n\n"),
      "headers in another case": clean.replace(header, header.toUpperCase()),
      "an engine's names": clean.replace("time,x,y,z,fx,fy,fz", "t,position.x,Pos Y,pos_z,forward.x,fwdY,Forward Z"),
    }),
  )("%s gives the same result as a clean one", (_, text) => expect(run(text).rows).toEqual(run(clean).rows));

  test.each([
    ["Title\ntime,x,y\n0,0,0\n\n2,0,0\n1,0,0", /^a.csv, line 6: time runs backwards, from 2 s on line 5 to 1 s/],
    ["Title\ntime,x\n0,0", /^a.csv, line 2: missing column "y"/],
    ["time,x,y,z,fx,fy\n0,0,0,0,1,0", /line 1: missing column "fz"/],
    ["time,x,y,ux\n0,0,0,1", /line 1: missing column "uy"/],
    ["time,x,y,fx,fy\n0,0,0,1,0\n1,0,0,0,0", /line 3: fx, fy, fz are all zero/],
    ["time,x (m),y (cells)\n0,0,0", /line 1: positions are in m and cells/],
    ["time (frames),x,y\n0,0,0", /line 1: time is in "frames"; expected s or ms/],
    ["time,x,y\n0,1e200,0", /line 2: x is 1e\+200/],
  ])("%j is refused with its line", (text, message) => expect(() => run(text)).toThrow(message));

  test("a million rows work", { timeout: 120_000 }, () => {
    const lines = Array.from({ length: 1e6 }, (_, i) => `${i / 20},${Math.floor(i * 0.65) * 30},0,leg ${i >> 18}`);
    const { rows } = run(`time,x,y,phase\n${lines.join("\n")}`);
    expect(rows.map(({ speed }) => Math.round(speed))).toEqual([390, 390, 390, 390]);
  });
});

test("the example log gives the law that made it, at a unit factor of 1.25", () => {
  const result = run(readFileSync("examples/fighter-log.csv", "utf8"));
  const [cruise, full, pitching, rolling, dive] = result.rows;
  const pairs = [
    [cruise.speed, 437.5],
    [full.speed, 1500],
    [pitching.turnRate, 150],
    [rolling.rollRate, 125],
  ];
  for (const [value, truth] of pairs) expect(miss(value, truth)).toBeLessThan(0.03);
  expect([dive.settled, kinds(result)]).toEqual([false, ["repeats", "gap", "short"]]);
});
