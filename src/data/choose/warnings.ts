/** What could make a choice mislead. */
import { cellText } from "../text/cell-text.js";
import { groupIds } from "../compare/groups.js";
import { distinct } from "../compare/side.js";
import { counted, listed } from "../text/words.js";
import { firstLine } from "./failures.js";
import type { Ranking } from "./rank.js";

function edgeWarnings({ side, question, best, ranked }: Ranking): string[] {
  const leader = best ?? (ranked[0].qualifies || ranked[0].met === 0 ? undefined : ranked[0]);
  return question.by.flatMap((name) => {
    const value = leader && side.cells(name)[leader.rows[0]];
    if (typeof value !== "number") return [];
    const others = (distinct(side, name) as number[]).filter((other) => other !== value);
    const edge = others.every((other) => other < value)
      ? "highest"
      : others.every((other) => other > value) && "lowest";
    // Nothing lies beyond a parameter's own bound.
    const bound = side.provenance?.probe.params[name]?.[edge === "highest" ? "max" : "min"];
    if (others.length === 0 || !edge || value === bound) return [];
    const what = `${name}=${cellText(value)} is the ${edge} value tried, so a better one may lie beyond it`;
    return `The ${best ? "best" : "nearest"} lies on the edge of the sweep: ${what}.`;
  });
}

function unevenWarnings({ side, question, candidates }: Ranking): string[] {
  // A case is a name for its settings. One that has a single value in each case is bound to change with it.
  const cases = question.by.includes("case") ? side.provenance?.sweep.cases : [];
  const isOfCase = (name: string): boolean =>
    (cases?.some(({ settings }) => Object.hasOwn(settings, name)) ?? true) &&
    candidates.every(({ rows }) => rows.every((i) => side.cells(name)[i] === side.cells(name)[rows[0]]));
  const conditions = question.conditions.filter((name) => !isOfCase(name));
  const ids = groupIds(side, conditions);
  const first = new Set(candidates[0].rows.map((i) => ids[i]));
  const same = (rows: readonly number[]): boolean =>
    rows.length === candidates[0].rows.length && rows.every((i) => first.has(ids[i]));
  if (candidates.every(({ rows }) => same(rows))) return [];
  const cause = `The candidates were not all tried in the same conditions (${listed(conditions)})`;
  return [`${cause}, so some may have had an easier test.`];
}

function gapWarnings({ side, question, candidates }: Ranking): string[] {
  const errors = side.cells("error").filter((error) => error !== null);
  const missing = candidates.reduce((sum, candidate) => sum + candidate.missing, 0);
  const objectives = question.objectives.map(({ column }) => column).join(" or ");
  return [
    errors.length > 0 &&
      `${counted(errors.length, "point")} failed, and met no requirement. The first: ${firstLine(errors[0])}`,
    missing > 0 &&
      `${objectives} has no value in ${counted(missing, "row")}. A mean leaves those out, so a candidate with a larger share of them ranks lower, whatever its mean.`,
  ].filter((warning) => warning !== false);
}

export function warningsOf(ranking: Ranking): string[] {
  const { side, question } = ranking;
  const fixed = question.by.filter((name) => distinct(side, name, 2).length < 2);
  return [
    ...fixed.map((name) => `${name} has one value throughout this run, so there is nothing to choose in it.`),
    ...edgeWarnings(ranking),
    ...unevenWarnings(ranking),
    ...gapWarnings(ranking),
  ];
}
