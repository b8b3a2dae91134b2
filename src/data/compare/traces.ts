/** The traces of a run's rows, against another run's or against a CSV, tick by tick. */
import { matchName } from "../../sim/probe/names.js";
import type { Row } from "../../sim/probe/probe.js";
import { compareColumns, type Comparison, pairCells, sharedResults } from "./compare.js";
import type { CsvFile } from "./csv-side.js";
import { pickRows, rowText } from "./pick-rows.js";
import {
  differingSetup,
  equalNotes,
  firstOf,
  headings,
  MAX_ROWS_SHOWN,
  pairText,
  type Report,
  unmatchedSections,
  unmatchedText,
  verdictSection,
} from "./report.js";
import { referenceOf } from "./side.js";
import { isPast, parseTolerances } from "./tolerance.js";
import { type Traced, type TraceOptions, tracePairs } from "./trace-pairs.js";
import { counted } from "../text/words.js";

export interface TraceComparison {
  /** A row a pair of traces, with the names in `TRACE_NAMES`. */
  readonly rows: readonly Row[];
  readonly report: Report;
  readonly past: boolean;
  readonly unmatched: boolean;
  /** The first pair in full, for drawing. */
  readonly first?: { readonly comparison: Comparison; readonly parting?: Parting };
}

export const TRACE_NAMES = ["row", "at", "verdict", "ticks", "onlyA", "onlyB", "tick", "time", "column", "a", "b"];

/** Where two traces first differ by more than the tolerance. */
export interface Parting {
  /** Counted from 0, the start. */
  readonly tick: number;
  readonly time: number;
  /** Its place among the comparison's pairs. */
  readonly pair: number;
  readonly columns: readonly string[];
}

function partingOf(comparison: Comparison): Parting | undefined {
  const { a, b, inA, inB, past, verdicts } = comparison;
  if (past.length === 0) return undefined;
  const [times, rows] = [referenceOf(a, b).cells("time"), referenceOf(a, b) === a ? inA : inB];
  const pair = past.reduce((first, k) => (rows[k] < rows[first] ? k : first));
  const parted = verdicts.filter(({ name, allowed }) => isPast(...pairCells(comparison, name, pair), allowed));
  const tick = new Set(times.slice(0, rows[pair] + 1)).size - 1;
  return { tick, time: Number(times[rows[pair]]), pair, columns: parted.map(({ name }) => name) };
}

function outcomeOf(comparison?: Comparison, parting?: Parting): Row {
  const [column = null] = parting?.columns ?? [];
  const [a, b] = comparison && parting && column ? pairCells(comparison, column, parting.pair) : [null, null];
  const ticks = comparison?.inA.length ?? 0;
  const equal = comparison?.verdicts.every(({ worst }) => worst === undefined);
  const verdict = parting ? "past" : ticks === 0 ? "no ticks match" : equal ? "equal" : "within";
  const [onlyA, onlyB] = [comparison?.onlyA.length ?? 0, comparison?.onlyB.length ?? 0];
  return { verdict, ticks, onlyA, onlyB, tick: parting?.tick ?? null, time: parting?.time ?? null, column, a, b };
}

function partingText(comparison: Comparison, { pair, columns }: Parting): string {
  const column = referenceOf(comparison.a, comparison.b).columns[columns[0]];
  const others = columns.length > 1 ? `, and ${counted(columns.length - 1, "other")}` : "";
  return `${columns[0]} ${pairText(...pairCells(comparison, columns[0], pair), column)}${others}`;
}

/** One of the two may be a CSV. Only one pair of traces is held at a time. */
export async function compareTraces(
  a: Traced | CsvFile,
  b: Traced | CsvFile,
  options: TraceOptions = {},
): Promise<TraceComparison> {
  const pairs = await tracePairs(a, b, options);
  const { run, labels, matched } = pairs;
  const tolerances = parseTolerances(options.tolerance ?? "", pairs.columns);
  const chosen = options.columns?.map((name) => matchName("column", name, pairs.columns));
  const [rows, shown]: Row[][] = [[], []];
  let first: TraceComparison["first"];
  for (const [k, index] of pairs.rows.entries()) {
    const [x, y] = await pairs.sides(k);
    const names =
      x.length > 0 && y.length > 0 ? sharedResults(x, y).filter((name) => chosen?.includes(name) ?? true) : [];
    const comparison = names.length > 0 ? compareColumns(x, y, names, tolerances, ["time"]) : undefined;
    const parting = comparison && partingOf(comparison);
    first ??= comparison && { comparison, parting };
    const row: Row = { row: index + 1, at: rowText(run, labels, index), ...outcomeOf(comparison, parting) };
    // Points that failed have no trace, on either side.
    if (x.length + y.length === 0) row.verdict = "equal";
    rows.push(row);
    if (row.verdict === "equal" || row.verdict === "within") continue;
    shown.push({ ...row, "first past tolerance": parting ? partingText(comparison, parting) : row.verdict });
  }

  const single = rows.length === 1 ? first : undefined;
  const together = rows.every(({ verdict }) => verdict === "equal") ? "equal" : "within tolerance";
  const ragged = rows.filter(({ onlyA, onlyB }) => onlyA || onlyB).length;
  const headline = single?.parting
    ? `the traces part at tick ${single.parting.tick}, ${single.parting.time} s: ${partingText(single.comparison, single.parting)}`
    : single
      ? `${counted(single.comparison.inA.length, "tick")} matched${shown.length > 0 ? "" : `: all ${together}`}`
      : `${counted(rows.length, "trace")} compared: ${shown.length > 0 ? `${shown.length} part` : `all ${together}`}`;
  const parted = {
    title: firstOf("Where they part", shown.length),
    columns: {
      ...headings("row", "at", "tick"),
      time: { label: "time", unit: "s" },
      ...headings("first past tolerance"),
    },
    rows: shown.slice(0, MAX_ROWS_SHOWN),
  };
  const report: Report = {
    headline: headline + (single ? unmatchedText(single.comparison, "tick") : matched ? unmatchedText(matched) : ""),
    notes: [
      ...(single
        ? [`Row ${rows[0].row} of ${run.name}${rows[0].at && `: ${rows[0].at}`}.`, ...equalNotes(single.comparison)]
        : []),
      ...(!single && ragged > 0 ? [`In ${counted(ragged, "pair")}, one trace has ticks that the other lacks.`] : []),
      ...pairs.notes,
    ],
    sections: [
      ...(matched ? differingSetup(matched.a, matched.b, matched.keys) : []),
      single ? verdictSection(single.comparison) : parted,
      ...(matched ? unmatchedSections(matched) : []),
    ].filter((section) => section.rows.length > 0),
  };
  const lacking = matched
    ? matched.onlyA.length + matched.onlyB.length
    : pickRows(run, options.row).length - rows.length;
  return { rows, report, past: shown.length > 0, unmatched: ragged + lacking > 0, first };
}
