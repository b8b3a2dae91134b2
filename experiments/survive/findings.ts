/** Every number and verdict in the page's prose. */
import * as aq from "arquero";
import type { Vehicle } from "wrenchbench";
import {
  capital,
  bestOf,
  compareValues,
  counted,
  isAsGood,
  isValue,
  listed,
  outOf,
  type Row,
  sentences,
  spansText,
  spansWhere,
  valueText,
} from "wrenchbench/findings";
import { type Fault, faultName, faultOf } from "./faults.js";

/** A ship's heading counts as held within this many degrees. */
export const SHIP_LIMIT = 2;
const MAX_NAMED = 4;

/** How a flight ended: in place with its heading, in place without it, out of place, or with nothing shown. */
export const RESULTS = [
  "Kept its place and heading",
  "Kept its place, lost its heading",
  "Lost its place, or is losing it",
  "Tested nothing",
  "Failed to run",
] as const;
export type Result = (typeof RESULTS)[number];

export function resultOf({ outcome, attitude }: Row): Result {
  if (typeof outcome !== "string") return "Failed to run";
  if (outcome === "untested") return "Tested nothing";
  if (!["held", "recovered", "arrived"].includes(outcome)) return "Lost its place, or is losing it";
  return attitude === "kept" ? "Kept its place and heading" : "Kept its place, lost its heading";
}

const HIGHER = { better: "higher" } as const;
const stays = (row: Row): boolean => resultOf(row).startsWith("Kept");
const counts = (row: Row): boolean => !["Tested nothing", "Failed to run"].includes(resultOf(row));
const isPositive = (value: Row[string]): boolean => compareValues(value, 0, HIGHER) === "better";
/** A margin of null with no error is unlimited. */
const hasMargin = ({ margin, marginError }: Row): boolean =>
  margin === null ? marginError === null : isPositive(margin);
const rounded = (value: unknown): string => valueText(Number(Number(value).toPrecision(5)));

/** The axis to give up for the margin without the heading. A vehicle with no such axis has none. */
export function headingAxis({ axes, thrusters }: Vehicle): string | undefined {
  if (thrusters) return axes.join() === "mz" ? undefined : "mz";
  return axes.length > 1 ? axes.find((axis) => /^(mz|yaw)$/i.test(axis)) : undefined;
}

/** What sort of failure it is: "none", "loss", "double" for two losses, or "other". */
function sortOf({ actuators }: Vehicle, { fail, wear, stuck }: Fault): string {
  if (wear !== "none" || stuck !== "none") return "other";
  return fail === "none" ? "none" : actuators.includes(fail) ? "loss" : "double";
}

/**
 * A row for each failure, the least margin first and the intact vehicle last. `headless` is its margin with the heading
 * given up. The flight's columns are there if `flights` has that failure.
 */
export function failureRows(vehicle: Vehicle, margins: readonly Row[], flights: readonly Row[] = []): Row[] {
  const keyOf = (row: Row): string => JSON.stringify(faultOf(row));
  const byFault = (rows: readonly Row[]): Map<string, Row> => new Map(rows.map((row) => [keyOf(row), row]));
  const [flown, headless] = [byFault(flights), byFault(margins.filter(({ ignore }) => ignore !== "none"))];
  const rows = margins
    .filter(({ ignore }) => ignore === "none")
    .map((row): Row => {
      const { margin, weakest, weakestAxis, lacks, axes, kind, error: marginError } = row;
      const [fault, without] = [faultOf(row), headless.get(keyOf(row))];
      return {
        ...flown.get(keyOf(row)),
        ...{ ...fault, failure: faultName(vehicle, fault), sort: sortOf(vehicle, fault) },
        ...{ margin, weakest, weakestAxis, lacks, axes, kind, marginError },
        ...(without && { headless: without.margin }),
      };
    });
  const [measured, rest] = [true, false].map((has) =>
    rows.filter((row) => has === (row.sort !== "none" && isValue(row.margin))),
  );
  const rank = ({ margin }: Row): number => Number(Number(margin).toPrecision(9));
  const isIntact = ({ sort }: Row): number => Number(sort === "none");
  return [...measured.sort((a, b) => rank(a) - rank(b)), ...rest.sort((a, b) => isIntact(a) - isIntact(b))];
}

const ofSort = (rows: readonly Row[], ...sorts: string[]): Row[] =>
  rows.filter(({ sort }) => sorts.includes(String(sort)));

function named(rows: readonly Row[]): string {
  const names = rows.map(({ failure }) => String(failure));
  return names.length > MAX_NAMED
    ? `${names.slice(0, MAX_NAMED).join(", ")} and ${names.length - MAX_NAMED} more`
    : listed(names);
}

