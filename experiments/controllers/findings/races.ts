/** The planner's races. */
import { groups, mean } from "d3";
import {
  changeText,
  counted,
  failureNote,
  isValue,
  type LiveRun,
  outOf,
  type Row,
  sentences,
} from "wrenchbench/findings";

const RIVALS = ["turn-first", "allocator"];

const raceOf = ({ lost, bearing }: Row): string => JSON.stringify([lost, bearing]);
const hasArrived = ({ arriveTime }: Row): boolean => isValue(arriveTime);

/**
 * For each controller: its arrivals, and its mean time and energy over the races that both turn-first and the allocator
 * finished. A controller that missed one of those has no means.
 */
export function raceRows(rows: readonly Row[]): Row[] {
  const missed = new Set(rows.filter((row) => RIVALS.includes(String(row.controller)) && !hasArrived(row)).map(raceOf));
  return groups(rows, (row) => row.controller).map(([controller, races]) => {
    const shared = races.filter((row) => !missed.has(raceOf(row)));
    const meanOf = (column: string): number | null =>
      shared.every(hasArrived) ? (mean(shared, (row) => Number(row[column])) ?? null) : null;
    const counts = { races: races.length, arrivals: races.filter(hasArrived).length, shared: shared.length };
    return { controller, ...counts, time: meanOf("arriveTime"), energy: meanOf("energy") };
  });
}

/** Turn-first's row of `raceRows`, and the allocator's. */
function rivals(rows: readonly Row[]): Row[] {
  const summed = raceRows(rows);
  return RIVALS.map((name) => summed.find(({ controller }) => controller === name) as Row);
}

function meansText(state: string, rows: readonly Row[]): string {
  if (rows.length === 0) return "";
  const [later, proposed] = rivals(rows);
  if (later.shared === 0) return `${state}, there is no race that both finish.`;
  const against = (column: string): string => changeText(Number(later[column]), Number(proposed[column]), column);
  return `${state}, over the ${counted(Number(later.shared), "race")} that both finish, turn-first takes ${against("time")} and ${against("energy")}.`;
}

export function raceSummary({ rows, text }: LiveRun): string {
  const [later, proposed] = rivals(rows).map(({ arrivals, races }) => outOf(Number(arrivals), Number(races), "race"));
  const [intact, damaged] = [true, false].map((is) => rows.filter(({ lost }) => (lost === "none") === is));
  return sentences(
    `Within ${text("seconds", rows[0])}, turn-first arrives in ${later}, and the allocator in ${proposed}.`,
    meansText("Intact", intact),
    meansText("Damaged", damaged),
    failureNote(rows),
  );
}
