import type { Report } from "../../data/compare/report.js";
import { referenceOf, type Side } from "../../data/compare/side.js";
import type { Comparable } from "../../data/compare/summary.js";
import type { Traced } from "../../data/compare/trace-pairs.js";
import { compareTraces as compare, type TraceComparison } from "../../data/compare/traces.js";
import { labelOf } from "../../data/run/declaration.js";
import { probeId } from "../../data/run/probe-id.js";
import type { Run } from "../../data/run/run.js";
import { storedPoints } from "../../data/verify/verify.js";
import { tracedRun } from "../../data/verify/verify-trace.js";
import { InputError } from "../../sim/probe/input-error.js";
import { catalog } from "./catalog.js";
import { loadProbe, probeNames } from "./probes.js";
import { type LiveOptions, work } from "./work.js";
import { onWorker } from "./workers.js";

interface Sample {
  /** In seconds. */
  readonly time: number;
  /** NaN where there is none. */
  readonly value: number;
}

/** One numeric column of two traces. */
export interface TracedColumn {
  readonly name: string;
  /** For an axis, with the unit. */
  readonly label: string;
  readonly unit?: string;
  /** The tolerance, in that unit. */
  readonly allowed: number;
  readonly a: readonly Sample[];
  readonly b: readonly Sample[];
  /** B less A, at the times that both have. */
  readonly difference: readonly Sample[];
}

export interface TraceSummary extends Report {
  readonly passed: boolean;
  /** Where the traces first differ by more than the tolerance, if they do. Ticks count from 0. */
  readonly parting?: { readonly tick: number; readonly time: number };
  /** Those that part first come first. */
  readonly columns: readonly TracedColumn[];
}

export interface TraceSummaryOptions extends LiveOptions {
  /** The row of the first run, counted from 1. */
  readonly row: number;
  /** As `--tolerance` takes it. By default, values must be equal. */
  readonly tolerance?: string;
}

/** The site runs only its own probes, never the source in a reader's file. */
async function traced(run: Run & { readonly name: string }, signal: AbortSignal): Promise<Traced> {
  const { probe } = run.provenance;
  if (!probeNames.includes(probe.name))
    throw new InputError(`This site lacks the probe "${probe.name}", so it cannot make the traces of ${run.name}.`);
  const id = probeId(probe);
  const points = storedPoints(run, await loadProbe(id), catalog);
  return tracedRun(run.name, run, (index) =>
    onWorker((service) => service.trace(id, points.at(index), points.files), signal),
  );
}

function columnsOf({ comparison, parting }: NonNullable<TraceComparison["first"]>): TracedColumn[] {
  const { a, b, inA, inB, verdicts } = comparison;
  const { columns } = referenceOf(a, b);
  const hasParted = (name: string): number => Number(parting?.columns.includes(name) ?? false);
  return verdicts
    .filter(({ name }) => (columns[name].type ?? "number") === "number")
    .toSorted((x, y) => hasParted(y.name) - hasParted(x.name))
    .map(({ name, allowed }) => {
      const samples = (side: Side): Sample[] =>
        side.cells(name).map((cell, i) => ({ time: Number(side.cells("time")[i]), value: Number(cell ?? NaN) }));
      const [ofA, ofB] = [samples(a), samples(b)];
      const difference = inA.map((i, k) => ({ time: ofA[i].time, value: ofB[inB[k]].value - ofA[i].value }));
      return { name, label: labelOf(columns[name]), unit: columns[name].unit, allowed, a: ofA, b: ofB, difference };
    });
}

/** Flies one row of two runs again, or of a run and a CSV that holds its trace, and compares them tick by tick. */
export async function compareTraces(
  a: Comparable,
  b: Comparable,
  { row, tolerance, invalidation }: TraceSummaryOptions,
): Promise<TraceSummary> {
  const job = async (signal: AbortSignal): Promise<TraceComparison> => {
    const [x, y] = await Promise.all([a, b].map((given) => ("table" in given ? traced(given, signal) : given)));
    return compare(x, y, { row: String(row), tolerance });
  };
  const { report, past, first } = await work("Comparing traces", job, { invalidation });
  return { ...report, passed: !past, parting: first?.parting, columns: first ? columnsOf(first) : [] };
}
