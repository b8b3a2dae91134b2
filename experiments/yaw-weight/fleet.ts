/** The fleet's strafes, counted by weight and by ship. */
import { flatGroup, greatest, groups, least } from "d3";
import { counted, failureNote, type Row, sentences } from "wrenchbench/findings";
import { keepsHeading, type Outcome, outcomeOf, type StrafeLimits } from "./strafe.js";

/** How the fleet does at one weight. */
export interface Tally {
  readonly w: number;
  readonly conditions: number;
  /** In how many the heading is kept, whether or not the ship moves. */
  readonly headingKept: number;
  /** In how many the heading is kept and the ship moves. */
  readonly held: number;
}

export function talliesOf(rows: readonly Row[], limits: StrafeLimits): Tally[] {
  return groups(rows, ({ w }) => Number(w)).map(([w, flights]) => ({
    w,
    conditions: flights.length,
    headingKept: flights.filter((row) => keepsHeading(row, limits)).length,
    held: flights.filter((row) => outcomeOf(row, limits) === "held").length,
  }));
}

/** One ship with one kind of damage. */
export const hullKey = ({ ship, lost }: Row): string => JSON.stringify([ship, lost]);

export const conditionKey = (row: Row): string =>
  JSON.stringify([hullKey(row), row.physics, row.dt, row.supply, row.thrusterLag, row.mainLag, row.rotation]);

const unflyable = (rows: readonly Row[]): Row[][] =>
  groups(rows, conditionKey)
    .map(([, flights]) => flights)
    .filter((flights) => flights.every(({ error }) => error !== null));

/** The flights of the conditions that can be flown at some weight. The others, such as a drive with momentum, judge none. */
export function flyable(rows: readonly Row[]): readonly Row[] {
  const leftOut = new Set(rows.some(({ error }) => error !== null) ? unflyable(rows).flat() : []);
  return rows.filter((row) => !leftOut.has(row));
}

/** What `flyable` leaves out and why, and then any other flights that failed. */
export function unflyableNote(rows: readonly Row[]): string {
  const leftOut = unflyable(rows);
  return sentences(
    leftOut.length > 0 &&
      `We leave out ${counted(leftOut.length, "condition")} that could not be flown. The first: ${leftOut[0][0].error}.`,
    failureNote(flyable(rows)),
  );
}

/** Whether the weight changes any of these flights. It changes none under a controller that has no weight. */
export function weightMatters(rows: readonly Row[], columns: readonly string[]): boolean {
  return groups(rows, conditionKey).some(([, flights]) =>
    flights.some((row) => columns.some((column) => row[column] !== flights[0][column])),
  );
}

/** The flights of each condition in which some weight holds the strafe. In the others, no choice of weight helps. */
export function holdable(rows: readonly Row[], limits: StrafeLimits): Row[][] {
  return groups(rows, conditionKey)
    .map(([, flights]) => flights)
    .filter((flights) => flights.some((row) => outcomeOf(row, limits) === "held"));
}

/** One square of the map: a ship and its damage at one weight, over every ticked tick rate, physics and power. */
export interface MapCell {
  readonly hull: string;
  readonly w: number;
  /** The worst outcome among its flights. */
  readonly outcome: Outcome;
  /** How many of its flights have that outcome. */
  readonly count: number;
  readonly flights: number;
  /** The worst of those flights, which a click replays. */
  readonly worst: Row;
}

const WORST_FIRST: readonly Outcome[] = ["failed", "strays", "still", "held"];

export function mapCells(rows: readonly Row[], limits: StrafeLimits): MapCell[] {
  return flatGroup(rows, hullKey, ({ w }) => Number(w)).map(([hull, w, flights]) => {
    const outcome = least(
      flights.map((row) => outcomeOf(row, limits)),
      (each) => WORST_FIRST.indexOf(each),
    ) as Outcome;
    const alike = flights.filter((row) => outcomeOf(row, limits) === outcome);
    const worst = greatest(alike, (row) => (outcome === "still" ? -Number(row.gainRight) : Number(row.worstError)));
    return { hull, w, outcome, count: alike.length, flights: flights.length, worst: worst as Row };
  });
}

/** The square to replay before the reader picks one: the worst at the weight `w`. */
export function openingCell(cells: readonly MapCell[], w: number): MapCell {
  const badness = ({ outcome, worst }: MapCell): number => (outcome === "strays" ? Number(worst.worstError) : 0);
  return (
    greatest(
      cells.filter((cell) => cell.w === w),
      badness,
    ) ?? cells[0]
  );
}

/** The same flight at the nearest weight that does better, if any does. */
export function betterFlight(rows: readonly Row[], flight: Row, limits: StrafeLimits): Row | undefined {
  const grade = (row: Row): number => WORST_FIRST.indexOf(outcomeOf(row, limits));
  const key = conditionKey(flight);
  const better = rows.filter((row) => grade(row) > grade(flight) && conditionKey(row) === key);
  const distance = (row: Row): number => Math.abs(Math.log(Number(row.w) / Number(flight.w)));
  return least(better, (a, b) => grade(b) - grade(a) || distance(a) - distance(b));
}
