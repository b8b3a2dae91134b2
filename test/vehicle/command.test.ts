import { expect, test } from "vitest";
import { folderWith, rowsFrom, wrenchbench } from "../support/cli.js";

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
