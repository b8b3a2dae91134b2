/** Results that were once passes, or numbers, that had not been earned. */
import { describe, expect, test } from "vitest";
import { allocate, attainable, readDemands, vehicleFile } from "../../src/library/vehicles.js";
import { seeded } from "../../src/sim/core/math/random.js";
import { activeSet } from "../../src/sim/core/solver/active-set.js";
import { fast } from "../../src/sim/core/solver/fast.js";
import { createProblem } from "../../src/sim/core/solver/problem.js";
import { commandFor } from "../../src/sim/vehicles/curve.js";
import margin from "../../src/sim/vehicles/margin.probe.js";
import { fixture, flyStation, fromKeys, multirotor, readVehicle, runProbe, stock, textOf } from "./vehicles.js";

const [hexarotor, vessel] = [stock("hexarotor"), stock("supply-vessel")];
const marginOf = (vehicle, values = {}) => runProbe(margin, { vehicle, ...values });

describe("station", () => {
  const spacecraft = fixture("spacecraft.yaml");
  const quick = { dt: 0.05, seconds: 10 };

  test.each([
    ["every thruster dead, and nothing to disturb it", spacecraft, { fail: spacecraft.actuators }],
    ["a direction lost that the push never needs", spacecraft, { fail: ["main"], forceY: 100 }],
    ["a failed thruster that had nothing to do", vessel, { fail: ["port"] }],
    ["a failure after the end", hexarotor, { fail: ["r1"], failAt: 30 }],
    ["a failure at the last moment", hexarotor, { fail: ["r1", "r2"], failAt: 9.95 }],
    ["an event after the end", hexarotor, { events: "wear:r1:0.1@1+lose:r2@11" }],
  ])("does not pass %s", (_, vehicle, values) => {
    expect(flyStation(vehicle, { ...quick, ...values })).toMatchObject({ outcome: "untested", attitude: "untested" });
  });

  test.each([30_000, 30])("does not pass a dead vessel that %d N is still carrying off", (forceY) => {
    const row = flyStation(vessel, { ...quick, fail: vessel.actuators, forceY });
    expect(row).toMatchObject({ outcome: "drifting", arrived: null });
    expect(row.worstDrift).toBeLessThan(1);
  });

  test("passes a failure that the push does test", () => {
    expect(flyStation(spacecraft, { ...quick, seconds: 30, fail: ["main"], forceX: 100 }).outcome).toBe("held");
  });

  test("keeps a boat with no metacentre level, whether or not its file names its axes", () => {
    const text = textOf("test/fixtures/vehicles/flat-boat.yaml");
    const floating = text.replace("gravity: 0", `buoyancy: ${2500 * 9.80665}`);
    for (const boat of [text, floating, text.replace(/^axes.*\n/m, "")]) {
      const row = flyStation(readVehicle(boat), { dt: 0.05, forceY: 100 });
      expect(row).toMatchObject({ outcome: "held", attitude: "kept", worstTilt: 0 });
    }
  });

  test("flies the same controller at 25 Hz as at 200", () => {
    const [fine, coarse] = [0.005, 0.04].map((dt) => flyStation(hexarotor, { fail: ["r1"], seconds: 8, dt }));
    expect(coarse.usedBandwidth).toBe(fine.usedBandwidth);
    expect(Math.abs(coarse.worstDrift / fine.worstDrift - 1)).toBeLessThan(0.01);
  });

  test("counts effort in N·s, whatever the matrix's units", () => {
    for (const file of ["mixed-units.yaml", "same-in-throttle.yaml"]) {
      // At rest again, it has given the impulse that the push did.
      expect(flyStation(fixture(file), { dt: 0.05, forceX: -500 }).effort).toBeCloseTo(500 * 20, -1);
    }
  });
});

