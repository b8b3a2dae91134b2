/** How far a vehicle's trim is from the edge of what its actuators can do. */
import { swivelMargin } from "../actuation/margin.js";
import { marginOf } from "../core/attainable/margin.js";
import { spellPairs } from "../probe/named-numbers.js";
import type { Columns, Result } from "../probe/probe.js";
import { swivelSetOf } from "./gimbals.js";
import type { Vehicle } from "./vehicle.js";

export const marginColumns = {
  margin: {
    label: "Margin",
    doc: "The distance from the trim to the nearest face of the attainable set, with each axis scaled by its weight. Zero on the boundary, negative outside, and empty if there is no limit in any direction.",
  },
  weakest: {
    label: "Weakest direction",
    type: "text",
    doc: "The unit vector, on the weighted axes, in which the demand can grow least.",
  },
  weakestAxis: { label: "Weakest axis", type: "text", doc: "The largest part of that direction, such as mz or -fz." },
} as const satisfies Columns;

export type MarginRow = Result<typeof marginColumns>;

/** Null if the set has too many faces to list. */
export function marginRow(vehicle: Vehicle, trim: readonly number[]): MarginRow | null {
  const set = swivelSetOf(vehicle);
  const found = set ? swivelMargin(set, trim, vehicle.weights) : marginOf(vehicle, trim, vehicle.weights);
  if (found === null) return null;
  if (found.distance === Infinity) return { margin: null, weakest: null, weakestAxis: null };
  const parts = found.direction.map((part) => Math.round(1000 * part) / 1000 + 0);
  const largest = parts.reduce((best, part, i) => (Math.abs(part) > Math.abs(parts[best]) ? i : best), 0);
  return {
    margin: found.distance,
    weakest: spellPairs(vehicle.axes, parts),
    weakestAxis: `${parts[largest] < 0 ? "-" : ""}${vehicle.axes[largest]}`,
  };
}
