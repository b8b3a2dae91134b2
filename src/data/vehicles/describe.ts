/** What the `allocate` command, the library and the page all say of a vehicle. */
import type { Columns } from "../../sim/probe/probe.js";
import { allocateAll, type AllocateOptions } from "../../sim/vehicles/allocate.js";
import { marginColumns, type MarginRow, marginRow } from "../../sim/vehicles/margin.js";
import { type Survey, survey, surveyColumns } from "../../sim/vehicles/survey.js";
import { type Trim, trimOf } from "../../sim/vehicles/trim.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import type { Demands } from "../read/demands.js";
import { allocationNotes, marginNote, modelNotes, rateNotes, surveyNote } from "./notes.js";
import { allocationTable, type ColumnTable } from "./table.js";

export const summaryColumns = { ...surveyColumns, ...marginColumns } as const satisfies Columns;

/** The trim that was asked for, or else the intact vehicle's. */
export function trimAfter(vehicle: Vehicle, intact: Vehicle): Trim {
  return trimOf(vehicle.trim ? vehicle : intact);
}

/** The attainable set and the margin, as one row and in words. */
export function describeSet(vehicle: Vehicle, intact: Vehicle): { row: Survey & MarginRow; notes: string[] } {
  const found = survey(vehicle, intact);
  const trim = trimAfter(vehicle, intact);
  const margin = marginRow(vehicle, trim.demand);
  return {
    row: { ...found, ...(margin ?? { margin: null, weakest: null, weakestAxis: null }) },
    notes: [surveyNote(vehicle, found), marginNote(vehicle, trim, margin), ...modelNotes(vehicle)],
  };
}

/** Allocates the demands, and gives the result as a table and in words. */
export function describeAllocation(
  vehicle: Vehicle,
  demands: Demands,
  options: AllocateOptions,
): { table: ColumnTable; notes: string[] } {
  const { solver, rateLimited, start } = options;
  const allocation = allocateAll(vehicle, demands.series, options);
  return {
    table: allocationTable(vehicle, allocation, demands.times ?? (rateLimited ? vehicle.rates?.dt : undefined)),
    notes: [
      ...demands.notes,
      ...rateNotes(vehicle, rateLimited, start !== undefined),
      ...allocationNotes(vehicle, allocation, solver),
    ],
  };
}
