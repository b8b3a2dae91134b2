/** What a vehicle can do at all, before any demand is made of it. */
import { facetsOf } from "../core/attainable/facets.js";
import { pseudoInverseShare } from "../core/attainable/inverse-share.js";
import { reachAlong } from "../core/attainable/reach.js";
import { extent } from "../core/attainable/set.js";
import { type Volume, volumeOf } from "../core/attainable/volume.js";
import type { Columns, Result } from "../probe/probe.js";
import { figure } from "./report.js";
import type { Vehicle } from "./vehicle.js";

export const surveyColumns = {
  kind: { label: "Attainable set", type: "text", doc: "solid, flat, unbounded, or uncounted if too large to count." },
  dimension: { label: "Dimension", digits: 0, doc: "How many independent directions the actuators act in." },
  volume: { label: "Attainable volume", doc: "In the product of the axes' units." },
  shareOfIntact: { label: "Share of the intact volume", unit: "%", digits: 1 },
  pseudoInverse: {
    label: "Reached by the pseudo-inverse",
    unit: "%",
    digits: 2,
    doc: "The share of the volume in which the pseudo-inverse's answer is within the limits.",
  },
} as const satisfies Columns;

export type Survey = Result<typeof surveyColumns> & Pick<Volume, "kind">;

export function survey(vehicle: Vehicle, intact: Vehicle): Survey {
  const { kind, dimension, value: volume } = volumeOf(vehicle);
  const isIntact = vehicle.lo.every((low, j) => low === intact.lo[j] && vehicle.hi[j] === intact.hi[j]);
  const whole = isIntact ? volume : volumeOf(intact).value;
  const share = pseudoInverseShare(vehicle);
  return {
    kind,
    dimension,
    volume,
    shareOfIntact: volume !== null && whole ? 100 * (volume / whole) : null,
    pseudoInverse: share === null ? null : 100 * share,
  };
}

/** The survey in a sentence or two. */
export function surveyNote(
  { axes }: Vehicle,
  { kind, dimension, volume, shareOfIntact, pseudoInverse }: Survey,
): string {
  if (kind === "flat") {
    return `The attainable set is flat: the actuators act in ${dimension} of ${axes.length} directions, so its volume is 0.`;
  }
  if (kind === "unbounded") return "The attainable set is unbounded, because an actuator has no limit on one side.";
  if (volume === null) return "The attainable volume is finite, but past the limit on what is counted exactly.";
  const left =
    shareOfIntact === null || shareOfIntact === 100 ? "" : `, ${figure(shareOfIntact, 3)} % of the intact one`;
  const inverse =
    pseudoInverse === null
      ? "The pseudo-inverse's share is past the limit on what is counted exactly."
      : `The pseudo-inverse reaches ${pseudoInverse === 0 ? "none" : `${figure(pseudoInverse, 4)} %`} of it.`;
  return `The attainable volume is ${figure(volume)}${left}. ${inverse}`;
}

export const reachColumns = {
  axis: { label: "Axis", type: "text" },
  least: { label: "Least", doc: "Whatever that does to the other axes. Empty if unbounded." },
  most: { label: "Most" },
  leastAlone: { label: "Least, alone", doc: "With every other axis at zero. Empty if unbounded or impossible." },
  mostAlone: { label: "Most, alone" },
} as const satisfies Columns;

/** A row an axis. */
export function reaches(vehicle: Vehicle): Result<typeof reachColumns>[] {
  const facets = facetsOf(vehicle);
  const finite = (value?: number): number | null => (value !== undefined && Number.isFinite(value) ? value : null);
  return vehicle.axes.map((axis, i) => {
    const direction = vehicle.axes.map((_, k) => (k === i ? 1 : 0));
    const [least, most] = extent(vehicle, i).map(finite);
    const alone = facets && reachAlong(facets, direction);
    return { axis, least, most, leastAlone: finite(alone?.[0]), mostAlone: finite(alone?.[1]) };
  });
}
