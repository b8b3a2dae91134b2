/** Which row of one side is which of the other. */
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import type { Cell } from "../../sim/probe/probe.js";
import { referenceOf, type Side, varying } from "./side.js";
import { snapper } from "./snap.js";
import { allowance, type Tolerances } from "./tolerance.js";
import { counted, listed } from "../text/words.js";

/** Both sides are held in memory. */
const MAX_ROWS = 1_000_000;

export interface Matching {
  /** The parameters that rows were matched on. */
  readonly keys: readonly string[];
  /** The matched rows of each side, pair by pair. */
  readonly inA: readonly number[];
  readonly inB: readonly number[];
  readonly onlyA: readonly number[];
  readonly onlyB: readonly number[];
}

/** The rows of each combination of values. */
function groupsOf(length: number, columns: readonly (readonly Cell[])[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (let i = 0; i < length; i++) {
    const key = JSON.stringify(columns.map((cells) => cells[i]));
    const rows = groups.get(key);
    if (rows) rows.push(i);
    else groups.set(key, [i]);
  }
  return groups;
}

/** The parameters that vary among rows which `keys` do not tell apart. */
function undecided(side: Side, keys: readonly string[]): string[] {
  const rest = varying(side).filter((name) => !keys.includes(name));
  if (rest.length === 0) return [];
  const groups = [...groupsOf(side.length, keys.map(side.cells)).values()];
  return rest.filter((name) => {
    const cells = side.cells(name);
    return groups.some((rows) => rows.some((i) => cells[i] !== cells[rows[0]]));
  });
}

/** A case's name is only a label, so it counts only where the parameters leave a choice. */
function keysOf(a: Side, b: Side, on?: readonly string[]): string[] {
  const shared = referenceOf(a, b).params.filter((name) => a.params.includes(name) && b.params.includes(name));
  const varied = new Set([...varying(a), ...varying(b)]);
  const keys =
    on?.map((name) => matchName("parameter", name, shared)) ??
    shared.filter((name) => varied.has(name) && name !== "case");
  if (!on && shared.includes("case") && [a, b].some((side) => undecided(side, keys).length > 0)) keys.unshift("case");
  for (const side of [a, b]) {
    const left = undecided(side, keys).filter((name) => name !== "case");
    if (left.length === 0) continue;
    const other = side === a ? b : a;
    const cause = on
      ? `match on ${left.length > 1 ? "them" : "it"} too`
      : `${other.name} has no such ${other.lines ? "column; add it" : "parameter"}`;
    throw new InputError(`cannot tell the rows of ${side.name} apart: they vary in ${listed(left)}, and ${cause}`);
  }
  return keys;
}

/**
 * Matches rows on the parameters that vary within either side, or on those that `on` names. A tolerance on one lets
 * its values match the nearest within it. Repeated trials each meet the other side's one row, or else pair off in order.
 */
export function matchRows(a: Side, b: Side, tolerances: Tolerances = new Map(), on?: readonly string[]): Matching {
  const long = [a, b].find(({ length }) => length > MAX_ROWS);
  if (long)
    throw new InputError(
      `${long.name} has over ${counted(MAX_ROWS, "row")}, too many to compare; join the two with \`query\``,
    );
  const keys = keysOf(a, b, on);
  const reference = referenceOf(a, b);
  const [groupsA, groupsB] = [a, b].map((side) => {
    const columns = keys.map((name) => {
      if (side === reference || !tolerances.has(name)) return side.cells(name);
      const reach = allowance(tolerances.get(name), name, [a, b]);
      return side.cells(name).map(snapper(reference.cells(name), () => reach));
    });
    return groupsOf(side.length, columns);
  });
  const [inA, inB]: number[][] = [[], []];
  for (const [key, rowsA] of groupsA) {
    const rowsB = groupsB.get(key) ?? [];
    const [fewer, more] = [Math.min(rowsA.length, rowsB.length), Math.max(rowsA.length, rowsB.length)];
    for (let k = 0; k < (fewer === 1 ? more : fewer); k++) {
      inA.push(rowsA[k] ?? rowsA[0]);
      inB.push(rowsB[k] ?? rowsB[0]);
    }
  }
  const unmatched = ({ length }: Side, matched: readonly number[]): number[] => {
    const taken = new Uint8Array(length);
    for (const i of matched) taken[i] = 1;
    return [...taken.keys()].filter((i) => !taken[i]);
  };
  return { keys, inA, inB, onlyA: unmatched(a, inA), onlyB: unmatched(b, inB) };
}
