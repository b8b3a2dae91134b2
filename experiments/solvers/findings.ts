/** Every number and verdict in the page's prose. */
import { escape, from, op } from "arquero";
import { extent, greatest, max } from "d3";
import {
  bestOf,
  counted,
  failureNote,
  listed,
  type LiveRun,
  type Row,
  sentences,
  valueText,
} from "wrenchbench/findings";

/** A solver, as it is declared. */
export interface Declared {
  readonly name: string;
  readonly label?: string;
  readonly doc?: string;
}

/** One solver's results over every ship of a run. */
export type Standing = {
  readonly solver: string;
  readonly label: string;
  readonly doc: string;
  /** Solvers that are always optimal share first place. One that failed has none. */
  readonly rank: number | null;
  readonly demands: number;
  readonly notOptimal: number;
  readonly notOptimalShare: number | null;
  readonly meanExcess: number | null;
  readonly worstExcess: number | null;
  readonly mostIterations: number | null;
  readonly error: string | null;
};

export interface Timing {
  readonly solver: string;
  readonly thrusters: number;
  /** Smooth demands from a warm start, or else random ones from a cold start. */
  readonly warm: boolean;
  readonly micros: number;
}

/** A ship faces a direction when its nose is within this many degrees of it, as the `hold` probe has it. */
export const FACING = 2;
/** The thrusters of the Djinni, whose times the prose gives. */
const DJINNI_THRUSTERS = 8;

const percent = (value: number | null): string => valueText(value, { unit: "%", digits: 1 });
const seconds = (value: unknown): string => valueText(Number(value), { unit: "s", digits: 2 });
const micros = (value: number): string => valueText(Number(value.toPrecision(2)), { unit: "µs" });
const labelOf = (solvers: readonly Declared[], name: unknown): string =>
  solvers.find((solver) => solver.name === name)?.label ?? String(name);

/** A cost to two digits, since costs span many powers of ten. */
export function costText(cost: unknown): string {
  if (typeof cost !== "number") return "failed";
  const text = cost !== 0 && Math.abs(cost) < 0.01 ? cost.toExponential(1) : String(Number(cost.toPrecision(2)));
  return text.replace(/^-/, "−");
}

/** The solvers of a run of the `solve` probe, from the least mean excess cost to the most. */
export function ranking(rows: readonly Row[], solvers: readonly Declared[]): Standing[] {
  const totals = from(rows)
    .groupby("solver")
    .rollup({
      demands: op.sum("demands"),
      notOptimal: op.sum("notOptimal"),
      meanExcess: op.mean("meanExcess"),
      worstExcess: op.max("worstExcess"),
      mostIterations: op.max("mostIterations"),
      error: op.any("error"),
    })
    .derive({ score: escape((d: Row) => (d.error ? Infinity : d.notOptimal === 0 ? 0 : d.meanExcess)) })
    .orderby("score")
    .objects() as (Standing & { score: number })[];
  return totals.map(({ score, ...total }) => ({
    ...total,
    label: labelOf(solvers, total.solver),
    doc: solvers.find(({ name }) => name === total.solver)?.doc ?? "",
    ...(total.error
      ? { rank: null, notOptimalShare: null, meanExcess: null, worstExcess: null, mostIterations: null }
      : {
          rank: 1 + totals.filter((other) => other.score < score).length,
          notOptimalShare: (100 * total.notOptimal) / total.demands,
          error: null,
        }),
  }));
}

export function answer(standings: readonly Standing[]): { headline: string; detail: string } {
  const names = (some: readonly Standing[]): string => listed(some.map(({ label }) => `“${label}”`));
  const finished = standings.filter(({ rank }) => rank !== null);
  const exact = finished.filter(({ notOptimal }) => notOptimal === 0);
  const inexact = finished.filter(({ notOptimal }) => notOptimal > 0);
  const [least, most] = extent(inexact, ({ notOptimalShare }) => notOptimalShare ?? 0).map((end) => percent(end ?? 0));
  const nearest = bestOf(inexact, ({ meanExcess }) => meanExcess, { better: "lower" });
  const parts = [
    exact.length > 0 &&
      `${names(exact)} ${exact.length > 1 ? "are" : "is"} optimal for all ${counted(exact[0].demands, "demand")}.`,
    inexact.length > 0 &&
      `The ${exact.length > 0 ? "others" : "solvers"} miss the optimum for ${least === most ? least : `${least} to ${most}`} of the demands.`,
    nearest.matters &&
      `Of those, ${names(nearest.items)} ${nearest.items.length > 1 ? "come" : "comes"} nearest to it on average.`,
    ...standings.map(({ label, error }) => error && `“${label}” failed, and is not ranked: ${error}`),
  ];
  const headline =
    finished.length === 0
      ? "No solver finished."
      : `${exact.length} of the ${counted(standings.length, "solver")} always ${exact.length === 1 ? "finds" : "find"} the best throttles here.`;
  return { headline, detail: sentences(...parts) };
}

/** The ships of a run, in its order, each with its number of thrusters. */
export function shipList(rows: readonly Row[]): string {
  const ships = from(rows)
    .groupby("case")
    .rollup({ thrusters: op.max("actuators") })
    .objects() as Row[];
  return listed(ships.map((ship) => `${ship.case} (${counted(Number(ship.thrusters ?? 0), "thruster")})`));
}

