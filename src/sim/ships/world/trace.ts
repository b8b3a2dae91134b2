import { degrees } from "../../core/math/portable.js";
import type { Columns, Row } from "../../probe/probe.js";
import { traceColumns, traceRow } from "../manoeuvre/trace.js";
import type { Entity, World } from "./world.js";

export const entityColumns = {
  ...traceColumns,
  x: { label: "East", unit: "m", digits: 1 },
  y: { label: "North", unit: "m", digits: 1 },
  heading: { label: "Heading", unit: "°", digits: 1, doc: "Clockwise from north, counting whole turns." },
  vx: { label: "Velocity east", unit: "m/s", digits: 1 },
  vy: { label: "Velocity north", unit: "m/s", digits: 1 },
  hull: { label: "Hull left", unit: "%", digits: 1 },
  aimBearing: { label: "Aim", unit: "°", digits: 1, doc: "Clockwise from the nose." },
} as const satisfies Columns;

/** A ship's trace row in the world's axes, with `barrel:NAME` (degrees from the nose) and `firing:NAME` for each weapon. */
export function entityRow({ ship, inputs, preset, battery, targets, hull }: Entity, { time }: World): Row {
  const row = traceRow(ship, inputs, time);
  row.hull = (100 * hull) / preset.hull;
  row.aimBearing = degrees(battery.aim);
  preset.weapons.forEach(({ name, facing }, i) => {
    row[`barrel:${name}`] = facing + degrees(battery.barrels[i]);
    row[`firing:${name}`] = targets[i] !== null;
  });
  return row;
}
