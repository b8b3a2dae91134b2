/** What the `allocate` command, the library and the page all say of a vehicle. */
import type { Columns } from "../../sim/probe/probe.js";
import { allocateAll, type AllocateOptions } from "../../sim/vehicles/allocate.js";
import { countedAxes, marginColumns, type MarginRow, marginRow } from "../../sim/vehicles/margin.js";
import { type Survey, survey, surveyColumns } from "../../sim/vehicles/survey.js";
import { type Trim, trimOf } from "../../sim/vehicles/trim.js";
import { unlimitedRates, type Vehicle } from "../../sim/vehicles/vehicle.js";
import type { Demands } from "../read/demands.js";
import { allocationNotes, marginNote, modelNotes, rateNotes, surveyNote, unmovedNote } from "./notes.js";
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
  const counted = countedAxes(vehicle, trim.demand);
  const margin = marginRow(counted);
  const unmoved = counted.vehicle.axes.filter((axis) => !vehicle.axes.includes(axis));
  const blank = { margin: null, weakest: null, weakestAxis: null, lacks: null, axes: counted.vehicle.axes.join("+") };
  return {
    row: { ...found, kind: unmoved.length > 0 ? "flat" : found.kind, ...(margin ?? blank) },
    notes: [
      ...(unmoved.length > 0 ? [unmovedNote(vehicle, unmoved)] : []),
      surveyNote(vehicle, found),
      marginNote(counted, trim.basis, margin),
      ...modelNotes(vehicle),
    ],
  };
}

/** Allocates the demands, and gives the result as a table and in words. */
export function describeAllocation(
  vehicle: Vehicle,
  demands: Demands,
  options: AllocateOptions,
): { table: ColumnTable; notes: string[] } {
  const { solver, allocator, rateLimited, start } = options;
  const allocation = allocateAll(vehicle, demands.series, options);
  return {
    table: allocationTable(
      vehicle,
      allocation,
      demands.times ?? (rateLimited ? vehicle.rates?.dt : undefined),
      allocator,
    ),
    notes: [
      ...demands.notes,
      ...rateNotes(vehicle, rateLimited, start !== undefined),
      ...allocationNotes(vehicle, allocation, allocator === "px4" ? allocator : solver),
    ],
  };
}

/**
 * A vehicle whose gimbals have a rate, but whose file has no `dt`, takes its time step from a file of demands. That
 * file can then be a history.
 */
export function timedBy(vehicle: Vehicle, demands: Demands | undefined): Vehicle {
  const { rates, gimbals, columns } = vehicle;
  if (rates || !demands?.step || gimbals.every(({ rate }) => rate === null)) return vehicle;
  return { ...vehicle, rates: unlimitedRates(columns.length, demands.step) };
}
