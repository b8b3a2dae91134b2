/** What was found about a vehicle, in words. */
import { isBounded } from "../../sim/core/attainable/set.js";
import { type Allocation, MET, RATE_LIMITED, SATURATED } from "../../sim/vehicles/allocate.js";
import { swivelSetOf } from "../../sim/vehicles/gimbals.js";
import type { Counted, MarginRow } from "../../sim/vehicles/margin.js";
import { placeholderNote } from "../../sim/vehicles/placeholders.js";
import { ridgeOf } from "../../sim/vehicles/ridge.js";
import type { Survey } from "../../sim/vehicles/survey.js";
import type { Trim } from "../../sim/vehicles/trim.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import { listed } from "../text/words.js";

function figure(value: number, digits: number = 5): string {
  const rounded = Number(value.toPrecision(digits));
  return Math.abs(rounded) < 1e9 ? String(rounded) : rounded.toExponential();
}

/** A few sentences on how the demands fared. */
export function allocationNotes(
  vehicle: Vehicle,
  { shortfall, met, capped, ...limits }: Allocation,
  solver: string,
): string[] {
  const parts = [...vehicle.actuators, ...vehicle.gimbals.map(({ name }) => name)];
  const held = [...limits.held, ...limits.gimbalsHeld];
  const unmet = [...met.keys()].filter((k) => met[k] === 0);
  const single = met.length === 1;
  const within = `to within ${100 * MET} %`;
  const notes = [
    single
      ? `The demand is ${unmet.length === 0 ? "" : "not "}met ${within}.`
      : `${met.length - unmet.length} of ${met.length} demands are met ${within}.`,
  ];
  if (unmet.length > 0) {
    const worst = shortfall.map((values, i) => {
      const k = values.reduce((at, value, next) => (Math.abs(value) > Math.abs(values[at]) ? next : at), 0);
      return `${vehicle.axes[i]} ${figure(values[k], 3)}${single ? "" : ` (demand ${k + 1})`}`;
    });
    notes.push(`${single ? "Shortfall" : "Worst shortfall"}: ${worst.join(", ")}.`);
  }
  for (const [cause, heading] of [
    [SATURATED, "Saturated"],
    [RATE_LIMITED, "At a rate limit"],
  ] as const) {
    const counts = held.map((causes) => causes.reduce((sum, found) => sum + (found === cause ? 1 : 0), 0));
    const named = counts.flatMap((n, j) => (n === 0 ? [] : [parts[j] + (single ? "" : ` (${n})`)]));
    if (named.length > 0) notes.push(`${heading}: ${named.join(", ")}.`);
  }
  const unexplained = unmet.filter((k) => held.every((causes) => causes[k] === 0)).length;
  if (capped > 0) notes.push(`The solver ran out of iterations${single ? "" : ` on ${capped} demands`}.`);
  else if (unexplained > 0 && ["active-set", "fast"].includes(solver)) {
    const ridge =
      ridgeOf(vehicle) > 0 ? `the ridge of ${figure(ridgeOf(vehicle))} prices the effort too high, or ` : "";
    const which = single ? "It falls" : `${unexplained} fall`;
    notes.push(`${which} short with no actuator at a limit: ${ridge}no live actuator acts that way.`);
  }
  return notes;
}

/** What a reader should know of the model itself: what it leaves out, and that it has no limits. */
export function modelNotes(vehicle: Vehicle): string[] {
  const { leftOut, lo, hi } = vehicle;
  const unlimited =
    !isBounded(vehicle) && lo.every((low, j) => low === hi[j] || (low === -Infinity && hi[j] === Infinity));
  return [
    ...(leftOut.length > 0 ? [`Left out of this model: ${listed(leftOut)}.`] : []),
    ...[placeholderNote(vehicle) ?? []].flat(),
    ...(unlimited ? ["No limits were given (umin and umax), so every actuator is taken as unbounded."] : []),
  ];
}

