/** A choice as people and programs read it, for the terminal and the page alike. */
import type { Column, Columns, Row } from "../../sim/probe/probe.js";
import { cellText, valueText } from "../text/cell-text.js";
import { rowText } from "../compare/pick-rows.js";
import { headings, type Report, type Section } from "../compare/report.js";
import { counted, listed } from "../text/words.js";
import { checkedColumns, type FailingGroup, failingGroups, reasonOf } from "./failures.js";
import { type Candidate, doubtFinder, type Ranking } from "./rank.js";
import { warningsOf } from "./warnings.js";

/** How many candidates people are shown, in the table and among those ruled out, and how many reasons for each. */
const MAX_CANDIDATES_SHOWN = 100;
const MAX_RULED_OUT_SHOWN = 12;
const MAX_GROUPS_NAMED = 5;

export interface Choice extends Report {
  /** A row for each candidate, in the order of the sweep. */
  readonly rows: readonly Row[];
  readonly columns: Columns;
  /** The row of the best candidate. Undefined if nothing qualifies, or there is no objective. */
  readonly best?: Row;
  /** The row of the candidate that meets the largest share of its conditions, if nothing qualifies. */
  readonly nearest?: Row;
}

const flag = (label: string): Column => ({ label, type: "flag" });

function ownColumns({ side, question, candidates }: Ranking, seeded: boolean): Columns {
  const [first, second] = question.objectives.map(({ column }) => side.columns[column]);
  // A mean needs one more digit than its values, or close candidates would look the same.
  const figure = (prefix: string, { label, unit, digits = 3 }: Column): Column => ({
    label: `${prefix}: ${label}`,
    unit,
    digits: digits + 1,
  });
  return {
    conditions: { label: "Conditions" },
    met: { label: "Met" },
    qualifies: flag("Qualifies"),
    ...(first && { mean: figure("Mean", first), worst: figure("Worst", first) }),
    ...(candidates.some(({ missing }) => missing > 0) && { missing: { label: "Left out of the mean" } }),
    ...(seeded && {
      low: figure("95 % from", first),
      high: figure("95 % to", first),
      tied: flag("Tied with the best"),
    }),
    ...(second && { mean2: figure("Mean", second), worst2: figure("Worst", second), pareto: flag("On the front") }),
    ...(first && { best: flag("Best") }),
    ruledOutBy: { label: "Conditions not met", type: "text" },
  };
}

function groupsText(groups: readonly FailingGroup[]): string {
  const more = groups.slice(MAX_GROUPS_NAMED).reduce((sum, { rows }) => sum + rows.length, 0);
  const named = groups.slice(0, MAX_GROUPS_NAMED).map(({ text }) => text);
  return [...named, ...(more > 0 ? [`${more.toLocaleString("en")} more`] : [])].join("; ");
}

function candidateTable(ranking: Ranking): { columns: Columns; rows: Map<Candidate, Row> } {
  const { side, question, candidates, best, front } = ranking;
  const doubtOf = doubtFinder(ranking);
  const own = ownColumns(ranking, doubtOf !== undefined);
  const keys = question.by.map((name) => [Object.hasOwn(own, name) ? `param:${name}` : name, name]);
  const rowOf = (candidate: Candidate): Row => {
    const { rows, met, qualifies, scores } = candidate;
    const row: Row = {};
    for (const [heading, name] of keys) row[heading] = side.cells(name)[rows[0]];
    Object.assign(row, { conditions: rows.length, met, qualifies }, scores[0]);
    if (own.missing) row.missing = candidate.missing;
    if (doubtOf) {
      const { interval, tied } = doubtOf(candidate);
      Object.assign(row, { low: interval?.low ?? null, high: interval?.high ?? null, tied });
    }
    if (scores[1]) Object.assign(row, { mean2: scores[1].mean, worst2: scores[1].worst, pareto: front.has(candidate) });
    if (scores[0]) row.best = candidate === best;
    row.ruledOutBy = met < rows.length ? groupsText(failingGroups(ranking, candidate)) : null;
    return row;
  };
  return {
    columns: { ...Object.fromEntries(keys.map(([heading, name]) => [heading, side.columns[name]])), ...own },
    rows: new Map(candidates.map((candidate) => [candidate, rowOf(candidate)])),
  };
}

function nameOf({ side, question }: Ranking, { rows }: Candidate): string {
  return rowText(side, question.by, rows[0]);
}

function namesOf(ranking: Ranking, candidates: readonly Candidate[]): string {
  return listed(candidates.map((candidate) => nameOf(ranking, candidate)));
}

