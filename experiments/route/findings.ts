/** Every number and verdict in the page's prose. */
import { escape, from, op } from "arquero";
import { greatest, max } from "d3";
import { type Interval, listed, type LiveRun, type Row, valueText, wilsonInterval } from "wrenchbench/findings";
import { routeRules } from "wrenchbench/models";

/** One published flight, and ours at the same settings. */
export interface Pair {
  readonly theirs: Row;
  readonly ours: Row;
}

/** The three published flights: one that missed its deadline, one that the model is fitted to, one at double the gain. */
export type Pairs = Readonly<Record<"short" | "baseline" | "candidate", Pair>>;

/** The figures of the baseline flight that the model's five constants were solved for. */
const FITTED = ["distance", "translateTime", "descentTime", "landingTime", "routeTime", "finalError"];
/** A flight has overshot if it passes the end pad by more than this many metres. */
export const OVERSHOOT = 0.1;

const percent = (value: number): string => valueText(value, { unit: "%", digits: 0 });
export const gainText = (gain: unknown): string => Number(gain).toFixed(2);

export function pairsOf(runs: LiveRun, reports: readonly Row[]): Pairs {
  const pair = (name: string): Pair => ({
    theirs: reports.find((report) => report.case === name) as Row,
    ours: runs.row({ case: name }) as Row,
  });
  return { short: pair("short"), baseline: pair("baseline"), candidate: pair("candidate") };
}

/** How far our figure is above the published one, in percent of the published one. */
export function miss({ ours, theirs }: Pair, column: string): number {
  return 100 * (Number(ours[column]) / Number(theirs[column]) - 1);
}

export function answer(runs: LiveRun, { short, baseline, candidate }: Pairs): { headline: string; detail: string } {
  const saving = (side: keyof Pair): number =>
    100 * (1 - Number(candidate[side].translateTime) / Number(baseline[side].translateTime));
  const both = (pair: Pair, column: string): string =>
    `${runs.text(column, pair.ours)} against the published ${runs.text(column, pair.theirs)}`;
  return {
    headline:
      saving("ours") < saving("theirs")
        ? "It saves time, and more than our model can explain."
        : "It saves time, as our model predicts.",
    detail:
      `Doubling the gain shortens the crossing by ${percent(saving("ours"))} in our model, and by ${percent(saving("theirs"))} in the game. ` +
      `At the higher gain we predict a cruising speed of ${both(candidate, "cruiseSpeed")}, a miss of ${percent(Math.abs(miss(candidate, "cruiseSpeed")))} that we have not tuned away. ` +
      `For the flight that missed its ${runs.text("deadline", short.ours)} deadline, we predict a distance of ${both(short, "progress")}.`,
  };
}

/** A row for each figure that the flight's report gave. */
export function comparisonRows(runs: LiveRun, pair: Pair): Row[] {
  const isResult = (column: string): boolean => column in runs.provenance.probe.columns && column !== "outcome";
  return Object.keys(pair.theirs)
    .filter(isResult)
    .map((column) => ({
      figure: runs.label(column),
      theirs: pair.theirs[column],
      ours: Number(pair.ours[column]).toFixed(runs.columns[column].digits),
      miss: pair.theirs.case === "baseline" && FITTED.includes(column) ? "fitted" : miss(pair, column),
    }));
}

/** What the control law asks for while cruising at the flight's speed. */
export function impliedDemand({ gain, cruiseSpeed }: Row): number {
  return Number(gain) * (routeRules.topSpeed - Number(cruiseSpeed));
}

export function demandPuzzle({ baseline, candidate }: Pairs, gains: LiveRun): string {
  const [slow, fast] = [baseline, candidate].map(({ theirs }) => impliedDemand(theirs));
  const verdict =
    fast < slow
      ? "The faster flight had the smaller demand, so no model whose speed simply rises with demand can match both."
      : "The faster flight had the larger demand, as one would expect.";
  const fastest = max(gains.rows, (row) => row.cruiseSpeed as number | null);
  return (
    `While cruising, the demand is the gain times the gap between ${valueText(routeRules.topSpeed, { unit: "m/s" })} and the actual speed. ` +
    `With the published speeds, that is ${slow.toFixed(4)} in the slow flight and ${fast.toFixed(4)} in the fast one. ${verdict} ` +
    `Ours never cruises faster than ${gains.text("cruiseSpeed", fastest)}, because the demand is capped at ${routeRules.topDemand}.`
  );
}

export function otherCauses({ baseline }: Pairs, { slowestReported, fastestReported, filesChanged }: Row): string {
  return (
    `The reports say that in the slow flight the game gave the speed as ${slowestReported} to ${fastestReported} m/s, while the positions gave ${baseline.theirs.cruiseSpeed} m/s. ` +
    `They also say that ${filesChanged} source files changed between the flights.`
  );
}

