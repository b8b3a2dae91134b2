/** A multicopter from ArduPilot's parameters. They give each motor's bearing and spin, but no size. */
import { cos, radians, sin } from "../../sim/core/math/portable.js";
import type { Placeholder } from "../../sim/vehicles/placeholders.js";
import { listed } from "../text/words.js";
import { type Format, stemOf, textOf } from "./format.js";
import { Parameters, parametersIn } from "./parameters.js";

const CLASSES: readonly string[] = `undefined, quadrotor, hexarotor, octorotor, octaquad, Y6, helicopter, tricopter,
  single-rotor copter, coaxial copter, bicopter, dual-rotor helicopter, dodecahexa, four-rotor helicopter, decarotor,
  scripted matrix, scripted six-axis frame, scripted dynamic matrix`.split(/,\s+/);
const TYPES: Readonly<Record<number, string>> = {
  0: "plus",
  1: "X",
  2: "V",
  3: "H",
  4: "V-tail",
  5: "A-tail",
  6: "reversed plus",
  10: "Y6B",
  11: "Y6F",
  12: "Betaflight X",
  13: "DJI X",
  14: "clockwise X",
  15: "I",
  18: "reversed Betaflight X",
  19: "Y4",
};

/**
 * By FRAME_CLASS and FRAME_TYPE, from ArduPilot's libraries/AP_Motors: each motor in turn, as degrees clockwise from
 * the nose, then a or c for a rotor that spins anticlockwise or clockwise.
 */
const FRAMES: Readonly<Record<number, Readonly<Record<number, string>>>> = {
  1: {
    0: "90a -90a 0c 180c",
    1: "45a -135a -45c 135c",
    3: "45c -135c -45a 135a",
    12: "135c 45a -135a -45c",
    13: "45a -45c -135a 135c",
    14: "45a 135c -135a -45c",
  },
  2: {
    0: "0c 180a -120c 60a -60a 120c",
    1: "90c -90a -30c 150a 30a -150c",
    13: "30a -30c -90a -150c 150a 90c",
    14: "30a 90c 150a -150c -90a -30c",
  },
  3: {
    0: "0c 180c 45a 135a -45a -135a -90c 90c",
    1: "22.5c -157.5c 67.5a 157.5a -22.5a -112.5a -67.5c 112.5c",
    13: "22.5a -22.5c -67.5a -112.5c -157.5a 157.5c 112.5a 67.5c",
    14: "22.5a 67.5c 112.5a 157.5c -157.5a -112.5c -67.5a -22.5c",
  },
  4: {
    0: "0a -90c 180a 90c -90a 0c 90a 180c",
    1: "45a -45c -135a 135c -45a 45c 135a -135c",
  },
};

/** Names that only ArduPilot has. */
const OWN =
  /^((Q_)?FRAME_(CLASS|TYPE|CONFIG)|SYSID_\w+|SERVO\d+_FUNCTION|(ATC|AHRS|EK[23]|INS|ARMING|BRD)_\w+|MOT_(SPIN|THST)_\w+)$/;
const ROVER =
  /^(CRUISE_(SPEED|THROTTLE)|ATC_(STR|SPEED|BAL|SAIL)_\w+|BAL_PITCH_\w+|WP_SPEED|PILOT_STEER_TYPE|MOT_THR_(MIN|MAX)|MOT_STR_\w+|SAIL_\w+|WP_PIVOT_\w+|TURN_RADIUS)$/;
const PLANE = /^(TECS_\w+|NAVL1_\w+|(RLL|PTCH)2SRV_\w+|(RLL|PTCH)_RATE_\w+|ARSPD_FBW_\w+|AIRSPEED_\w+|Q_ENABLE)$/;
const BY_HAND = 'Write its thrusters in a vehicle file; "wrenchbench vehicle hexarotor" prints one to start from';

function refuseOtherVehicles(parameters: Parameters): void {
  const is = (mark: RegExp, what: string): void => {
    const name = [...parameters.settings.keys()].find((one) => mark.test(one));
    if (name) parameters.refuse(name, `this is ${what}; of ArduPilot's frames only copters are read. ${BY_HAND}`);
  };
  is(/^FRAME_CONFIG$/, "an ArduSub submersible");
  // A rover has a FRAME_CLASS too, in which 1 and 2 are a car and a boat.
  is(ROVER, "an ArduPilot rover or boat");
  is(/^FINS_/, "an ArduPilot blimp");
  is(/^Q_FRAME_CLASS$/, "an ArduPilot QuadPlane");
  if (!parameters.settings.has("FRAME_CLASS")) is(PLANE, "an ArduPilot plane");
}

function readFrame(path: string, text: string): Record<string, unknown> {
  const parameters: Parameters = new Parameters(path, text);
  refuseOtherVehicles(parameters);
  const [frameClass, type] = [parameters.whole("FRAME_CLASS", 0), parameters.whole("FRAME_TYPE", 1)];
  if (frameClass === 0) {
    const from = parameters.includes.map(({ file }) => `; it may be in ${file}, which this file includes`)[0] ?? "";
    parameters.refuse(
      "FRAME_CLASS",
      `these ArduPilot parameters name no copter frame${from}. Save the full list from a vehicle whose frame is set`,
    );
  }
  const [className, frames] = [CLASSES[frameClass] ?? "frame of an unknown class", FRAMES[frameClass]];
  if (!frames) {
    const read = listed(Object.keys(FRAMES).map((key) => `${CLASSES[Number(key)]} (${key})`));
    parameters.refuse("FRAME_CLASS", `${frameClass} is ArduPilot's ${className}; we read ${read}. ${BY_HAND}`);
  }
  const frame = `${className} ${TYPES[type] ?? "of an unknown type"}`;
  if (!frames[type]) {
    const read = listed(Object.keys(frames).map((key) => `${TYPES[Number(key)]} (${key})`));
    parameters.refuse("FRAME_TYPE", `${type} is ArduPilot's ${frame}; we read ${read}. ${BY_HAND}`);
  }
  parameters.check();

  const thrusters = frames[type].split(" ").map((motor, i) => {
    const bearing = radians(parseFloat(motor));
    return {
      name: `motor ${i + 1}`,
      position: [cos(bearing), sin(bearing), 0].map((part) =>
        Math.abs(part) < 1e-12 ? 0 : Number(part.toPrecision(12)),
      ),
      direction: [0, 0, -1],
      force: [0, 1],
      torqueRatio: motor.endsWith("a") ? 0.05 : -0.05,
    };
  });
  return {
    name: `${stemOf(path)} (${frame})`,
    source: `ArduPilot parameters: FRAME_CLASS ${frameClass}, FRAME_TYPE ${type}`,
    placeholders: ["arm", "thrust", "torqueRatio"] satisfies Placeholder[],
    thrusters,
  };
}

export const ardupilot: Format = {
  name: "a list of ArduPilot's parameters",
  recognises(bytes, path) {
    const parameters = parametersIn(bytes, path);
    return (
      parameters.has(/^(Q_)?FRAME_(CLASS|CONFIG)$/) || [OWN, ROVER, PLANE].some((names) => parameters.lists(names))
    );
  },
  read: { vehicle: (content, path) => readFrame(path, textOf(content, path)) },
  advice: 'Give it as the vehicle, as in "wrenchbench vehicle FILE"',
};
