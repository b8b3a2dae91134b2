import { Table } from "apache-arrow";
import type { Columns } from "../../sim/probe/probe.js";
import type { CatalogFile } from "../catalog/catalog.js";
import { type Declaration, declarationOf, tableColumns } from "./declaration.js";
import type { Plan } from "../sweep/plan.js";
import type { SweepSpec } from "../sweep/spec.js";
import { type Executor, sweepBatches, type SweepOptions } from "../sweep/sweep.js";
import { digestOf } from "./digest.js";

export const RUN_FORMAT = 1;

/** A probe's code. Paths start with `wrenchbench/` in this package and with `workspace/` in the user's folder. */
export interface Code {
  /** Covers `files` and `packages`: the probe's own imports and those of its `methods`, and nothing else. */
  readonly hash: string;
  readonly entry: string;
  /** The file of each of the user's solvers and controllers that it runs, if there are any. */
  readonly methods?: readonly string[];
  /** The hash of each source file that the probe runs. */
  readonly files: Readonly<Record<string, string>>;
  /** The version of each package that it runs. */
  readonly packages: Readonly<Record<string, string>>;
  /** The text of each file that an install of Wrenchbench lacks: the user's own, and uncommitted changes to ours. */
  readonly sources: Readonly<Record<string, string>>;
}

/** Where a run was made. */
export interface Origin {
  readonly code: Code;
  /** The commit, with `+dirty` for uncommitted work, or `unversioned` outside git. */
  readonly revision: string;
  /** Of Wrenchbench, Arrow and the engine. */
  readonly versions: Readonly<Record<string, string>>;
}

/** All that it takes to make a run again. */
export interface Provenance extends Origin {
  readonly format: typeof RUN_FORMAT;
  readonly probe: Declaration;
  readonly sweep: SweepSpec;
  readonly files: readonly CatalogFile[];
  readonly created: string;
  readonly rows: number;
  readonly digest: string;
}

export interface Run {
  readonly provenance: Provenance;
  readonly table: Table;
}

export function provenanceOf(plan: Plan, origin: Origin, digest: string): Provenance {
  return {
    format: RUN_FORMAT,
    probe: declarationOf(plan.probe),
    sweep: plan.spec,
    files: plan.files,
    ...origin,
    created: new Date().toISOString(),
    rows: plan.length,
    digest,
  };
}

export function runColumns({ probe, sweep }: Pick<Provenance, "probe" | "sweep">): Columns {
  return tableColumns(probe, sweep.cases !== undefined);
}

/** Runs a plan whole, in memory. */
export async function makeRun(plan: Plan, origin: Origin, executor: Executor, options?: SweepOptions): Promise<Run> {
  const batches = [];
  for await (const batch of sweepBatches(plan, executor, options)) batches.push(batch);
  const table = new Table(batches);
  return { provenance: provenanceOf(plan, origin, digestOf(table)), table };
}