/** Of some failures: how many leave a margin, and how many have none that could be found. */
function leftText(rows: readonly Row[], noun: string): string {
  const [kept, unknown] = [rows.filter(hasMargin), rows.filter(({ marginError }) => marginError !== null)];
  return sentences(
    kept.length > 0 && `It has some margin after ${outOf(kept.length, rows.length, noun)}.`,
    kept.length === 0 &&
      rows.length > unknown.length &&
      `No ${noun} ${unknown.length > 0 ? "is known to leave" : "leaves"} it any margin.`,
    unknown.length > 0 && `The margin could not be found after ${outOf(unknown.length, rows.length, noun)}.`,
  );
}

function worstText(rows: readonly Row[]): string {
  const { items } = bestOf(rows, ({ margin }) => margin, { better: "lower", share: 1e-4 });
  if (items.length === 0) return "";
  const [{ failure, margin }] = items;
  const ties = items.length > 1 ? `, as with ${counted(items.length - 1, "other")}` : "";
  return `The least margin is ${rounded(margin)}, with ${failure}${ties}.`;
}

/** The margins after losses, in words. */
export function marginText(rows: readonly Row[]): string {
  const [intact] = ofSort(rows, "none");
  if (intact.marginError !== null) return `Its margin could not be found: ${intact.marginError}.`;
  if (intact.margin === null) return "Its actuators have no limits, so its margin has none.";
  const axes = listed(String(intact.axes).split("+"));
  if (intact.margin === 0) {
    const why = intact.kind === "flat" ? ", because its thrusters cannot move each of those independently" : "";
    return `Even intact it has no margin on ${axes}${why}. The weakest direction is mostly ${intact.weakestAxis}.`;
  }
  if (!hasMargin(intact)) {
    const lack = intact.weakest === "fz:-1" ? "it lacks lift" : `it falls short mostly along ${intact.weakestAxis}`;
    return `Even intact it cannot reach its trim: ${lack}, by ${rounded(intact.lacks)}.`;
  }
  const losses = ofSort(rows, "loss");
  return sentences(
    `Intact, its margin is ${rounded(intact.margin)}, on ${axes}.`,
    intact.kind === "nearly flat" && "That is no more than rounding in its file could give.",
    leftText(losses, "single failure"),
    losses.some(hasMargin) && worstText(losses),
    leftText(ofSort(rows, "double"), "double failure"),
  );
}

/** After how many of these failures it stays, and how many of the flights show nothing. */
function staysText(flown: readonly Row[], noun: string): string {
  const count = (result: Result): number => flown.filter((row) => resultOf(row) === result).length;
  const [placed, headless, untested, failed] = [
    flown.filter(stays).length,
    ...RESULTS.filter((_, k) => k === 1 || k > 2).map(count),
  ];
  const isLate = Number(flown[0].failAt) >= Number(flown[0].seconds);
  return sentences(
    flown.some(counts)
      ? `it keeps its place after ${outOf(placed, flown.length, noun)}.`
      : `no ${noun} was put to the test.`,
    placed > 0 &&
      (headless === 0
        ? "It keeps its heading whenever it stays."
        : `It loses its heading in ${outOf(headless, placed, "flight")} in which it stays.`),
    untested > 0 &&
      (isLate
        ? "The flights end before the failure comes."
        : `${capital(outOf(untested, flown.length, "flight"))} tested nothing: the failure came too late, or nothing pushed the way that it matters.`),
    failed > 0 && `${counted(failed, "flight")} failed to run.`,
  );
}

const flownOf = (rows: readonly Row[], sort: string): Row[] =>
  ofSort(rows, sort).filter(({ seconds }) => seconds !== undefined);

/** The flights through single losses in words, with the settings that they depend on. */
export function flightText(rows: readonly Row[]): string {
  const flown = flownOf(rows, "loss");
  if (flown.length === 0) return "";
  const [{ seconds, failAt, detect, yawWeight, radius, allocator }] = flown;
  const isNeverTold = Number(failAt) + Number(detect) >= Number(seconds);
  const told =
    detect === 0 ? "at once" : isNeverTold ? "only after the flight ends" : `after ${valueText(detect, { unit: "s" })}`;
  const method = allocator === "px4" ? "PX4's allocator" : `a yaw weight of ${valueText(yawWeight)}`;
  const settings = `the failure detected ${told}, ${valueText(radius, { unit: "m" })} of drift allowed and ${method}`;
  return `In flights of ${valueText(seconds, { unit: "s" })}, with ${settings}, ${staysText(flown, "single failure")}`;
}

