/** Parameters that the fighter's probes share. */
import type { Params } from "../probe/param.js";
import type { Columns } from "../probe/probe.js";
import { CAP_RULES, SPEED } from "./law.js";

export const TRIGGERS = {
  rt: { type: "number", label: "Right trigger", doc: "Asks for more speed.", default: 0, min: 0, max: 1 },
  lt: { type: "number", label: "Left trigger", doc: "Asks for less speed.", default: 0, min: 0, max: 1 },
  startSpeed: {
    type: "number",
    label: "Starting speed",
    unit: "display units/s",
    default: SPEED.cruise,
    min: SPEED.lowest,
    max: SPEED.top,
  },
} as const satisfies Params;

export const TUNING = {
  caps: {
    type: "choice",
    label: "Turn-rate limits",
    doc: "Whether a limit changes gradually with speed (blend) or jumps at the middle speed (switch). The measurements do not say.",
    options: CAP_RULES,
    default: "blend",
  },
  ramp: {
    type: "number",
    label: "Ramp time",
    unit: "s",
    doc: "The time constant of a turn rate. Not published: the default is a choice.",
    default: 0.5,
    min: 0,
    max: 5,
  },
  unitFactor: {
    type: "number",
    label: "Unit factor",
    doc: "How many units the position moves for each unit of speed on the game's display. Published as a range, 1.2 to 1.3.",
    default: 1.25,
    min: 0.5,
    max: 2,
  },
} as const satisfies Params;

/** The tuning of a probe that flies straight. */
export const STRAIGHT = { caps: TUNING.caps.default, ramp: TUNING.ramp.default } as const;

export const TIME = { time: { label: "Time", unit: "s", digits: 2 } } as const satisfies Columns;
