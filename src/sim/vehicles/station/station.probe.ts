import { faultsOf } from "../../actuation/fault-text.js";
import { strengthOf } from "../../actuation/fault.js";
import { swingBetween } from "../../actuation/gimbal.js";
import { atan2, degrees, hypot, radians } from "../../core/math/portable.js";
import { norm, sub, vec } from "../../core/math/vec3.js";
import { solverNamed, solverParam } from "../../core/solver/solvers.js";
import { methodsIn } from "../../probe/method.js";
import type { NumberParam } from "../../probe/param.js";
import { defineProbe, type Row } from "../../probe/probe.js";
import { allocatorParams } from "../allocators.js";
import { FX } from "../axes.js";
import { partsOf } from "../damage.js";
import { flyingVehicleKind } from "../file/vehicle-file.js";
import { caveatColumns, caveatsOf, vehicleFaults, vehicleParams } from "../params.js";
import { isAzimuth } from "../vehicle.js";
import type { Target } from "./autopilot.js";
import { autopilotNamed, autopilotParam } from "./autopilots.js";
import { type FlightPlan, type FlyingVehicle, flyVehicle } from "./flight.js";
import { attitudeOf, harms, outcomeOf } from "./outcome.js";
import { pid, tuningOf } from "./pid.js";
import { FlightRecord, HEADING_KEPT, headingOf, tiltOf } from "./record.js";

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

const place = (way: string): NumberParam => ({
  type: "number",
  default: 0,
  min: -1e6,
  max: 1e6,
  slider: [-20, 20, 0.5],
  label: `Target, ${way}`,
  unit: "m",
  doc: "Where it is sent, from where it starts.",
});

function traceRow({ vehicle, state, thrust, drive }: FlyingVehicle, target: Target, time: number): Row {
  const { position, qw, qv } = state;
  const { condition } = thrust;
  const row: Row = { time, ...position, qw, qx: qv.x, qy: qv.y, qz: qv.z };
  Object.assign(row, { drift: norm(sub(position, target.position)), tilt: tiltOf(state), heading: headingOf(state) });
  const faulty: string[] = [];
  let isKnown = true;
  vehicle.actuators.forEach((name, a) => {
    const [along, across, strength] = [thrust.along[a], thrust.across[a], strengthOf(condition, a)];
    row[`force_${name}`] = isAzimuth(vehicle, a) ? hypot(along, across) : along;
    if (isAzimuth(vehicle, a)) row[`angle_${name}`] = degrees(atan2(across, along));
    if (strength < 1 || !Number.isNaN(condition.stuck[a])) faulty.push(name);
    isKnown &&= strength === drive.strength[a] && Object.is(condition.stuck[a], drive.known.stuck[a]);
  });
  vehicle.gimbals.forEach(({ name }, g) => {
    row[`angle_${name}`] = thrust.angles[g];
    if (!Number.isNaN(condition.jammed[g])) faulty.push(name);
    isKnown &&= Object.is(condition.jammed[g], drive.known.jammed[g]);
  });
  return Object.assign(row, { faulty: faulty.join("+") || "none", detected: isKnown });
}

