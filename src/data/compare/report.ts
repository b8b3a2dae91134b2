/** A comparison as people read it, for the terminal, a pull request and the page alike. */
import type { Cell, Column, Columns, Row } from "../../sim/probe/probe.js";
import { cellText, valueText } from "../text/cell-text.js";
import { failingOutcome, type Outcome, outcomeOf } from "./better.js";
import { provenanceChanges } from "./changes.js";
import { type ColumnVerdict, type Comparison, pairCells } from "./compare.js";
import { rowText } from "./pick-rows.js";
import { distinct, referenceOf, resultsOf, type Side, varying } from "./side.js";
import { gap } from "./tolerance.js";
import { counted, listed } from "../text/words.js";

/** Nobody reads more, and a pull request holds little more. The flat table has all. */
export const MAX_ROWS_SHOWN = 60;
const MAX_DIGITS = 17;

/** A titled table. Its columns' names are its headings. */
export interface Section {
  readonly title: string;
  readonly columns: Columns;
  readonly rows: readonly Row[];
  /** How many of the first columns say which row it is, where the table may be split to fit. */
  readonly lead?: number;
}

export interface Report {
  readonly headline: string;
  readonly notes: readonly string[];
  readonly sections: readonly Section[];
}

export function headings(...names: string[]): Columns {
  return Object.fromEntries(names.map((name) => [name, { label: name }]));
}

/** Both values, with as many digits as it takes to see that they differ. */
export function pairText(a: Cell, b: Cell, column: Column): string {
  const text = (cell: Cell, digits?: number): string =>
    cellText(cell, { digits, unit: column.unit }) || (column.type === "text" ? "none" : valueText(null, column));
  for (let digits = column.digits; ; digits = (digits ?? 5) + 1) {
    if (text(a, digits) !== text(b, digits)) return `${text(a, digits)} → ${text(b, digits)}`;
    if ((digits ?? 0) >= MAX_DIGITS) return `${a} → ${b}`;
  }
}

export function firstOf(title: string, count: number): string {
  return count > MAX_ROWS_SHOWN ? `${title} (the first ${MAX_ROWS_SHOWN} of ${counted(count, "row")})` : title;
}

function valuesText(side: Side, name: string): string {
  if (!side.params.includes(name)) return "";
  return listed(distinct(side, name, varying(side).includes(name) ? Infinity : 1).map(String));
}

/** The settings, and then the provenance, in which two sides differ. What a CSV does not state is not a difference. */
export function differingSetup(a: Side, b: Side, keys: readonly string[]): Section[] {
  const stated = (name: string): boolean => [a, b].every((side) => !side.lines || side.params.includes(name));
  const settings = [...new Set([...a.params, ...b.params])]
    .filter((name) => name !== "case" && !keys.includes(name) && stated(name))
    .map((setting) => ({ setting, A: valuesText(a, setting), B: valuesText(b, setting) }))
    .filter(({ A, B }) => A !== B);
  const changes = a.provenance && b.provenance ? provenanceChanges(a.provenance, b.provenance) : [];
  return [
    { title: "Settings that differ", columns: headings("setting", "A", "B"), rows: settings },
    {
      title: firstOf("Provenance that differs", changes.length),
      columns: headings("what", "A", "B"),
      rows: changes
        .slice(0, MAX_ROWS_SHOWN)
        .map(({ what, name, a: A, b: B }) => ({ what: name ? `${what}: ${name}` : what, A, B })),
    },
  ];
}

/** What says which row is which: the case's name if there is one, and else the keys. */
export function labelsOf({ a, b, keys }: Pick<Comparison, "a" | "b" | "keys">): [Side, string[]] {
  const reference = referenceOf(a, b);
  const cases = reference.provenance?.sweep.cases ?? [];
  if (cases.length < 2 || new Set(cases.map(({ name }) => name)).size < cases.length) return [reference, [...keys]];
  const told = (name: string): boolean =>
    name === "case" ||
    (!Object.hasOwn(reference.provenance?.sweep.grid ?? {}, name) &&
      cases.every(({ settings }) => !/[,:@]|\.\./.test(String(settings[name]))));
  return [reference, ["case", ...keys.filter((name) => !told(name))]];
}

