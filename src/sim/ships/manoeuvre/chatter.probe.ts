import { swingBetween } from "../../actuation/gimbal.js";
import { seeded } from "../../core/math/random.js";
import { normal } from "../../core/math/normal.js";
import { defineProbe } from "../../probe/probe.js";
import { CUT_OFF } from "../design/design.js";
import { fly } from "../../flight/flight.js";
import { heldInputs, startFlight } from "./flight.js";
import { inputParams, shipParams } from "./params.js";
import { traceColumns, traceRow } from "./trace.js";

const { moveX, moveY, look } = inputParams;

export default defineProbe({
  name: "chatter",
  doc: "How much a ship's throttles move while it flies from rest, with a steady or a shaky aim.",
  params: {
    ...shipParams,
    solver: { ...shipParams.solver, default: "fast" },
    moveX,
    moveY,
    look,
    shake: {
      type: "number",
      default: 0,
      min: 0,
      max: 45,
      slider: [0, 5, 0.1],
      label: "Shake in the aim",
      unit: "°",
      doc: "The standard deviation of a random error in the direction to face, drawn afresh at each tick.",
    },
    seed: { type: "number", default: 1, min: 0, max: 2_147_483_647, integer: true, label: "Seed" },
    seconds: { type: "number", default: 1, above: 0, max: 600, slider: [0.1, 10, 0.1], label: "Duration", unit: "s" },
  },
  columns: {
    travel: {
      label: "Throttle travel",
      digits: 2,
      doc: "Every change in every throttle, added up. Opening one throttle fully and closing it again counts 2.",
    },
    reversals: {
      label: "Throttle reversals",
      digits: 0,
      doc: "How often a throttle rose in one tick and fell in the next, or the reverse, by more than 1 % each time.",
    },
    swingTravel: {
      label: "Gimbal travel",
      unit: "°",
      digits: 1,
      doc: "Every swing of every gimbal, added up. Empty for a ship with none.",
    },
  },
  trace: traceColumns,
  run(values, trace) {
    const flight = startFlight(values);
    const { ship, start } = flight;
    const { throttles, design } = ship;
    const angles = ship.rig?.truth.angles ?? new Float64Array(0);
    const lastAngles = angles.slice();
    const [previous, changes] = [new Float64Array(throttles.length), new Float64Array(throttles.length)];
    const random = seeded(values.seed);
    const inputsAt = (bearing: number): ReturnType<typeof heldInputs> =>
      heldInputs(start, { moveX: values.moveX, moveY: values.moveY, look: bearing, turn: 0 });
    let [travel, reversals, swingTravel] = [0, 0, 0];

    let inputs = inputsAt(values.look);
    const aim = (): typeof inputs => (inputs = inputsAt(values.look + values.shake * normal(random)));

    trace?.(traceRow(ship, inputs, flight.time, start));
    fly(flight, values.seconds, aim, () => {
      for (let j = 0; j < throttles.length; j++) {
        const change = throttles[j] - previous[j];
        travel += Math.abs(change);
        if (change * changes[j] < 0 && Math.min(Math.abs(change), Math.abs(changes[j])) > CUT_OFF) reversals++;
        previous[j] = throttles[j];
        changes[j] = change;
      }
      design.gimbals.forEach((gimbal, g) => (swingTravel += Math.abs(swingBetween(gimbal, lastAngles[g], angles[g]))));
      lastAngles.set(angles);
      trace?.(traceRow(ship, inputs, flight.time, start));
    });
    return { travel, reversals, swingTravel: angles.length > 0 ? swingTravel : null };
  },
});
