/** What a vehicle can do at all, before any demand is made of it. */
import { isNearlyFlat } from "../core/attainable/flatness.js";
import { pseudoInverseShare } from "../core/attainable/inverse-share.js";
import { type Volume, volumeOf } from "../core/attainable/volume.js";
import type { Columns, Result } from "../probe/probe.js";
import { unitOf } from "./axes.js";
import { extentOf, reachOf, spanOf, swivelSetOf } from "./gimbals.js";
import type { Vehicle } from "./vehicle.js";

export const surveyColumns = {
  kind: {
    label: "Attainable set",
    type: "text",
    doc: "solid, flat, nearly flat (solid only through rounding in the file), unbounded, or uncounted if too large to count.",
  },
  dimension: { label: "Dimension", digits: 0, doc: "How many independent directions the actuators act in." },
  volume: { label: "Attainable volume", doc: "In the product of the axes' units. Empty if a gimbal can swing." },
  shareOfIntact: { label: "Share of the intact volume", unit: "%", digits: 1 },
  pseudoInverse: {
    label: "Reached by the pseudo-inverse",
    unit: "%",
    digits: 2,
    doc: "The share of the volume in which the pseudo-inverse's answer is within the limits.",
  },
} as const satisfies Columns;

export type SetKind = Volume["kind"] | "nearly flat";
export type Survey = Result<typeof surveyColumns> & { kind: SetKind };

/** The volume and kind of a vehicle's attainable set. One that is solid only through rounding is "nearly flat". */
export function shapeOf(vehicle: Vehicle): Omit<Volume, "kind"> & { kind: SetKind } {
  const span = spanOf(vehicle);
  const found = volumeOf(span);
  const kind = found.kind !== "flat" && isNearlyFlat(span, vehicle.axes.map(unitOf)) ? "nearly flat" : found.kind;
  if (span === vehicle || found.kind === "flat") return { ...found, kind };
  return { ...found, kind: kind === "uncounted" ? "solid" : kind, value: null };
}

export function survey(vehicle: Vehicle, intact: Vehicle): Survey {
  const { kind, dimension, value: volume } = shapeOf(vehicle);
  const whole = vehicle.damage ? shapeOf(intact).value : volume;
  // The pseudo-inverse of an azimuth thruster's segments, or at one angle of a gimbal, is not one that anyone would use.
  const swivels = vehicle.columns.length > vehicle.actuators.length || swivelSetOf(vehicle) !== null;
  const share = swivels ? null : pseudoInverseShare(vehicle);
  return {
    kind,
    dimension,
    volume,
    shareOfIntact: volume !== null && whole ? 100 * (volume / whole) : null,
    pseudoInverse: share === null ? null : 100 * share,
  };
}

export const reachColumns = {
  axis: { label: "Axis", type: "text" },
  least: { label: "Least", doc: "Whatever that does to the other axes. Empty if unbounded." },
  most: { label: "Most" },
  leastAlone: { label: "Least, alone", doc: "With every other axis at the trim. Empty if unbounded or impossible." },
  mostAlone: { label: "Most, alone" },
  trim: { label: "Trim", doc: "The demand that holds the vehicle still." },
} as const satisfies Columns;

/** A row for each of `axes`. `trim` is where the other axes are held. */
export function reaches(
  vehicle: Vehicle,
  trim: readonly number[],
  axes: readonly string[] = vehicle.axes,
): Result<typeof reachColumns>[] {
  const reach = reachOf(vehicle);
  const finite = (value?: number): number | null => (value !== undefined && Number.isFinite(value) ? value : null);
  return axes.map((axis) => {
    const i = vehicle.axes.indexOf(axis);
    const direction = vehicle.axes.map((_, k) => (k === i ? 1 : 0));
    const [least, most] = extentOf(vehicle, i).map(finite);
    const alone = reach?.(direction, trim.with(i, 0));
    return { axis, least, most, leastAlone: finite(alone?.[0]), mostAlone: finite(alone?.[1]), trim: trim[i] };
  });
}
