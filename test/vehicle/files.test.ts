import { describe, expect, test } from "vitest";
import { readDemands } from "../../src/data/read/demands.js";
import { changedVehicle, demandSeries, startPositions } from "../../src/data/vehicles/request.js";
import { readVehicle, stock, textOf, vehicleOf } from "./vehicles.js";

describe("a vehicle file", () => {
  test("of format 1 opens", () => {
    expect(readVehicle(textOf("test/fixtures/formats/vehicle-1.yaml"))).toMatchObject({
      name: "Barge",
      lo: [-0.5, -0.5, -Infinity],
      hi: [1, 1, 1],
      weights: [1, 3],
      ridge: 0,
      rates: { lo: [-2, -2, -Infinity], hi: [1, 1, Infinity], dt: 0.1 },
    });
  });

  test("has defaults, keys in any letter case, and YAML's infinity", () => {
    const vehicle = readVehicle("Name: A\nAXES: [x]\nactuators: [p]\nb: [[1]]\nu_min: [-.inf]\nuMax: null\ndt:");
    expect(vehicle).toMatchObject({ lo: [-Infinity], hi: [Infinity], weights: [1], ridge: null, rates: null });
  });

  test("is refused with all its faults, each with its place", () => {
    const text = `name: Bad
axes: [x, y]
actuators: [p, q, p]
B:
  - [1, 2]
  - [1, one, 3]
umin: [0, 2, 0]
umax: [1, 1, 1]
wieghts: [1, 1]
ridge: -1
rateMax: [1, -1, 1]`;
    const places = ["3: actuators[2]", "5: B[0]", "6: B[1][1]", "7: umin[1]", "9: wieghts", "10: ridge"];
    for (const place of [...places, "11: rateMax[1]", "1: rateMin", "1: dt"]) {
      expect(() => readVehicle(text)).toThrow(`v.yaml:${place}: `);
    }
  });

  test.each([
    [{ format: 2 }, /newer/],
    [{ B: [[1], [2]], axes: ["x"], actuators: ["p", "q"] }, /transpose/],
    [{ B: [Array(129).fill(1)] }, /at most 128/],
    [{ umax: 1e300 }, /or null for no limit/],
    [{ actuators: ["None"] }, /cannot be "none"/],
    [{ umin: undefined }, /umin: missing/],
  ])("with fault %# is refused", (fault, message) => {
    expect(() => vehicleOf({ B: [[1]], umin: 0, umax: 1, ...fault })).toThrow(message);
  });

  test("that is not a mapping is refused", () => expect(() => readVehicle("[1, 2]")).toThrow(/expected keys/));
});

const admire = stock("admire");
const listed = (series) => series.map((values) => [...values]);

describe("a demands file", () => {
  test("from a spreadsheet reads as a clean one does", () => {
    const saved = "\uFEFFFlight 12;;\r\n\r\nYAW;Roll;pitch\r\n0,25;1,5;-2\r\n;;\r\n0;-1e-2;3\r\n";
    expect(listed(readDemands("d.csv", saved, admire).series)).toEqual([
      [1.5, -0.01],
      [-2, 3],
      [0.25, 0],
    ]);
  });

  test("says what it set aside, and when its times are not the vehicle's", () => {
    const { notes } = readDemands("d.csv", "time,roll,pitch,yaw,alpha\n0,0,0,0,1\n0.1,0,0,0,1", admire);
    expect(notes).toEqual([expect.stringContaining('"alpha"'), expect.stringMatching(/step by 0.1, .* 0.02 s/)]);
  });

  test("is refused for a missing axis or a number too large", () => {
    expect(() => readDemands("d.csv", "roll,pitch\n1,2", admire)).toThrow(/line 1: missing column "yaw"/);
    expect(() => readDemands("d.csv", "roll,pitch,yaw\n1,2,3\n1,1e200,0", admire)).toThrow(/line 3: pitch/);
  });
});

describe("what is typed", () => {
  test.each([
    "0.5,0,-2",
    "0.5 0 −2",
    "[0.5, 0, -2]",
    "0,5; 0; -2",
    "YAW=-2, roll=0.5",
    "roll:5e-1+yaw:-2e+0",
    "yaw=-2 roll=+0.5",
  ])("%s is a demand", (typed) => {
    expect(listed(demandSeries(admire, [typed]))).toEqual([[0.5], [0], [-2]]);
  });

  test("names actuators whose own names hold a plus", () => {
    const { hi } = changedVehicle(stock("atmos"), { lost: "Back Left +x+front left -x, back left +y" });
    expect(hi).toEqual([0, 0, 1, 1, 1, 1, 0, 1]);
  });

  test.each([
    [{ lost: ["ruder"] }, /lost: .*did you mean "rudder"/],
    [{ weights: "1,2" }, /weights: expected 3 numbers/],
    [{ weights: "1,,2" }, /expected a number/],
    [{ ridge: "-1" }, /ridge: expected at least 0/],
    [{ stuck: "rudder=2" }, /a command for rudder from -0.52.* not "2"/],
    [{ stuck: "rudder=0", lost: ["rudder"] }, /cannot be stuck too/],
  ])("%j is refused", (typed, message) => expect(() => changedVehicle(admire, typed)).toThrow(message));

  test("leaves at rest the actuators that a start does not name", () => {
    expect(startPositions(admire, "rudder=0.1")).toEqual([0, 0, 0, 0.1]);
  });
});