/** Worn, runaway and jammed actuators, beside the losses. */
export function otherText(rows: readonly Row[]): string {
  const [others, flown] = [ofSort(rows, "other"), flownOf(rows, "other")];
  if (others.length === 0) return "";
  const least = (some: readonly Row[]): Row[string] =>
    bestOf(some, ({ margin }) => margin, { better: "lower" }).items[0]?.margin ?? null;
  const [other, loss] = [least(others), least(ofSort(rows, "loss"))];
  const standing = isValue(other) && isValue(loss) && compareValues(other, loss, { ...HIGHER, share: 1e-4 });
  return sentences(
    leftText(others, "such fault"),
    worstText(others),
    standing === "worse" && "That is less than after any single loss.",
    flown.length > 0 && `In flight, ${staysText(flown, "such fault")}`,
  );
}

/** Whether the flights need a push before they can test every failure. */
export function needsPush(rows: readonly Row[]): boolean {
  return rows.some(({ outcome, forceX, forceY }) => outcome === "untested" && forceX === 0 && forceY === 0);
}

const OUTCOMES: Readonly<Record<string, string>> = {
  held: "stayed in place",
  recovered: "strayed and came back",
  arrived: "reached its target",
  untested: "stayed, but that shows nothing: the fault came too late, or nothing pushed the way that it matters",
  drifting: "was still moving away when the flight ended",
  drifted: "drifted away",
  missed: "did not reach its target",
  fell: "fell",
  tumbled: "spun up until the flight was stopped",
};
const ATTITUDES: Readonly<Record<string, string>> = {
  kept: "It kept to its heading.",
  wandered: "Its heading wandered.",
  spun: "It spun round.",
  overturned: "It turned over.",
};

/** One flight in words. `point` holds its parameters. */
export function replayText(vehicle: Vehicle, point: Row, result: Row): string {
  const { outcome, attitude, arrived, worstDrift } = result;
  const drift =
    Number(worstDrift) < 0.001
      ? "under 1\u00a0mm"
      : valueText(Number(Number(worstDrift).toPrecision(2)), { unit: "m" });
  const [tilt, heading] = [result.worstTilt, result.worstHeading].map((angle) =>
    valueText(angle, { unit: "°", digits: 0 }),
  );
  const faults = faultName(vehicle, faultOf(point));
  const opening = point.events === "none" ? faults : `${faults === "no failure" ? "" : `${faults}, and `}those events`;
  const when = outcome === "arrived" ? ` after ${valueText(arrived, { unit: "s", digits: 1 })}` : "";
  const isSent = [point.targetX, point.targetY, point.targetZ].some((part) => part !== 0);
  return sentences(
    `With ${opening}, it ${OUTCOMES[String(outcome)]}${when}.`,
    ATTITUDES[String(attitude)],
    `At worst it was ${drift} from its ${isSent ? "course" : "place"}, tilted by ${tilt} and ${heading} off its heading.`,
  );
}

/** Where the margin predicts the flight, and where it does not. It predicts that place and heading are both kept. */
export function predictionText(rows: readonly Row[]): string[] {
  const flown = rows.filter((row) => counts(row) && row.marginError === null);
  if (flown.length === 0) return ["No flight tested a failure whose margin is known."];
  const whole = (row: Row): boolean => resultOf(row) === "Kept its place and heading";
  const agreeing = flown.filter((row) => hasMargin(row) === whole(row));
  const letDown = flown.filter((row) => hasMargin(row) && !whole(row));
  const lucky = flown.filter((row) => !hasMargin(row) && whole(row));
  const headless = flown.filter((row) => !hasMargin(row) && stays(row) && !whole(row));
  const spunOut = flown.filter((row) => !hasMargin(row) && !stays(row) && isPositive(row.headless));
  const foreseen = headless.filter((row) => isPositive(row.headless));
  const aside = rows.length - flown.length;
  return [
    sentences(
      `A positive margin predicts that the vehicle keeps both its place and its heading, and no margin predicts that it does not. That is right in ${outOf(agreeing.length, flown.length, "flight")}.`,
      aside > 0 && `Another ${aside} tested nothing or gave no result, and ${aside === 1 ? "is" : "are"} not counted.`,
    ),
    letDown.length > 0 &&
      `It has a margin, yet loses its place or its heading, with ${named(letDown)}. The margin knows nothing of the detection delay, the thrusters' lag or the steady force.`,
    lucky.length > 0 &&
      `It has no margin, yet keeps both, with ${named(lucky)}. The margin counts every direction, and a flight tests only those in which it is pushed, for as long as it lasts.`,
    headless.length > 0 &&
      `No margin need not mean a fall: with ${named(headless)} it keeps its place and loses its heading. The margin without the heading is positive in ${outOf(foreseen.length, headless.length, "such case")}.`,
    spunOut.length > 0 &&
      `The margin without the heading is no promise. It is positive with ${named(spunOut)}, where the vehicle still loses its place. That margin says nothing of how fast the vehicle will spin.`,
  ].filter((sentence) => sentence !== false);
}

