/** Every number and verdict in the page's prose. */
import { escape, from, op } from "arquero";
import { extent, groups, least } from "d3";
import {
  counted,
  failureNote,
  listed,
  type LiveRun,
  outOf,
  type Row,
  sentences,
  valueText,
} from "wrenchbench/findings";

export type Point = [number, number];

/** Where the planner expects one candidate to lead. */
export interface Prediction {
  readonly label: string;
  readonly score: number;
  readonly winner: boolean;
  readonly path: Point[];
}

export interface Replan {
  readonly time: number;
  /** How far ahead it flew its candidates, in seconds: each time that it did so, and the time that decided. */
  readonly spans: readonly number[];
  readonly span: number;
  /** Those of the span that decided. */
  readonly predictions: readonly Prediction[];
}

/** Both pilots' times to one target. Null if the pilot did not arrive. */
export interface Race {
  readonly lost: string;
  readonly bearing: number;
  readonly planner: number | null;
  readonly point: number | null;
  /** The planner's row of the run, which has every setting of the race. */
  readonly row: Row;
}

/** The means over all bearings at one value of a setting. */
export interface Tuned {
  readonly setting: string;
  readonly value: number;
  readonly time: number;
  readonly solves: number;
  /** How many flights did not arrive. Each counts as the time limit. */
  readonly unfinished: number;
}

export const PILOT_NAMES: Readonly<Record<string, string>> = { planner: "Planner", point: "Simple pilot" };

const count = (value: unknown): string => Number(value).toLocaleString("en");
const percent = (value: unknown): string => valueText(Number(value), { unit: "%" });
const seconds = (value: unknown, digits?: number): string => valueText(Number(value), { unit: "s", digits });

/** A time to arrive, or that there was none within the row's time limit. */
export function arrivalText(time: unknown, { seconds: limit, error }: Row): string {
  return error ? "failed" : time === null ? `not there in ${seconds(limit)}` : seconds(time, 2);
}

export function lostText(lost: unknown): string {
  return lost === "none" ? "intact" : `without ${listed(String(lost).split("+"))}`;
}

/** From the two rows of the ruling's `coverage` table: light damage, and every damage to a Djinni. */
export function answer([light, heavy]: readonly Row[]): { headline: string; detail: string } {
  const arrives = ({ onlyPoint, pointArrives }: Row): string =>
    `in ${outOf(Number(pointArrives) - Number(onlyPoint), Number(pointArrives), "race")} that the simple pilot finishes`;
  const keepsUp = (row: Row): string => `is at most 10 % slower in ${percent(row.withinTenPercent)} of them`;
  const onlyPlanner = Number(heavy.plannerArrives) - Number(heavy.pointArrives) + Number(heavy.onlyPoint);
  return {
    headline:
      Number(heavy.plannerArrives) > Number(heavy.pointArrives)
        ? "Yes: the planner brings in ships that the simple pilot cannot."
        : "The planner brings in no more ships than the simple pilot.",
    detail:
      `Over every way to damage a Longinus and every single loss on a Djinni, with ${seconds(light.timeLimit)} allowed, it arrives ${arrives(light)}, and ${keepsUp(light)}. ` +
      `Over every way to damage a Djinni, with ${seconds(heavy.timeLimit)} allowed, it arrives ${arrives(heavy)}, and ${keepsUp(heavy)}. ` +
      `There it also finishes ${counted(onlyPlanner, "race")} that the simple pilot does not.`,
  };
}

function candidateLabel({ kind, lookHeading, kept }: Row): string {
  const heading = `face ${Math.round(Number(lookHeading)) + 0}°`.replace("-", "−");
  const label = kind === "point" ? "as the simple pilot" : kind === "track" ? "follow the error" : heading;
  return kept ? `${label} (current)` : label;
}

/** The trace of the `plans` probe, a replan at a time. */
export function replansOf(trace: readonly Row[]): Replan[] {
  return groups(trace, (row) => Number(row.time)).map(([time, rows]) => {
    const span = Number(rows.find(({ winner }) => winner)?.lookSpan);
    const predictions = rows
      .filter(({ lookSpan }) => lookSpan === span)
      .map((row) => ({
        label: candidateLabel(row),
        score: Number(row.score),
        winner: Boolean(row.winner),
        path: String(row.path)
          .split(" ")
          .map((pair) => pair.split(",").map(Number) as Point),
      }));
    return { time, span, spans: [...new Set(rows.map(({ lookSpan }) => Number(lookSpan)))], predictions };
  });
}

export function replanSummary(replan: Replan | undefined): string {
  const winner = replan?.predictions.find((prediction) => prediction.winner);
  if (!replan || !winner) return "The ship starts at its target, so there is nothing to plan.";
  const { time, spans, span, predictions } = replan;
  const decided = spans.length > 1 ? `, and went by the ${seconds(span)} prediction` : "";
  return (
    `At ${seconds(time, 2)}, the planner looked ${listed(spans.map((each) => seconds(each)))} ahead${decided}. ` +
    `Of ${counted(predictions.length, "candidate")}, it chose “${winner.label}”, which scored ${seconds(winner.score, 2)}.`
  );
}

