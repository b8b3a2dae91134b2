/** What a search has found, as people and programs read it, for the terminal and the page alike. */
import type { Columns, Row } from "../../sim/probe/probe.js";
import { choiceOf } from "../choose/choice.js";
import { firstLine } from "../choose/failures.js";
import { headings, type Report } from "../compare/report.js";
import type { Point } from "../sweep/plan.js";
import { cellText, valueText } from "../text/cell-text.js";
import { counted, listed } from "../text/words.js";
import type { SearchPlan, SearchState, Tried } from "./search.js";

/** A value this near an end, as a share of its interval, is taken to be on it. */
const ON_THE_EDGE = 1e-3;
const MAX_EDGES_NAMED = 4;

export interface Finding extends Report {
  /** The best candidate's variables, or the nearest's if nothing qualifies. */
  readonly values: Point;
  /** Those, and then `mean`, `worst`, `qualifies`, `tried` and the rest. */
  readonly row: Row;
  readonly columns: Columns;
  readonly qualifies: boolean;
  readonly tried: number;
}

function edgeNotes({ variables, plan }: SearchPlan, { values }: Tried): string[] {
  const names = variables.flatMap(({ name, wraps, interval: { from, to, choices, integer, log } }) => {
    const [param, value] = [plan.probe.params[name], Number(values[name])];
    if (wraps || choices || param.type !== "number") return [];
    const isAt = (end: number): boolean =>
      Math.abs(value - end) <= (integer ? 0 : ON_THE_EDGE * Math.abs(log ? end : to - from));
    return (isAt(from) && from !== param.min) || (isAt(to) && to !== param.max) ? [name] : [];
  });
  const named = names.length > MAX_EDGES_NAMED ? `${names.length} variables` : listed(names);
  return names.length > 0 ? [`It lies at an end of the interval in ${named}, so a better one may lie beyond.`] : [];
}

export function findingOf(search: SearchPlan, { best, start, tried, invalid }: SearchState): Finding {
  const { candidate, ranking, values } = best;
  const { qualifies, met, rows, missing } = candidate;
  const { objectives, rank } = ranking.question;
  const choice = choiceOf({ ...ranking, candidates: [candidate], ranked: [candidate], best: undefined });
  const leftOut = ["best", "pareto", "low", "high", "tied"];
  const kept = Object.entries(choice.columns).filter(([name]) => !leftOut.includes(name));
  const columns: Columns = { ...Object.fromEntries(kept), tried: { label: "Candidates tried" } };
  const row: Row = { ...Object.fromEntries(kept.map(([name]) => [name, choice.rows[0][name]])), tried };
  const figureOf = ({ candidate }: Tried): string => valueText(candidate.scores[0][rank], columns[rank]);

  const all = `${tried === search.possible ? "all " : ""}${counted(tried, "candidate")}`;
  const record = `meets the requirements in ${met.toLocaleString("en")} of ${counted(rows.length, "condition")}`;
  const score = objectives[0] && `has a ${rank} ${objectives[0].column} of ${figureOf(best)}`;
  const headline = !qualifies
    ? `Nothing qualifies, of ${all} tried. The nearest ${record}.`
    : score
      ? `The best of ${all} tried ${score}${ranking.requirements.length > 0 ? `, and ${record}` : ` over ${counted(rows.length, "condition")}`}.`
      : `Of ${all} tried, this one ${record}.`;
  const error = rows.map((i) => ranking.side.cells("error")[i]).find((cell) => cell !== null);
  const isOpen = tried < search.possible;
  const notes = [
    start &&
      score &&
      `The starting values have ${figureOf(start)}${start.candidate.qualifies ? "" : ", and do not qualify"}.`,
    missing > 0 &&
      `The objective has no value in ${counted(missing, "condition")} of its ${rows.length}, which its mean leaves out.`,
    error !== undefined && `Some of its points failed. The first: ${firstLine(error)}`,
    invalid > 0 && `${counted(invalid, "candidate")} failed in every condition, as an invalid layout does.`,
    objectives.length > 1 &&
      `${objectives[1].column} only broke ties. For the trade between the two, save the search and give it to choose.`,
    ...(qualifies && score ? edgeNotes(search, best) : []),
    isOpen && (score || !qualifies) && "A larger budget or another seed may find a better one.",
  ].filter((note) => typeof note === "string");
  const variables = search.variables.map(({ name, own }) => ({
    variable: name,
    value: cellText(values[name]),
    "at the start": own === undefined ? "" : cellText(own),
  }));
  const sections = [
    {
      title: qualifies ? "The best found" : "The nearest",
      columns: headings("variable", "value", "at the start"),
      rows: variables,
    },
    ...choice.sections.slice(1),
  ];
  return { values, row, columns, qualifies, tried, headline, notes, sections };
}
