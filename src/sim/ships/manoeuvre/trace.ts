import { degrees, hypot } from "../../core/math/portable.js";
import type { Columns, Row } from "../../probe/probe.js";
import { angleTo, type Frame, toFrame, WORLD } from "../physics/frame.js";
import { CONSUMERS } from "../physics/power.js";
import type { Inputs, Ship } from "../physics/ship.js";

/** What every ship's trace holds. `traceRow` adds `u:NAME` and `health:NAME` for each actuator. */
export const traceColumns = {
  time: { label: "Time", unit: "s", digits: 2 },
  x: { label: "To starboard of the start", unit: "m", digits: 1 },
  y: { label: "Ahead of the start", unit: "m", digits: 1 },
  heading: { label: "Heading", unit: "°", digits: 1, doc: "Clockwise from the starting nose, counting whole turns." },
  vx: { label: "Velocity to starboard", unit: "m/s", digits: 1 },
  vy: { label: "Velocity ahead", unit: "m/s", digits: 1 },
  speed: { label: "Speed", unit: "m/s", digits: 1 },
  lookHeading: { label: "Direction to face", unit: "°", digits: 1 },
  moveX: { label: "Move to starboard", digits: 2 },
  moveY: { label: "Move forward", digits: 2 },
  turn: { label: "Direct turn", digits: 2, doc: "0 while the ship steers toward a direction." },
  yawRate: { label: "Yaw rate", unit: "°/s", digits: 1 },
} as const satisfies Columns;

/**
 * One row of a trace: the ship at `time`, and the inputs and throttles of the tick that brought it there. A probe
 * gives `flight.start` as the frame, so that its replays start nose-up. A ship with a pool also gets `supply`,
 * `pool`, `thrustRatio`, and `request:NAME` and `grant:NAME` for each consumer. One with gimbals, lag, pulses, momentum,
 * or faults that stick or take time to detect, gets `command:NAME`, `stuck:NAME`, each gimbal's `angle_NAME` and, with
 * momentum, `yawAccel`.
 */
export function traceRow(ship: Ship, inputs: Readonly<Inputs>, time: number, frame: Frame = WORLD): Row {
  const { moveX, moveY, lookX, lookY, turn = 0 } = inputs;
  const [x, y] = toFrame(frame, ship.x - frame.x, ship.y - frame.y);
  const [vx, vy] = toFrame(frame, ship.vx, ship.vy);
  const row: Row = {
    time,
    x,
    y,
    heading: degrees(ship.heading - frame.heading),
    vx,
    vy,
    speed: hypot(ship.vx, ship.vy),
    lookHeading: hypot(lookX, lookY) > 0 ? degrees(angleTo(frame, lookX, lookY)) : null,
    moveX,
    moveY,
    turn,
    yawRate: degrees(ship.yawRate),
  };
  const { design, rig } = ship;
  const { actuators, gimbals } = design;
  actuators.forEach((name, j) => (row[`u:${name}`] = ship.throttles[j] + 0));
  actuators.forEach((name, j) => (row[`health:${name}`] = ship.outages[j] === 0 ? ship.health[j] : 0));
  if (rig) {
    const { stuck, jammed, angles } = rig.truth;
    actuators.forEach((name, j) => (row[`command:${name}`] = ship.allocator.throttles[j] + 0));
    actuators.forEach((name, j) => (row[`stuck:${name}`] = !Number.isNaN(stuck[j])));
    gimbals.forEach(({ name }, g) => (row[`angle_${name}`] = angles[g] + 0));
    gimbals.forEach(({ name }, g) => (row[`stuck:${name}`] = !Number.isNaN(jammed[g])));
    if (rig.momentum) row.yawAccel = degrees(ship.yawAccel);
  }
  const { pool, supply, thrustRatio } = ship.power;
  if (pool) {
    Object.assign(row, { supply, pool: pool.energy, thrustRatio });
    CONSUMERS.forEach((name, i) => (row[`request:${name}`] = pool.request[i]));
    CONSUMERS.forEach((name, i) => (row[`grant:${name}`] = pool.grant[i]));
  }
  return row;
}
