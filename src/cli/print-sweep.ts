import type { RecordBatch, Vector } from "apache-arrow";
import { cellText } from "../data/cell-text.js";
import { tableColumns } from "../data/declaration.js";
import type { Plan } from "../data/sweep/plan.js";
import { cellsOf, rowsOf } from "../data/table.js";
import type { Row } from "../sim/probe/probe.js";
import { type Format, MAX_TABLE_ROWS, printParts, printRows } from "./print.js";
import { counted } from "../data/words.js";
import { say } from "./say.js";

const MAX_FAILURES_LISTED = 5;

/** Prints a sweep's rows, and then its failed points. Gives how many failed. */
export async function printSweep(
  plan: Plan,
  batches: Iterable<RecordBatch> | AsyncIterable<RecordBatch>,
  format: Format,
): Promise<number> {
  const { probe, spec } = plan;
  const set = new Set([
    "case",
    ...Object.keys(spec.grid),
    ...(spec.cases ?? []).flatMap(({ settings }) => Object.keys(settings)),
  ]);
  const columns = tableColumns(probe, spec.cases !== undefined);
  const forPeople = format === "table" || format === "markdown";
  const failures: string[] = [];
  let failed = 0;

  async function* parts(): AsyncGenerator<Row[]> {
    let start = 0;
    for await (const batch of batches) {
      cellsOf(batch.getChild("error") as Vector).forEach((error, i) => {
        if (error === null || ++failed > MAX_FAILURES_LISTED) return;
        const point = plan.at(start + i);
        const settings = [...set].filter((name) => name in point).map((name) => `${name}=${cellText(point[name])}`);
        failures.push(`${settings.join(" ") || "defaults"}: ${error}`);
      });
      if (!forPeople || start < MAX_TABLE_ROWS) yield rowsOf(batch);
      start += batch.numRows;
    }
  }

  if (forPeople) {
    const rows: Row[] = [];
    for await (const part of parts()) rows.push(...part.slice(0, MAX_TABLE_ROWS - rows.length));
    // People are spared the parameters that they left alone, and a column of no errors.
    const wanted = ([name]: [string, unknown]): boolean =>
      set.has(name) || Object.hasOwn(probe.columns, name) || (name === "error" && failed > 0);
    await printRows(rows, Object.fromEntries(Object.entries(columns).filter(wanted)), format);
    if (plan.length > rows.length)
      say(`${counted(plan.length - rows.length, "more row")}; --format csv or json prints all`);
  } else await printParts(parts(), columns, format);

  if (failed > 0) say([`${failed} of ${counted(plan.length, "point")} failed:`, ...failures].join("\n  "));
  return failed;
}
