import { atan2, degrees, hypot } from "../../core/math/portable.js";
import { norm, vec } from "../../core/math/vec3.js";
import { solverNamed, solverParam } from "../../core/solver/solvers.js";
import type { NumberParam } from "../../probe/param.js";
import { methodsIn } from "../../probe/method.js";
import { defineProbe, type Row } from "../../probe/probe.js";
import { allocatorParams } from "../allocators.js";
import { netWeight } from "../body.js";
import { flyingVehicleKind } from "../file/vehicle-file.js";
import { leftOutColumn, leftOutText, vehicleParams } from "../params.js";
import { isAzimuth, type Vehicle } from "../vehicle.js";
import { type StationFlight, fly } from "./flight.js";
import type { State } from "./plant.js";

/** The heading counts as kept within this many degrees. */
const HEADING_KEPT = 10;

const push = (way: string): NumberParam => ({
  type: "number",
  default: 0,
  min: -1e12,
  max: 1e12,
  slider: [-10, 10, 0.1],
  label: `Steady force ${way}`,
  unit: "N",
  doc: "It acts at the centre of mass from the start, in world axes. The vehicle starts facing north.",
});

/** From the vertical, and the twist about it from north, in degrees. */
const tiltOf = ({ qw, qv }: State): number => degrees(2 * atan2(hypot(qv.x, qv.y), hypot(qw, qv.z)));
const headingOf = ({ qw, qv }: State): number => degrees(2 * atan2(qw < 0 ? -qv.z : qv.z, Math.abs(qw)));

function traceRow(vehicle: Vehicle, { time, state, thrust }: StationFlight): Row {
  const { position, qw, qv } = state;
  const row: Row = { time, ...position, qw, qx: qv.x, qy: qv.y, qz: qv.z };
  Object.assign(row, { drift: norm(position), tilt: tiltOf(state), heading: headingOf(state) });
  vehicle.actuators.forEach((name, a) => {
    const [along, across] = [thrust.along(a), thrust.across(a)];
    row[`force_${name}`] = isAzimuth(vehicle, a) ? hypot(along, across) : along;
    if (isAzimuth(vehicle, a)) row[`angle_${name}`] = degrees(atan2(across, along));
  });
  return row;
}

/** Whether a body that is heavier than its buoyancy has ended well below its place, and is not on its way back. */
function hasFallen({ body }: Vehicle, { position, momentum }: State, overturned: boolean, radius: number): boolean {
  if (!body || netWeight(body) <= 0 || position.z <= radius) return false;
  return overturned || (momentum.z > 0 && position.z > 0.25 * hypot(position.x, position.y));
}

