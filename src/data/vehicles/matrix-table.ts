/** A vehicle from a table that holds its matrix, with or without names and limits. */
import Papa from "papaparse";
import { InputError } from "../../sim/probe/input-error.js";
import { findName } from "../../sim/probe/names.js";
import { VEHICLE_LIMITS } from "../../sim/vehicles/vehicle.js";
import { lineError, startsComment } from "../read/table/cell.js";

/** The keys of a vehicle file that such a table can give. A limit of null is unbounded. */
export interface MatrixTable {
  readonly axes?: readonly string[];
  readonly actuators?: readonly string[];
  readonly B: readonly (readonly number[])[];
  readonly umin: readonly (number | null)[] | null;
  readonly umax: readonly (number | null)[] | null;
}

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

/** A semicolon or a tab comes first, since either frees the comma to be the decimal mark. */
const SEPARATORS = [";", "\t", ",", "|", " "];
const LIMIT_ROWS = { umin: ["umin", "min", "lower", "lo"], umax: ["umax", "max", "upper", "hi"] } as const;
/** What may stand in the top left cell, above the axes' names, when the actuators are named by numbers. */
const CORNERS = ["", "axis", "axes", "name", "B"];
/** A row of units has blanks, dashes or brackets where the names would be. */
const IS_NAME = /^(?![([]|-+$)./;
const MAX_LINES = 10 * VEHICLE_LIMITS.axes;

function numberOf(cell: string): number {
  const digits = cell.replaceAll("−", "-").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : NaN;
}

const isNumber = (cell: string): boolean => !Number.isNaN(numberOf(cell));
const hasNumbers = ({ cells }: Line): boolean => cells.slice(cells.length > 1 ? 1 : 0).some(isNumber);
const isAllNumbers = ({ cells }: Line): boolean => cells.length > 1 && cells.slice(1).every(isNumber);

/** The lines that hold anything, less the columns that hold nothing. */
function linesOf(texts: readonly string[], separator: string): Line[] {
  const lines = texts.flatMap((text, i) => {
    const row = separator === " " ? text.trim().replace(/\s+/g, " ") : text;
    // A name that a spreadsheet would run as a formula was written with an apostrophe before it.
    const cells = (Papa.parse<string[]>(row, { delimiter: separator }).data[0] ?? []).map((cell) =>
      cell.trim().replace(/^'(?=[=+\-@])/, ""),
    );
    const isNote = startsComment(text) || /^%|^sep=/.test(text.trim());
    return cells.some(Boolean) && !isNote ? { number: i + 1, cells } : [];
  });
  const first = lines.findIndex(hasNumbers);
  const table = lines.slice(Math.max(0, first));
  const from = Math.min(...table.map(({ cells }) => cells.findIndex(Boolean)));
  const to = Math.max(...table.map(({ cells }) => cells.findLastIndex(Boolean))) + 1;
  return lines.map(({ number, cells }) => ({ number, cells: cells.slice(from, to) }));
}

export function readMatrixTable(path: string, text: string): MatrixTable {
  const texts = text
    .replace(/^\uFEFF+/, "")
    .trimEnd()
    .split(/\r*\n|\r/);
  if (texts.length > MAX_LINES)
    throw new InputError(`${path}: more than ${MAX_LINES} lines; a matrix has at most ${VEHICLE_LIMITS.axes} rows`);
  const unclosed = texts.findIndex((line) => line.split('"').length % 2 === 0 && !line.startsWith("#"));
  if (unclosed >= 0) throw lineError(path, unclosed + 1, "a quote is not closed; a name cannot run over two lines");
  const separator = SEPARATORS.find((one) => linesOf(texts, one).some(isAllNumbers)) ?? ",";
  const lines = linesOf(texts, separator);
  const first = lines.findIndex(hasNumbers);
  if (first < 0)
    throw new InputError(
      `${path}: expected a vehicle file, an autopilot's parameters, or a matrix of numbers with a row for each axis`,
    );

  // Above the first numbers stand any titles, and then the actuators' names. pandas names them 0, 1, 2 and so on.
  const numbered = findName(lines[first].cells[0], CORNERS) !== undefined && lines.length > first + 1;
  const rows = lines.slice(numbered ? first + 1 : first);
  const labelled = numbered || rows.every(({ cells }) => !isNumber(cells[0]));
  const width = rows[0].cells.length - (labelled ? 1 : 0);
  const actuators = lines
    .slice(0, numbered ? first + 1 : first)
    .map(({ cells }) => cells.slice(-width))
    .findLast((names) => names.length === width && names.every((name) => IS_NAME.test(name)));

  const limits: Pick<MatrixTable, "umin" | "umax"> = { umin: null, umax: null };
  const axes: string[] = [];
  const B: number[][] = [];
  for (const { number, cells } of rows) {
    const values = cells.slice(labelled ? 1 : 0);
    const side = (["umin", "umax"] as const).find((key) => labelled && findName(cells[0], LIMIT_ROWS[key]));
    const isOpen = (cell: string): boolean => side !== undefined && /^([+-]?inf(inity)?)?$/i.test(cell);
    const bad = values.find((cell) => !isNumber(cell) && !isOpen(cell));
    if (bad !== undefined)
      throw lineError(path, number, `expected a number, not ${bad ? JSON.stringify(bad) : "an empty cell"}`);
    if (values.length !== width)
      throw lineError(path, number, `expected ${width} numbers, as in the first row, not ${values.length}`);
    if (side) Object.assign(limits, { [side]: values.map((cell) => (isOpen(cell) ? null : numberOf(cell))) });
    else {
      axes.push(cells[0]);
      B.push(values.map(numberOf));
    }
  }
  return { axes: labelled ? axes : undefined, actuators, B, ...limits };
}
