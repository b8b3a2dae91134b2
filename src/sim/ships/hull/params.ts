/** The parameters that every ship probe shares. Spread them into a probe's own, and hand the values to `startFlight`. */
import { POLICIES } from "../../core/energy/pool.js";
import type { Params, Values } from "../../probe/param.js";
import { solverParam } from "../../core/solver/solvers.js";
import { SCALES } from "./allocator.js";
import { controllerParam } from "./controllers.js";
import { spellEvents, spellWear } from "./damage-text.js";
import type { Design } from "./design.js";
import { FIRSTS } from "./power.js";
import { shipKind } from "./ship-file.js";
import { PHYSICS } from "./ship.js";

/** A `supply`, `pool` or `shields` of this leaves it as the ship's file has it. */
export const AS_FITTED = -1;

const fitted = { type: "number", default: AS_FITTED, min: AS_FITTED, max: 1e9 } as const;

export const shipParams = {
  ship: { type: "file", kind: shipKind, default: "longinus", label: "Ship" },
  controller: controllerParam,
  w: {
    type: "number",
    default: 3,
    min: 0,
    max: 1000,
    slider: [0.5, 8, 0.1],
    label: "Yaw weight",
    doc: "How much the allocator cares for the yaw rate, against 1 for each way of moving.",
  },
  solver: solverParam,
  scale: {
    type: "choice",
    options: SCALES,
    default: "larger",
    label: "Row scale",
    doc: "What the allocator divides a row by: the larger of its two capacities, or the one on the demand's side.",
  },
  lost: {
    type: "subset",
    of: "ship",
    noun: "thruster",
    default: "none",
    members: (design: Design) => design.actuators,
    label: "Lost thrusters",
  },
  wear: {
    type: "text",
    of: "ship",
    default: "none",
    read: spellWear,
    label: "Wear",
    doc: "The share of its thrust that each thruster has lost, such as Th.L:0.5+Th.R:0.2.",
  },
  events: {
    type: "text",
    of: "ship",
    default: "none",
    read: spellEvents,
    label: "Events",
    doc: "What happens in flight, and when, such as lose:Th.CCW@0.5+repair:Th.CCW@1. Also disable, enable, overheat, cool, wear:NAME:SHARE@TIME and supply:MW@TIME.",
  },
  physics: {
    type: "choice",
    options: PHYSICS,
    default: "engine",
    label: "Physics",
    doc: "ideal leaves out drag and the speed limit.",
  },
  dt: { type: "number", default: 0.02, min: 0.0001, max: 0.5, slider: [0.005, 0.1, 0.005], label: "Tick", unit: "s" },
  supply: {
    ...fitted,
    slider: [0, 12, 0.1],
    label: "Reactor supply",
    unit: "MW",
    doc: "-1 is as the ship's file has it: ample, if it has no reactor.",
  },
  pool: {
    ...fitted,
    slider: [0, 10, 0.1],
    label: "Pool size",
    unit: "MJ",
    doc: "It starts full. -1 is as the ship's file has it: 0, if it has no reactor.",
  },
  shields: {
    ...fitted,
    slider: [0, 6, 0.1],
    label: "Shield load",
    unit: "MW",
    doc: "-1 is as the ship's file has it.",
  },
  grant: {
    type: "choice",
    options: ["fitted", ...POLICIES],
    default: "fitted",
    label: "Grant",
    doc: "How a shortfall of power is shared. fitted is as the ship's file has it: proportional, unless it says.",
  },
  first: {
    type: "choice",
    options: FIRSTS,
    default: "thrust",
    label: "Served first",
    doc: "Who comes first when grant is priority.",
  },
} as const satisfies Params;

export type ShipValues = Values<typeof shipParams>;

const move = { type: "number", default: 0, min: -1, max: 1, slider: [-1, 1, 0.05] } as const;

/** The inputs, for a probe that holds them still. */
export const inputParams = {
  moveX: { ...move, label: "Move to starboard", doc: "A share of the ship's capacity that way; negative is to port." },
  moveY: { ...move, label: "Move forward", doc: "A share of the ship's capacity that way; negative is aft." },
  look: {
    type: "number",
    default: 0,
    min: -360,
    max: 360,
    slider: [-180, 180, 1],
    label: "Look",
    unit: "°",
    doc: "Clockwise from the starting nose.",
  },
  turn: {
    ...move,
    label: "Direct turn",
    doc: "Used in place of the look direction: a share of the ship's fastest turn, clockwise. Negative is anticlockwise.",
  },
} as const satisfies Params;
