import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/data/read/text.js";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import * as library from "../../src/library/index.js";
import { envelopeAfter } from "../../src/sim/ships/damage/envelope.js";
import { flyingVehicleKind, vehicleKind } from "../../src/sim/vehicles/file/vehicle-file.js";
import { folderWith } from "../support/cli.js";
import { allocateRows, fromKeys, multirotor, readVehicle, stock, textOf } from "./vehicles.js";
import { readFileSync } from "node:fs";

const fixture = (name) => readVehicle(textOf(`test/fixtures/vehicles/${name}`), name);
const SKIFF = [
  [1, 1, 0],
  [0, 0, 1],
  [2, -2, 10],
];
const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));

describe("a matrix", () => {
  test.each(["matlab-matrix.yaml", "numpy-matrix.yaml", "unnamed-matrix.yaml", "matrix.csv"])(
    "in %s gives the right commands",
    (name) => {
      expect(allocateRows(fixture(name), [[1, 0.1, 2]]).rows[0]).toEqual(near([0.75, 0.25, 0.1], 4));
    },
  );

  test.each([
    "B: [1, 1, 0; 0, 0, 1; 2, -2, 10]",
    "B: [1 1 0\n    0 0 1 % sway\n    2 -2 10];",
    "B = [1 1 ...\n 0; 0 0 1; 2 -2 10];",
    "B: [1 0 2; 1 0 -2; 0 1 10]'",
    "B:\n\n   1.0e+01 *\n\n    0.1000    0.1000         0\n         0         0    0.1000\n    0.2000   -0.2000    1.0000\n",
    "B: |\n  Columns 1 through 2\n\n  1 1\n  0 0\n  2 -2\n\n  Column 3\n\n  0\n  1\n  10",
    "B: array([[ 1.,  1.,  0.],\n       [ 0.,  0.,  1.],\n       [ 2., -2., 10.]], dtype=float32)",
    "B: [[ 1.e+00  1.e+00\n   0.e+00]\n [ 0.  0.  1.]\n [ 2. -2. 10.]]",
    "B:\n  - [1 1 0]\n  - [0 0 1]\n  - [2 -2 10]",
  ])("printed as %j is read", (text) => {
    expect(readVehicle(`${text}\numin: [-1 -Inf -1]\numax = 1;`)).toMatchObject({
      B: SKIFF,
      lo: [-1, -Infinity, -1],
      hi: [1, 1, 1],
      axes: ["v1", "v2", "v3"],
      actuators: ["u1", "u2", "u3"],
    });
  });

  test.each([
    ["m.csv", "1,1,0\r\n0,0,1\r\n2,-2,10\r\n", "v1", "u1"],
    ["m.txt", "# saved\n1.0e+00 1.0e+00 0.0e+00\n0 0 1\n2 -2 10\n", "v1", "u1"],
    ["m.txt", "B =\n\n     1     1     0\n     0     0     1\n     2    -2    10\n", "v1", "u1"],
    ["m.txt", "[[ 1  1  0]\n [ 0  0  1]\n [ 2 -2 10]]", "v1", "u1"],
    ["m.csv", "My skiff;;;\n;;;\naxis;p;q;r\nx;1,0;1;0\n;;;\ny;0;0;1\nn;2;−2;10\n", "x", "p"],
    ["m.csv", "axis,p,q,r\n,,-,-\nx,1,1,0\ny,0,0,1\nn,2,-2,10", "x", "p"],
    ["m.csv", "p,q,r\n1,1,0\n0,0,1\n2,-2,10", "v1", "p"],
    ["m.csv", ",0,1,2\n0,1,1,0\n1,0,0,1\n2,2,-2,10", "0", "0"],
  ])("as the table %s, %j, is read with no limits", (path, text, axis, actuator) => {
    const { B, lo, axes, actuators, name } = readVehicle(text, path);
    expect([B, lo[0], axes[0], actuators[0], name]).toEqual([SKIFF, -Infinity, axis, actuator, "m"]);
  });

  test.each([
    ["m.csv", ",p,q\nx,1,one\ny,1,2", /m.csv.*line 2.*"one"/],
    ["m.csv", ',p\n"x\ny",1', /line 2.*quote/],
    ["m.csv", "1,2,3\n#REF!,5,6\n7,8,9", /line 2.*"#REF!"/],
    ["m.csv", "#DIV/0!,2,3\n4,5,6", /line 1.*"#DIV\/0!"/],
    ["m.csv", "1,2,3\n4,5", /line 2.*expected 3 numbers/],
    ["m.csv", "hello\nthere", /expected a vehicle file/],
    ["v.yaml", "B: [[1. 2. ... 3.]\n [4. 5. ... 6.]]\numin: 0\numax: 1", /v.yaml:\d/],
    ["v.yaml", "name: a\nB: [1 2; 3]\numin: 0\numax: 1", /v.yaml:2: B\[1\]/],
    ["v.yaml", "B: [1 2]\numin: 0\numax: 1 500", /v.yaml:3: umax/],
  ])("that is faulty (%s, %j) is refused with its place", (path, text, message) =>
    expect(() => readVehicle(text, path)).toThrow(message),
  );

  test("in bytes that are not UTF-8, or in JSON with a comment, is never misread", () => {
    const bytes = readFileSync(new URL("../fixtures/vehicles/vehicle-1252.yaml", import.meta.url));
    expect(() => decodeText("v.yaml", bytes)).toThrow(/UTF-8/);
    expect(() => fixture("vehicle-comment.json")).toThrow(/comment/);
  });
});

