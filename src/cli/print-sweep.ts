import type { RecordBatch, Vector } from "apache-arrow";
import { cellText } from "../data/text/cell-text.js";
import { tableColumns } from "../data/run/declaration.js";
import { Summary, SUMMARY_COLUMNS } from "../data/run/summary.js";
import type { Plan } from "../data/sweep/plan.js";
import { cellsOf, rowsOf } from "../data/run/table.js";
import { type Format, isForPeople, type Part, printParts, printRows } from "./print.js";
import { counted } from "../data/text/words.js";
import { say } from "./say.js";

const MAX_FAILURES_LISTED = 5;

/** Prints a sweep's rows, or with "summary" a line for each result, and then its failed points. Gives how many failed. */
export async function printSweep(
  plan: Plan,
  batches: Iterable<RecordBatch> | AsyncIterable<RecordBatch>,
  format: Format | "summary",
): Promise<number> {
  const { probe, spec } = plan;
  const set = new Set([
    "case",
    ...Object.keys(spec.grid),
    ...(spec.cases ?? []).flatMap(({ settings }) => Object.keys(settings)),
  ]);
  const columns = tableColumns(probe, spec.cases !== undefined);
  // People are spared the parameters that they left alone, and a column of no errors.
  const isNews = (name: string): boolean => set.has(name) || Object.hasOwn(probe.columns, name) || name === "error";
  const names = Object.keys(columns).filter((name) => (format !== "summary" && !isForPeople(format)) || isNews(name));
  const failures: string[] = [];
  let [failed, start] = [0, 0];

  function noteFailures(batch: RecordBatch): RecordBatch {
    const errors = batch.getChild("error") as Vector;
    (errors.nullCount < errors.length ? cellsOf(errors) : []).forEach((error, i) => {
      if (error === null || ++failed > MAX_FAILURES_LISTED) return;
      const point = plan.at(start + i);
      const settings = [...set].filter((name) => name in point).map((name) => `${name}=${cellText(point[name])}`);
      failures.push(`${settings.join(" ") || "defaults"}: ${error}`);
    });
    start += batch.numRows;
    return batch;
  }

  async function* parts(): AsyncGenerator<Part> {
    for await (const batch of batches) {
      yield { length: noteFailures(batch).numRows, slice: (from, to) => rowsOf(batch).slice(from, to) };
    }
  }

  if (format === "summary") {
    const summary = new Summary(probe.columns);
    for await (const batch of batches) summary.add(noteFailures(batch));
    await printRows(summary.rows(), SUMMARY_COLUMNS, "table");
  } else await printParts(parts(), { ...columns, error: { ...columns.error, hideIfEmpty: true } }, format, names);
  if (failed > 0) say([`${failed} of ${counted(plan.length, "point")} failed:`, ...failures].join("\n  "));
  return failed;
}
