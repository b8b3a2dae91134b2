import { expect, test } from "vitest";
import { allocate, attainable, readDemands, readVehicle } from "../../src/library/index.js";
import { published } from "../../test/support/study.js";
import { stock } from "../../test/vehicle/vehicles.js";
import { answerText, planesOf, sizeText, solverVerdict, testSignal } from "./findings.js";

test("the answer cites the published share, and speaks of a rest only where there is one", () => {
  expect(answerText(attainable(stock("harv")), published("vehicles").rows[0])).toMatch(
    /reaches 13.73 %.*published share is 13.7\s%.*In the rest/,
  );
  const square = readVehicle({ B: [[2]], umin: -1, umax: 1 });
  expect(answerText(attainable(square))).toMatch(
    /^The attainable volume is 4\. .*100 % of it\. The trim is zero\. The margin there is 2, on v1;/,
  );
  expect(answerText(attainable(square, { lost: "u1" }))).toMatch(/is flat.*no margin/);
  expect(sizeText(square, { lost: "u1" })).toBe(", without u1: 1 axis and 1 actuator.");
});

test("the test signal starts at the trim, and can be read for a vehicle with no limits", () => {
  const signalOf = (vehicle) => allocate(vehicle, readDemands(vehicle, testSignal(vehicle, attainable(vehicle).reach)));
  expect(signalOf(stock("hexarotor")).columns.demand_fz[0]).toBe(-15.043);
  expect(signalOf(readVehicle("1,2\n3,5", "m.csv")).notes[0]).toMatch(/400 of 400/);
});

test("at most four axes are drawn, in pairs", () => {
  expect([["a"], ["a", "b"], [..."abcde"]].map((axes) => planesOf(axes).length)).toEqual([0, 1, 6]);
});

test("a solver that broke is not called optimal", () => {
  const rows = [
    { solver: "a", notOptimal: 0, error: null },
    { solver: "b", notOptimal: 2, error: null },
    { solver: "c", notOptimal: null, error: "NaN" },
  ];
  expect(solverVerdict(rows)).toBe(
    "On these demands, a always reached the optimum. At least one answer was worse from b. An error stopped c.",
  );
});
