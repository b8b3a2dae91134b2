/** Names the conditions that rule a candidate out. */
import type { Cell, Columns, Row } from "../../sim/probe/probe.js";
import { splitRows } from "../compare/groups.js";
import { rowText } from "../compare/pick-rows.js";
import type { Candidate, Ranking } from "./rank.js";

/** Conditions that all fail, and the fewest leading parameters that single them out. */
export interface FailingGroup {
  /** Such as "ship=longinus lost=Th.CCW". */
  readonly text: string;
  readonly rows: readonly number[];
}

/** Where a damaged ship fails at every tick rate, that is one group, named by the ship and the damage alone. */
export function failingGroups({ side, question, met }: Ranking, { rows }: Candidate): FailingGroup[] {
  const within = (part: readonly number[], named: readonly string[], left: readonly string[]): FailingGroup[] => {
    const failing = part.filter((i) => !met[i]);
    if (failing.length === 0) return [];
    if (failing.length === part.length || left.length === 0) {
      return [{ text: rowText(side, named, part[0]) || "every condition", rows: failing }];
    }
    const parts = [...splitRows(part, side.cells(left[0])).values()];
    return parts.flatMap((each) => within(each, parts.length > 1 ? [...named, left[0]] : named, left.slice(1)));
  };
  return within(rows, [], question.conditions).sort((a, b) => b.rows.length - a.rows.length);
}

/** An error may list many faults, a line each. */
export function firstLine(error: Cell): string {
  return String(error).split("\n")[0];
}

/** Why a row is not met: its error, or the requirements that it misses. */
export function reasonOf({ side, requirements }: Ranking, row: number): string {
  const error = side.cells("error")[row];
  if (error !== null) return `the point failed: ${firstLine(error)}`;
  return requirements.flatMap(({ text, met }) => (met[row] ? [] : text)).join("; ");
}

/** The columns that the requirements look at, other than the parameters that say which row it is. */
export function checkedColumns({ question, requirements }: Ranking): string[] {
  const keys = [...question.by, ...question.conditions];
  return [...new Set(requirements.flatMap(({ columns }) => columns))].filter((name) => !keys.includes(name));
}

/** The heading of `reasonOf`. It has a space, so no probe's column is likely to share it. */
const MISSED = "not met";

export function failureColumns(ranking: Ranking): Columns {
  const names = [...ranking.question.by, ...ranking.question.conditions, ...checkedColumns(ranking)];
  const columns = names.map((name) => [name, ranking.side.columns[name]]);
  return { ...Object.fromEntries(columns), [MISSED]: { label: MISSED, type: "text" } };
}

/** A row for each condition that each candidate does not meet, a candidate at a time. */
export function* failureRows(ranking: Ranking): Generator<Row[]> {
  const { side, candidates, met } = ranking;
  const names = Object.keys(failureColumns(ranking)).slice(0, -1);
  for (const { rows } of candidates) {
    yield rows
      .filter((i) => !met[i])
      .map((i) => ({
        ...Object.fromEntries(names.map((name) => [name, side.cells(name)[i]])),
        [MISSED]: reasonOf(ranking, i),
      }));
  }
}