export default defineProbe({
  name: "station",
  doc: "Flies a vehicle in closed loop, in six degrees of freedom, and measures how well it stays put through a failure.",
  params: {
    vehicle: { ...vehicleParams.vehicle, kind: flyingVehicleKind, default: "hexarotor" },
    fail: { ...vehicleParams.lost, label: "Thrusters that fail", doc: "They stop at once, at failAt." },
    failAt: {
      type: "number",
      default: 1,
      min: 0,
      max: 1e6,
      slider: [0, 10, 0.1],
      label: "Time of the failure",
      unit: "s",
    },
    detect: {
      type: "number",
      default: 0,
      min: 0,
      max: 1e6,
      slider: [0, 2, 0.01],
      label: "Detection delay",
      unit: "s",
      doc: "The time from the failure until the allocator is told of it.",
    },
    yawWeight: {
      type: "number",
      default: 1,
      min: 0,
      max: 1e6,
      slider: [0.01, 10, 0.01],
      label: "Yaw weight",
      doc: "It multiplies the weight of mz: how much the allocator cares for yaw, against 1 for roll and pitch.",
    },
    solver: { ...solverParam, default: "fast" },
    ...allocatorParams,
    forceX: push("to the north"),
    forceY: push("to the east"),
    forceZ: push("downward"),
    seconds: { type: "number", default: 20, above: 0, max: 1e5, slider: [1, 120, 1], label: "Flight time", unit: "s" },
    bandwidth: {
      type: "number",
      default: 0,
      min: 0,
      max: 100,
      slider: [0, 5, 0.05],
      label: "Position bandwidth",
      unit: "rad/s",
      doc: "How quickly the controller answers; the attitude loop scales with it. 0 chooses 1.5, or less for slow or weak thrusters.",
    },
    radius: {
      type: "number",
      default: 1,
      above: 0,
      max: 1e6,
      slider: [0.1, 10, 0.1],
      label: "Allowed drift",
      unit: "m",
      doc: "How far it may stray and still count as on station. It changes only the outcome.",
    },
    dt: { type: "number", default: 0.01, min: 1e-5, max: 1, slider: [0.002, 0.05, 0.002], label: "Tick", unit: "s" },
  },
  columns: {
    outcome: {
      label: "Outcome",
      type: "text",
      doc: "held: never beyond the allowed drift. recovered: back within it at the end. fell: its weight took it further below than that, and it overturned or is still sinking. drifted: ends beyond it otherwise. tumbled: the flight was cut short before it fell.",
    },
    attitude: {
      label: "Attitude",
      type: "text",
      doc: `kept: the heading stayed within ${HEADING_KEPT}°. wandered: it did not. spun: it turned right round. overturned: the tilt passed 90°.`,
    },
    worstDrift: { label: "Worst drift", unit: "m" },
    finalDrift: { label: "Final drift", unit: "m" },
    finalDrop: { label: "Height lost", unit: "m", doc: "At the end. Negative if it rose. There is no ground." },
    worstTilt: { label: "Worst tilt", unit: "°", digits: 1 },
    worstHeading: { label: "Worst heading error", unit: "°", digits: 1, doc: "At most 180." },
    effort: { label: "Effort", unit: "N·s", doc: "The sum of the sizes of the thrusters' forces, over time." },
    saturated: {
      label: "Ticks saturated",
      unit: "%",
      digits: 1,
      doc: "The share of ticks in which the allocator could not give what the controller asked.",
    },
    flown: {
      label: "Time flown",
      unit: "s",
      doc: "Less than seconds only if it spun up past 500 rad/s, which ends the flight.",
    },
    usedBandwidth: { label: "Bandwidth used", unit: "rad/s" },
    leftOut: leftOutColumn,
  },
  trace: {
    time: { label: "Time", unit: "s" },
    x: { label: "North", unit: "m" },
    y: { label: "East", unit: "m" },
    z: { label: "Down", unit: "m" },
    qw: { label: "Attitude quaternion, w", doc: "From body to world axes, with qx, qy and qz." },
    qx: { label: "Attitude quaternion, x" },
    qy: { label: "Attitude quaternion, y" },
    qz: { label: "Attitude quaternion, z" },
    drift: { label: "Drift", unit: "m" },
    tilt: { label: "Tilt", unit: "°" },
    heading: { label: "Heading", unit: "°", doc: "Clockwise from north, from −180 to 180." },
  },
  run({ vehicle, solver, forceX, forceY, forceZ, radius, ...plan }, trace) {
    let [worstDrift, worstTilt, worstHeading] = [0, 0, 0];
    let spun = false;
    const disturbance = vec(forceX, forceY, forceZ);
    const flight = fly(vehicle, { ...plan, disturbance, solver: solverNamed(solver, methodsIn(plan)) }, (now) => {
      worstDrift = Math.max(worstDrift, norm(now.state.position));
      worstTilt = Math.max(worstTilt, tiltOf(now.state));
      worstHeading = Math.max(worstHeading, Math.abs(headingOf(now.state)));
      // The quaternion is continuous in time, so its scalar part turns negative as the heading passes 180°.
      spun ||= now.state.qw < 0;
      trace?.(traceRow(vehicle, now));
    });
    const [finalDrift, overturned] = [norm(flight.state.position), worstTilt > 90];
    let outcome = worstDrift <= radius ? "held" : finalDrift <= radius ? "recovered" : "drifted";
    if (flight.time < plan.seconds * (1 - 1e-9)) outcome = "tumbled";
    if (hasFallen(vehicle, flight.state, overturned, radius)) outcome = "fell";
    return {
      outcome,
      attitude: overturned ? "overturned" : spun ? "spun" : worstHeading > HEADING_KEPT ? "wandered" : "kept",
      worstDrift,
      finalDrift,
      finalDrop: flight.state.position.z,
      worstTilt,
      worstHeading: spun ? 180 : worstHeading,
      effort: flight.effort,
      saturated: (100 * flight.saturatedTicks) / flight.ticks,
      flown: flight.time,
      usedBandwidth: flight.bandwidth,
      leftOut: leftOutText(vehicle),
    };
  },
});
