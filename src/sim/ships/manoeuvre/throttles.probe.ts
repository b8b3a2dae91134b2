import { degrees } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { defineProbe } from "../../probe/probe.js";
import { FORWARD, RIGHT, YAW } from "../control/allocator.js";
import { control } from "../physics/tick.js";
import { heldInputs, startFlight } from "./flight.js";
import { inputParams, shipParams } from "./params.js";

const doc = "What all of the throttles add up to, before the game ignores those of 0.01 or less.";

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
    totalYaw: { label: "Total yaw rate", unit: "°/s", digits: 2, doc },
  },
  run(values) {
    if (values.thruster.length !== 1) throw new InputError("thruster: expected one thruster, or @each");
    const { ship, start, dt } = startFlight(values);
    ship.dt = dt;
    control(ship, heldInputs(start, values));
    const { count, columns, throttles } = ship.allocator;
    const total = (row: number): number => throttles.reduce((sum, u, j) => sum + u * columns[row * count + j], 0);
    return {
      throttle: throttles[ship.design.actuators.indexOf(values.thruster[0])] + 0,
      totalRight: total(RIGHT),
      totalForward: total(FORWARD),
      totalYaw: degrees(total(YAW)),
    };
  },
});