describe("margin", () => {
  const without = (keys, key) => ({
    ...keys,
    thrusters: keys.thrusters.map((each) => ({ ...each, [key]: undefined })),
  });

  test("counts an axis that no thruster moves", () => {
    const yawless = fromKeys(without(multirotor({ count: 6 }), "torqueRatio"));
    expect(marginOf(yawless, { lost: ["t1"] })).toMatchObject({ margin: 0, kind: "flat", axes: "fz+mx+my+mz" });
    expect(marginOf(yawless, { ignore: ["mz"] }).margin).toBeGreaterThan(1);
    expect(attainable(yawless)).toMatchObject({ margin: 0, kind: "flat" });
    const [left, right] = [-1, 1].map((y) => ({ position: [0, y, 0], direction: [0, 0, -1], force: [0, 10] }));
    expect(marginOf(fromKeys({ body: { mass: 1 }, thrusters: [left, right] })).margin).toBe(0);
  });

  test("leaves out the sideways forces of a vehicle that tilts, also once it is written out, unless its file names them", () => {
    const keys = multirotor({ count: 8, cant: 0.1 });
    const canted = marginOf(fromKeys(keys));
    expect(canted.axes).toBe("fz+mx+my+mz");
    expect(canted.margin).toBe(marginOf(fromKeys({ ...keys, axes: ["fz", "mx", "my", "mz"] })).margin);
    expect(marginOf(readVehicle(vehicleFile(fromKeys(keys))))).toEqual(canted);
    expect(marginOf(fromKeys({ ...keys, axes: ["fx", "fy", "fz", "mx", "my", "mz"] })).margin).toBeLessThan(
      canted.margin / 10,
    );
  });

  test("may give up an axis that is already left out", () => {
    expect(margin.params.ignore.members(hexarotor)).toContain("fx");
    expect(marginOf(hexarotor, { ignore: ["fx", "fy"] })).toEqual(marginOf(hexarotor));
  });

  test("tells an overweight drone how much lift it lacks", () => {
    const heavy = fromKeys(multirotor({ count: 8, mass: 10, thrustToWeight: 0.9 }));
    expect(marginOf(heavy)).toMatchObject({ weakestAxis: "-fz", lacks: expect.closeTo(9.80665, 6) });
    expect(attainable(heavy).notes.join(" ")).toMatch(/lacks 9.807 N of lift/);
  });

  test("takes wear and stuck thrusters", () => {
    const octo = fixture("octo.yaml");
    expect(marginOf(octo, { wear: "m1:0.5" }).margin).toBeCloseTo(0.8492, 4);
    expect(marginOf(octo, { stuck: "m1:max" }).margin).toBeCloseTo(0.4912, 4);
  });
});

describe("allocate", () => {
  test("gives one boat the same answer in two sets of units", () => {
    for (const lost of ["none", "jetL+jetR"]) {
      const [[mixed], [plain]] = ["mixed-units.yaml", "same-in-throttle.yaml"].map((file) => [
        ...allocate(fixture(file), "1000,0", { lost }).rows(),
      ]);
      expect([mixed.met, plain.met]).toEqual([true, true]);
      expect(mixed.port / 9e6).toBeCloseTo(plain.port, 6);
    }
  });

  test.each([
    "time (s),fx (kN),fy (kN),mz (kNm)\n0,200,300,1000",
    "time,fx,fy,mz\ns,kN,kN,kN·m\n0,200,300,1000",
    "fx [MN];fy_kN;mz (N-m)\n0,2;300;1000000",
    "time,fx,fy,mz\n0,200000,300000,1e6\nTotal,200000,300000,1e6",
    "case,fx,fy,mz\nbeam wind,200000,300000,1e6\n\nGrand total:,200000,300000,1e6",
  ])("reads %j as one demand in newtons", (text) => {
    const { series, notes } = readDemands(vessel, text);
    expect(series.map((values) => [...values])).toEqual([2e5, 3e5, 1e6].map((value) => [expect.closeTo(value, 6)]));
    expect(/as a total/.test(notes.join())).toBe(/total/i.test(text));
  });

  test("refuses a unit that it cannot convert", () => {
    expect(() => readDemands(vessel, "fx (knots),fy,mz\n1,2,3")).toThrow(/fx is in "knots"/);
    expect(() => readDemands(stock("admire"), "roll (deg/s2),pitch,yaw\n1,2,3")).toThrow(/does not say what unit/);
  });

  test("keeps rounding inside a dead band", () => {
    const { curve } = vessel.thrusters[3];
    expect([1e-12, -1e-12, 33].map((force) => commandFor(curve, force))).toEqual([0, 0, expect.closeTo(5.045, 9)]);
  });
});

describe("the fast solver, with columns of very different lengths,", () => {
  test("meets an answer that was found in extended precision", () => {
    const { rows, columns, ridge, start, exact, ...arrays } = JSON.parse(
      textOf("test/fixtures/vehicles/column-scales.json"),
    );
    const problem = Object.assign(createProblem(rows, columns), { ridge });
    for (const key of ["A", "b", "lo", "hi"]) problem[key].set(arrays[key]);
    for (const x of [new Float64Array(columns), Float64Array.from(start)]) {
      expect(fast(problem, x)).toBe("optimal");
      expect(Math.max(...x.map((value, j) => Math.abs(value - exact[j])))).toBeLessThan(1e-7);
    }
  });

  test("agrees with the careful search", () => {
    const random = seeded(4);
    const signed = () => 2 * random() - 1;
    let worst = 0;
    for (let k = 0; k < 1500; k++) {
      const problem = createProblem(2 + (k % 11), 3 + (k % 17));
      const { A, b, columns } = Object.assign(problem, { ridge: 1e-6 });
      const scales = Array.from({ length: columns }, () => 10 ** (4 * signed()));
      const truth = scales.map(signed);
      A.forEach(
        (_, at) => (b[Math.floor(at / columns)] += (A[at] = signed() * scales[at % columns]) * truth[at % columns]),
      );
      problem.lo.fill(-1);
      const [x, y] = [fast, activeSet].map((solver) => {
        const answer = new Float64Array(columns).fill(0.5);
        return (solver(problem, answer), answer);
      });
      worst = Math.max(worst, ...x.map((value, j) => Math.abs(value - y[j])));
    }
    expect(worst).toBeLessThan(1e-7);
  });
});