const MAP_WEIGHTS = [0.01, 0.03, 0.1, 0.3, 1, 3, 10];

/** The map's delays and yaw weights: round ones that reach at least as far as the reader's own, and the reader's own. */
export function mapGrid({ detect, yawWeight }: Row): { detect: string; yawWeight: string } {
  const ladder = Array.from({ length: 24 }, (_, k) => Number(`${[1, 2, 5][k % 3]}e${Math.floor(k / 3) - 1}`));
  const top = Math.max(
    3,
    ladder.findIndex((delay) => delay >= Number(detect)),
  );
  const withOwn = (values: readonly number[], own: Row[string]): string =>
    [...new Set([...values, Number(own)])].sort((a, b) => a - b).join();
  return {
    detect: withOwn([0, ...ladder.slice(top - 3, top + 1)], detect),
    yawWeight: withOwn(MAP_WEIGHTS, yawWeight),
  };
}

/** The yaw weights at which the vehicle kept its place: at the shortest delay, at the reader's own, and at the longest. */
export function mapText(rows: readonly Row[], own: number): string {
  if (!rows.some(counts)) return "No flight on this map tested the failure.";
  if (rows.every(stays)) return "It keeps its place at every delay and yaw weight on this map.";
  const doubt =
    !rows.every(counts) &&
    `${capital(outOf(rows.filter((row) => !counts(row)).length, rows.length, "flight"))} showed nothing.`;
  if (!rows.some(stays)) return sentences("It keeps its place at no delay or yaw weight on this map.", doubt);
  const delays = rows.map(({ detect }) => Number(detect));
  const at = (delay: number): string => {
    const cells = rows.filter(({ detect }) => detect === delay);
    const spans = spansText(spansWhere(cells, ({ yawWeight }) => Number(yawWeight), stays));
    const weights = spans ? `yaw weights of ${spans}` : "none of these yaw weights";
    return `With ${delay === own ? "your" : "a"} delay of ${valueText(delay, { unit: "s" })} it keeps its place at ${weights}.`;
  };
  return sentences(...[...new Set([Math.min(...delays), own, Math.max(...delays)])].map(at), doubt);
}

/** For each ship and yaw weight, the largest heading error over its conditions. */
export function worstByWeight(ships: readonly Row[]): Row[] {
  return aq
    .from([...ships])
    .groupby("ship", "w")
    .rollup({ worstError: aq.op.max("worstError") })
    .objects() as Row[];
}

/** The hexarotor's answer to "how much should yaw count?", beside the ships'. */
export function contrastText(hexarotor: readonly Row[], ships: readonly Row[]): string {
  const weights = ships.map(({ w }) => Number(w));
  const [low, high] = [Math.min(...weights), Math.max(...weights)];
  const count = (rows: readonly Row[], test: (row: Row) => boolean): [number, number] => [
    rows.filter(test).length,
    rows.length,
  ];
  const [flightsLow, flightsHigh] = [low, high].map((weight) =>
    count(
      hexarotor.filter(({ yawWeight }) => yawWeight === weight),
      stays,
    ),
  );
  const [shipsLow, shipsHigh] = [low, high].map((weight) =>
    count(
      ships.filter(({ w }) => w === weight),
      ({ worstError }) => isAsGood(worstError, SHIP_LIMIT, { better: "lower" }),
    ),
  );
  const isOpposite = flightsLow[0] > flightsHigh[0] && shipsHigh[0] > shipsLow[0];
  return [
    `With a rotor lost, the hexarotor keeps its place in ${outOf(...flightsLow, "flight")} at a yaw weight of ${low}, and in ${outOf(...flightsHigh, "flight")} at ${high}.`,
    `The ships hold their heading within ${SHIP_LIMIT}° in ${outOf(...shipsLow, "condition")} at ${low}, and in ${outOf(...shipsHigh, "condition")} at ${high}.`,
    isOpposite
      ? "So the hexarotor should put yaw last, and the ships should put it first."
      : "So here the two do not want opposite weights.",
  ].join(" ");
}

/** Our margins for the hexarotor beside the published ones. */
export function publishedText(margins: readonly Row[], published: readonly Row[]): string {
  const whole = margins.filter(({ ignore }) => ignore === "none");
  const intact = whole.find(({ lost }) => lost === "none")?.margin;
  const singles = whole
    .filter(({ lost }) => lost !== "none" && !String(lost).includes("+"))
    .map(({ margin }) => Number(margin));
  const [theirsIntact, theirsLost] = [0, 1].map((lost) =>
    valueText(published.find(({ rotorsLost }) => rotorsLost === lost)?.margin),
  );
  return `They give ${theirsIntact} intact and ${theirsLost} with any one rotor lost; here it is ${rounded(intact)}, and at most ${rounded(Math.max(...singles))}.`;
}