describe("the default ridge", () => {
  test.each(["rotor-si.yaml", "rotor-si-idle.yaml"])("lets %s have its thrust, and its yaw", (name) => {
    const { rows, met } = allocateRows(fixture(name), [
      [16, 0, 0, 0],
      [16, 0, 0, 0.02],
    ]);
    expect(rows[0]).toEqual(near([4e5, 4e5, 4e5, 4e5], 0));
    expect([...met]).toEqual([1, 1]);
  });

  test.each([1e-12, 1e-6, 1e-3, 0.1, 1, 1e6])("gives the same answer with commands in units of %f", (unit) => {
    const vehicle = fromKeys({
      B: SKIFF.map((row) => row.map((value) => value * unit)),
      umin: -1 / unit,
      umax: 1 / unit,
    });
    expect(allocateRows(vehicle, [[1, 0.1, 2]]).rows[0].map((u) => u * unit)).toEqual(near([0.75, 0.25, 0.1], 3));
  });

  test.each(["harv", "admire", "atmos", "px4-hexa"])("is still 1e-6 for %s", (name) => {
    const demand = stock(name).B.map((row) => row[0] / 3);
    expect(allocateRows(stock(name), [demand]).rows).toEqual(
      allocateRows({ ...stock(name), ridge: 1e-6 }, [demand]).rows,
    );
  });
});

describe("thrusters", () => {
  const rotor = { position: [0.275, 0, 0], direction: [0, 0, -2], force: [0, 6], torqueRatio: 0.1 };

  test("give the column [d; r × d − ratio·d], from the centre of mass, on the axes that they move", () => {
    expect(fromKeys({ thrusters: [rotor] })).toMatchObject({
      axes: ["fz", "my", "mz"],
      B: [[-1], [0.275], [0.1]],
      actuators: ["t1"],
    });
    const offset = fromKeys({ axes: ["MX", "fz"], body: { mass: 1, centerOfMass: [0, -0.5, 0] }, thrusters: [rotor] });
    expect(offset).toMatchObject({ axes: ["mx", "fz"], B: [[-0.5], [-1]] });
  });

  test("are refused with every fault in its place", () => {
    const text = `body:
  mass: 1
  inertia: [[1, 2, 0], [2, 1, 0], [0, 0, 1]]
thrusters:
  - { position: [0, 0, 0], direction: [0, 0, 0], force: [0, 1] }
  - { position: [0, 0], direction: [1, 0, 0], force: [2, 1] }
  - { position: [0, 0, 0], direction: [0, 0, 1], azimuth: true, force: 1 }
  - { position: [0, 0, 0], direction: [1, 0, 0], curve: [[0, 0], [1, 5], [2, 3]] }`;
    for (const fault of [
      "3: body.inertia: not positive definite",
      "5: thrusters[0].direction: expected a direction",
      "6: thrusters[1].position",
      "6: thrusters[1].force",
      "7: thrusters[2].direction",
      "8: thrusters[3].curve: the force turns back",
    ]) {
      expect(() => readVehicle(text)).toThrow(`v.yaml:${fault}`);
    }
    expect(() => fromKeys({ body: { mass: 1, inertia: [1, -1, -1] }, thrusters: [rotor] })).toThrow(
      /positive definite/,
    );
  });

  test("with every key open, and any vehicle that is written reads back the same", () => {
    const launch = readVehicle(textOf("test/fixtures/formats/vehicle-1-geometry.yaml"));
    expect(launch).toMatchObject({
      priority: [[2], [0, 1]],
      effort: [1, 2],
      preferred: [50, 0],
      trim: [20, 0, 0],
      body: { heaveStiffness: 50000 },
    });
    const numbers = ({ thrusters, ...rest }) => ({ ...rest, curves: thrusters?.map(({ curve, lag }) => [curve, lag]) });
    const barge = readVehicle(textOf("test/fixtures/formats/vehicle-1.yaml"));
    for (const vehicle of [
      launch,
      barge,
      stock("admire"),
      stock("bluerov2-heavy"),
      fromKeys(multirotor({ cant: 0.1 })),
    ]) {
      expect(numbers(readVehicle(library.vehicleFile(vehicle)))).toEqual(numbers(vehicle));
    }
  });
});