/** Whether a run has the conditions that the published figures are compared with. */
export function isAsPublished(run: LiveRun, stock: LiveRun): boolean {
  return ["w", "reach", "stream", "demands"].every((name) => run.rows[0][name] === stock.rows[0][name]);
}

/** When the nose comes to face the wanted direction and stays there to the end of the trace; null if it does not. */
export function settleTime(trace: readonly Row[]): number | null {
  const isAway = ({ heading, lookHeading }: Row): boolean => {
    const turns = (Number(heading) - Number(lookHeading)) / 360;
    return 360 * Math.abs(turns - Math.round(turns)) > FACING;
  };
  const settled = trace[trace.findLastIndex(isAway) + 1];
  return settled ? Number(settled.time) : null;
}

/** A flight's row, with its `settleTime` and that in words. A flight that failed has no trace. */
export function withSettling(row: Row, trace: readonly Row[] = []): Row {
  const time = settleTime(trace);
  const limit = `not within ${valueText(row.seconds, { unit: "s" })}`;
  const passed = row.alignTime === null ? "" : ` (swings past at ${seconds(row.alignTime)})`;
  return { ...row, settleTime: time, settling: row.error ? "failed" : time === null ? limit + passed : seconds(time) };
}

/** What the choice of solver does to one manoeuvre. `flown` has a row for each solver, from `withSettling`. */
export function flightSummary(flown: readonly Row[], solvers: readonly Declared[]): string {
  const names = (rows: readonly Row[]): string => listed(rows.map((row) => `“${labelOf(solvers, row.solver)}”`));
  const finished = flown.filter(({ error }) => !error);
  const range = (rows: readonly Row[], column: string, text: (value: number) => string): string => {
    const [least, most] = extent(rows, (row) => Number(row[column])).map((end) => text(end ?? 0));
    const worst = rows.filter((row) => text(Number(row[column])) === most);
    return least === most ? least : `from ${least} to ${most}, the most with ${names(worst)}`;
  };
  const parts = [];
  if (finished.length > 0 && finished[0].look === 0) {
    const speed = (value: number): string => valueText(value, { unit: "m/s", digits: 1 });
    const angle = (value: number): string => valueText(value, { unit: "°", digits: 1 });
    parts.push(`The sideways speed that it gains is ${range(finished, "gainRight", speed)}.`);
    parts.push(`Its heading strays by ${range(finished, "worstError", angle)}.`);
  } else if (finished.length > 0) {
    const settled = finished.filter((row) => row.settleTime !== null);
    const unsettled = finished.filter((row) => row.settleTime === null);
    const limit = valueText(finished[0].seconds, { unit: "s" });
    if (settled.length === 0) parts.push(`No solver finishes the turn within ${limit}.`);
    else parts.push(`The turn takes ${range(settled, "settleTime", seconds)}.`);
    if (settled.length > 0 && unsettled.length > 0) {
      parts.push(`With ${names(unsettled)} it is not finished within ${limit}.`);
    }
  }
  return sentences(...parts, failureNote(flown));
}

/** What a warm start saves on the Djinni. */
export function warmStarts(starts: LiveRun): string {
  const row = (stream: string, start: string): Row | undefined => starts.row({ case: "Djinni", stream, start });
  const both = (stream: string): string => {
    const [warm, cold] = ["warm", "cold"].map((start) => starts.text("meanIterations", row(stream, start)));
    return `${warm} iterations from a warm start, against ${cold} from a cold one`;
  };
  return `On smooth demands, the Djinni's solve takes on average ${both("smooth")}. On random demands it takes ${both("random")}. ${failureNote(starts.rows)}`.trim();
}

/** The first intact row of each size of problem, from the smallest. */
export function sizesOf(rows: readonly Row[]): Row[] {
  return from(rows.filter(({ error }) => !error))
    .dedupe("actuators")
    .orderby("actuators")
    .objects() as Row[];
}

/** The Djinni's times in this browser, for the allocator's default solver and for the slowest. */
export function timeSummary(timings: readonly Timing[], solvers: readonly Declared[]): string {
  const djinni = timings.filter(({ thrusters }) => thrusters === DJINNI_THRUSTERS);
  const [cold, warm] = [false, true].map((start) => djinni.filter((timing) => timing.warm === start));
  const slowest = greatest(cold, (timing) => timing.micros);
  if (!slowest) return "The solvers are timed once this section is in view, which takes a few seconds.";
  return (
    `On this machine, “${labelOf(solvers, cold[0].solver)}” solves the Djinni's problem in ${micros(cold[0].micros)} cold and ${micros(warm[0].micros)} warm. ` +
    `The slowest from a cold start is “${labelOf(solvers, slowest.solver)}”, at ${micros(slowest.micros)}.`
  );
}

export function publishedTimes([{ fastest, slowest, mostColumns }]: readonly Row[]): string {
  return `The source's active set, in C# on another machine, took ${fastest} to ${slowest} µs for up to ${mostColumns} thrusters.`;
}

/** The most that leaving every throttle at zero can cost, which no sensible answer's excess passes. */
export function costOfNothing({ w, reach }: Row): number {
  return Number(reach) ** 2 * (2 + Number(w) ** 2);
}

export function scaleNote(run: LiveRun, reports: readonly Row[]): string {
  const theirs = max(reports, (report) => Number(report.worstExcess)) ?? 0;
  const ours = costOfNothing(run.rows[0]);
  return theirs > ours
    ? `The published worst excess, ${costText(theirs)}, must be on another scale: here even doing nothing costs at most ${costText(ours)}.`
    : "";
}
