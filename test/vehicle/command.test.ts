import { expect, test } from "vitest";
import { folderWith, rowsFrom, wrenchbench } from "../support/cli.js";
import { readVehicle } from "./vehicles.js";

const folder = folderWith({
  "pair.yaml": "name: Pair\naxes: [x, y]\nactuators: [=p, q]\nB: [[2, 0], [0, 4]]\numin: -1\numax: 1\nridge: 0",
  "demands.csv": "Y;X\n2;0,5\n\n8;1\n",
});

test("allocate prints a row a demand, and says how they fared", async () => {
  const { stdout, stderr } = await wrenchbench(folder, "allocate", "pair.yaml", "demands.csv", "--format", "csv");
  expect(stdout.split("\n")).toEqual([
    `"'=p",q,achieved_x,achieved_y,shortfall_x,shortfall_y,met,saturated,demand_x,demand_y`,
    "0.25,0.5,0.5,2,0,0,true,none,0.5,2",
    "0.5,1,1,4,0,4,false,q,1,8",
    "",
  ]);
  expect(stderr).toMatch(/1 of 2 demands are met.*y 4 \(demand 2\).*Saturated: q \(1\).*volume is 32\./s);
});

test("with no demands it prints the volume", async () => {
  expect(await rowsFrom(folder, "allocate", "HARV")).toMatchObject([
    { volume: expect.closeTo(0.090129, 6), pseudoInverse: expect.closeTo(13.73, 2) },
  ]);
});

test("it refuses a demand of the wrong length, and prints nothing", async () => {
  expect(await wrenchbench(folder, "allocate", "pair.yaml", "--demand", "-1,2,3")).toEqual({
    status: 2,
    stdout: "",
    stderr: "error: --demand: expected 2 numbers (x, y), not 3\n",
  });
});

test("it takes a ship, and a solver of the user's", async () => {
  const own = folderWith({
    "solvers/idle.solver.ts": `import { defineSolver } from "wrenchbench";
export default defineSolver({ name: "idle", doc: "Gives nothing.", solve: (_, x) => (x.fill(0), "heuristic") });`,
  });
  expect(await rowsFrom(own, "allocate", "djinni", "--demand", "forward=1", "--solver", "idle")).toMatchObject([
    { shortfall_forward: 1, met: false },
  ]);
});

test("vehicle prints a matrix for NumPy, and one with names that reads back", async () => {
  expect((await wrenchbench(folder, "vehicle", "pair.yaml", "--matrix")).stdout).toBe("2,0\n0,4\n");
  const { stdout } = await wrenchbench(folder, "vehicle", "pair.yaml", "--names");
  expect(readVehicle(stdout, "m.csv")).toMatchObject({
    axes: ["x", "y"],
    actuators: ["=p", "q"],
    B: [
      [2, 0],
      [0, 4],
    ],
    lo: [-1, -1],
    hi: [1, 1],
  });
});

test("station refuses a vehicle with no body before it flies anything", async () => {
  expect(await wrenchbench(folder, "sweep", "station", "vehicle=pair.yaml")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/pair.yaml:1: body: missing/),
  });
});

test("a typed demand is under the rate limits only on request, and then carries its time", async () => {
  const [held] = await rowsFrom(folder, "allocate", "admire", "--demand", "pitch=0.5");
  const [step] = await rowsFrom(folder, "allocate", "admire", "--demand", "pitch=0.5", "--rate-limits");
  expect([held.met, held.time, step.met, step.time]).toEqual([true, undefined, false, 0]);
});
