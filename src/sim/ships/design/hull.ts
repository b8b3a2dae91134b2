/** The geometry of a ship file: its drawn shape, and where its mounts lie. */
import { hypot } from "../../core/math/portable.js";
import type { Faults } from "../../probe/faults.js";
import { centreOf, type Design, type Mount, type Pair, type Role } from "./design.js";
import { LIMITS } from "./parts.js";

export type Hull = Pick<Design, "cells" | "size" | "centroid">;
type Place = Pick<Mount, "at" | "size">;

const ROW = 'a row of "#" (hull) and "." (empty), in quotes';

/** Reads rows drawn bow first, given as a list or as one block of text. Ragged rows still give a hull to check mounts on. */
export function readHull(shape: unknown, faults: Faults): Hull | undefined {
  const given: unknown = typeof shape === "string" ? shape.split(/\r?\n/).filter((row) => row.trim() !== "") : shape;
  if (!Array.isArray(given))
    return faults.add(`${shape === undefined ? "missing; " : ""}expected a list, each item ${ROW}`);
  const rows = given.map((row: unknown) => (typeof row === "string" ? row.trimEnd() : undefined));
  if (rows.length > LIMITS.side || rows.some((row) => row !== undefined && row.length > LIMITS.side)) {
    return faults.add(`a hull may be at most ${LIMITS.side} by ${LIMITS.side} cells`);
  }

  const width = commonest(rows.flatMap((row) => row?.length ?? []));
  const cells: Pair[] = [];
  let legible = true;
  rows.forEach((row, i) => {
    if (row === undefined || /[^#.]/.test(row)) {
      legible = false;
      const found =
        given[i] === null ? '; YAML takes an unquoted "#" for a comment' : `, not ${JSON.stringify(given[i])}`;
      return faults.at(i).add(`expected ${ROW}${found}`);
    }
    if (row.length !== width) faults.at(i).add(`this row is ${row.length} cells wide, where others are ${width}`);
    for (let x = 0; x < row.length; x++) if (row[x] === "#") cells.push([x, rows.length - 1 - i]);
  });
  if (!legible) return undefined;
  if (cells.length === 0) return faults.add('the hull has no cells; draw them with "#"');
  const mean = (axis: number): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length + 0.5;
  return { cells, size: [width, rows.length], centroid: [mean(0), mean(1)] };
}

function commonest(values: readonly number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (count(value) > count(best) ? value : best), values[0]);
}

/** Gives a function that finds the first cell of a mount that is off the hull. */
export function cellOffHull({ cells }: Hull): (place: Place) => Pair | undefined {
  const key = (x: number, y: number): number => y * 2 * LIMITS.side + x;
  const solid = new Set(cells.map(([x, y]) => key(x, y)));
  return ({ at, size }) => {
    for (let y = at[1]; y < at[1] + size[1]; y++) {
      for (let x = at[0]; x < at[0] + size[0]; x++) if (!solid.has(key(x, y))) return [x, y];
    }
    return undefined;
  };
}

/** The lowest cell that two mounts share. */
export function overlap(a: Place, b: Place): Pair | undefined {
  const [x, y] = [Math.max(a.at[0], b.at[0]), Math.max(a.at[1], b.at[1])];
  return [a, b].every(({ at, size }) => x < at[0] + size[0] && y < at[1] + size[1]) ? [x, y] : undefined;
}

/** A thruster may be turned a quarter, and may be smaller than its mount. */
export function fits([width, length]: Pair, mount: Pair): boolean {
  return (width <= mount[0] && length <= mount[1]) || (length <= mount[0] && width <= mount[1]);
}

export function roleOf([x, y]: Pair): Role {
  if (Math.abs(x) > Math.abs(y) + 1e-9) return x > 0 ? "starboard" : "port";
  return y > 0 ? "forward" : "aft";
}

/** Lever length plays no part, as in the game. */
export function torqueFactor(place: Place, push: Pair, { centroid }: Hull): number {
  const centre = centreOf(place);
  const [x, y] = [centre[0] - centroid[0], centre[1] - centroid[1]];
  const lever = hypot(x, y);
  return lever < 1e-9 ? 0 : (y * push[0] - x * push[1]) / lever + 0;
}
