import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import type { Cell } from "../../sim/probe/probe.js";
import { splitOutside } from "../choose/sql-text.js";
import type { Side } from "./side.js";

export interface Tolerance {
  readonly amount: number;
  /** The amount is a percentage of the column's full scale. */
  readonly percent: boolean;
}

/** By column. `REST` is for every result that is not named. */
export type Tolerances = ReadonlyMap<string, Tolerance>;
export const REST = "*";

/** What a percentage allows in a column that should be zero, where there is no full scale to take a share of. */
const ROUNDING_NOISE = 1e-9;

const ITEM = /^(?:(.+?)\s*=)?\s*±?\s*((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(%?)$/i;

/** The items of a typed list. A comma inside an expression's brackets does not end one. */
export function itemsOf(text: string): string[] {
  return text.includes("(") ? splitOutside(text, /^[,;]$/) : text.split(/[,;]/).map((part) => part.trim());
}

/** Reads `speed=0.1,yawRate=2%`, which may start with an amount for the rest. `known` are the columns that may be named. */
export function parseTolerances(text: string, known: readonly string[]): Tolerances {
  const tolerances = new Map<string, Tolerance>();
  for (const item of itemsOf(text)) {
    if (item === "") continue;
    const [, typed = REST, amount, percent] = ITEM.exec(item) ?? [];
    if (!Number.isFinite(Number(amount))) {
      throw new InputError(`tolerance: expected column=amount, such as speed=0.1 or yawRate=2%, not "${item}"`);
    }
    // Or `speed=0,1` would quietly allow 1 in every other column.
    if (tolerances.size > 0 && !item.includes("=")) {
      throw new InputError(
        `tolerance: "${item}" names no column; put the amount for the rest first, and write decimals with a point`,
      );
    }
    const name = typed === REST || known.includes(typed) ? typed : matchName("column", typed, known);
    if (tolerances.has(name)) throw new InputError(`tolerance: ${name === REST ? "the rest" : name} is given twice`);
    tolerances.set(name, { amount: Number(amount), percent: percent === "%" });
  }
  return tolerances;
}

/**
 * A tolerance in its column's unit. Full scale is the largest size that the column has in the runs: a CSV's values
 * never widen their own tolerance.
 */
export function allowance(tolerance: Tolerance | undefined, name: string, sides: readonly Side[]): number {
  if (!tolerance?.percent) return tolerance?.amount ?? 0;
  let scale = 0;
  for (const side of sides.filter(({ lines }) => !lines)) {
    for (const cell of side.cells(name)) if (typeof cell === "number") scale = Math.max(scale, Math.abs(cell));
  }
  const allowed = (tolerance.amount * scale) / 100;
  const zero = tolerance.amount > 0 && scale <= ROUNDING_NOISE && reachesZero(name, sides);
  return zero ? Math.max(allowed, ROUNDING_NOISE) : allowed;
}

/** Rounding noise is sometimes zero, or has both signs. Quantities that are merely tiny keep to one side of zero. */
function reachesZero(name: string, sides: readonly Side[]): boolean {
  const has = (test: (value: number) => boolean): boolean =>
    sides.some((side) => side.cells(name).some((cell) => typeof cell === "number" && test(cell)));
  return has((value) => value <= 0) && has((value) => value >= 0);
}

/** How far apart two cells are. "Never" is infinitely far from any number, and so is one word from another. */
export function gap(a: Cell, b: Cell): number {
  if (typeof a === "number" && typeof b === "number") return Math.abs(b - a);
  return (a ?? "") === (b ?? "") ? 0 : Infinity;
}

export function isPast(a: Cell, b: Cell, allowed: number): boolean {
  const apart = gap(a, b);
  if (allowed === 0 || apart === Infinity) return apart > 0;
  // 0.4 is 0.1 from 0.3 but for the last bits, and the limit itself is within tolerance.
  return apart > allowed + 4 * Number.EPSILON * Math.max(Math.abs(Number(a)), Math.abs(Number(b)), allowed);
}
