/** A figure's filter. It is not SQL, so that a page can apply it at once, with no database to fetch. */
import { InputError } from "../../sim/probe/input-error.js";
import { fold, matchName, unknownName } from "../../sim/probe/names.js";
import { cellText } from "../text/cell-text.js";
import { isNumeric, type Sheet, someRows } from "./sheet.js";

const MAX_CHARACTERS = 2000;
const CONDITION = /^(.+?)\s*(<=|>=|!=|<>|==|≤|≥|≠|=|<|>)\s*(.+)$/s;
/** "and", outside quotes. */
const AND = /\s+(?:and|&&)\s+(?=(?:[^'"]|'[^']*'|"[^"]*")*$)/i;
const ITEM = /\s*('[^']*'|"[^"]*"|[^,]+)/g;
const SAME: Readonly<Record<string, string>> = { "==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=" };
const MISSING = ["never", "null", "n/a"];
/** A number may be typed as a table shows it, to six significant digits. */
const SHOWN = (value: number): number => Number(cellText(value));
const ORDERS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const unquoted = (text: string): string => text.trim().replace(/^(['"])(.*)\1$/s, "$2");

function numberIn(name: string, text: string): number {
  const [top, bottom = "1", ...more] = text.replaceAll("−", "-").split("/");
  const value = top.trim() === "" || more.length > 0 ? NaN : Number(top) / Number(bottom);
  if (Number.isFinite(value)) return value;
  throw new InputError(
    `filter: ${name} holds numbers, and ${JSON.stringify(text)} is not one; join conditions with "and"`,
  );
}

function equalsAny(sheet: Sheet, name: string, items: readonly string[]): (row: number) => boolean {
  const { values, codes } = sheet.coded(name);
  const isWanted = new Uint8Array(values.length);
  for (const item of items) {
    const isMissing = MISSING.includes(item.toLowerCase()) && !values.includes(item);
    const wanted = isMissing ? null : isNumeric(sheet, name) ? numberIn(name, item) : item;
    const isExact = values.includes(wanted);
    const matches = values.map((value) =>
      isExact || value === null || wanted === null
        ? value === wanted
        : typeof value === "number"
          ? SHOWN(value) === wanted
          : fold(String(value)) === fold(item),
    );
    if (typeof wanted === "string" && !matches.includes(true)) {
      throw new InputError(`filter: ${unknownName(name, item, values.filter((value) => value !== null).map(String))}`);
    }
    matches.forEach((isMatch, code) => isMatch && (isWanted[code] = 1));
  }
  return (row) => isWanted[codes[row]] === 1;
}

function testOf(sheet: Sheet, condition: string): (row: number) => boolean {
  const [, typed, sign, value] = CONDITION.exec(condition.trim()) ?? [];
  if (!typed) {
    throw new InputError(
      `filter: expected such as "w < 5 and ship = longinus,djinni", not ${JSON.stringify(condition)}`,
    );
  }
  const [name, operator] = [matchName("column", unquoted(typed), Object.keys(sheet.columns)), SAME[sign] ?? sign];
  if (operator in ORDERS) {
    if (!isNumeric(sheet, name)) throw new InputError(`filter: ${name} holds no numbers, so it takes only = and !=`);
    const [numbers, limit, holds] = [sheet.numbers(name), numberIn(name, unquoted(value)), ORDERS[operator]];
    return (row) => holds(numbers[row], limit);
  }
  const items = Array.from(value.matchAll(ITEM), ([, item]) => unquoted(item));
  const isEqual = equalsAny(sheet, name, items);
  return operator === "=" ? isEqual : (row) => !isEqual(row);
}

/** The rows that meet every condition of `where`. "Never" is no number, so it meets only `= never` and `!=`. */
export function filtered(sheet: Sheet, where: string = ""): Sheet {
  if (where.trim() === "") return sheet;
  if (where.length > MAX_CHARACTERS)
    throw new InputError(`filter: too long; the limit is ${MAX_CHARACTERS} characters`);
  const tests = where.split(AND).map((condition) => testOf(sheet, condition));
  const rows: number[] = [];
  for (let row = 0; row < sheet.length; row++) if (tests.every((test) => test(row))) rows.push(row);
  if (rows.length === 0) throw new InputError(`no row has ${where.trim()}`);
  return someRows(sheet, rows);
}
