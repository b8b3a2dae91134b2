/** The page's slow work. This module is its own worker: the page imports it, and it starts a copy of itself. */
import { expose, type Remote, wrap } from "comlink";
import { csvHeader, csvRows } from "../../src/data/cell-text.js";
import { readDemands } from "../../src/data/read/demands.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { allocateAll, type AllocateOptions, type Allocation, type Series } from "../../src/sim/vehicles/allocate.js";
import { compareSolvers } from "../../src/sim/vehicles/compare.js";
import { allocationNotes, allocationTable, partsOf } from "../../src/sim/vehicles/report.js";
import { sections } from "../../src/sim/vehicles/sections.js";
import { reaches } from "../../src/sim/vehicles/survey.js";
import type { Vehicle } from "../../src/sim/vehicles/vehicle.js";

const jobs = {
  readDemands,
  compareSolvers,
  sections,
  reaches,
  allocate(
    vehicle: Vehicle,
    demands: Series,
    options: AllocateOptions,
  ): Allocation & { notes: string[]; first: Row[] } {
    const allocation = allocateAll(vehicle, demands, options);
    const [first] = partsOf(allocationTable(vehicle, allocation));
    return { ...allocation, first, notes: allocationNotes(vehicle, allocation, options.solver) };
  },
  /** The same text as `allocate --format csv` prints. */
  csv(vehicle: Vehicle, allocation: Allocation): string {
    const table = allocationTable(vehicle, allocation);
    const names = Object.keys(table.columns);
    return csvHeader(names) + Array.from(partsOf(table), (rows) => csvRows(names, rows)).join("");
  },
};

if (typeof document === "undefined") expose(jobs);

/** Runs a job in a worker of its own, which is stopped when it is done or stale. */
export async function inWorker<T>(
  job: (remote: Remote<typeof jobs>) => Promise<T>,
  invalidation?: Promise<unknown>,
): Promise<T> {
  const worker = new Worker(import.meta.url, { type: "module" });
  // A cell that never settles would never be run again.
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("the worker did not start; reload the page")));
    void invalidation?.then(() => reject(new DOMException("stale", "AbortError")));
  });
  return Promise.race([job(wrap<typeof jobs>(worker)), stopped]).finally(() => worker.terminate());
}