function rowIn(comparison: Comparison, side: Side, pair: number): number {
  return (side === comparison.a ? comparison.inA : comparison.inB)[pair];
}

function verdictRow(comparison: Comparison, verdict: ColumnVerdict, worst: number): Row {
  const { name, tolerance, allowed, past, worse, better } = verdict;
  const [reference, labels] = labelsOf(comparison);
  const [column, cells] = [reference.columns[name], pairCells(comparison, name, worst)];
  const size = (value: number): string => String(Number(value.toPrecision(3)));
  return {
    result: column.unit ? `${name} (${column.unit})` : name,
    tolerance: tolerance?.percent ? `${tolerance.amount}% = ${size(allowed)}` : String(allowed),
    past,
    ...(worse + better > 0 || comparison.directions.has(name) ? { worse, better } : {}),
    "furthest apart": pairText(...cells, column),
    by: gap(...cells) < Infinity ? size(Number(cells[1]) - Number(cells[0])) : "",
    at: rowText(reference, labels, rowIn(comparison, reference, worst)),
  };
}

/** Each result that differs at all: how many rows are past its tolerance, and where it is furthest apart. */
export function verdictSection(comparison: Comparison): Section {
  const rows = comparison.verdicts.flatMap((verdict) =>
    verdict.worst === undefined ? [] : [verdictRow(comparison, verdict, verdict.worst)],
  );
  const judged = comparison.directions.size > 0 ? ["worse", "better"] : [];
  const columns = headings("result", "tolerance", "past", ...judged, "furthest apart", "by", "at");
  return { title: "Results that differ, A → B", columns: { ...columns, by: { label: "by", digits: 0 } }, rows };
}

export function equalNotes({ verdicts, inA }: Comparison): string[] {
  const equal = verdicts.filter(({ worst }) => worst === undefined).map(({ name }) => name);
  return equal.length > 0 && inA.length > 0 ? [`Equal throughout: ${listed(equal)}.`] : [];
}

/** Cells that say which row it is. A CSV's rows have their lines, and rows with no labels their numbers. */
export function leadOf(side: Side, labels: readonly string[], index: number): Row {
  const named = labels.filter((name) => side.params.includes(name)).map((name) => [name, side.cells(name)[index]]);
  const place = side.lines ? { line: side.lines[index] } : named.length === 0 && { row: index + 1 };
  return { ...place, ...Object.fromEntries(named) };
}

export function leadColumns(side: Side, lead: Row = {}): Columns {
  return Object.fromEntries(Object.keys(lead).map((name) => [name, { label: name, unit: side.columns[name]?.unit }]));
}

/** The values of some pairs that have one outcome. */
function valuesSection(comparison: Comparison, title: string, pairs: readonly number[], outcome: Outcome): Section {
  const [reference, labels] = labelsOf(comparison);
  const shown = pairs.slice(0, MAX_ROWS_SHOWN);
  const leads = shown.map((pair) => leadOf(reference, labels, rowIn(comparison, reference, pair)));
  const count = outcome === "worse" || outcome === "better" ? outcome : "past";
  const failing = comparison.verdicts.filter((verdict) => verdict[count] > 0);
  const rows = shown.map((pair, i): Row => {
    const texts = failing.map(({ name, allowed }) => {
      const cells = pairCells(comparison, name, pair);
      const counts = outcomeOf(name, cells, allowed, comparison.directions) === outcome;
      return [name, counts ? pairText(...cells, reference.columns[name]) : ""];
    });
    return { ...leads[i], ...Object.fromEntries(texts) };
  });
  const lead = leadColumns(reference, leads[0]);
  const results = failing.map(({ name }) => [name, { ...reference.columns[name], digits: 0 }]);
  const columns = { ...lead, ...Object.fromEntries(results) };
  return { title: firstOf(`${title}, A → B`, pairs.length), columns, rows, lead: Object.keys(lead).length };
}

