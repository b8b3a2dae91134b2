import { expect, test } from "vitest";
import { valueText } from "wrenchbench/findings";
import { published, sweep } from "../../test/support/study.js";
import { said } from "../../test/support/ship-states.js";
import { stock } from "../../test/vehicle/vehicles.js";
import { faultName, otherFaults } from "./faults.js";
import {
  contrastText,
  failureRows,
  flightText,
  headingAxis,
  mapGrid,
  mapText,
  marginText,
  needsPush,
  otherText,
  predictionText,
  publishedText,
  replayText,
} from "./findings.js";

const hexarotor = stock("hexarotor");
const margins = (await sweep("survive_margins")).rows;
const quick = { seconds: 8, dt: 0.04 };

test("the hexarotor has no margin with a rotor out, yet keeps its place", async () => {
  const flights = await sweep("survive_flights", { fail: "none,@each", ...quick });
  const rows = failureRows(hexarotor, margins, flights.rows);
  expect(rows.at(-1).failure).toBe("no failure");
  expect(rows[0].margin).toBeLessThan(0);
  expect(marginText(rows)).toMatch(
    /margin is 1.4861, on fz, mx, my and mz\. No single failure leaves it any margin\. No double/,
  );
  expect(flightText(rows)).toMatch(
    /flights of 8\ss.*after 0.2\ss.*after all 6 single failures\. It loses its heading in all 6/,
  );
  expect(predictionText(rows).join(" ")).toMatch(
    /right in all 7 flights.*No margin need not mean a fall.*positive in all 6/,
  );
  const row = flights.row({ fail: "r1" });
  expect(replayText(hexarotor, row, row)).toMatch(/^With r1 lost, it stayed in place\./);
  expect(publishedText(margins, published("hexarotor_margins").rows)).toMatch(
    /1.4861 intact and 0 .* 1.4861, and at most 0\./,
  );
});

test("the sentences own up to flights that prove nothing, and to a margin that misleads", async () => {
  const rowsAt = async (settings) =>
    failureRows(
      hexarotor,
      margins,
      (await sweep("survive_flights", { fail: "none,r1", seconds: 2, ...settings })).rows,
    );
  const early = await rowsAt({ failAt: 5 });
  expect(flightText(early)).toMatch(/no single failure was put to the test\. The flights end before the failure/);
  expect(predictionText(early).join()).not.toMatch(/r1/);
  expect(predictionText(await rowsAt({ forceZ: 100 })).join()).toMatch(/has a margin, yet loses .* with no failure/);
  const broken = await rowsAt({ seconds: 1e5, dt: 1e-5 });
  expect(flightText(broken)).toMatch(/1 flight failed to run/);
  expect(predictionText(broken)).toEqual([expect.stringMatching(/^No flight/)]);
});

test.each(["bluerov2-heavy", "supply-vessel", "tricopter"])(
  "what is said of %s follows from its rows",
  async (name) => {
    const vehicle = stock(name);
    const run = async (probe, key, settings) => {
      const cases = [{ name: "lost", settings: { [key]: "none,@each" } }, ...otherFaults(vehicle, 0.5)];
      return (await sweep({ probe, cases }, { vehicle: name, ...settings })).rows;
    };
    const rows = failureRows(
      vehicle,
      await run("margin", "lost", {}),
      await run("station", "fail", { seconds: 3, dt: 0.05 }),
    );
    expect(new Set(rows.map(({ failure }) => failure)).size).toBe(rows.length);
    expect(rows.filter(({ outcome, marginError }) => !outcome || marginError)).toEqual([]);
    for (const text of [marginText(rows), flightText(rows), otherText(rows), ...predictionText(rows)]) said(text);
    for (const row of rows) said(replayText(vehicle, row, row));
    const others = rows.filter(({ sort }) => sort === "other");
    expect(otherText(rows)).toContain(
      `least margin is ${valueText(Number(Math.min(...others.map(({ margin }) => margin)).toPrecision(5)))},`,
    );
    const untested = rows.some(({ sort, outcome }) => sort === "loss" && outcome === "untested");
    expect([/tested nothing/.test(flightText(rows)), needsPush(rows)]).toEqual([untested, untested]);
    expect(untested).toBe(name !== "tricopter");
  },
);

test("faults are named in words, whatever their parts are called", () => {
  const named = faultName(stock("tricopter"), {
    fail: "none",
    wear: "left +x:0.25+tail:1",
    stuck: "right:max+servo:-35",
  });
  expect(named.replaceAll("\u00a0", " ")).toBe(
    "left +x worn by 25 %, tail worn by 100 %, right stuck at its max and servo jammed at −35°",
  );
});

test("a vehicle that cannot hover, and one with no heading axis, are described truly", async () => {
  const heavy = await sweep("survive_margins", { lost: "none,@each", "vehicle.body.mass": 9 });
  expect(marginText(failureRows(hexarotor, heavy.rows))).toBe(
    `Even intact it cannot reach its trim: it lacks lift, by ${(9 * 9.8 - 6 * 6.125).toFixed(2)}.`,
  );
  const harv = await sweep("survive_margins", { vehicle: "harv", lost: "none,@each", ignore: "none" });
  expect(headingAxis(stock("harv"))).toBeUndefined();
  expect(marginText(failureRows(stock("harv"), harv.rows))).toMatch(
    /after all 10 single failures\. The least margin is/,
  );
});

test.each([
  [0.2, "0,0.1,0.2,0.5,1"],
  [0.35, "0,0.1,0.2,0.35,0.5,1"],
  [7, "0,1,2,5,7,10"],
])("the map covers a delay of %d s", (detect, delays) => {
  expect(mapGrid({ detect, yawWeight: 12 })).toEqual({ detect: delays, yawWeight: "0.01,0.03,0.1,0.3,1,3,10,12" });
});

test("the hexarotor and the ships want opposite weights", async () => {
  const [map, ships] = [
    await sweep("survive_map", { detect: "0,0.2", yawWeight: "0.01,10", seconds: 8 }),
    await sweep("survive_ships", { w: "0.01,10" }),
  ];
  expect(mapText(map.rows, 0.2)).toMatch(/delay of 0\ss it keeps its place at yaw weights of 0.01\./);
  expect(
    mapText(
      map.rows.filter(({ yawWeight }) => yawWeight === 10),
      0,
    ),
  ).toMatch(/at no delay/);
  expect(contrastText(map.rows, ships.rows)).toMatch(
    /both flights .* none of the 2 flights at 10.*hexarotor should put yaw last/,
  );
  expect(
    contrastText(
      map.rows.map((row) => ({ ...row, outcome: "held" })),
      ships.rows,
    ),
  ).toMatch(/do not want opposite/);
});