export default defineProbe({
  name: "station",
  doc: "Flies a vehicle in closed loop, in six degrees of freedom, and measures how well it holds or reaches a place through faults.",
  params: {
    vehicle: { ...vehicleParams.vehicle, kind: flyingVehicleKind, default: "hexarotor" },
    lost: { ...vehicleParams.lost, doc: "They give nothing from the start, and the allocator knows it." },
    fail: { ...vehicleParams.lost, label: "Thrusters that fail", doc: "They stop at once, at failAt." },
    wear: vehicleFaults.wear,
    stuck: vehicleFaults.stuck,
    events: vehicleFaults.events,
    failAt: {
      type: "number",
      default: 1,
      min: 0,
      max: 1e6,
      slider: [0, 10, 0.1],
      label: "Time of the failure",
      unit: "s",
      doc: "When fail, wear and stuck begin.",
    },
    detect: { ...vehicleFaults.detect, label: "Detection delay" },
    controller: autopilotParam,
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
    targetX: place("north"),
    targetY: place("east"),
    targetZ: place("down"),
    targetHeading: {
      type: "number",
      default: 0,
      min: -360,
      max: 360,
      slider: [-180, 180, 5],
      label: "Target heading",
      unit: "°",
      doc: "Clockwise from north. It turns the short way.",
    },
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
      doc: "How far it may stray and still count as on station. It changes only the outcome and the time of arrival.",
    },
    dt: { type: "number", default: 0.01, min: 1e-5, max: 1, slider: [0.002, 0.05, 0.002], label: "Tick", unit: "s" },
  },
  columns: {
    outcome: {
      label: "Outcome",
      type: "text",
      doc: "Three pass. held: never beyond the allowed drift. recovered: back within it at the end. arrived: at its target. The rest do not. untested: the faults came too late, or nothing put them to the test. drifting: within the allowed drift, but still moving away. drifted: beyond it at the end. missed: not at its target. fell: its weight took it below, and it overturned or is still sinking. tumbled: the flight was cut short before it fell.",
    },
    attitude: {
      label: "Attitude",
      type: "text",
      doc: `kept: the heading stayed within ${HEADING_KEPT}°. wandered: it did not. spun: it turned right round. overturned: the tilt passed 90°. untested: as the outcome.`,
    },
    arrived: {
      label: "Time of arrival",
      unit: "s",
      doc: `From when it stayed within the allowed drift of its target, and ${HEADING_KEPT}° of its heading. Empty unless it came to rest there.`,
    },
    worstDrift: { label: "Worst drift", unit: "m", doc: "From its place, or from the straight way to its target." },
    finalDrift: { label: "Final drift", unit: "m", doc: "From its target." },
    finalDrop: {
      label: "Height lost",
      unit: "m",
      doc: "Below its target, at the end. Negative if it is above. There is no ground.",
    },
    worstTilt: { label: "Worst tilt", unit: "°", digits: 1 },
    worstHeading: {
      label: "Worst heading error",
      unit: "°",
      digits: 1,
      doc: "Outside the turn to its target heading. At most 180.",
    },
    effort: {
      label: "Effort",
      unit: "N·s",
      doc: "The sum of the sizes of the thrusters' forces, over time. A pure moment counts for nothing.",
    },
    saturated: {
      label: "Ticks saturated",
      unit: "%",
      digits: 1,
      doc: "The share of ticks in which the allocator could not give what the controller asked. Empty if the controller never used it.",
    },
    flown: {
      label: "Time flown",
      unit: "s",
      doc: "Less than seconds only if it spun up past 500 rad/s, which ends the flight.",
    },
    usedBandwidth: { label: "Bandwidth used", unit: "rad/s", doc: "By the PID. Empty under another controller." },
    ...caveatColumns,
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
    drift: { label: "Drift", unit: "m", doc: "From the target." },
    tilt: { label: "Tilt", unit: "°" },
    heading: { label: "Heading", unit: "°", doc: "Clockwise from north, from −180 to 180." },
    faulty: { label: "Faulty parts", type: "text" },
    detected: { label: "Faults detected", type: "flag", doc: "Whether the allocator knows of them all." },
  },
  run(values, trace) {
    const { vehicle, lost, fail, wear, stuck, events, failAt, radius, seconds } = values;
    const [parts, own] = [partsOf(vehicle), methodsIn(values)];
    const heading = radians(
      Math.abs(values.targetHeading) > 180
        ? swingBetween({ range: null }, 0, values.targetHeading)
        : values.targetHeading,
    );
    const target = { position: vec(values.targetX, values.targetY, values.targetZ), heading };
    // What is lost from the start cannot wear or stick later.
    const onset = faultsOf({ lost: fail, wear, stuck }, parts, failAt).filter(({ part }) => !lost.includes(part));
    const plan: FlightPlan = {
      ...values,
      startsWith: faultsOf({ lost }, parts),
      faults: [...onset, ...faultsOf({ events }, parts)],
      autopilot: autopilotNamed(values.controller, own),
      solver: solverNamed(values.solver, own),
      disturbance: vec(values.forceX, values.forceY, values.forceZ),
      target,
    };
    const lastFault = Math.max(0, ...plan.faults.filter(harms).map(({ time }) => time));
    const record = new FlightRecord(target, radius, seconds, lastFault);
    const craft = flyVehicle(vehicle, plan, (now, time) => {
      record.note(now, time);
      trace?.(traceRow(now, target, time));
    });
    const outcome = outcomeOf(craft, plan, record);
    return {
      outcome,
      attitude: attitudeOf(record, outcome),
      arrived: outcome === "drifting" ? null : record.arrived,
      worstDrift: record.worstDrift,
      finalDrift: record.distance,
      finalDrop: craft.state.position.z - target.position.z,
      worstTilt: record.worstTilt,
      worstHeading: record.spun ? 180 : record.worstHeading,
      effort: craft.effort,
      saturated: craft.allocatedTicks > 0 ? (100 * craft.saturatedTicks) / craft.allocatedTicks : null,
      flown: record.time,
      usedBandwidth: plan.autopilot === pid ? values.bandwidth || tuningOf(craft.airframe)[FX].bandwidth : null,
      ...caveatsOf(vehicle),
    };
  },
});
