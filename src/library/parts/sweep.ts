import { Catalog } from "../../data/catalog/catalog.js";
import { ships } from "../../data/stock-ships.js";
import { tracePoint } from "../../data/sweep/evaluate.js";
import { methodsUsed } from "../../data/sweep/methods-used.js";
import { type Plan, planSweep } from "../../data/sweep/plan.js";
import type { Settings } from "../../data/sweep/spec.js";
import { inProcess, sweepBatches } from "../../data/sweep/sweep.js";
import { rowsOf } from "../../data/table.js";
import { InputError } from "../../sim/probe/input-error.js";
import { link } from "../../sim/probe/link.js";
import { METHOD_KINDS, ownMethods } from "../../sim/probe/method.js";
import type { Param, Params, Scalar } from "../../sim/probe/param.js";
import type { Columns, Probe, Result, Row } from "../../sim/probe/probe.js";

/** How a row holds a parameter: a file or a subset by its name. */
type Stored<P> = P extends { type: "number" } ? number : P extends { type: "flag" } ? boolean : string;

/** For each parameter one value, a list, or text as on the command line. */
type Grid<P extends Params> = { readonly [K in keyof P]?: Stored<P[K]> | readonly Stored<P[K]>[] | string };

type SweepRow<P extends Params, C extends Columns> = { [K in keyof P]: Stored<P[K]> } & Result<C> & {
    error: string | null;
  };

interface Options {
  /** What a file parameter's names stand for, beside the stock ships: `{ tug: readShip(data) }`. */
  readonly files?: Readonly<Record<string, unknown>>;
}

let sweeps = 0;

/** The sweep path reads files from their text. Here there is no disk, so each file's text only names its value. */
function planOf(probe: Probe, grid: object, { files }: Options): Plan {
  const values: Record<string, unknown> = { ...ships, ...files };
  const read = (data: unknown): unknown => values[(data as { name: string }).name];
  const handed = (param: Param): Param => (param.type === "file" ? { ...param, kind: { ...param.kind, read } } : param);
  const params = Object.fromEntries(Object.entries(probe.params).map(([name, param]) => [name, handed(param)]));
  // Values are cached by their files' text, and the next sweep may give the same name to another ship.
  const sweep = ++sweeps;
  const named = Object.values(params)
    .flatMap((param) => (param.type === "file" ? param.kind.folder : []))
    .flatMap((folder) =>
      Object.keys(folder === "ships" ? values : (files ?? {})).map((name) => ({
        folder,
        name,
        path: name,
        text: JSON.stringify({ name, sweep }),
      })),
    );
  const given = Object.entries(grid).filter(([, setting]) => setting !== undefined);
  const [spec, catalog] = [{ grid: Object.fromEntries(given) as Settings }, new Catalog(named)];
  const own = METHOD_KINDS.flatMap((kind) => ownMethods(kind));
  const used = methodsUsed({ ...probe, params }, spec, own, catalog);
  return planSweep(link({ ...probe, params }, used), spec, catalog);
}

/** Runs a probe over a grid, on this thread. The rows are those of `wrenchbench sweep`, to the bit. */
export async function sweep<P extends Params, C extends Columns>(
  probe: Probe<P, C>,
  grid: NoInfer<Grid<P>> = {},
  options: Options = {},
): Promise<SweepRow<P, C>[]> {
  const plan = planOf(probe as Probe, grid, options);
  const rows: Row[] = [];
  for await (const batch of sweepBatches(plan, inProcess(plan.probe))) rows.push(...rowsOf(batch));
  return rows as SweepRow<P, C>[];
}

/** Runs one point, and gives its trace: a row a tick. */
export function traceOf<P extends Params, C extends Columns>(
  probe: Probe<P, C>,
  point: NoInfer<{ readonly [K in keyof P]?: Stored<P[K]> }> = {},
  options: Options = {},
): Record<string, Scalar | null>[] {
  const plan = planOf(probe as Probe, point, options);
  if (plan.length > 1) throw new InputError(`a trace is of one point, but these values give ${plan.length}`);
  return tracePoint(plan.probe, plan.at(0), plan.files).trace;
}
