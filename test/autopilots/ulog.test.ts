import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { catalogText } from "../../src/data/formats/formats.js";
import { readUlog } from "../../src/data/formats/ulog/messages.js";
import { allocate, readDemands, readVehicle, replayLog, resized } from "../../src/library/index.js";

import { measureLog, readLog } from "../../src/library/measure.js";
import { folderWith, rowsFrom, wrenchbench } from "../support/cli.js";
import { stock } from "../vehicle/vehicles.js";
import { data, message, parameter, QUAD, quadFlight, SYNC, ulog } from "./write-ulog.js";

const PRIVATE = { COM_FLIGHT_UUID: 987654321, SIH_LOC_LAT0: 47.397 };
const flight = ulog({ ...QUAD, ...PRIVATE }, quadFlight());
const quad = readVehicle(flight, "f.ulg");

test("a log is the vehicle of its parameters' values, not of their defaults or later changes", () => {
  expect(quad).toMatchObject({
    name: "f",
    hi: [8, 8, 8, 8],
    thrusters: { 0: { position: { x: 0.2 }, torqueRatio: 0.04 } },
  });
  const changed = readVehicle(ulog(QUAD, [parameter("CA_ROTOR0_CT", 9)]), "f.ulg");
  expect(changed).toMatchObject({ hi: [8, 8, 8, 8], leftOut: [expect.stringContaining("CA_ROTOR0_CT")] });
});

test("its demands are in newtons, and replay to its motors", async () => {
  const folder = folderWith({ "f.ulg": flight });
  const rows = await rowsFrom(folder, "allocate", "f.ulg", "f.ulg", "--allocator", "px4");
  expect(rows).toHaveLength(500);
  // Full throttle is 4 × 8 N, and a roll of 0.7071 is two rotors at full, 0.2 m out.
  const [full, roll] = [expect.closeTo(-32, 5), expect.closeTo(3.2, 5)];
  expect(rows[200]).toMatchObject({ time: 104, demand_fz: full, demand_mx: roll, achieved_fz: expect.closeTo(-16, 5) });
  expect([0, 1, 2, 3].map((n) => rows[200][`command_rotor ${n}`])).toEqual(
    [0, 1, 1, 0].map((u) => expect.closeTo(u, 6)),
  );
  expect(rows[10]["command_rotor 1"]).toBeCloseTo(0.5 + Math.SQRT1_2 * 0.2 * Math.sin(0.5), 6);
});

test("the same airframe at its true size gets the same commands, and another gets the same newtons", () => {
  const lift = (vehicle) => allocate(vehicle, readDemands(vehicle, flight, "f.ulg")).columns.demand_fz[0];
  expect(lift(resized(quad, { thrust: 20, arm: 1 }))).toBeCloseTo(-40, 9);
  expect(lift(stock("hexarotor"))).toBeCloseTo(-16, 9);
});

test("topics that were thinned apart are joined on their sample", () => {
  const messages = Array.from({ length: 60 }, (_, k) => [
    k % 2 === 0 ? data("vehicle_torque_setpoint", k + 1, { xyz: [0, 0, 0] }) : [],
    k % 3 === 0 ? data("vehicle_thrust_setpoint", k + 1, { xyz: [0, 0, -k / 64] }) : [],
  ]).flat(2);
  const { times, series, notes } = readDemands(quad, ulog(QUAD, messages), "f.ulg");
  expect(times.map(Number)).toEqual([1, 7, 13, 19, 25, 31, 37, 43, 49, 55]);
  expect([...series[0]]).toEqual(times.map((time) => expect.closeTo((1 - time) / 2, 9)));
  expect(notes.join()).toMatch(/Skipped.*20 torque demands/);
});

