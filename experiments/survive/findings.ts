/** Every number and verdict in the page's prose. */
import * as aq from "arquero";
import type { Vehicle } from "wrenchbench";
import { counted, listed, type Row, spansText, spansWhere, valueText } from "wrenchbench/findings";

/** A ship's heading counts as held within this many degrees. */
export const SHIP_LIMIT = 2;
const MAX_NAMED = 4;

/** How a flight ended: in place with its heading, in place without it, or out of place. */
export const RESULTS = [
  "Kept its place and heading",
  "Kept its place, lost its heading",
  "Lost its place",
  "Failed",
] as const;
export type Result = (typeof RESULTS)[number];

export function resultOf({ outcome, attitude }: Row): Result {
  if (typeof outcome !== "string") return "Failed";
  if (outcome !== "held" && outcome !== "recovered") return "Lost its place";
  return attitude === "kept" ? "Kept its place and heading" : "Kept its place, lost its heading";
}

const stays = (row: Row): boolean => resultOf(row).startsWith("Kept");
/** A margin of null with no error is unlimited. */
const hasMargin = ({ margin, marginError }: Row): boolean =>
  margin === null ? marginError === null : Number(margin) > 0;
const rounded = (value: unknown): string => valueText(Number(Number(value).toPrecision(5)));

/** The axis to give up for the margin without the heading. A vehicle with no such axis has none. */
export function headingAxis({ axes }: Vehicle): string | undefined {
  return axes.length > 1 ? axes.find((axis) => /^(mz|yaw)$/i.test(axis)) : undefined;
}

/**
 * A row for each failure, the least margin first and the intact vehicle last. `headless` is its margin with the heading
 * given up. The flight's columns are there if `flights` has that failure.
 */
export function failureRows(margins: readonly Row[], flights: readonly Row[] = []): Row[] {
  const all = aq.from([...margins]);
  const whole = all
    .filter(aq.escape((d: Row) => d.ignore === "none"))
    .select("lost", "margin", "weakestAxis", "kind", { error: "marginError" });
  const headless = all.filter(aq.escape((d: Row) => d.ignore !== "none")).select("lost", { margin: "headless" });
  const joined = whole.join_left(headless, "lost");
  const flown = flights.length > 0 ? joined.join_left(aq.from([...flights]).rename({ fail: "lost" }), "lost") : joined;
  const rank = ({ lost, margin }: Row): number =>
    lost === "none" ? Infinity : Number(Number(margin ?? Number.MAX_SAFE_INTEGER).toPrecision(9));
  return (flown.objects() as Row[]).sort((a, b) => rank(a) - rank(b));
}

export const isSingle = (row: Row, { actuators }: Vehicle): boolean => actuators.includes(String(row.lost));

function named(rows: readonly Row[]): string {
  const names = rows.map(({ lost }) => (lost === "none" ? "no failure" : String(lost)));
  return names.length > MAX_NAMED
    ? `${names.slice(0, MAX_NAMED).join(", ")} and ${names.length - MAX_NAMED} more`
    : listed(names);
}

/** "all 6", "none of the 6" or "2 of the 6". */
function share(part: number, whole: number): string {
  return whole === 1 ? `${part} of 1` : part === whole ? `all ${whole}` : `${part || "none"} of the ${whole}`;
}