/** Where a flight's target lies, in its trace's axes. */
export function targetOf({ bearing, range }: Row): Point {
  const angle = (Number(bearing) * Math.PI) / 180;
  return [Number(range) * Math.sin(angle), Number(range) * Math.cos(angle)];
}

export const countLost = ({ lost }: Pick<Race, "lost">): number => (lost === "none" ? 0 : lost.split("+").length);

/** Pairs the two pilots' rows, the least damaged first. */
export function racesOf(rows: readonly Row[]): Race[] {
  const flights = (pilot: string): object[] =>
    rows.flatMap((row) => {
      const { ship, lost, bearing, arriveTime } = row;
      return row.pilot === pilot
        ? [{ ship, lost, bearing, [pilot]: arriveTime, ...(pilot === "planner" && { row }) }]
        : [];
    });
  return from(flights("planner"))
    .join(from(flights("point")), [["ship", "lost", "bearing"]])
    .derive({ losses: escape(countLost) })
    .orderby("losses")
    .objects() as Race[];
}

/** From the ruling's `recipes` table. */
export function recipeSummary(recipes: readonly Row[]): string {
  const text = (row: Row): string =>
    `keeps within 10 % of the simple pilot in ${percent(row.withinTenPercent)}, and fails to arrive in ${row.never === 0 ? "none" : count(row.never)}`;
  const [first, last] = [recipes[0], recipes[recipes.length - 1]];
  return `Of the ${counted(Number(first.races), "race")} in the table below, the recipe as published ${text(first)}. With all our changes, it ${text(last)}.`;
}

/** A run of `planner_tuning`, as means. Flights that failed are left out. */
export function tuningMeans(rows: readonly Row[]): Tuned[] {
  const flown = rows.filter(({ error }) => !error);
  if (flown.length === 0) return [];
  return from(flown)
    .derive({
      setting: escape((row: Row) => row.case),
      value: escape((row: Row) => row[String(row.case)]),
      taken: escape((row: Row) => row.arriveTime ?? row.seconds),
    })
    .groupby("setting", "value")
    .rollup({ time: op.mean("taken"), solves: op.mean("solves"), unfinished: op.invalid("arriveTime") })
    .objects() as Tuned[];
}

export function tuningSummary({ rows }: LiveRun): string {
  const means = tuningMeans(rows);
  const unfinished = rows.filter(({ arriveTime, error }) => arriveTime === null && !error).length;
  const [quickest, slowest] = extent(means, ({ time }) => time).map((time) => seconds(time, 2));
  const limit = seconds(rows[0].seconds);
  const parts =
    unfinished === rows.length
      ? [`No setting gets this ship there within ${limit}.`]
      : [
          means.length > 0 &&
            `Over these settings, the mean time to arrive ${quickest === slowest ? `is ${quickest}` : `runs from ${quickest} to ${slowest}`}.`,
          unfinished > 0 &&
            `${count(unfinished)} of the ${counted(rows.length, "flight")} did not arrive, and each counts as ${limit}. A red dot has some, so its mean is too low.`,
        ];
  return sentences(...parts, failureNote(rows));
}

/** How far predictions miss, beside the published range. `name` gives a ship's name. */
export function missSummary(forecast: LiveRun, report: Row, name: (ship: string) => string): string {
  const at = (substeps: unknown): Row[] => forecast.rows.filter((row) => row.substeps === substeps);
  const ends = (rows: readonly Row[]): number[] => extent(rows, (row) => Number(row.miss)).map(Number);
  const text = (miss: unknown): string => forecast.text("miss", Number(miss));
  const realTicks = Math.round(Number(forecast.rows[0].horizon) / Number(forecast.rows[0].dt));
  const [smallest, largest] = ends(at(report.substeps));
  const closest = least(at(report.substeps), (row) => Number(row.miss));
  return sentences(
    `With ${realTicks} steps, each is one real tick, and the worst miss is ${text(ends(at(realTicks))[1])}.`,
    `With ${report.substeps} steps, the miss runs from ${text(smallest)} to ${text(largest)}; the source gives ${report.least} to ${report.most} m.`,
    smallest < Number(report.least) &&
      `The smallest, which is under that range, is the ${name(String(closest?.ship))}'s.`,
    largest > Number(report.most) && "The largest is over that range.",
  );
}

/** From the ruling's `baseline` table, whose first row is the intact ship. */
export function baselineSummary(baseline: readonly Row[]): string {
  const matches = (column: string): string =>
    `${baseline.filter((row) => row[column] === row.published).length} of the ${baseline.length}`;
  const [{ published, withLimit }] = baseline;
  return (
    `With the speed limit lifted, ${matches("noLimit")} results match the published ones; with it in force, ${matches("withLimit")} do. ` +
    `The source asks the planner to come within 10\u00a0% of ${seconds(published, 2)} with the limit in force, where the simple pilot takes ${seconds(withLimit, 2)}.`
  );
}