export function unmatchedSections(matched: Pick<Comparison, "a" | "b" | "keys" | "onlyA" | "onlyB">): Section[] {
  const { a, b, keys, onlyA, onlyB } = matched;
  return (
    [
      ["A", a, onlyA],
      ["B", b, onlyB],
    ] as const
  ).map(([letter, side, only]) => {
    const rows = only.slice(0, MAX_ROWS_SHOWN).map((i) => leadOf(side, [...new Set(["case", ...keys])], i));
    return { title: firstOf(`Rows only in ${letter}`, only.length), columns: leadColumns(side, rows[0]), rows };
  });
}

export function unmatchedText({ onlyA, onlyB }: Pick<Comparison, "onlyA" | "onlyB">, noun: string = "row"): string {
  const parts = Object.entries({ A: onlyA, B: onlyB }).filter(([, only]) => only.length > 0);
  return parts.map(([letter, only]) => `; ${counted(only.length, noun)} only in ${letter}`).join("");
}

export function unknownNotes({ name, unknown = [] }: Pick<Side, "name" | "unknown">): string[] {
  return unknown.length > 0 ? [`Columns of ${name} that the run does not have: ${listed(unknown)}.`] : [];
}

function verdictText({ inA, past, verdicts, directions }: Comparison): string {
  if (verdicts.every(({ worst }) => worst === undefined)) return "all equal";
  if (directions.size === 0)
    return past.length > 0 ? `${past.length.toLocaleString("en")} past tolerance` : "all within tolerance";
  // Values are counted and not rows, since a row may be better in one result and worse in another.
  const judged = verdicts.filter(({ name }) => name === "error" || directions.has(name));
  const total = (key: "worse" | "better"): string =>
    judged.reduce((sum, verdict) => sum + verdict[key], 0).toLocaleString("en");
  return `of ${counted(judged.length * inA.length, "value")} judged, ${total("worse")} worse, ${total("better")} better`;
}

function ungatedNotes({ verdicts, directions }: Comparison): string[] {
  const names = verdicts.filter(({ name, past }) => past > 0 && name !== "error" && !directions.has(name));
  if (directions.size === 0 || names.length === 0) return [];
  return [`Changed, but not judged, since no direction was given: ${listed(names.map(({ name }) => name))}.`];
}

export function reportOf(comparison: Comparison): Report {
  const { a, b, keys, inA, past, improved, directions } = comparison;
  const matched = `${counted(inA.length, "row")} matched${keys.length > 0 ? ` on ${listed(keys)}` : ""}`;
  const failure = directions.size > 0 ? "Changes for the worse" : "Values past tolerance";
  const alone = (side: Side, other: Side): string[] => {
    const names = resultsOf(side).filter((name) => name !== "error" && !Object.hasOwn(other.columns, name));
    return names.length > 0 ? [`Not compared, since only ${side.name} has them: ${listed(names)}.`] : [];
  };
  const setup = differingSetup(a, b, keys);
  const results = [
    verdictSection(comparison),
    valuesSection(comparison, failure, past, failingOutcome(directions)),
    valuesSection(comparison, "Changes for the better", improved, "better"),
    ...unmatchedSections(comparison),
  ];
  return {
    headline: `${matched}${inA.length > 0 ? `: ${verdictText(comparison)}` : ""}${unmatchedText(comparison)}`,
    notes: [
      ...ungatedNotes(comparison),
      ...equalNotes(comparison),
      ...alone(a, b),
      ...alone(b, a),
      ...unknownNotes(a),
      ...unknownNotes(b),
    ],
    // Whoever reads a gate's report wants first to know what got worse.
    sections: (directions.size > 0 ? [...results, ...setup] : [...setup, ...results]).filter(
      ({ rows }) => rows.length > 0,
    ),
  };
}
