import type { Report, Section } from "../data/compare/report.js";
import type { Columns, Row } from "../sim/probe/probe.js";
import { write } from "./output.js";
import { type Format, markdownText, printParts, printRows } from "./print.js";
import { say, visible } from "./say.js";

/** A terminal fits this many results beside the columns that say which row it is. */
const RESULTS_ABREAST = 4;

function parts(section: Section): Section["columns"][] {
  const [columns, lead = Infinity] = [Object.entries(section.columns), section.lead];
  const count = Math.max(1, Math.ceil((columns.length - lead) / RESULTS_ABREAST));
  return Array.from({ length: count }, (_, i) => {
    const from = lead + i * RESULTS_ABREAST;
    return Object.fromEntries([...columns.slice(0, lead), ...columns.slice(from, from + RESULTS_ABREAST)]);
  });
}

/** A report's table for programs, which may come in parts. */
export interface FlatTable {
  readonly parts: Iterable<readonly Row[]>;
  readonly columns: Columns;
}

/** Prints a report for a terminal or as Markdown. CSV and JSON get the flat table, with the verdict on stderr. */
export async function printReport(heading: string, report: Report, flat: FlatTable, format: Format): Promise<void> {
  if (format === "csv" || format === "json") {
    say([report.headline, ...report.notes].join("\n"));
    return printParts(flat.parts, flat.columns, format);
  }
  const markdown = format === "markdown";
  const text = markdown ? markdownText : visible;
  const [title, headline] = [text(heading), text(report.headline)];
  const opening = markdown ? [`### ${title}`, `**${headline}**`] : [title, headline];
  await write(`${[...opening, ...report.notes.map(text)].join(markdown ? "\n\n" : "\n")}\n`);
  for (const section of report.sections) {
    await write(markdown ? `\n#### ${text(section.title)}\n` : `\n${text(section.title)}`);
    for (const columns of markdown ? [section.columns] : parts(section)) {
      await write("\n");
      await printRows(section.rows, columns, format);
    }
  }
}
