import { describe, expect, test } from "vitest";
import { demandsIn } from "../../src/data/formats/demands.js";
import { catalogText, plainText } from "../../src/data/formats/formats.js";
import { logTable } from "../../src/data/formats/log.js";
import { allocate, attainable, readVehicle, vehicleFile } from "../../src/library/index.js";
import { resized } from "../../src/library/parts/px4.js";
import { folderWith, wrenchbench } from "../support/cli.js";
import { stock, textOf } from "../vehicle/vehicles.js";

const sample = (name) => readVehicle(textOf(`test/fixtures/autopilots/${name}`), name);
const script = (settings) =>
  readVehicle(
    Object.entries(settings)
      .map(([name, value]) => `param set-default ${name} ${value}`)
      .join("\n"),
    "a",
  );
const near = (values, digits = 4) => values.map((value) => expect.closeTo(value, digits));
const ratios = ({ thrusters }) => thrusters.map(({ torqueRatio }) => torqueRatio);

describe("a PX4 airframe", () => {
  test("of a plane pushes forward, with no torque", () =>
    expect(sample("2900_plane")).toMatchObject({
      axes: ["fx"],
      B: [[1]],
      lo: [0],
      hi: [12],
      leftOut: ["3 control surfaces"],
    }));

  test("of a standard VTOL takes no torque from its pusher", () => {
    const vehicle = sample("13900_quadplane");
    const { columns } = allocate(vehicle, { fx: 12, fz: -40 });
    expect(vehicle.actuators.map((name) => columns[name][0])).toEqual(near([10, 10, 10, 10, 12], 3));
  });

  test("of a spacecraft has jets with no reaction torque", () => {
    const sled = sample("70900_air_sled");
    expect(sled.axes).toEqual(["fx", "fy", "mz"]);
    expect(attainable(sled).margin).toBeCloseTo(1.5396, 4);
  });

  test.each([
    [0, 2, 0.05],
    [7, 2, 0.05],
    [4, 3, 0],
    [4, 4, 0.05],
    [9, 2, 0],
    [14, 2, 0],
  ])("of type %i with %i rotors has a torque ratio of %f", (type, count, ratio) =>
    expect(ratios(script({ CA_AIRFRAME: type, CA_ROTOR_COUNT: count }))).toEqual(Array(count).fill(ratio)),
  );

  const tilted = {
    CA_ROTOR_COUNT: 2,
    CA_ROTOR0_TILT: 1,
    CA_SV_TL_COUNT: 1,
    CA_ROTOR0_AX: 1,
    CA_ROTOR1_AX: 1,
    CA_ROTOR1_CT: 0,
  };

  test.each([
    [0, "fx"],
    [90, "fy"],
  ])("tilts a rotor from upright toward the bearing %i, within its range", (bearing, axis) => {
    const vehicle = script({
      CA_AIRFRAME: 8,
      ...tilted,
      CA_SV_TL0_MINA: -10,
      CA_SV_TL0_MAXA: 60,
      CA_SV_TL0_TD: bearing,
    });
    const at = (side) => allocate(vehicle, { [axis]: side, fz: -3 }).columns["angle_tilt 0"][0];
    expect([at(3), at(-3)]).toEqual(near([45, -10], 1));
  });

  test("keeps its reaction torque unless a tilt controls yaw, and has tilts only if its type does", () => {
    expect(ratios(script({ CA_AIRFRAME: 3, ...tilted }))).toEqual([0, 0]);
    const pitching = script({ CA_AIRFRAME: 3, ...tilted, CA_SV_TL0_CT: 2, CA_SV0_SLEW: 3 });
    expect(pitching).toMatchObject({
      thrusters: [{ torqueRatio: 0.05, direction: { x: 0, z: -1 } }, { direction: { x: 1 } }],
      gimbals: [{ members: [0], range: [0, 90], rate: 30 }],
    });
    expect(script(tilted).gimbals).toEqual([]);
  });

  test("lets `param set` win over any default", () => expect(sample("4900_set_then_default").hi).toEqual([20]));

  test("from ulog_params starts with each first value, and says that some changed", () => {
    const vehicle = readVehicle("CA_ROTOR_COUNT,1,2\nCA_ROTOR0_CT,4.0,9.5\nMPC_XY_P,0.95", "p.csv");
    expect(vehicle).toMatchObject({ hi: [4], leftOut: [expect.stringMatching(/CA_ROTOR_COUNT and CA_ROTOR0_CT/)] });
    expect(readVehicle('CA_ROTOR_COUNT,1\nCA_ROTOR0_CT,"4,5"', "p.csv").hi).toEqual([4.5]);
    expect(() => readVehicle("CA_ROTOR_COUNT,1\nCA_ROTOR0_CT,4,5", "p.csv")).toThrow(/p.csv:2.*one number or two/);
  });

  test("says with each result which sizes look like placeholders", () => {
    const unit = script({ CA_ROTOR_COUNT: 2, CA_ROTOR0_PX: 1, CA_ROTOR1_PX: -1 });
    expect(attainable(unit).notes.join()).toMatch(/placeholders.*rotor positions, greatest thrust, torque ratio/);
    expect(readVehicle(vehicleFile(unit))).toMatchObject({ placeholders: unit.placeholders, px4: unit.px4 });
    expect(attainable(sample("13900_quadplane")).notes.join()).not.toMatch(/placeholder/);
  });

  test.each([
    ["16900_helicopter", /CA_AIRFRAME: this is a helicopter/],
    ["50900_rover", /CA_AIRFRAME: this is a rover/],
    ["betaflight-mixer.txt", /this is a Betaflight mixer/],
  ])("%s is refused under its true name", (name, message) => expect(() => sample(name)).toThrow(message));
});