/** The margins in words. */
export function marginText(vehicle: Vehicle, rows: readonly Row[]): string {
  const intact = rows.find(({ lost }) => lost === "none") as Row;
  if (intact.marginError !== null) return `Its margin could not be found: ${intact.marginError}.`;
  if (intact.margin === null) return "Its actuators have no limits, so its margin has none.";
  if (!hasMargin(intact)) {
    const why = intact.kind === "flat" ? ", because its thrusters cannot move each of its axes independently" : "";
    const state =
      intact.margin === 0 ? "has no margin" : `cannot reach its trim (a margin of ${rounded(intact.margin)})`;
    return `Even intact it ${state}${why}. The weakest direction is mostly ${intact.weakestAxis}.`;
  }
  const singles = rows.filter((row) => isSingle(row, vehicle));
  const doubles = rows.filter((row) => row.lost !== "none" && !isSingle(row, vehicle));
  const left = (some: readonly Row[], kind: string): string =>
    some.some(hasMargin)
      ? `${share(some.filter(hasMargin).length, some.length).replace(/^./, (first) => first.toUpperCase())} ${kind} failures leave it some margin.`
      : `No ${kind} failure leaves it any margin.`;
  const [worst] = singles;
  return [
    `Intact, its margin is ${rounded(intact.margin)}.`,
    intact.kind === "nearly flat" && "That is no more than rounding in its file could give.",
    left(singles, "single"),
    doubles.length > 0 && left(doubles, "double"),
    hasMargin(worst) && `The worst single failure, ${worst.lost}, leaves ${rounded(worst.margin)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The flights through single failures in words, with the settings that they depend on. */
export function flightText(vehicle: Vehicle, rows: readonly Row[]): string {
  const singles = rows.filter((row) => isSingle(row, vehicle) && row.seconds !== undefined);
  if (singles.length === 0) return "";
  const [{ seconds, failAt, detect, yawWeight, radius }] = singles;
  if (Number(failAt) >= Number(seconds))
    return "The flights end before the failure comes, so they say nothing about it.";
  const count = (result: Result): number => singles.filter((row) => resultOf(row) === result).length;
  const told =
    detect === 0
      ? "at once"
      : Number(failAt) + Number(detect) >= Number(seconds)
        ? "only after the flight ends"
        : `after ${valueText(detect, { unit: "s" })}`;
  const [placed, headless] = [singles.filter(stays).length, count("Kept its place, lost its heading")];
  return [
    `In flights of ${valueText(seconds, { unit: "s" })}, with the failure detected ${told} and a yaw weight of ${valueText(yawWeight)},`,
    `it ends within ${valueText(radius, { unit: "m" })} of its place after ${share(placed, singles.length)} single failures.`,
    placed > 0 &&
      (headless === 0
        ? "It keeps its heading in each of those flights."
        : `It loses its heading in ${share(headless, placed)} flights in which it stays.`),
    count("Failed") > 0 && `${counted(count("Failed"), "flight")} failed to run.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** One flight in words. */
export function replayText(fail: string, result: Row): string {
  const verbs: Record<string, string> = {
    held: "stayed in place",
    recovered: "strayed and came back",
    drifted: "drifted away",
    tumbled: "spun up until the flight was stopped",
  };
  const attitudes: Record<string, string> = {
    kept: "kept its heading",
    wandered: "its heading wandered",
    spun: "spun round",
    overturned: "turned over",
  };
  const drift = valueText(Number(Number(result.worstDrift).toPrecision(2)), { unit: "m" });
  const [tilt, heading] = [result.worstTilt, result.worstHeading].map((angle) =>
    valueText(angle, { unit: "°", digits: 0 }),
  );
  const opening = fail === "none" ? "With no failure" : `Without ${fail}`;
  return `${opening}, it ${verbs[String(result.outcome)] ?? "fell"}, and ${attitudes[String(result.attitude)]}. At worst it was ${drift} from its place, tilted by ${tilt} and ${heading} off its heading.`;
}

/** Where the margin predicts the flight, and where it does not. It predicts that place and heading are both kept. */
export function predictionText(rows: readonly Row[]): string[] {
  const flown = rows.filter((row) => resultOf(row) !== "Failed" && row.marginError === null);
  if (flown.length === 0) return ["There is no flight with a margin to compare it with."];
  const whole = (row: Row): boolean => resultOf(row) === "Kept its place and heading";
  const agreeing = flown.filter((row) => hasMargin(row) === whole(row));
  const letDown = flown.filter((row) => hasMargin(row) && !whole(row));
  const lucky = flown.filter((row) => !hasMargin(row) && whole(row));
  const headless = flown.filter((row) => !hasMargin(row) && stays(row) && !whole(row));
  const spunOut = flown.filter((row) => !hasMargin(row) && !stays(row) && Number(row.headless) > 0);
  const foreseen = headless.filter((row) => Number(row.headless) > 0);
  return [
    `A positive margin predicts that the vehicle keeps both its place and its heading, and no margin predicts that it does not. That is right in ${share(agreeing.length, flown.length)} flights.`,
    letDown.length > 0 &&
      `It has a margin, yet loses its place or its heading, with ${named(letDown)}. The margin knows nothing of the detection delay, the thrusters' lag or the steady force.`,
    lucky.length > 0 &&
      `It has no margin, yet keeps both, with ${named(lucky)}. The margin counts every direction, and a flight tests only those in which it is pushed, for as long as it lasts.`,
    headless.length > 0 &&
      `No margin need not mean a fall: with ${named(headless)} it keeps its place and loses its heading. The margin without the heading is positive in ${share(foreseen.length, headless.length)} such cases.`,
    spunOut.length > 0 &&
      `The margin without the heading is no promise either. It is positive with ${named(spunOut)}, where the vehicle still loses its place. That margin says nothing of how fast the vehicle will spin.`,
  ].filter((sentence) => sentence !== false);
}

/** The yaw weights at which the vehicle kept its place at the shortest delay, and at every delay. */
export function mapText(rows: readonly Row[]): string {
  if (rows.every(stays)) return "It keeps its place at every delay and yaw weight on this map.";
  if (!rows.some(stays)) return "It keeps its place at no delay or yaw weight on this map.";
  const delays = rows.map(({ detect }) => Number(detect));
  const [first, last] = [Math.min(...delays), Math.max(...delays)];
  const at = (delay: number): string => {
    const spans = spansText(
      spansWhere(
        rows.filter(({ detect }) => detect === delay),
        ({ yawWeight }) => Number(yawWeight),
        stays,
      ),
    );
    return spans ? `yaw weights of ${spans}` : "none of these yaw weights";
  };
  return `With a delay of ${valueText(first, { unit: "s" })} it keeps its place at ${at(first)}. With ${valueText(last, { unit: "s" })}, it does at ${at(last)}.`;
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
      ({ worstError }) => worstError !== null && Number(worstError) < SHIP_LIMIT,
    ),
  );
  const isOpposite = flightsLow[0] > flightsHigh[0] && shipsHigh[0] > shipsLow[0];
  return [
    `With a rotor lost, the hexarotor keeps its place in ${share(...flightsLow)} flights at a yaw weight of ${low}, and in ${share(...flightsHigh)} at ${high}.`,
    `The ships hold their heading within ${SHIP_LIMIT}° in ${share(...shipsLow)} conditions at ${low}, and in ${share(...shipsHigh)} at ${high}.`,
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