test("a replay finds when it saturated, and matches the logged motors", () => {
  const { times, verdicts, logged, modelled, airborne, px4 } = replayLog(flight, "f.ulg");
  const short = [...times].filter((_, k) => verdicts[k] !== "both meet it");
  expect([short[0], short.at(-1), px4.lift[200]]).toEqual([4, 4.98, expect.closeTo(50, 4)]);
  expect([airborne[49], airborne[50]]).toEqual([0, 1]);
  const gaps = logged
    .flatMap((outputs, j) => [...outputs].map((u, k) => Math.abs(u - modelled[j][k])))
    .filter(Number.isFinite);
  expect(gaps).toHaveLength(400);
  expect(readDemands(quad, flight).notes.at(-1)).toMatch(/100 logged sets .* within [\d.]+e-[789],/);
  expect(Math.max(...gaps)).toBeLessThan(1e-6);
});

test("its flight is measured, past an estimator's reset and a start with no valid position", () => {
  const turn = (20 * Math.PI) / 180;
  const messages = Array.from({ length: 1200 }, (_, k) => {
    const [time, reset] = [k / 20, Number(k >= 600)];
    const [x, y] = [Math.sin(turn * time), -Math.cos(turn * time)].map((part) => (10 / turn) * part + 25 * reset);
    const [vx, vy] = [10 * Math.cos(turn * time), 10 * Math.sin(turn * time)];
    const half = (turn * (time + 0.013)) / 2;
    const place = k < 20 ? { x: 900, y: 900 } : { x, y, vx, vy, xy_valid: 1, xy_reset_counter: reset };
    return [
      k % 2 === 0 ? data("vehicle_local_position", 50 + time, place) : [],
      data("vehicle_attitude", 50.013 + time, {
        q: [Math.cos(half), 0, 0, Math.sin(half)].map((part) => part * (-1) ** k),
      }),
    ];
  }).flat(2);
  const [row] = measureLog(readLog("f.ulg", ulog({}, messages))).rows;
  expect(row).toMatchObject({ speed: expect.closeTo(10, 1), turnRate: expect.closeTo(20, 1) });
});

test("one that was cut short or damaged gives what it holds, and says so", () => {
  const cut = readDemands(quad, flight.subarray(0, flight.length - 3001), "f.ulg");
  expect(cut.times.length).toBeGreaterThan(470);
  expect(cut.notes[0]).toMatch(/cut short/);
  const messages = quadFlight();
  const holed = ulog(QUAD, messages.toSpliced(900, 0, Buffer.alloc(77), SYNC, message("O", [244, 1])));
  const { times, notes } = readDemands(quad, holed, "f.ulg");
  expect([times.length, notes[0], notes[1]]).toEqual([
    500,
    expect.stringMatching(/^77 damaged/),
    expect.stringMatching(/0.5 s/),
  ]);
  expect(readUlog("f.ulg", flight).damage).toEqual([]);
});

test("no cut and no wrong byte gives anything but a result or a plain refusal", () => {
  const small = ulog(QUAD, quadFlight().slice(0, 30));
  for (let at = 7; at < small.length; at += 23) {
    for (const bytes of [small.subarray(0, at), Uint8Array.from(small).with(at, (at * 31) % 256)]) {
      try {
        replayLog(bytes, "f.ulg");
      } catch (error) {
        expect(error.name, `${at}: ${error.stack}`).toBe("InputError");
      }
    }
  }
});

test("one with no allocator topics gets one line", () =>
  expect(() => readDemands(quad, ulog(QUAD), "f.ulg")).toThrow(/^f.ulg: this log has no demands[^\n]*$/));

test("a run keeps the vehicle's parameters and nothing of the flight, and verifies without the log", async () => {
  const kept = catalogText("f.ulg", flight);
  expect(kept.split("\n").filter((line) => !/^(#|CA_|$)/.test(line))).toEqual([]);
  const folder = folderWith({ "f.ulg": flight });
  expect((await wrenchbench(folder, "sweep", "attainable", "vehicle=f.ulg", "--save", "mine")).status).toBe(0);
  const [name] = readdirSync(join(folder, "runs")).filter((file) => file.endsWith(".arrow"));
  const run = readFileSync(join(folder, "runs", name));
  expect([run.includes("CA_ROTOR0_PX"), /ULog|987654321|47\.397|setpoint/.test(run.toString("latin1"))]).toEqual([
    true,
    false,
  ]);
  expect((await wrenchbench(folderWith({ [name]: run }), "verify", name)).status).toBe(0);
});
