/** Finds where a table starts in its file, and what separates its cells. */
import Papa from "papaparse";
import { cleanCell, lineError, startsComment } from "./cell.js";

/** As a separator, this stands for any run of spaces and tabs. */
export const SPACES = " ";
/** The semicolon is first so that it wins a tie: a file of one column may then have decimal commas. */
const SEPARATORS = [";", ",", "\t", "|", SPACES];
const HEADER_WITHIN = 200;
const MAX_COLUMNS = 10_000;

export interface Line {
  readonly line: number;
  readonly offset: number;
  readonly text: string;
}

export interface Start {
  /** The header's line, or the first row's if there is no header. */
  readonly line: number;
  readonly offset: number;
  /** Undefined if the file has no header. */
  readonly headerSeparator?: string;
  /** The rows' separator. NumPy leaves the header's to the user, so the two may differ. */
  readonly separator: string;
}

/** How many of the wanted columns a row's cells name. */
export type Score = (cells: readonly string[]) => number;

/** The cells of one line. */
export function splitLine(text: string, separator: string): string[] {
  const plain = separator === SPACES ? text.replaceAll("\t", " ") : text;
  const cells = Papa.parse<string[]>(plain, { delimiter: separator, newline: "\n" }).data[0] ?? [];
  return separator === SPACES ? cells.filter(Boolean) : cells;
}

/** A header's cells, without the mark that NumPy, gnuplot and ROS put before it to make it a comment. */
export function headerCells(cells: readonly string[], separator: string): string[] {
  const texts = cells.map((cell, i) => cleanCell(i === 0 ? cell.replace(/^\s*[#%]+/, "") : cell));
  if (separator !== SPACES) return texts;
  // In `time [s] x [m]`, each unit belongs to the name before it.
  return texts
    .join("\n")
    .replace(/\n(?=[([])/g, " ")
    .split("\n")
    .filter(Boolean);
}

/** The first lines that are not empty. */
export function openingLines(text: string): Line[] {
  const lines: Line[] = [];
  for (let offset = 0, line = 1; offset < text.length && lines.length < HEADER_WITHIN; line++) {
    const end = text.indexOf("\n", offset);
    const row = text.slice(offset, end < 0 ? undefined : end);
    if (row.trim() !== "") lines.push({ line, offset, text: row });
    offset += row.length + 1;
  }
  return lines;
}

/** The separator under which the first row below a header is as wide as the header, if there is one. */
function rowSeparator(below: readonly Line[], width: number, separators: readonly string[]): string | undefined {
  const row = below.find(({ text }) => !startsComment(text)) ?? below[0];
  return row && separators.find((separator) => splitLine(row.text, separator).length === width);
}

/** Finds the header: of the first lines, under each separator, the one that names the most wanted columns. */
export function findHeader(file: string, lines: readonly Line[], score: Score): Start | undefined {
  let best: (Start & { known: number; width: number }) | undefined;
  let separators = SEPARATORS;
  lines.forEach(({ line, offset, text }, i) => {
    const declared = best ? null : /^"?sep=([^"\w])"?[\s,;]*$/i.exec(text);
    if (declared) separators = [declared[1]];
    for (const headerSeparator of declared ? [] : separators) {
      const cells = headerCells(splitLine(text, headerSeparator), headerSeparator);
      const [width, spaced] = [cells.length, headerSeparator === SPACES];
      if (width > MAX_COLUMNS) {
        if (spaced) continue;
        throw lineError(file, line, `more than ${MAX_COLUMNS} columns`);
      }
      // Any title is a row of words with spaces between them, so spaces lose a tie, and must suit the row below.
      const known = Math.max(0, score(cells) - (spaced ? 0.5 : 0));
      const wider = line === best?.line && known === best.known && width > best.width;
      if (known <= (best?.known ?? 0) && !wider) continue;
      const candidates = startsComment(text) && width > 1 ? [headerSeparator, ...separators] : [headerSeparator];
      const separator = rowSeparator(lines.slice(i + 1), width, candidates);
      if (spaced && !separator) continue;
      best = { line, offset, headerSeparator, separator: separator ?? headerSeparator, known, width };
    }
  });
  return best;
}

/** For a table with no known header: its first row that is mostly numbers, under the line above if that is as wide. */
export function findNumbers(lines: readonly Line[]): Start | undefined {
  for (const [i, { line, offset, text }] of lines.entries()) {
    for (const separator of SEPARATORS) {
      const cells = splitLine(text, separator);
      const numbers = cells.filter((cell) => /^\s*[-+−]?[.,]?\d[\d.,:eE+-]*\s*$/.test(cell)).length;
      if (numbers < 2 || numbers < cells.length / 2 || startsComment(text)) continue;
      const above = lines.at(i > 0 ? i - 1 : lines.length);
      const prose = separator === SPACES && above?.text.startsWith("#");
      return above && !prose && splitLine(above.text, separator).length === cells.length
        ? { line: above.line, offset: above.offset, headerSeparator: separator, separator }
        : { line, offset, separator };
    }
  }
  return undefined;
}