export function gainLimits(gains: LiveRun): string {
  const capped = gains.rows.find((row) => Number(row.cruiseDemand) > routeRules.topDemand - 1e-9);
  const overshoots = gains.rows.find((row) => Number(row.overshoot) > 0);
  const last = gains.rows[gains.rows.length - 1];
  return [
    capped
      ? `From a gain of ${capped.gain}, the demand is at its cap for the whole cruise, so more gain cannot make the cruise faster.`
      : "At no gain here does the demand stay at its cap.",
    overshoots
      ? `The helicopter first overshoots the pad at a gain of ${overshoots.gain}, and does so by ${gains.text("overshoot", last)} at ${last.gain}.`
      : "No gain here overshoots the pad.",
  ].join(" ");
}

/** All of the seeds at one wind speed and one gain. The shares run from 0 to 1, and the interval is of `finished`. */
export interface WindCell extends Interval {
  readonly wind: number;
  readonly gain: number;
  readonly flights: number;
  readonly completed: number;
  readonly finished: number;
  readonly overshot: number;
}

export function windCells(winds: LiveRun): WindCell[] {
  const cells = from(winds.rows)
    .derive({
      complete: escape((row: Row) => Number(row.outcome === "complete")),
      past: escape((row: Row) => Number(Number(row.overshoot) > OVERSHOOT)),
    })
    .groupby("wind", "gain")
    .rollup({
      flights: op.count(),
      completed: op.sum("complete"),
      finished: op.mean("complete"),
      overshot: op.mean("past"),
    })
    .orderby("wind", "gain")
    .objects() as Omit<WindCell, keyof Interval>[];
  return cells.map((cell) => ({ ...cell, ...(wilsonInterval(cell.completed, cell.flights) as Interval) }));
}

/** The flight of a cell for which `column` is greatest, with "never" as the greatest of all. */
export function worstFlight(winds: LiveRun, { wind, gain }: WindCell, column: string): Row {
  const flights = winds.rows.filter((row) => row.wind === wind && row.gain === gain);
  return flights.find((row) => row[column] === null) ?? (greatest(flights, (row) => row[column]) as Row);
}

export function windSummary(cells: readonly WindCell[], { baseline, candidate }: Pairs): string {
  const byGain = from(cells)
    .groupby("gain")
    .rollup({ flights: op.sum("flights"), completed: op.sum("completed") })
    .orderby("gain")
    .objects() as Pick<WindCell, "gain" | "flights" | "completed">[];
  const inTime = ({ theirs }: Pair): string => {
    const total = byGain.find(({ gain }) => gain === theirs.gain);
    return `${total?.completed} of ${total?.flights} at a gain of ${gainText(theirs.gain)}`;
  };
  const safe = byGain.find(({ flights, completed }) => flights === completed);
  const onset = (wind: number): string => {
    const own = cells.filter((cell) => cell.wind === wind);
    const overshot = own.filter((cell) => cell.overshot > 0);
    const when =
      overshot.length === own.length ? "at every gain" : overshot[0] ? `first at ${overshot[0].gain}` : "at no gain";
    return `${when} in a wind of ${valueText(wind, { unit: "m/s" })}`;
  };
  const spare = Number(baseline.theirs.deadline) - Number(baseline.theirs.translateTime);
  return [
    `The published slow flight had ${valueText(spare, { unit: "s", digits: 1 })} to spare.`,
    `In wind, the flights that complete the route in time are ${inTime(baseline)}, and ${inTime(candidate)}.`,
    safe ? `The lowest gain at which all complete it is ${safe.gain}.` : "At no gain do all complete it.",
    `An overshoot of more than ${OVERSHOOT} m is seen ${listed([...new Set(cells.map(({ wind }) => wind))].map(onset))}.`,
  ].join(" ");
}

/** How the one flight in `run` ended. */
export function flightEnding(run: LiveRun): { headline: string; detail: string } {
  const [row] = run.rows;
  const said = (column: string): string => run.text(column, row);
  if (row.error !== null) return { headline: "Not flown:", detail: `${row.error}.` };
  if (row.outcome === "refused") return { headline: "Refused:", detail: `${row.reason}.` };
  const after = `after ${said("flightTime")}`;
  if (row.outcome === "failed") {
    return { headline: "Failed", detail: `${after}, in the ${row.lastPhase} phase: ${row.reason}.` };
  }
  if (row.outcome === "complete") {
    return {
      headline: "Complete",
      detail: `${after}. It stopped ${said("finalError")} from the centre of the end pad.`,
    };
  }
  const place = `It stopped ${said("finalError")} from its landing point, and ${said("remaining")} from the end pad.`;
  return { headline: "Cancelled,", detail: `and down ${after}. ${place} The route does not count as flown.` };
}

export function cancelSummary(cancels: LiveRun): string {
  const ending = (outcome: string): Row[] => cancels.rows.filter((row) => row.outcome === outcome);
  const worst = max(ending("cancelled"), (row) => Number(row.finalError));
  return (
    `In still air, ${ending("cancelled").length} cancelled flights landed safely and ${ending("failed").length} failed. ` +
    `The worst landing was ${cancels.text("finalError", worst)} from that point, where the rules allow ${routeRules.padRadius} m.`
  );
}