function headlineOf(ranking: Ranking, columns: Columns): string {
  const { question, ranked, best, front, candidates } = ranking;
  const { objectives, rank } = question;
  const record = ({ met, rows }: Candidate): string =>
    `meets the requirements in ${met.toLocaleString("en")} of ${counted(rows.length, "condition")}`;
  if (!ranked[0].qualifies) {
    return `Nothing qualifies. The nearest is ${nameOf(ranking, ranked[0])}, which ${record(ranked[0])}.`;
  }
  const qualifying = candidates.filter(({ qualifies }) => qualifies);
  const verb = qualifying.length === 1 ? "qualifies" : "qualify";
  const count = `${qualifying.length.toLocaleString("en")} of ${counted(candidates.length, "candidate")} ${verb}`;
  if (!best) return `${count}: ${namesOf(ranking, qualifying)}.`;
  if (objectives.length > 1) {
    return `${count}. The Pareto front of ${listed(objectives.map(({ column }) => column))} is ${namesOf(ranking, [...front])}.`;
  }
  const gaps =
    best.missing > 0 && rank === "mean" ? `, leaving out ${counted(best.missing, "condition")} with no value` : "";
  const figure = valueText(best.scores[0][rank], columns[rank]);
  return `${count}. The best is ${nameOf(ranking, best)}, which ${record(best)}, with a ${rank} ${objectives[0].column} of ${figure}${gaps}.`;
}

function tieNotes(ranking: Ranking, rows: ReadonlyMap<Candidate, Row>, columns: Columns): string[] {
  const { best, ranked, front, question } = ranking;
  if (!best) return [];
  const [{ column }, second] = question.objectives;
  if (Object.hasOwn(columns, "tied")) {
    const tied = ranked.filter((candidate) => rows.get(candidate)?.tied);
    const others = tied.length > 0 ? `${namesOf(ranking, tied)} cannot` : "every other candidate that qualifies can";
    return [`Over these seeds, ${others} be told from ${nameOf(ranking, best)} in ${column}, at 95 %.`];
  }
  return !second && front.size > 1 ? [`${namesOf(ranking, [...front])} do equally well; the first is marked.`] : [];
}

function candidateSection(ranking: Ranking, rows: ReadonlyMap<Candidate, Row>, columns: Columns): Section {
  const { candidates, ranked } = ranking;
  const cut = candidates.length > MAX_CANDIDATES_SHOWN;
  const shown = Object.entries(columns).filter(([name]) => name !== "ruledOutBy");
  const marked = (row: Row): Row =>
    Object.fromEntries(
      shown.map(([name, { type }], j) => [
        name,
        type === "flag" && j >= ranking.question.by.length ? (row[name] ? "yes" : "") : row[name],
      ]),
    );
  return {
    title: cut ? `The leading ${MAX_CANDIDATES_SHOWN} of ${counted(candidates.length, "candidate")}` : "Candidates",
    columns: Object.fromEntries(shown),
    rows: (cut ? ranked.slice(0, MAX_CANDIDATES_SHOWN) : candidates).map((each) => marked(rows.get(each) as Row)),
  };
}

function ruledOutSection(ranking: Ranking): Section {
  const { side, ranked } = ranking;
  const ruledOut = ranked.filter(({ met, rows }) => met < rows.length);
  const checked = checkedColumns(ranking);
  const example = (i: number): string =>
    side.cells("error")[i] !== null
      ? ""
      : checked.map((name) => `${name}=${cellText(side.cells(name)[i], side.columns[name]) || "n/a"}`).join(" ");
  const rows = ruledOut.slice(0, MAX_RULED_OUT_SHOWN).flatMap((candidate): Row[] => {
    const groups = failingGroups(ranking, candidate);
    const rest = groups.slice(MAX_GROUPS_NAMED).reduce((sum, group) => sum + group.rows.length, 0);
    const named = groups.slice(0, MAX_GROUPS_NAMED).map(({ text, rows: failing }, i) => ({
      candidate: i === 0 ? nameOf(ranking, candidate) : "",
      where: text,
      conditions: failing.length,
      "not met": reasonOf(ranking, failing[0]),
      "for example": example(failing[0]),
    }));
    return rest > 0 ? [...named, { where: "elsewhere", conditions: rest }] : named;
  });
  const cut = ruledOut.length > MAX_RULED_OUT_SHOWN ? ` (the nearest ${MAX_RULED_OUT_SHOWN} candidates)` : "";
  const columns = headings("candidate", "where", "conditions", "not met", "for example");
  return { title: `Conditions not met${cut}`, columns, rows };
}

export function choiceOf(ranking: Ranking): Choice {
  const { columns, rows } = candidateTable(ranking);
  const { best, ranked } = ranking;
  return {
    rows: [...rows.values()],
    columns,
    best: best && rows.get(best),
    nearest: ranked[0].qualifies ? undefined : rows.get(ranked[0]),
    headline: headlineOf(ranking, columns),
    notes: [...tieNotes(ranking, rows, columns), ...warningsOf(ranking)],
    sections: [candidateSection(ranking, rows, columns), ruledOutSection(ranking)].filter(
      (section) => section.rows.length > 0,
    ),
  };
}