describe("a PX4 file", () => {
  const script = `#!/bin/sh
# @name Test rig
. \${R}etc/init.d/rc.mc_defaults
set ARM 0.15
param set-default CA_ROTOR_COUNT 3
param set CA_ROTOR_COUNT 2 # the later line counts
param set-default CA_ROTOR0_PX \${ARM}
\tparam set-default CA_ROTOR0_PY  -0.2
# param set-default CA_ROTOR0_KM 9
param set-default CA_ROTOR1_AX 2
param set-default CA_ROTOR1_AZ 0
param set-default CA_ROTOR1_CT 4
param set-default CA_ROTOR1_KM -0.1
param set-default CA_ROTOR2_AZ 0
param set-default CA_R_REV 2
param set-default CA_SV_CS_COUNT 3
param set MAV_TYPE \${MAV_TYPE}
`;
  const saved = Object.entries({
    CA_ROTOR_COUNT: 2,
    CA_ROTOR0_PX: 0.15,
    CA_ROTOR0_PY: -0.2,
    CA_ROTOR1_AX: 2,
    CA_ROTOR1_AZ: 0,
    CA_ROTOR1_CT: 4,
    CA_ROTOR1_KM: -0.1,
    CA_R_REV: 2,
    CA_SV_CS_COUNT: 3,
  })
    .map(([name, value]) => `1\t1\t${name}\t${Math.fround(value).toFixed(18)}\t9\r\n`)
    .join("");

  test.each([
    ["4999_rig", script, "Test rig"],
    ["rig.params", `# Onboard parameters\r\n${saved}`, "rig"],
  ])("%s gives its rotors, with PX4's defaults", (path, text, name) => {
    expect(readVehicle(text, path)).toMatchObject({
      name,
      actuators: ["rotor 0", "rotor 1"],
      axes: ["fx", "fz", "mx", "my", "mz"],
      B: [
        [0, 1],
        [-1, 0],
        [0.2, 0.1],
        [0.15, 0],
        [0.05, 0],
      ],
      lo: [0, -4],
      hi: [6.5, 4],
      leftOut: ["3 control surfaces"],
    });
  });

  test.each([
    ["#!/bin/sh\n. ${R}etc/init.d/rc.mc_defaults\nset MIXER quad_x", /^a: CA_ROTOR_COUNT: there are no rotors/],
    ["param set CA_ROTOR0_PX 1\nparam set CA_ROTOR_COUNT 0", /^a:2: CA_ROTOR_COUNT: there are no rotors/],
    [
      "#!/bin/sh\n. ${R}etc/init.d-posix/airframes/4001_quad\nparam set CA_ROTOR0_KM 0",
      /^a:2: .*another script, 4001_quad/,
    ],
    ["param set CA_ROTOR_COUNT 1\nparam set CA_ROTOR0_AZ 0", /^a:2: CA_ROTOR0_AZ: rotor 0 has no direction/],
    ["param set CA_ROTOR_COUNT 1\nparam set CA_ROTOR0_PX $ARM", /^a:2: CA_ROTOR0_PX: expected a number/],
    ["param set CA_ROTOR_COUNT 1e9", /^a:1: CA_ROTOR_COUNT: expected a whole number/],
  ])("%j is refused with its place", (text, message) => expect(() => readVehicle(text, "a")).toThrow(message));

  test("is found in a workspace's catalog, and flies once it is given a mass", () => {
    const { catalog } = new Workspace(folderWith({ "catalog/vehicles/4999_rig": script }));
    expect(() => catalog.read(flyingVehicleKind, "4999_rig")).toThrow(/4999_rig: body: missing.*--mass/);
    const text = library.vehicleFile(catalog.read(vehicleKind, "4999_rig"), { mass: 2 });
    // The rotors are 0.25 m and 0 m out, and a disc has m·r²/4 about a diameter.
    expect(readVehicle(text).body).toMatchObject({ mass: 2, inertia: [{ x: 0.0156 }, { y: 0.0156 }, { z: 0.0313 }] });
    expect(() => library.vehicleFile(readVehicle(text), { mass: 0 })).toThrow(/body.mass/);
  });
});

describe("a ship", () => {
  test("is a vehicle by its name, with the attainable set that the damage study finds", () => {
    const { catalog } = new Workspace(folderWith());
    const djinni = catalog.read(vehicleKind, "Djinni");
    const lost = [djinni.actuators[0]];
    expect(library.attainable(djinni, { lost }).volume).toBe(envelopeAfter(ships.djinni, lost).volume);
    expect(catalog.read(vehicleKind, "duel-longinus").axes).toEqual(["right", "forward", "yaw"]);
  });

  test("gets its own allocator's throttles at that allocator's ridge", () => {
    const ship = library.createShip(ships.djinni, { physics: "ideal" });
    const { starboard } = library.capacities(ship);
    library.tick(ship, { moveX: 0.5, moveY: 0 }, 0.02);
    const vehicle = library.readVehicle(ships.djinni);
    const [row] = library.allocate(vehicle, { right: 0.5 * starboard }, { ridge: 0.001 }).rows();
    expect(vehicle.actuators.map((name) => row[name])).toEqual(near(Object.values(library.throttles(ship)), 8));
  });
});
