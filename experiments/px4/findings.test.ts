import { replayLog } from "wrenchbench";
import { expect, test } from "vitest";
import { data, QUAD, quadFlight, ulog } from "../../test/autopilots/write-ulog.js";
import { airmodeRows, answerText, matchText, saturatedSpans, saturationText, survivalText } from "./findings.js";

const misses = { px4Tilt: 0, px4Lift: 0, px4Yaw: 0, exactTilt: 0, exactLift: 0, exactYaw: 0 };
const demands = (counts) =>
  Object.entries(counts).flatMap(([verdict, count]) =>
    Array(count).fill({
      ...misses,
      airmode: "0",
      verdict,
      px4Yaw: verdict === "trade-off" ? 60 : verdict === "both meet it" ? 0 : 7,
    }),
  );

test("a small gain is called small, and a trade-off is no gain", () => {
  const slight = demands({ "both meet it": 80, "only exact meets it": 2, "trade-off": 18 });
  expect(answerText(slight)).toMatch(/^The exact allocator's gain is small.*meets 80\s%.*another 2\s%/);
  expect(airmodeRows(slight)[0].gain).toBe(7);
  expect(answerText(demands({ "both meet it": 5, "trade-off": 5 }))).toMatch(
    /^The exact allocator is never a clear gain/,
  );
  expect(answerText(demands({ "both meet it": 5, "exact is nearer": 5 }))).not.toMatch(/small|never/);
  expect(answerText([{ verdict: null, error: "no multirotor" }])).toBe("no multirotor");
});

test("only a flight that held or recovered survived, and none does if the intact vehicle falls", () => {
  const flyers = [
    ["exact", "file", "held"],
    ["told", "0", "untested"],
    ["told", "1", "held"],
    ["told", "2", "drifting"],
    ["untold", "0", "fell"],
    ["untold", "1", "fell"],
  ];
  const flights = (intact) =>
    flyers.flatMap(([name, airmode, outcome]) => [
      { case: name, airmode, fail: "none", outcome: intact, attitude: "kept" },
      { case: name, airmode, fail: "r1", outcome, attitude: "spun" },
      { case: name, airmode, fail: "r2", outcome: "recovered", attitude: "kept" },
    ]);
  const text = survivalText(flights("held"));
  expect(text).toMatch(
    /mode 1 it survives 1 of the 2 single failures in airmode 0 or 2 and (both|all 2) .* in airmode 1\./,
  );
  expect(text).toMatch(/mode 0 it survives 1 of the 2 single failures in any airmode.* 2 of the 8 flights/);
  expect(survivalText(flights("fell"))).toMatch(/^Under the exact allocator it survives nothing, not even a hover\./);
});

test("a log's sentences say when it saturated, and how well the model matches", () => {
  const replay = replayLog(ulog(QUAD, quadFlight()));
  expect(saturatedSpans(replay)).toEqual([[4, 4.98]]);
  expect(saturationText(replay)).toMatch(/11\s% of the 450 demands made in the air: at 4.0 to 5.0 s.*its gain is nil/);
  expect(matchText(replay)).toMatch(/gives all 100 logged sets/);

  const hover = [
    data("vehicle_torque_setpoint", 1, { xyz: [0, 0, 0] }),
    data("vehicle_thrust_setpoint", 1, { xyz: [0, 0, -0.5] }),
  ];
  expect(saturationText(replayLog(ulog(QUAD, hover)))).toMatch(/nothing to add/);
  expect(matchText(replayLog(ulog(QUAD, hover)))).toMatch(/unchecked/);
  const otherwise = data("actuator_motors", 1, { control: [0.5, 0.5, 0.5, 0.7] });
  expect(matchText(replayLog(ulog(QUAD, [...hover, otherwise])))).toMatch(/by 20.0\s% at worst/);
});
