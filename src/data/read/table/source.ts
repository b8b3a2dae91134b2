import Papa from "papaparse";
import { InputError } from "../../../sim/probe/input-error.js";
import { type Table, TableBuilder } from "./builder.js";
import { lineError, shown, startsComment } from "./cell.js";
import type { Heading } from "./header.js";
import {
  findHeader,
  findNumbers,
  headerCells,
  openingLines,
  type Score,
  SPACES,
  splitLine,
  type Start,
} from "./start.js";

/** The most that a table may hold. Whoever opens a file can refuse it by its size before reading it. */
export const TABLE_LIMITS = { bytes: 500_000_000, lines: 10_000_000, lineLength: 1_000_000 } as const;

export interface HeaderSearch {
  readonly score: Score;
  /** What the header should have, for the message when there is none: "the columns time, x". */
  readonly wanted: string;
  /** Take a table of numbers even if no header is recognised. */
  readonly optional?: boolean;
}

/** A table's text with its header found. The caller says what each column is, and then reads the rows. */
export class TableSource {
  /** Undefined if the file has no header. */
  readonly header: readonly string[] | undefined;
  readonly #text: string;
  readonly #lineCount: number;
  readonly #start: Start;

  constructor(
    readonly file: string,
    text: string,
    { score, wanted, optional }: HeaderSearch,
  ) {
    this.#text = plainLines(file, text);
    this.#lineCount = countLines(file, this.#text);
    const lines = openingLines(this.#text);
    const start = findHeader(file, lines, score) ?? (optional ? findNumbers(lines) : undefined);
    if (lines.length === 0) throw new InputError(`${file}: the file is empty; expected a header with ${wanted}`);
    if (!start) {
      const expected = `expected a header with ${wanted}, separated by commas, semicolons, tabs or spaces`;
      throw lineError(file, lines[0].line, `${expected}; found ${shown(lines[0].text)}`);
    }
    this.#start = start;
    const { headerSeparator, separator, line } = start;
    if (headerSeparator === undefined) return;
    // A quoted heading may run over several lines.
    const cells =
      headerSeparator === separator
        ? this.#firstRows(1)[0]
        : splitLine(lines.find((one) => one.line === line)?.text ?? "", headerSeparator);
    this.header = headerCells(cells, headerSeparator);
  }

  /** The line of the header, or of the first row if there is no header. */
  get line(): number {
    return this.#start.line;
  }

  /** The cells of the first rows, without comments and blank rows. */
  sample(count: number): string[][] {
    const rows = this.#firstRows(count).slice(this.header ? 1 : 0);
    return rows.filter((cells) => cells.some((cell) => cell.trim() !== "") && !startsComment(cells[0]));
  }

  read(headings: readonly Heading[]): Table {
    const size = { lines: this.#lineCount, characters: this.#text.length };
    const builder = new TableBuilder(this.file, this.#start, headings, size);
    const headerLine = this.header && this.line;
    this.#eachRow((cells, line) => line === headerLine || builder.add(cells, line));
    return builder.finish();
  }

  #firstRows(count: number): string[][] {
    const rows: string[][] = [];
    this.#eachRow((cells) => rows.push(cells), count);
    return rows;
  }

  /** Streams the rows from the header on, each with the line that it starts on. A `limit` of 0 is none. */
  #eachRow(take: (cells: string[], line: number) => unknown, limit: number = 0): void {
    const { offset, separator } = this.#start;
    const spaced = separator === SPACES;
    const rest = spaced ? this.#text.slice(offset).replaceAll("\t", " ") : this.#text.slice(offset);
    let line = this.line;
    let lineEnd = rest.indexOf("\n");
    Papa.parse<string[]>(rest, {
      delimiter: separator,
      newline: "\n",
      preview: limit,
      // The fast mode splits the whole text into lines first.
      fastMode: false,
      step: ({ data, errors, meta }) => {
        if (errors.length > 0) {
          throw lineError(
            this.file,
            line,
            `a quoted cell is not closed properly; write a quote inside one as two ("")`,
          );
        }
        take(spaced && data.some(Boolean) ? data.filter(Boolean) : data, line);
        for (; lineEnd >= 0 && lineEnd < meta.cursor; line++) lineEnd = rest.indexOf("\n", lineEnd + 1);
      },
    });
  }
}

function plainLines(file: string, text: string): string {
  if (text.length > TABLE_LIMITS.bytes) {
    throw new InputError(`${file}: larger than ${TABLE_LIMITS.bytes / 1e6} MB; split it`);
  }
  if (text.slice(0, 16).includes("\0")) {
    throw new InputError(`${file}: this is not CSV text (a workbook, or UTF-16 with no mark?); save it as CSV UTF-8`);
  }
  // Papa Parse takes one kind of line end a file, and drops a byte-order mark without counting it.
  return text.replace(/^\uFEFF+/, "").replace(/\r\r?\n|\r/g, "\n");
}

function countLines(file: string, text: string): number {
  let line = 0;
  for (let from = 0, to; from < text.length; from = to + 1) {
    to = text.indexOf("\n", from);
    if (to < 0) to = text.length;
    if (++line > TABLE_LIMITS.lines) throw new InputError(`${file}: more than ${TABLE_LIMITS.lines} lines; split it`);
    if (to - from > TABLE_LIMITS.lineLength) {
      throw lineError(file, line, `longer than ${TABLE_LIMITS.lineLength} characters`);
    }
  }
  return line;
}
