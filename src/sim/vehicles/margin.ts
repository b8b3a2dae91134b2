/** How far a vehicle's trim is from the edge of what its actuators can do, on the axes that it must control. */
import { swivelMargin } from "../actuation/margin.js";
import { nearestIn } from "../actuation/swivel-set.js";
import { type Margin, marginOf } from "../core/attainable/margin.js";
import { spellPairs } from "../probe/named-numbers.js";
import { type Columns, isWanted, type Result } from "../probe/probe.js";
import { BODY_AXES, bodyAxisOf } from "./axes.js";
import { holdingWrench } from "./body.js";
import { neededAxes } from "./control-axes.js";
import { withRows } from "./geometry.js";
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
    doc: "The unit vector, on the weighted axes, in which the demand can grow least. If the trim is out of reach, it points from the nearest attainable demand to the trim.",
  },
  weakestAxis: { label: "Weakest axis", type: "text", doc: "The largest part of that direction, such as mz or -fz." },
  lacks: {
    label: "Shortfall at the trim",
    doc: "How far the trim is from the nearest attainable demand, on the weighted axes. 0 if it can be held.",
  },
  axes: {
    label: "Axes counted",
    type: "text",
    doc: "Those that the vehicle must control, less any that are given up.",
  },
} as const satisfies Columns;

export type MarginRow = Result<typeof marginColumns>;

/** A vehicle on the axes that its margin counts, and the trim on those. */
export interface Counted {
  readonly vehicle: Vehicle;
  readonly trim: readonly number[];
}

/**
 * Keeps the axes that the intact vehicle must control, but for those in `ignore` or of weight 0. One that no thruster
 * moves becomes a row of zeros. `trim` has a number for each of the vehicle's own axes.
 */
export function countedAxes(vehicle: Vehicle, trim: readonly number[], ignore: readonly string[] = []): Counted {
  const rowOf = (axis: string): number => vehicle.axes.indexOf(axis);
  const weight = vehicle.body && holdingWrench(vehicle.body);
  const trimOn = (axis: string): number => (rowOf(axis) >= 0 ? trim[rowOf(axis)] : (weight?.[bodyAxisOf(axis)] ?? 0));
  const axes = neededAxes(vehicle.damage?.intact ?? vehicle, BODY_AXES.map(trimOn)).filter(
    (axis) => !ignore.includes(axis) && vehicle.weights[rowOf(axis)] !== 0,
  );
  const weights = axes.map((axis) => vehicle.weights[rowOf(axis)] ?? 1);
  const { B, turning } = withRows(vehicle, axes.map(rowOf));
  const priority = [axes.map((_, i) => i)];
  return { vehicle: { ...vehicle, axes, weights, priority, B, turning }, trim: axes.map(trimOn) };
}

/** From the nearest attainable demand to a trim that is out of reach: minus its length, and its direction. */
function shortfallAt({ vehicle, trim }: Counted): Margin {
  const { B, lo, hi, weights } = vehicle;
  const none = B.map((row) => row.map(() => 0));
  const frame = weights.map((weight, i) => weights.map((_, k) => (k === i ? weight : 0)));
  const nearest = nearestIn({ B, lo, hi, gimbals: [], along: none, across: none }, frame, trim, 0);
  const { distance, gap } = nearest(
    trim.map(() => 0),
    new Float64Array(0),
  );
  return { distance: -distance, direction: gap.map((part) => part / distance) };
}

/** Null if the set has too many faces to list. `wanted` are the columns that will be read, if not all. */
export function marginRow(counted: Counted, wanted?: readonly string[]): MarginRow | null {
  const { vehicle, trim } = counted;
  const set = swivelSetOf(vehicle);
  const found = set ? swivelMargin(set, trim, vehicle.weights) : marginOf(vehicle, trim, vehicle.weights);
  if (found === null) return null;
  const axes = vehicle.axes.join("+") || "none";
  if (found.distance === Infinity) return { margin: null, weakest: null, weakestAxis: null, lacks: 0, axes };
  if (!isWanted(wanted, "weakest", "weakestAxis", "lacks"))
    return { margin: found.distance, weakest: null, weakestAxis: null, lacks: null, axes };
  // Outside the set, the face that is furthest behind need not face the way that it falls short.
  const outside = found.distance < 0 && !set ? shortfallAt(counted) : found;
  const { distance, direction } = outside.distance < found.distance * (1 + 1e-9) ? outside : found;
  const parts = direction.map((part) => Math.round(1000 * part) / 1000 + 0);
  const largest = parts.reduce((best, part, i) => (Math.abs(part) > Math.abs(parts[best]) ? i : best), 0);
  return {
    margin: found.distance,
    weakest: spellPairs(vehicle.axes, parts),
    weakestAxis: `${parts[largest] < 0 ? "-" : ""}${vehicle.axes[largest]}`,
    lacks: Math.max(0, -distance),
    axes,
  };
}
