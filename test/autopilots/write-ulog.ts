/** Writes small ULog files, from the format's description at docs.px4.io/main/en/dev_log/ulog_file_format. */
const number = (kind, size) => (value) => {
  const bytes = Buffer.alloc(size);
  bytes[`write${kind}`](kind === "BigUInt64LE" ? BigInt(Math.round(value)) : value);
  return bytes;
};
const WRITE = {
  uint64_t: number("BigUInt64LE", 8),
  float: number("FloatLE", 4),
  int32_t: number("Int32LE", 4),
  uint16_t: number("UInt16LE", 2),
  uint8_t: number("UInt8", 1),
  bool: number("UInt8", 1),
};

export function message(type, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([WRITE.uint16_t(body.length), Buffer.from(type), body]);
}

/** `kind` is "P" for a value, or "Q" for a default. */
export function parameter(name, value, kind = "P") {
  const type = /COUNT|MODE|AIRFRAME|METHOD|REV|TILT|UUID/.test(name) ? "int32_t" : "float";
  const key = `${type} ${name}`;
  return message(kind, kind === "Q" ? [1] : [], [key.length], key, WRITE[type](value));
}

export const SYNC = message("S", [0x2f, 0x73, 0x13, 0x20, 0x25, 0x0c, 0xbb, 0x12]);

const STAMPS = "uint64_t timestamp;uint64_t timestamp_sample";
const TOPICS = {
  vehicle_torque_setpoint: `${STAMPS};float[3] xyz`,
  vehicle_thrust_setpoint: `${STAMPS};float[3] xyz`,
  actuator_motors: `${STAMPS};float[12] control`,
  vehicle_attitude: `${STAMPS};float[4] q;uint8_t quat_reset_counter`,
  vehicle_local_position: `${STAMPS};double[2] _padding0;float x;float y;float z;float vx;float vy;float vz;bool xy_valid;uint8_t xy_reset_counter`,
  vehicle_land_detected: "uint64_t timestamp;bool landed",
};
const NAMES = Object.keys(TOPICS);

/** One message of a topic, sampled at `seconds` and sent a little later. Fields that are left out are 0. */
export function data(topic, seconds, values, instance = 0) {
  const all = { timestamp: 1e6 * seconds + 100 * NAMES.indexOf(topic), timestamp_sample: 1e6 * seconds, ...values };
  const fields = TOPICS[topic].split(";").flatMap((field) => {
    const [, type, length = 1, name] = /(\w+)(?:\[(\d+)\])? (\w+)/.exec(field);
    const write = WRITE[type] ?? (() => Buffer.alloc(8));
    return Array.from({ length }, (_, i) => write([all[name] ?? 0].flat()[i] ?? NaN));
  });
  return message("D", WRITE.uint16_t(2 * NAMES.indexOf(topic) + instance), ...fields);
}

/** Every parameter is followed by a default of 0, as PX4 writes one for each that the user has changed. */
export function ulog(parameters, messages = []) {
  return Buffer.concat([
    Buffer.from("ULog\x01\x12\x35\x01\0\0\0\0\0\0\0\0", "latin1"),
    message("B", Buffer.alloc(40)),
    ...NAMES.map((name) => message("F", `${name}:${TOPICS[name]};`)),
    ...Object.entries(parameters).flatMap(([name, value]) => [parameter(name, value), parameter(name, 0, "Q")]),
    ...NAMES.flatMap((name, i) =>
      [0, 1].map((instance) => message("A", [instance], WRITE.uint16_t(2 * i + instance), name)),
    ),
    ...messages,
  ]);
}

/** A square quadrotor in PX4's order, whose mix has the rows (±0.7071, ±0.7071, ±1, −1). */
export const QUAD = {
  CA_ROTOR_COUNT: 4,
  ...Object.fromEntries(
    [
      [1, 1, 1],
      [-1, -1, 1],
      [1, -1, -1],
      [-1, 1, -1],
    ].flatMap(([x, y, spin], n) => [
      [`CA_ROTOR${n}_PX`, 0.2 * x],
      [`CA_ROTOR${n}_PY`, 0.2 * y],
      [`CA_ROTOR${n}_KM`, 0.04 * spin],
      [`CA_ROTOR${n}_CT`, 8],
    ]),
  ),
};

/**
 * Ten seconds of QUAD at 50 Hz, rolling to and fro. It takes off at 1 s. From 4 s to 5 s it asks for a roll of 0.7071 at full
 * throttle, which PX4 answers by cutting the thrust to 0.5.
 */
export function quadFlight() {
  return Array.from({ length: 500 }, (_, k) => {
    const [time, isHard] = [100 + k / 50, k >= 200 && k < 250];
    const [roll, throttle] = isHard ? [Math.SQRT1_2, 1] : [0.2 * Math.sin(k / 20), 0.5];
    const control = [-1, 1, 1, -1].map((side) => 0.5 + side * Math.SQRT1_2 * roll);
    return [
      k % 50 === 0 ? data("vehicle_land_detected", time - 0.01, { landed: Number(k === 0) }) : [],
      data("vehicle_torque_setpoint", time, { xyz: [roll, 0, 0] }),
      data("vehicle_torque_setpoint", time, { xyz: [9, 9, 9] }, 1),
      data("vehicle_thrust_setpoint", time, { xyz: [0, 0, -throttle] }),
      k % 5 === 0 ? data("actuator_motors", time, { control }) : [],
    ].flat();
  }).flat();
}
