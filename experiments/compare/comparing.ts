/** What the Compare page shows for two sources. A fault in a reader's file or typing is a value, for the page to show. */
import { probeId } from "../../src/data/probe-id.js";
import { type Comparison, compareSides } from "../../src/data/compare/compare.js";
import { csvSide } from "../../src/data/compare/csv-side.js";
import { rowText } from "../../src/data/compare/pick-rows.js";
import { labelsOf } from "../../src/data/compare/report.js";
import { referenceOf, runSide, type Side, varying } from "../../src/data/compare/side.js";
import { isTraceFile } from "../../src/data/compare/trace-file.js";
import type { Traced } from "../../src/data/compare/trace-pairs.js";
import { compareTraces, type TraceComparison } from "../../src/data/compare/traces.js";
import type { Run } from "../../src/data/run/run.js";
import { storedPoints } from "../../src/data/verify.js";
import { tracedRun } from "../../src/data/verify-trace.js";
import { InputError, isInputError } from "../../src/sim/probe/input-error.js";
import { catalog } from "../../src/view/live/catalog.js";
import { loadProbe, probeNames } from "../../src/view/live/probes.js";
import { onWorker } from "../../src/view/live/workers.js";
import type { Source } from "./source.js";

const MAX_OFFERED = 2000;

export interface Compared {
  readonly fault?: Error;
  /** Absent where one side is a trace. */
  readonly comparison?: Comparison;
  /** The rows whose traces can be overlaid: each one's number, by its label. */
  readonly traceable: ReadonlyMap<string, number>;
}

function asFault(error: unknown): { fault: Error } {
  if (isInputError(error)) return { fault: error };
  throw error;
}

function offered(run: Side, labels: readonly string[], rows: readonly number[]): Map<string, number> {
  if (!run.provenance?.probe.trace) return new Map();
  return new Map(rows.slice(0, MAX_OFFERED).map((i) => [`${i + 1}. ${rowText(run, labels, i)}`, i + 1]));
}

export function compareSources(a: Source, b: Source, tolerance: string): Compared {
  try {
    const runs = [a, b].map((source) => ("text" in source ? undefined : runSide(source.name, source)));
    const [run, csv] = [runs.find(Boolean), [a, b].find((source) => "text" in source)];
    if (!run) throw new InputError("One of the two must be a run, which says what the columns mean.");
    if (csv && isTraceFile(csv, run)) {
      const rows = Array.from({ length: run.length }, (_, i) => i);
      return { traceable: offered(run, labelsOf({ a: run, b: run, keys: varying(run) })[1], rows) };
    }
    const [x, y] = runs.map((side) => side ?? csvSide(csv as NonNullable<typeof csv>, run));
    const comparison = compareSides(x, y, { tolerance });
    return {
      comparison,
      traceable: csv ? new Map() : offered(referenceOf(x, y), labelsOf(comparison)[1], comparison.inA),
    };
  } catch (error) {
    return { ...asFault(error), traceable: new Map() };
  }
}

/** The site runs only its own probes, never the source in a reader's file. */
async function traced(run: Run & { readonly name: string }): Promise<Traced> {
  const { name } = run.provenance.probe;
  if (!probeNames.includes(name))
    throw new InputError(`This site lacks the probe "${name}", so it cannot make the traces of ${run.name}.`);
  const id = probeId(run.provenance.probe);
  const points = storedPoints(run, await loadProbe(id), catalog);
  return tracedRun(run.name, run, (index) => onWorker((service) => service.trace(id, points.at(index), points.files)));
}

export async function compareRowTraces(
  a: Source,
  b: Source,
  row: number,
  tolerance: string,
): Promise<TraceComparison | { fault: Error }> {
  return Promise.all([a, b].map((source) => ("text" in source ? source : traced(source))))
    .then(([x, y]) => compareTraces(x, y, { row: String(row), tolerance }))
    .catch(asFault);
}
