/** Picks the values of some parameters that meet the requirements in every condition, and do best there. */
import { type Interval, mean, meanInterval } from "../../sim/core/math/statistics.js";
import type { Cell } from "../../sim/probe/probe.js";
import { groupRows, splitRows } from "../compare/groups.js";
import { meanDifference, type Trials, valuesOf } from "../compare/mean-difference.js";
import type { Side } from "../compare/side.js";
import { type Objective, type Question, SEED } from "./question.js";
import type { Requirement } from "./requirements.js";

/** How a candidate did on one objective. */
export interface Score {
  /** Over the conditions that have a value. */
  readonly mean: number | null;
  /** Null, which reads "never", if any condition has no value. */
  readonly worst: number | null;
}

/** One combination of the values being chosen. */
export interface Candidate {
  /** The run's rows for it, one a condition. */
  readonly rows: readonly number[];
  readonly met: number;
  readonly qualifies: boolean;
  /** One for each objective. */
  readonly scores: readonly Score[];
  /** In how many of its conditions, met or not, an objective has no value. */
  readonly missing: number;
}

export interface Ranking {
  readonly side: Side;
  readonly question: Question;
  readonly requirements: readonly Requirement[];
  /** 1 for each row that did not fail and that meets every requirement. */
  readonly met: Uint8Array;
  /** In the order of the sweep. */
  readonly candidates: readonly Candidate[];
  /** Those that qualify, best first, and then the others, nearest first. */
  readonly ranked: readonly Candidate[];
  /** Undefined if nothing qualifies, or there is no objective. */
  readonly best?: Candidate;
  /** Those that no other beats on one objective while matching on the rest. Empty if there is no best. */
  readonly front: ReadonlySet<Candidate>;
}

function scoreOf(cells: readonly Cell[], rows: readonly number[], { sign }: Objective): Score {
  const values = rows.filter((i) => cells[i] !== null).map((i) => Number(cells[i]));
  const worst = values.length < rows.length ? null : values.reduce((a, b) => (sign * b < sign * a ? b : a));
  return { mean: mean(values), worst };
}

function metRows(side: Side, requirements: readonly Requirement[]): Uint8Array {
  const errors = side.cells("error");
  const met = new Uint8Array(errors.length).map((_, i) => Number(errors[i] === null));
  for (const requirement of requirements) requirement.met.forEach((bit, i) => (met[i] &= bit));
  return met;
}

/** A candidate's standing on one objective: higher is better, and having no value is worst. */
export function meritOf({ scores }: Candidate, { objectives, rank }: Question, objective: number): number {
  return objectives[objective].sign * (scores[objective][rank] ?? -objectives[objective].sign * Infinity);
}

const missingShare = ({ missing, rows }: Candidate): number => missing / rows.length;

/** Orders candidates as `Ranking.ranked` has them. */
export function byStanding(question: Question): (a: Candidate, b: Candidate) => number {
  const share = ({ qualifies, met, rows }: Candidate): number => (qualifies ? 2 : met / rows.length);
  const byMerit = (a: Candidate, b: Candidate, objective: number): number =>
    objective < question.objectives.length ? meritOf(b, question, objective) - meritOf(a, question, objective) : 0;
  // A mean that leaves out a "never" would flatter its candidate, so fewer of those come first.
  return (a, b) =>
    share(b) - share(a) || missingShare(a) - missingShare(b) || byMerit(a, b, 0) || byMerit(a, b, 1) || 0;
}

/** `ranked` is in order of the first objective, so each member of the front beats all before it on the last. */
function paretoFront(ranked: readonly Candidate[], question: Question): Candidate[] {
  const last = question.objectives.length - 1;
  const [front, ...rest] = [ranked.slice(0, 1), ...ranked.slice(1)];
  for (const candidate of rest.filter((other) => other.qualifies && missingShare(other) === missingShare(ranked[0]))) {
    const [mine, theirs] = [candidate, front[front.length - 1]].map((each) =>
      question.objectives.map((_, objective) => meritOf(each, question, objective)),
    );
    if (mine[last] > theirs[last] || mine.every((merit, i) => merit === theirs[i])) front.push(candidate);
  }
  return front;
}

/** `groups` are the rows of each candidate, for a caller that knows them already. */
export function rankCandidates(
  side: Side,
  question: Question,
  requirements: readonly Requirement[],
  groups: readonly (readonly number[])[] = groupRows(side, question.by),
): Ranking {
  const { objectives, allowFailing } = question;
  const met = metRows(side, requirements);
  const columns = objectives.map(({ column }) => side.cells(column));
  const candidates = groups.map((rows): Candidate => {
    const passed = rows.filter((i) => met[i]);
    return {
      rows,
      met: passed.length,
      // The margin lets 29 % of 100 be 29, and not 28.999….
      qualifies: passed.length > 0 && rows.length - passed.length <= allowFailing * rows.length + 1e-9,
      scores: objectives.map((objective, j) => scoreOf(columns[j], rows, objective)),
      missing: rows.filter((i) => columns.some((cells) => cells[i] === null)).length,
    };
  });
  const ranked = candidates.toSorted(byStanding(question));
  const best = ranked[0].qualifies && ranked[0].scores.some((score) => score.mean !== null) ? ranked[0] : undefined;
  const front = new Set(best ? paretoFront(ranked, question) : []);
  return { side, question, requirements, met, candidates, ranked, best, front };
}

/** What chance leaves in doubt about a candidate's first objective. */
export interface Doubt {
  /** The 95 % interval of its mean. */
  readonly interval: Interval | null;
  /** Whether it qualifies, and the interval of its difference from the best includes 0. */
  readonly tied: boolean;
}

/** Undefined unless a seed varies. Each seed is one trial, whatever the number of other conditions. */
export function doubtFinder({ side, question, best }: Ranking): ((candidate: Candidate) => Doubt) | undefined {
  const [objective] = question.objectives;
  if (!objective || !question.conditions.includes(SEED)) return undefined;
  const trialsOf = ({ rows }: Candidate, statistic: keyof Score): Trials =>
    new Map(
      [...splitRows(rows, side.cells(SEED))].map(([seed, part]) => [
        seed,
        scoreOf(side.cells(objective.column), part, objective)[statistic],
      ]),
    );
  const leader = best && trialsOf(best, question.rank);
  return (candidate) => {
    const rival = leader && candidate !== best && candidate.qualifies && missingShare(candidate) === missingShare(best);
    const gap = rival ? meanDifference(leader, trialsOf(candidate, question.rank)).interval : undefined;
    return {
      interval: meanInterval(valuesOf(trialsOf(candidate, "mean"))),
      tied: gap === null || (gap !== undefined && gap.low <= 0 && gap.high >= 0),
    };
  };
}
