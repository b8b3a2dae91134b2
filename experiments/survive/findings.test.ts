import { expect, test } from "vitest";
import { published, sweep } from "../../test/support/study.js";
import { stock } from "../../test/vehicle/vehicles.js";
import {
  contrastText,
  failureRows,
  flightText,
  headingAxis,
  mapText,
  marginText,
  predictionText,
  publishedText,
  replayText,
} from "./findings.js";

const hexarotor = stock("hexarotor");
const margins = (await sweep("survive_margins")).rows;

test("the hexarotor has no margin with a rotor out, yet keeps its place", async () => {
  const flights = await sweep("survive_flights", { fail: "none,@each", seconds: 6 });
  const rows = failureRows(margins, flights.rows);
  expect(rows.at(-1).lost).toBe("none");
  expect(rows[0].margin).toBeLessThan(0);
  expect(marginText(hexarotor, rows)).toMatch(
    /margin is 1.4861\. .*No single failure leaves it any margin\. No double/,
  );
  expect(flightText(hexarotor, rows)).toMatch(
    /flights of 6\ss.*after 0.2\ss.*after all 6 single failures\. It loses its heading in all 6/,
  );
  expect(predictionText(rows).join(" ")).toMatch(
    /right in all 7 flights.*No margin need not mean a fall.*positive in all 6/,
  );
  expect(replayText("r1", flights.row({ fail: "r1" }))).toMatch(/^Without r1, it stayed in place, and/);
  expect(publishedText(margins, published("hexarotor_margins").rows)).toMatch(
    /1.4861 intact and 0 .* 1.4861, and at most 0\./,
  );
});

test("the sentences own up to flights that prove nothing, and to a margin that misleads", async () => {
  const rowsAt = async (settings) =>
    failureRows(margins, (await sweep("survive_flights", { fail: "none,r1", seconds: 2, ...settings })).rows);
  const early = await rowsAt({ failAt: 5 });
  expect(flightText(hexarotor, early)).toMatch(/end before the failure/);
  expect(predictionText(early).join()).toMatch(/no margin, yet keeps both, with r1/);
  expect(predictionText(await rowsAt({ forceZ: 100 })).join()).toMatch(/has a margin, yet loses .* with no failure/);
  const broken = await rowsAt({ seconds: 1e5, dt: 1e-5 });
  expect(flightText(hexarotor, broken)).toMatch(/1 flight failed to run/);
  expect(predictionText(broken)).toEqual([expect.stringMatching(/no flight/)]);
});

test("a vehicle that cannot hover, and one with no heading axis, are described truly", async () => {
  const heavy = await sweep("survive_margins", { lost: "none,@each", "vehicle.body.mass": 9 });
  expect(marginText(hexarotor, failureRows(heavy.rows))).toMatch(/^Even intact it cannot reach its trim/);
  const harv = await sweep("survive_margins", { vehicle: "harv", lost: "none,@each", ignore: "none" });
  expect(headingAxis(stock("harv"))).toBeUndefined();
  expect(marginText(stock("harv"), failureRows(harv.rows))).toMatch(
    /All 10 single failures leave it some margin\. The worst single failure/,
  );
});

test("the hexarotor and the ships want opposite weights", async () => {
  const [map, ships] = [
    await sweep("survive_map", { detect: "0,0.2", yawWeight: "0.01,10", seconds: 8 }),
    await sweep("survive_ships", { w: "0.01,10" }),
  ];
  expect(mapText(map.rows)).toMatch(/delay of 0\ss it keeps its place at yaw weights of 0.01\./);
  expect(mapText(map.rows.filter(({ yawWeight }) => yawWeight === 10))).toMatch(/at no delay/);
  expect(contrastText(map.rows, ships.rows)).toMatch(
    /all 2 flights .* none of the 2 at 10.*hexarotor should put yaw last/,
  );
  expect(
    contrastText(
      map.rows.map((row) => ({ ...row, outcome: "held" })),
      ships.rows,
    ),
  ).toMatch(/do not want opposite/);
});
