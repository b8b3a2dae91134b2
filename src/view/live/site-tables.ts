import { facts } from "wrenchbench:site";
import { typedSources } from "../../data/sql/database.js";
import { type LiveRun, liveRun } from "../../data/run/live-run.js";
import { sweepKind } from "../../data/sweep/sweep-file.js";
import { catalog } from "./catalog.js";
import { fetchRunForCell } from "./shipped-run.js";

/** A run that the site carries. */
export interface SiteRun {
  readonly name: string;
  /** True if `sweep --save` stored it, and false if it is a sweep from a `sweeps.yaml`. */
  readonly saved: boolean;
  readonly probe: string;
  readonly rows: number;
  /** What its `sweeps.yaml` says of it. */
  readonly doc?: string;
  open(): Promise<LiveRun>;
}

/** The site's runs, each a table in SQL. A saved run hides a sweep of the same name, as it does in a terminal. */
export function siteRuns(): SiteRun[] {
  return [...new Map(facts.runs.map((run) => [run.name, run])).values()].map((run) => ({
    name: run.name,
    saved: run.saved,
    probe: run.probe,
    rows: run.rows,
    doc: run.saved ? undefined : catalog.read(sweepKind, run.name).doc,
    open: async () => liveRun(run.name, await fetchRunForCell(run)),
  }));
}

/** The names in SQL of the tables that were typed and not computed: those of `published.yaml` and `tables.yaml` files. */
export function typedTables(): string[] {
  return [...typedSources(catalog).keys()].filter((name) => !facts.runs.some((run) => run.name === name));
}
