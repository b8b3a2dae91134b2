/** Formats that we know and do not read. Each is refused by its name, with a way forward. */
import { type Format, hasMark, opening } from "./format.js";

function unread(name: string, recognises: Format["recognises"], advice: string): Format {
  return { name, recognises, read: {}, advice };
}

/** Whether the file is XML whose outermost element has this name. */
function rootIs(name: string): Format["recognises"] {
  return (bytes) => {
    const text = opening(bytes).trimStart();
    if (!text.startsWith("<")) return false;
    const elements = text.replace(/<!--[^]*?(?:-->|$)/g, "");
    return /<(?:\w+:)?(\w+)[\s>/]/.exec(elements)?.[1].toLowerCase() === name;
  };
}

/** Each record is an 8-byte time and then one MAVLink frame, which starts with its version's mark and its length. */
function isTelemetryLog(bytes: Uint8Array, path: string): boolean {
  const next = (at: number): number => {
    const [mark, length, flags] = bytes.subarray(at + 8, at + 11);
    if (bytes[at] !== 0) return NaN;
    if (mark === 0xfe) return at + 16 + length;
    return mark === 0xfd ? at + 20 + length + (flags & 1 ? 13 : 0) : NaN;
  };
  const second = next(0);
  const hasFrames = second === bytes.length || (second < bytes.length && next(second) > 0);
  return hasFrames || (/\.tlog$/i.test(path) && bytes.subarray(0, 64).includes(0));
}

const THEN_MEASURE = 'and give that to "wrenchbench measure"';
const FROM_ROS = `Save the pose or odometry topic as CSV, as PlotJuggler does, ${THEN_MEASURE}`;
const asThrusters = (where: string): string =>
  `Copy ${where} into a vehicle file's thrusters, with x forward, y right and z down; "wrenchbench vehicle hexarotor" prints one to start from`;
const byGpsBabel = (format: string): string =>
  `Convert it with "gpsbabel -t -i ${format} -f FILE -o unicsv -F track.csv", ${THEN_MEASURE}`;

export const UNREAD: readonly Format[] = [
  unread(
    "an ArduPilot DataFlash log (.bin or .log)",
    (bytes, path) =>
      hasMark(bytes, "\xa3\x95\x80") ||
      (/\.bin$/i.test(path) && hasMark(bytes, "\xa3\x95")) ||
      /^FMT, ?128, ?89, ?FMT,/m.test(opening(bytes)),
    `For the flight, run "mavlogdump.py --format csv --types POS FILE" (from pymavlink) ${THEN_MEASURE}. For the vehicle, "mavparms.py FILE" prints its parameters`,
  ),
  unread(
    "a MAVLink telemetry log (.tlog)",
    isTelemetryLog,
    `Run "mavlogdump.py --format csv --types GLOBAL_POSITION_INT FILE" (from pymavlink), ${THEN_MEASURE}`,
  ),
  unread("an MCAP recording", (bytes) => hasMark(bytes, "\x89MCAP"), FROM_ROS),
  unread(
    "a ROS 1 bag",
    (bytes) => hasMark(bytes, "#ROSBAG V"),
    `Save the pose or odometry topic with "rostopic echo -b FILE -p /TOPIC > log.csv", ${THEN_MEASURE}`,
  ),
  unread(
    "a ROS 2 bag",
    (bytes, path) =>
      (hasMark(bytes, "SQLite format 3\0") && (/\.db3$/i.test(path) || opening(bytes).includes("TABLE topics"))) ||
      /^rosbag2_bagfile_information:/m.test(opening(bytes)),
    FROM_ROS,
  ),
  unread("a Gazebo model (SDF)", rootIs("sdf"), asThrusters("each rotor's pose and greatest thrust")),
  unread("a robot description (URDF)", rootIs("robot"), asThrusters("the origin and axis of each rotor's joint")),
  unread("a MuJoCo model (MJCF)", rootIs("mujoco"), asThrusters("each actuator's site, gear and ctrlrange")),
  unread(
    "a Betaflight mixer",
    (bytes) =>
      /^[ \t]*(mmix (reset|\d+( +-?[\d.]+){4})|mixer (QUAD|HEX|OCTO|CUSTOM|TRI|Y[46])\w*)[ \t]*\r*$|^# Betaflight \//im.test(
        opening(bytes),
      ),
    `A mixer gives each motor's share of a stick, not what the motor does. ${asThrusters("each motor's place, spin and greatest thrust")}`,
  ),
  unread(
    "a Betaflight blackbox log",
    (bytes) => opening(bytes).startsWith("H Product:Blackbox"),
    `Convert it with "blackbox_decode FILE", which writes its GPS track as CSV, ${THEN_MEASURE}`,
  ),
  unread("a GPX track", rootIs("gpx"), byGpsBabel("gpx")),
  unread(
    "an IGC flight record",
    (bytes) => /^A[A-Z\d]{3}/.test(opening(bytes)) && /^(HFDTE|B\d{13}[NS]\d{8}[EW])/m.test(opening(bytes)),
    byGpsBabel("igc"),
  ),
];
