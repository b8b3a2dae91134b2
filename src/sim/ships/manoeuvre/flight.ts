/** A probe's flight: one ship from the standard start, with its clock and its scripted events. */
import { createFlight, type Flight } from "../../flight/flight.js";
import { InputError } from "../../probe/input-error.js";
import { methodsIn } from "../../probe/method.js";
import type { Values } from "../../probe/param.js";
import { withLag } from "../design/design.js";
import { scriptFaults, shipDynamics } from "../physics/dynamics.js";
import { bearingVector, type Frame, frameOf } from "../physics/frame.js";
import { createInputs, createShip, type Inputs, type Ship, type ShipOptions } from "../physics/ship.js";
import { AS_FITTED, type inputParams, type ShipValues } from "./params.js";

/** Off the origin and off the axes, so that a slip between frames can't hide. */
export const STANDARD_START = { position: [37, -12], nose: [0.8, 0.6] } as const satisfies ShipOptions;

export interface ShipFlight extends Flight<Ship, Readonly<Inputs>> {
  readonly ship: Ship;
  /** The ship's axes when it set out. */
  readonly start: Frame;
}

function unlessFitted(name: string, value: number): number | undefined {
  if (value === AS_FITTED) return undefined;
  if (value < 0) throw new InputError(`${name}: expected at least 0, or ${AS_FITTED} for the ship's own, not ${value}`);
  return value;
}

/** A ship at the standard start. `more` adds to the values or overrides them. */
export function startFlight(values: ShipValues, more?: ShipOptions): ShipFlight {
  const lag = unlessFitted("thrusterLag", values.thrusterLag);
  const design = withLag(values.ship, lag, unlessFitted("mainLag", values.mainLag));
  const { controller, w, solver, scale, physics, lost, first, dt } = values;
  const ship = createShip(design, {
    position: STANDARD_START.position,
    nose: STANDARD_START.nose,
    controller,
    w,
    solver,
    methods: methodsIn(values),
    scale,
    physics,
    lost,
    rotation: values.rotation,
    supply: unlessFitted("supply", values.supply),
    pool: unlessFitted("pool", values.pool),
    shields: unlessFitted("shields", values.shields),
    grant: values.grant === "fitted" ? undefined : values.grant,
    first,
    ...more,
  });
  const flight = createFlight(ship, shipDynamics, dt, scriptFaults(ship, values), values.detect);
  return Object.assign(flight, { ship, start: frameOf(ship) });
}

/** The inputs that `inputParams` describe. */
export function heldInputs(start: Frame, { moveX, moveY, look, turn }: Values<typeof inputParams>): Inputs {
  if (turn === 0) return createInputs(moveX, moveY, ...bearingVector(start, look));
  if (look !== 0) throw new InputError("look and turn are two ways to ask for a turn; set only one of them");
  return { ...createInputs(moveX, moveY), turn };
}
