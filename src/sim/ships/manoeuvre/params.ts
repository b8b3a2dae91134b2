/** The parameters that every ship probe shares. Spread them into a probe's own, and hand the values to `startFlight`. */
import { faultParams } from "../../actuation/fault-text.js";
import { POLICIES } from "../../core/energy/pool.js";
import type { Params, Values } from "../../probe/param.js";
import { solverParam } from "../../core/solver/solvers.js";
import { SCALES } from "../control/allocator.js";
import { controllerParam } from "../control/controllers.js";
import { type Design, partsOf, ROTATIONS } from "../design/design.js";
import { FIRSTS } from "../physics/power.js";
import { shipKind } from "../design/ship-file.js";
import { PHYSICS } from "../physics/ship.js";

/** A `supply`, `pool` or `shields` of this leaves it as the ship's file has it. */
export const AS_FITTED = -1;

const fitted = { type: "number", default: AS_FITTED, min: AS_FITTED, max: 1e9 } as const;

const { wear, stuck, events, detect } = faultParams("ship", partsOf);

export const shipParams = {
  ship: {
    type: "file",
    kind: shipKind,
    default: "longinus",
    label: "Ship",
    doc: "A stock ship, or a ship file of your own.",
  },
  controller: controllerParam,
  w: {
    type: "number",
    default: 3,
    min: 0,
    max: 1000,
    slider: [0.1, 100, 0.1],
    log: true,
    label: "Yaw weight",
    doc: "How much the allocator favours turning as asked over moving as asked. At 1 they count alike. The mixer and turn-first ignore it.",
  },
  solver: solverParam,
  scale: {
    type: "choice",
    options: SCALES,
    default: "larger",
    label: "A missed turn is weighed against",
    doc: "What the ship can do in the stronger of its two directions (larger), or in the direction asked for (directional). Moves are weighed likewise. With directional, a lopsided ship turns harder to its weak side, and drifts more.",
  },
  lost: {
    type: "subset",
    of: "ship",
    noun: "thruster",
    default: "none",
    members: (design: Design) => design.actuators,
    label: "Lost thrusters",
    doc: "Destroyed before the flight starts. They keep their mass.",
  },
  wear,
  stuck,
  events,
  detect,
  physics: {
    type: "choice",
    options: PHYSICS,
    default: "engine",
    label: "Physics",
    doc: "engine has the game's drag and speed limit. ideal leaves both out.",
  },
  rotation: {
    type: "choice",
    options: ["fitted", ...ROTATIONS],
    default: "fitted",
    label: "Rotation",
    doc: "With kinematic, thrust sets the rate of turn, as in Aetheria. With momentum, a turn goes on until it is braked. fitted takes it from the ship's file.",
  },
  thrusterLag: {
    ...fitted,
    slider: [0, 1, 0.01],
    label: "Lag of every thruster",
    unit: "s",
    doc: "The time constant with which each thruster follows its throttle. -1 takes it from the ship's file. An aether drive has none.",
  },
  mainLag: {
    ...fitted,
    slider: [0, 1, 0.01],
    label: "Lag of the mains",
    unit: "s",
    doc: "The same, for the thrusters that push forward alone. -1 leaves them like the rest.",
  },
  dt: {
    type: "number",
    default: 0.02,
    min: 0.0001,
    max: 0.5,
    slider: [0.005, 0.1, 0.005],
    label: "Tick length",
    unit: "s",
    doc: "The time from one update of the throttles to the next.",
  },
  supply: {
    ...fitted,
    slider: [0, 12, 0.1],
    label: "Reactor supply",
    unit: "MW",
    doc: "The power that the reactor gives. -1 takes it from the ship's file: unlimited, if there is no reactor.",
  },
  pool: {
    ...fitted,
    slider: [0, 10, 0.1],
    label: "Energy store",
    unit: "MJ",
    doc: "A reserve that covers a shortage of power, and starts full. -1 takes it from the ship's file: 0, if there is no reactor.",
  },
  shields: {
    ...fitted,
    slider: [0, 6, 0.1],
    label: "Shield load",
    unit: "MW",
    doc: "The power that the shields draw all the time. -1 takes it from the ship's file.",
  },
  grant: {
    type: "choice",
    options: ["fitted", ...POLICIES],
    default: "fitted",
    label: "Sharing of short power",
    doc: "When power runs short, proportional cuts every consumer by the same share, and priority serves them in order. fitted takes it from the ship's file.",
  },
  first: {
    type: "choice",
    options: FIRSTS,
    default: "thrust",
    label: "Served first",
    doc: "Which consumer gets power first, when it is shared by priority.",
  },
} as const satisfies Params;

export type ShipValues = Values<typeof shipParams>;

const move = { type: "number", default: 0, min: -1, max: 1, slider: [-1, 1, 0.05] } as const;

/** The inputs, for a probe that holds them still. */
export const inputParams = {
  moveX: {
    ...move,
    label: "Move to starboard",
    doc: "The sideways stick: a share of the most that the ship can accelerate to its right. Negative is to port, its left.",
  },
  moveY: {
    ...move,
    label: "Move forward",
    doc: "The forward stick: a share of the most that the ship can accelerate ahead. Negative is backward.",
  },
  look: {
    type: "number",
    default: 0,
    min: -360,
    max: 360,
    slider: [-180, 180, 1],
    label: "Direction to face",
    unit: "°",
    doc: "Where the pilot looks, and so where the ship should point: clockwise from its starting heading.",
  },
  turn: {
    ...move,
    label: "Direct turn",
    doc: "Used in place of a direction to face: a share of the ship's fastest turn or, with momentum, of its greatest angular acceleration, clockwise. Negative is anticlockwise.",
  },
} as const satisfies Params;
