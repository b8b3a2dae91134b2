/** Makes a run again from what it holds. `verify` and a page's Reproduce button share this. */
import type { Vector } from "apache-arrow";
import type { Cell, Probe, Row } from "../../sim/probe/probe.js";
import type { Catalog, CatalogFile } from "../catalog/catalog.js";
import type { Run } from "../run/run.js";
import { withFileNumbers } from "../sweep/file-numbers.js";
import type { Point } from "../sweep/plan.js";
import { type Executor, type Points, sweepBatches, type SweepOptions } from "../sweep/sweep.js";
import { cellsOf, rowsOf } from "../run/table.js";

const BLOCK_ROWS = 4096;

/** One value that came out otherwise. */
export interface Difference {
  /** Counted from 0. */
  readonly index: number;
  readonly column: string;
  readonly stored: Cell;
  readonly rerun: Cell;
}

export interface Rerun {
  readonly identical: boolean;
  readonly rows: number;
  readonly differingRows: number;
  /** The first of them, in the order of the rows. */
  readonly differences: readonly Difference[];
  /** How many rows differ in each column that has any. */
  readonly counts: ReadonlyMap<string, number>;
  /** Stored results that the probe no longer gives, and which so could not be checked. */
  readonly missing: readonly string[];
}

/**
 * A run's points, read from its own columns, with its own files. A parameter that the probe has gained since takes its
 * default, for which `catalog` has the files.
 */
export function storedPoints({ provenance, table }: Run, probe: Probe, catalog?: Catalog): Points {
  const { params } = withFileNumbers(probe, Object.keys(provenance.probe.params));
  const [kept, gained] = [true, false].map((stored) =>
    Object.keys(params).filter((name) => Object.hasOwn(provenance.probe.params, name) === stored),
  );
  const defaults = Object.fromEntries(gained.map((name) => [name, params[name].default]));
  const defaultFiles = gained.flatMap((name): CatalogFile[] => {
    const param = params[name];
    return param.type === "file" && catalog ? [...catalog.uses(param.kind, param.default)] : [];
  });
  let [start, block]: [number, Row[]] = [0, []];
  const at = (index: number): Point => {
    if (kept.length === 0) return defaults;
    if (block[index - start] === undefined) {
      start = index - (index % BLOCK_ROWS);
      block = rowsOf(table.slice(start, start + BLOCK_ROWS).select(kept));
    }
    return { ...defaults, ...block[index - start] } as Point;
  };
  return { length: table.numRows, at, files: [...defaultFiles, ...provenance.files] };
}

/** Runs the points, and holds each stored result to the bit. `keep` is how many differences to give in full. */
export async function rerun(
  { provenance, table }: Run,
  points: Points,
  executor: Executor,
  { keep = 100, ...options }: SweepOptions & { readonly keep?: number } = {},
): Promise<Rerun> {
  const names = [...Object.keys(provenance.probe.columns), "error"];
  const [differences, counts]: [Difference[], Map<string, number>] = [[], new Map()];
  let [start, differingRows, missing]: [number, number, string[]] = [0, 0, []];
  for await (const batch of sweepBatches(points, executor, options)) {
    const part = table.slice(start, start + batch.numRows);
    missing = names.filter((name) => batch.getChild(name) === null);
    const pairs = names
      .filter((name) => !missing.includes(name))
      .map((name) => [name, cellsOf(part.getChild(name) as Vector), cellsOf(batch.getChild(name) as Vector)] as const);
    for (let i = 0; i < batch.numRows; i++) {
      const unequal = pairs.filter(([, stored, again]) => stored[i] !== again[i]);
      if (unequal.length > 0) differingRows++;
      for (const [column, stored, again] of unequal) {
        counts.set(column, (counts.get(column) ?? 0) + 1);
        if (differences.length < keep)
          differences.push({ index: start + i, column, stored: stored[i], rerun: again[i] });
      }
    }
    start += batch.numRows;
  }
  const identical = differingRows === 0 && missing.length === 0;
  return { identical, rows: table.numRows, differingRows, differences, counts, missing };
}
