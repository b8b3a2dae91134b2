import { InputError, messageOf } from "../../sim/probe/input-error.js";
import type { Row } from "../../sim/probe/probe.js";
import { runSide } from "../compare/side.js";
import type { Traced } from "../compare/trace-pairs.js";
import type { Run } from "../run/run.js";

type Flown = { result: Row; trace: Row[] };

/**
 * A run's traces. They are not stored, so `fly` makes each again; one whose result is not the stored row is refused,
 * since it would be today's flight under the run's name.
 */
export function tracedRun(name: string, run: Run, fly: (index: number) => Flown | Promise<Flown>): Traced {
  const side = runSide(name, run);
  const stale = (index: number, cause: string): InputError =>
    new InputError(
      `row ${index + 1} of ${name} no longer comes out as it was stored (${cause}), so its trace cannot be made again; \`verify\` says what has changed`,
    );
  const traceAt = async (index: number): Promise<Row[]> => {
    if (side.cells("error")[index] !== null) return [];
    const { result, trace } = await Promise.resolve(index)
      .then(fly)
      .catch((error: unknown) => Promise.reject(stale(index, messageOf(error))));
    const changed = Object.keys(run.provenance.probe.columns).find(
      (column) => column in result && result[column] !== side.cells(column)[index],
    );
    if (changed) throw stale(index, `${changed} differs`);
    for (const row of trace) {
      for (const key in row) if (typeof row[key] === "number" && !Number.isFinite(row[key])) row[key] = null;
    }
    return trace;
  };
  return { side, traceAt };
}