describe("ArduPilot's parameters", () => {
  test("give a hexarotor X, which with its sizes is the stock hexarotor turned by 30°", () => {
    const frame = sample("ardupilot-hexa.param");
    expect(frame.name).toMatch(/hexarotor X/);
    expect(attainable(frame).notes.join()).toMatch(/placeholders/);
    const sized = resized(frame, { arm: 0.275, thrust: 6.125, torqueRatio: 0.1 });
    expect(sized.thrusters[0]).toMatchObject({ name: "motor 1", position: { x: 0, y: 0.275 }, torqueRatio: -0.1 });
    // Du et al. (2015) give this margin.
    const { margin, notes } = attainable(readVehicle(vehicleFile(sized, { mass: 1.535, gravity: 9.8 })));
    expect(margin).toBeCloseTo(1.4861, 4);
    expect(notes.join()).not.toMatch(/placeholder/);
  });

  const FRAMES = { 1: [0, 1, 3, 12, 13, 14], 2: [0, 1, 13, 14], 3: [0, 1, 13, 14], 4: [0, 1] };
  test.each(Object.entries(FRAMES))(
    "of class %s hover with every motor alike, and control every axis",
    (frameClass, types) => {
      for (const type of types) {
        const vehicle = readVehicle(`FRAME_CLASS ${frameClass}\nFRAME_TYPE ${type}`, "a.parm");
        const count = { 1: 4, 2: 6 }[frameClass] ?? 8;
        expect(vehicle.B.map((row) => row.reduce((sum, entry) => sum + entry))).toEqual(near([-count, 0, 0, 0], 9));
        expect(attainable(vehicle).volume).toBeGreaterThan(0.01);
      }
    },
  );

  test.each([
    ["a.param", "#NOTE: saved\r\nACRO_Y_RATE,202.5\r\nFRAME_CLASS,2\r\n"],
    ["a.parm", "FRAME_CLASS      2.000000\nFRAME_TYPE       1.000000 # X\n"],
    ["a.params", "# Onboard parameters\n1\t1\tFRAME_CLASS\t2\t2\n1\t1\tMOT_SPIN_MIN\t0.150000006\t9\n"],
    ["a.csv", 'Name;Value\n"frame_class";2\n;\nMOT_SPIN_MIN;0,15\n'],
    ["b.csv", ",FRAME_CLASS,2,the frame's class\n,FRAME_TYPE,1,"],
    ["defaults", "FRAME_CLASS=2 @READONLY\n"],
  ])("are read from %s", (name, text) => expect(readVehicle(text, name).actuators).toHaveLength(6));

  test.each([
    ["FRAME_CLASS,1\nFRAME_TYPE,", /:2: FRAME_TYPE: expected a number/],
    ["ATC_RAT_RLL_P,0.1,0.135\nATC_RAT_PIT_P,0.1,0.135", /name no copter frame/],
    ["FRAME_CLASS,7", /7 is ArduPilot's tricopter/],
    ["FRAME_CLASS,6", /helicopter/],
    ["FRAME_CLASS,1\nFRAME_TYPE,2", /:2: FRAME_TYPE: 2 is ArduPilot's quadrotor V;/],
    ["FRAME_CONFIG,1", /ArduSub/],
    ["FRAME_CLASS,2\nCRUISE_SPEED,2", /rover or boat/],
    ["Q_FRAME_CLASS,1\nQ_ENABLE,1", /QuadPlane/],
    ["TECS_CLMB_MAX,5\nNAVL1_PERIOD,17", /ArduPilot plane/],
    ["ATC_RAT_RLL_P,0.1\nINS_GYRO_FILTER,40", /name no copter frame/],
    ["GPS_TYPE,1\nRNGFND1_MAX_CM,700\nFENCE,1", /a list of parameters/],
  ])("%j is refused, and is never a matrix", (text, message) =>
    expect(() => readVehicle(text, "a.txt")).toThrow(message),
  );

  test("take their sizes from the command", async () => {
    const folder = folderWith({ "q.param": "FRAME_CLASS,1\nFRAME_TYPE,0" });
    const { stdout, stderr } = await wrenchbench(
      folder,
      ..."vehicle q.param --arm 0.3 --thrust 7 --mass 1.5".split(" "),
    );
    const { thrusters, body } = readVehicle(stdout);
    expect([thrusters[0], body.mass]).toMatchObject([{ position: { y: 0.3 }, force: [0, 7], torqueRatio: 0.05 }, 1.5]);
    expect(stderr).toMatch(/not measurements: torque ratio\./);
  });
});

const frame = (mark, length) => `\0\x05\xf0\x01\x02\x03\x04\x05${mark}\x09${"\0".repeat(length - 2)}`;
describe.each([
  ["DataFlash", "\xa3\x95\x80\x80YFMT\0BBnNZ"],
  ["DataFlash", "FMT, 128, 89, FMT, BBnNZ, Type,Length,Name,Format,Columns\nPARM, 1, FRAME_CLASS, 1"],
  ["MAVLink telemetry log", frame("\xfe", 17) + frame("\xfd", 21)],
  ["MCAP", "\x89MCAP0\r\n\x01\0"],
  ["ROS 1 bag", "#ROSBAG V2.0\n\xff\0"],
  ["ROS 2 bag", "SQLite format 3\0\xff CREATE TABLE topics("],
  ["SDF", '<?xml version="1.0"?>\n<!-- a <robot> -->\n<sdf version="1.9"><model/></sdf>'],
  ["URDF", '<robot name="a"></robot>'],
  ["MJCF", "\n<mujoco>\n</mujoco>"],
  ["Betaflight mixer", "# diff\r\nmixer QUADX1234\r\n"],
  ["GPX", '<?xml version="1.0"?><gpx version="1.1"><trk/></gpx>'],
  ["IGC", "AXCT123\r\nHFDTE010125\r\nB1101355206343N00006198WA0058700558\r\n"],
])("a file that is %s", (name, text) => {
  const bytes = Buffer.from(text, "latin1");
  test("is refused by that name for every use, whatever it is called", () => {
    const uses = [
      () => catalogText("file", bytes),
      () => readVehicle(bytes, "file"),
      () => logTable("file", bytes),
      () => demandsIn("file", bytes, stock("hexarotor")),
      ...(text.includes("\xff") ? [() => plainText("file", bytes)] : []),
    ];
    for (const use of uses)
      expect(use).toThrow(new RegExp(`^file: this is .*${name}.*does not read\\. .*wrenchbench \\w+`));
  });
});

test("tables that only look like an autopilot's file are left to the general readers", () => {
  const logs = [
    "TIME_S,POS_X,POS_Y\n0,0,0\n1,1,0",
    "1 2 CRUISE 3\n2 3 CRUISE 4",
    "id,t,x,y\nUAV_A_1,0,0,0\nUAV_A_1,1,1,0",
    "MC_TIME,x,y\n0,0,0\n1,1,1",
  ];
  for (const text of logs) expect(logTable("a.csv", text).text).toBe(text);
  expect(readVehicle("F_X,1,1\nTAU_Z,2,-2", "m.csv").axes).toEqual(["F_X", "TAU_Z"]);
});
