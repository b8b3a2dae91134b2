import { degrees } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { defineProbe } from "../../probe/probe.js";
import { FORWARD, RIGHT, YAW } from "../control/allocator.js";
import { control } from "../physics/tick.js";
import { heldInputs, startFlight } from "./flight.js";
import { inputParams, shipParams } from "./params.js";

const doc = "What all of the throttles add up to, before the game ignores those of 0.01 or less.";
const own = "What this thruster gives at full throttle, after any damage.";

export default defineProbe({
  name: "throttles",
  doc: "The throttle that a controller gives each thruster for one set of inputs, from rest: test vectors for a port.",
  params: {
    ...shipParams,
    ...inputParams,
    thruster: {
      ...shipParams.lost,
      default: "@each",
      label: "Thruster",
      doc: "The one whose throttle the row holds. By default there is a row for each.",
    },
  },
  columns: {
    throttle: { label: "Throttle", digits: 4 },
    totalRight: { label: "Total to starboard", unit: "m/s²", digits: 2, doc },
    totalForward: { label: "Total forward", unit: "m/s²", digits: 2, doc },
    totalYaw: { label: "Total yaw rate", unit: "°/s", digits: 2, doc: `${doc} Empty with momentum.` },
    totalYawAccel: { label: "Total angular acceleration", unit: "°/s²", digits: 2, doc: `${doc} Only with momentum.` },
    totalThrottle: {
      label: "Total throttle",
      digits: 4,
      doc: "The sum of the throttles' sizes. Opposed thrust raises it.",
    },
    right: { label: "Thruster, to starboard", unit: "m/s²", digits: 2, doc: own },
    forward: { label: "Thruster, forward", unit: "m/s²", digits: 2, doc: own },
    yaw: { label: "Thruster's yaw rate", unit: "°/s", digits: 2, doc: `${own} Empty with momentum.` },
    yawAccel: { label: "Thruster's angular acceleration", unit: "°/s²", digits: 2, doc: `${own} Only with momentum.` },
    lowest: { label: "Lowest throttle", digits: 0, doc: "0, or -1 for a thruster that reverses." },
    angle: {
      label: "Gimbal angle",
      unit: "°",
      digits: 2,
      doc: "Where the thruster's gimbal has swung to in this tick, clockwise. Empty if it is on none.",
    },
  },
  run(values) {
    if (values.thruster.length !== 1) throw new InputError("thruster: expected one thruster, or @each");
    const { ship, start, dt } = startFlight(values);
    ship.dt = dt;
    control(ship, heldInputs(start, values));
    const { count, columns, problem } = ship.allocator;
    // The mixer takes no notice of a stuck thruster, which gives what it gives.
    const throttles = ship.allocator.throttles.map((u, j) => (problem.lo[j] === problem.hi[j] ? problem.hi[j] : u));
    const { rig } = ship;
    const place = ship.design.actuators.indexOf(values.thruster[0]);
    const total = (row: number): number => throttles.reduce((sum, u, j) => sum + u * columns[row * count + j], 0);
    const effect = (row: number): number => columns[row * count + place] + 0;
    return {
      throttle: throttles[place] + 0,
      totalRight: total(RIGHT),
      totalForward: total(FORWARD),
      totalYaw: rig?.momentum ? null : degrees(total(YAW)),
      totalYawAccel: rig?.momentum ? degrees(total(YAW)) : null,
      totalThrottle: throttles.reduce((sum, u) => sum + Math.abs(u), 0),
      right: effect(RIGHT),
      forward: effect(FORWARD),
      yaw: rig?.momentum ? null : degrees(effect(YAW)),
      yawAccel: rig?.momentum ? degrees(effect(YAW)) : null,
      lowest: ship.allocator.lowest[place],
      angle: rig && rig.gimbalOf[place] >= 0 ? rig.belief.angles[rig.gimbalOf[place]] + 0 : null,
    };
  },
});
