import type { Variable } from "observablehq:runtime";
import type { LiveRun } from "../../data/run/live-run.js";
import { isMapping } from "../../sim/probe/mapping.js";
import { cellsIn } from "./stale.js";

type NamedRun = Pick<LiveRun, "name" | "provenance">;

/** The runs behind an element that no cell made them for. */
export const knownRuns: WeakMap<Element, readonly NamedRun[]> = new WeakMap();

/** A larger list or object is data, and not a few runs kept together. */
const MAX_ENTRIES = 40;

const isRun = (value: unknown): value is LiveRun => isMapping(value) && "provenance" in value && "table" in value;

function runsIn(value: unknown, depth: number): LiveRun[] {
  if (isRun(value)) return [value];
  const isPlain = Array.isArray(value) || (isMapping(value) && Object.getPrototypeOf(value) === Object.prototype);
  const parts = depth > 0 && isPlain ? Object.values(value) : [];
  return parts.length > MAX_ENTRIES ? [] : parts.flatMap((part) => runsIn(part, depth - 1));
}

/** The runs from which an element was made: those that its cell reads, directly or through other cells. */
export function runsBehind(element: Element): readonly NamedRun[] {
  let holder: Element | null = element;
  while (holder && !cellsIn.has(holder) && !knownRuns.has(holder)) holder = holder.parentElement;
  const known = holder && knownRuns.get(holder);
  if (known) return known;
  const seen = new Set<Variable>(holder && cellsIn.get(holder));
  const runs = new Map<string, LiveRun>();
  // A set's loop takes in what is added while it runs.
  for (const { _value: value, _inputs: inputs } of seen) {
    for (const run of runsIn(value, 3)) runs.set(run.provenance.digest, run);
    if (!isRun(value)) for (const input of inputs) seen.add(input);
  }
  return [...runs.values()];
}
