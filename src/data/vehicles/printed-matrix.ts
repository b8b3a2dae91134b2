/** Matrices and vectors as MATLAB and NumPy print them, or as people type them there. */
import { findName } from "../../sim/probe/names.js";

const NUMBER = String.raw`[+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`);
/** MATLAB prints a common factor, such as `1.0e-03 *`, above the matrix. */
const FACTOR = new RegExp(String.raw`^\s*(${NUMBER})\s*\*`);
const COMMENT = /[#%].*/g;

function numberOf(token: string): number {
  const infinite = /^([+-]?)(?:\.|np\.)?inf$/i.exec(token);
  if (infinite) return infinite[1] === "-" ? -Infinity : Infinity;
  return IS_NUMBER.test(token) ? Number(token) : NaN;
}

function rowsOf(block: string): number[][] {
  // NumPy brackets each row, and wraps a long one. MATLAB ends a row with a semicolon or a new line.
  const rows = block.split(block.split("[").length > 2 ? "]" : /[;\n]/);
  return rows
    .map((row) =>
      row
        .split(/[\s,[\]]+/)
        .filter(Boolean)
        .map(numberOf),
    )
    .filter((row) => row.length > 0);
}

/** The rows of a printed matrix, or undefined if `text` holds anything but one. */
export function readPrinted(text: string): number[][] | undefined {
  const bare = text
    .replace(COMMENT, "")
    .replaceAll("−", "-")
    .replace(/\.\.\.[ \t]*\n/g, " ")
    .replace(/^[ \t]*- /gm, "")
    .trim()
    .replace(/^[|>]-?|;$/g, "")
    .replace(/^(["'])([^]*)\1$/, "$2")
    .replace(/^(?:\w+\.)?(?:array|matrix)\(([^)]*)\)$/, (_, inner: string) => inner.replace(/dtype=.*/, ""));
  const factor = FACTOR.exec(bare);
  const transposed = bare.endsWith("]'");
  const body = bare.slice(factor?.[0].length ?? 0, transposed ? -1 : undefined);
  // MATLAB prints a wide matrix in blocks of columns.
  const blocks = body
    .split(/^[ \t]*Columns? \d.*$/m)
    .map(rowsOf)
    .filter((block) => block.length > 0);
  if (blocks.length === 0 || blocks.some((block) => block.length !== blocks[0].length)) return undefined;
  const scaled = (value: number): number => (factor ? Number((value * Number(factor[1])).toPrecision(15)) : value);
  const rows = blocks[0].map((_, i) => blocks.flatMap((block) => block[i]).map(scaled));
  if (rows.some((row) => row.some(Number.isNaN))) return undefined;
  if (!transposed) return rows;
  return rows.every((row) => row.length === rows[0].length)
    ? rows[0].map((_, j) => rows.map((row) => row[j]))
    : undefined;
}

const TABLES = ["B", "curve"];
const LISTS = `umin umax weights effort preferred trim rateMin rateMax inertia position direction force azimuth
  centreOfMass centreOfBuoyancy centerOfMass centerOfBuoyancy linearDrag quadraticDrag addedMass`.split(/\s+/);
const KEYS = [...TABLES, ...LISTS];

const KEY_LINE = /^([ \t]*(?:- +)?)(\w+)[ \t]*([:=])/;
/** A line that starts the next key, list item or document. */
const NEXT = /^[ \t]*(?:- +)?(?:\{|["']?[A-Za-z_]\w*(?: \w+)?["']?[ \t]*[:=])|^---/;
/** What a printed matrix has and a YAML list of numbers has not. */
const PRINTED = /[\d.f]\s+[+−-]?(?:\.?\d|inf)|[;*(]|\]\s*\[|\]'/i;
const INLINE_LIST = new RegExp(String.raw`\b(\w+)(:[ \t]*\[)[ \t]*(${NUMBER}(?:[ \t]+${NUMBER})+)[ \t]*\]`, "g");

function asYaml(key: string, rows: readonly number[][], bracketed: boolean): string {
  const list = (row: readonly number[]): string => `[${row.join(", ").replaceAll("Infinity", ".inf")}]`;
  const isVector = rows.length === 1 || rows.every((row) => row.length === 1);
  if (TABLES.includes(key) || !isVector) return `[${rows.map(list).join(", ")}]`;
  return bracketed || rows.flat().length > 1 ? list(rows.flat()) : list(rows.flat()).slice(1, -1);
}

/**
 * Rewrites each printed matrix or vector in a vehicle file as a YAML list. `B = …` is taken for `B: …`. Every key stays
 * on its line, and plain YAML is left as it is.
 */
export function withPlainLists(text: string): string {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/^[ \t]*%(?!YAML|TAG)/, "#"));
  for (let from = 0, to; from < lines.length; from = to) {
    const [head, indent, typed, sign] = KEY_LINE.exec(lines[from]) ?? [];
    const key = head && findName(typed, KEYS);
    to = from + 1;
    if (!key) continue;
    while (to < lines.length && !NEXT.test(lines[to].replace(/^\s*dtype=/, ""))) to++;
    const value = lines.slice(from, to).join("\n").slice(head.length).replace(COMMENT, "");
    const bracketed = value.includes("[");
    // Without brackets, `umax: 1 500` might be one number.
    const isPrinted = PRINTED.test(value) && (bracketed || TABLES.includes(key) || value.trim().includes("\n"));
    const rows = sign === "=" || isPrinted ? readPrinted(value) : undefined;
    if (rows) lines.fill("", from, to)[from] = `${indent}${typed}: ${asYaml(key, rows, bracketed)}`;
  }
  return lines
    .join("\n")
    .replace(INLINE_LIST, (whole, key: string, opening: string, numbers: string) =>
      findName(key, LISTS) ? `${key}${opening}${numbers.split(/\s+/).join(", ")}]` : whole,
    );
}
