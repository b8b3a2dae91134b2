/** What a user's ship probe needs, to take the same parameters and give the same traces as ours. */
import { advance as advanceFlight } from "../../sim/flight/flight.js";
import { InputError } from "../../sim/probe/input-error.js";
import type { FileParam, Values } from "../../sim/probe/param.js";
import type { Row } from "../../sim/probe/probe.js";
import * as core from "../../sim/ships/manoeuvre/flight.js";
import * as frame from "../../sim/ships/physics/frame.js";
import * as params from "../../sim/ships/manoeuvre/params.js";
import * as trace from "../../sim/ships/manoeuvre/trace.js";
import { declared } from "./declared.js";
import { type Design, type GivenInputs, type Ship, wholeDesign, wholeInputs } from "./ship.js";

export { traceColumns } from "../../sim/ships/manoeuvre/trace.js";

/** One ship from the standard start, with its clock and its scripted events. */
export interface Flight extends Readonly<Pick<core.ShipFlight, "dt" | "time">> {
  readonly ship: Ship;
}

/** The parameters that every ship probe shares. Spread them into a probe's own. */
export const shipParams: Omit<typeof params.shipParams, "ship"> & { readonly ship: FileParam<Design> } =
  params.shipParams;

function isWhole(flight: Flight): flight is core.ShipFlight {
  return typeof flight === "object" && flight !== null && "start" in flight;
}

function whole(flight: Flight): core.ShipFlight {
  if (isWhole(flight)) return flight;
  throw new InputError("expected a flight from `startFlight`");
}

/** Starts a flight from a probe's values. It starts off the world's origin and axes, so that a slip between frames shows. */
export function startFlight(values: Values<typeof shipParams>): Flight {
  return core.startFlight({ ...values, ship: wholeDesign(values.ship) }, { methods: declared });
}

/** Flies one tick, and applies the events that are due. */
export function advance(flight: Flight, inputs: Readonly<GivenInputs>): void {
  advanceFlight(whole(flight), wholeInputs(inputs));
}

/** The world's unit vector at `bearing` degrees clockwise from the starting nose. */
export function bearingVector(flight: Flight, bearing: number): readonly [x: number, y: number] {
  return frame.bearingVector(whole(flight).start, bearing);
}

/** A world vector, as its parts along the starting starboard and the starting nose. */
export function toFrame(flight: Flight, x: number, y: number): readonly [right: number, ahead: number] {
  return frame.toFrame(whole(flight).start, x, y);
}

/** A row for the trace, from which a page can replay the flight. */
export function traceRow(flight: Flight, inputs: Readonly<GivenInputs>): Row {
  return trace.traceRow(whole(flight).ship, wholeInputs(inputs), flight.time, whole(flight).start);
}
