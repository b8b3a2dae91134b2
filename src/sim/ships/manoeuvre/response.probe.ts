import { degrees } from "../../core/math/portable.js";
import { defineProbe } from "../../probe/probe.js";
import { capacities } from "../control/demand.js";
import { advance } from "../../flight/flight.js";
import { heldInputs, startFlight } from "./flight.js";
import { toFrame } from "../physics/frame.js";
import { inputParams, shipParams } from "./params.js";
import { traceColumns, traceRow } from "./trace.js";

const doc = "The most that the ship can give on this axis, in the stronger of its two directions.";

export default defineProbe({
  name: "response",
  doc: "What a ship does in one tick from rest, along its starting axes.",
  params: { ...shipParams, ...inputParams },
  columns: {
    accelRight: { label: "Acceleration to starboard", unit: "m/s²", digits: 2 },
    accelForward: { label: "Acceleration forward", unit: "m/s²", digits: 2 },
    yawRate: { label: "Yaw rate", unit: "°/s", digits: 2 },
    scaleRight: { label: "Full scale, sideways", unit: "m/s²", digits: 2, doc },
    scaleForward: { label: "Full scale, fore and aft", unit: "m/s²", digits: 2, doc },
    scaleYaw: { label: "Full scale, yaw", unit: "°/s", digits: 2, doc: `${doc} Empty with momentum.` },
    yawAccel: { label: "Angular acceleration", unit: "°/s²", digits: 2, doc: "Clockwise. Only with momentum." },
    scaleYawAccel: {
      label: "Full scale, angular acceleration",
      unit: "°/s²",
      digits: 2,
      doc: `${doc} Only with momentum.`,
    },
  },
  trace: traceColumns,
  run(values, trace) {
    const flight = startFlight(values);
    const { ship, start, dt } = flight;
    const inputs = heldInputs(start, values);
    const most = capacities(ship);
    trace?.(traceRow(ship, inputs, 0, start));
    advance(flight, inputs);
    trace?.(traceRow(ship, inputs, flight.time, start));
    const [right, forward] = toFrame(start, ship.vx, ship.vy);
    const momentum = ship.design.rotation === "momentum";
    const scaleYaw = degrees(Math.max(most.clockwise, most.anticlockwise));
    return {
      accelRight: right / dt,
      accelForward: forward / dt,
      yawRate: degrees(ship.yawRate),
      scaleRight: Math.max(most.starboard, most.port),
      scaleForward: Math.max(most.forward, most.aft),
      scaleYaw: momentum ? null : scaleYaw,
      yawAccel: momentum ? degrees(ship.yawAccel) : null,
      scaleYawAccel: momentum ? scaleYaw : null,
    };
  },
});
