import { Catalog, type CatalogFile } from "../../data/catalog/catalog.js";
import { STOCK } from "../../data/catalog/stock-ships.js";
import { tracePoint } from "../../data/sweep/evaluate.js";
import { methodsUsed } from "../../data/sweep/methods-used.js";
import { type Plan, planSweep } from "../../data/sweep/plan.js";
import type { Settings } from "../../data/sweep/spec.js";
import { inProcess, sweepBatches } from "../../data/sweep/sweep.js";
import { rowsOf } from "../../data/run/table.js";
import type { FileKind } from "../../sim/probe/file-kind.js";
import { InputError } from "../../sim/probe/input-error.js";
import type { Param, Params, Scalar } from "../../sim/probe/param.js";
import type { Columns, Probe, Result, Row } from "../../sim/probe/probe.js";
import { declared, link } from "./declared.js";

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

/** Stands for a value that was given in `files`. */
interface Reference {
  readonly given: string;
  /** Values are cached by their files' text, and the next sweep may give the same name to another ship. */
  readonly sweep: number;
}

function fileOf(folder: string, name: string, data: unknown): CatalogFile {
  return { folder, name, path: `${folder}/${name}`, text: JSON.stringify(data) };
}

/** The sweep path reads files from their text. Here there is no disk, so a given file's text only names its value. */
function planOf(probe: Probe, grid: object, { files = {} }: Options): Plan {
  const handed = (param: Param): Param => {
    if (param.type !== "file") return param;
    const read: FileKind<unknown>["read"] = (data, find) =>
      "given" in Object(data) ? files[(data as Reference).given] : param.kind.read(data, find);
    return { ...param, kind: { ...param.kind, read } };
  };
  const params = Object.fromEntries(Object.entries(probe.params).map(([name, param]) => [name, handed(param)]));
  const sweep = ++sweeps;
  const folders = Object.values(params).flatMap((param) => (param.type === "file" ? param.kind.folder : []));
  const named = [
    ...Object.entries(STOCK).flatMap(([folder, stock]) =>
      Object.entries(stock).map(([name, data]) => fileOf(folder, name, data)),
    ),
    ...folders.flatMap((folder) => Object.keys(files).map((given) => fileOf(folder, given, { given, sweep }))),
  ];
  const given = Object.entries(grid).filter(([, setting]) => setting !== undefined);
  const [spec, catalog] = [{ grid: Object.fromEntries(given) as Settings }, new Catalog(named)];
  const used = methodsUsed({ ...probe, params }, spec, declared, catalog);
  return planSweep(link({ ...probe, params }, used, used), spec, catalog);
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