/** Says whether rate limits were applied, for a vehicle that has them. */
export function rateNotes({ rates, gimbals }: Vehicle, rateLimited: boolean, hasStart: boolean): string[] {
  if (!rates && gimbals.some(({ rate }) => rate !== null)) {
    return [
      "Each demand is held until the gimbals settle. To apply their rates, give the vehicle a dt, or the demands a time column.",
    ];
  }
  if (!rates) return [];
  if (!rateLimited) return ["Rate limits are not applied: each demand is held until the actuators settle."];
  return [
    `Rate limits are applied: a demand every ${figure(rates.dt)} s, from ${hasStart ? "the positions given" : "rest"}.`,
  ];
}

/** The survey in a sentence or two. */
export function surveyNote(
  vehicle: Vehicle,
  { kind, dimension, volume, shareOfIntact, pseudoInverse }: Survey,
): string {
  const { axes, columns, actuators } = vehicle;
  if (kind === "flat") {
    return `The attainable set is flat: the actuators act in ${dimension} of ${axes.length} directions, so its volume is 0.`;
  }
  if (kind === "nearly flat") {
    return "The attainable set is nearly flat: in some direction the actuators give no more than rounding in the file could.";
  }
  if (kind === "unbounded") return "The attainable set is unbounded, because an actuator has no limit on one side.";
  if (swivelSetOf(vehicle))
    return "The attainable set is solid. With gimbals it need not be convex, and its volume is not computed.";
  if (volume === null) return "The attainable volume is finite, but past the limit on what is counted exactly.";
  const left =
    shareOfIntact === null || shareOfIntact === 100 ? "" : `, ${figure(shareOfIntact, 3)} % of the intact one`;
  const size = `The attainable volume is ${figure(volume)}${left}.`;
  if (columns.length > actuators.length) return size;
  if (pseudoInverse === null) return `${size} The pseudo-inverse's share is past the limit on what is counted exactly.`;
  return `${size} The pseudo-inverse reaches ${pseudoInverse === 0 ? "none" : `${figure(pseudoInverse, 4)} %`} of it.`;
}

const BASES: Readonly<Record<Trim["basis"], string>> = {
  given: "",
  zero: "",
  body: ", which cancels its weight and buoyancy",
  guessed: ", a guess at mid-range, since the vehicle has no body",
};

/** Says which axes a vehicle must control and cannot move at all. */
export function unmovedNote({ axes }: Vehicle, unmoved: readonly string[]): string {
  return `No thruster moves ${listed(unmoved)}, which it must control, so its set is flat. The volume is on ${listed(axes)} alone.`;
}

/** Where the trim is, and how far it is from the edge of the attainable set. */
export function marginNote({ vehicle, trim: demand }: Counted, basis: Trim["basis"], found: MarginRow | null): string {
  const { axes, weights } = vehicle;
  const parts = axes.flatMap((axis, i) => (demand[i] === 0 ? [] : `${axis} = ${figure(demand[i])}`));
  const trim = `The trim is ${parts.length > 0 ? parts.join(", ") + BASES[basis] : "zero"}.`;
  if (found === null) return `${trim} The margin there is past the limit on what is counted exactly.`;
  const { margin, weakest, weakestAxis, lacks } = found;
  if (margin === null) return trim;
  const on = `on ${listed(axes)}`;
  if (margin > 0)
    return `${trim} The margin there is ${figure(margin)}, ${on}; the weakest direction is mostly ${weakestAxis}.`;
  if (margin === 0)
    return `${trim} There is no margin there, ${on}: it cannot answer any disturbance in one direction, mostly ${weakestAxis}.`;
  const lack = (weight = 1): string => figure(Number(lacks) / weight, 4);
  const short =
    weakest === "fz:-1"
      ? `it lacks ${lack(weights[axes.indexOf("fz")])} N of lift`
      : `it falls short by ${lack()}, mostly along ${weakestAxis}`;
  return `${trim} It is out of reach: ${short}. The margin ${on} is ${figure(margin)}.`;
}
