/** Vehicles, allocation and attainable sets. `wrenchbench` exports these too. docs/models/vehicle-library.md describes them. */
import { demandsIn } from "../data/formats/demands.js";
import type { Demands } from "../data/read/demands.js";
import { findPart } from "../data/catalog/stock-ships.js";
import { describeAllocation, describeSet, timedBy, trimAfter } from "../data/vehicles/describe.js";
import { readVehicleText } from "../data/vehicles/read.js";
import {
  allocatorChoice,
  changedVehicle,
  demandSeries,
  type Numbers,
  startPositions,
  type TypedAllocator,
  type VehicleChanges,
} from "../data/vehicles/request.js";
import { partsOf } from "../data/vehicles/table.js";
import { type BodyFigures, vehicleText } from "../data/vehicles/write.js";
import { InputError } from "../sim/probe/input-error.js";
import { matchName } from "../sim/probe/names.js";
import type { Cell, Row } from "../sim/probe/probe.js";
import { isMapping } from "../sim/probe/mapping.js";
import type { Design } from "../sim/ships/design/design.js";
import type { AllocateOptions as CoreOptions } from "../sim/vehicles/allocate.js";
import { compareSolvers as compareAll } from "../sim/vehicles/compare.js";
import { vehicleKind } from "../sim/vehicles/file/vehicle-file.js";
import { shipAsVehicle } from "../sim/vehicles/from-ship.js";
import { type Section, sections } from "../sim/vehicles/sections.js";
import { reaches } from "../sim/vehicles/survey.js";
import * as core from "../sim/vehicles/vehicle.js";
import { declared } from "./parts/declared.js";
import { nameOf, type Solver } from "./parts/method-name.js";

export { vehicleParams } from "../sim/vehicles/params.js";
export type { Demands, Section, VehicleChanges };

/** A vehicle, as `readVehicle` gives it or a probe is handed it. It is plain data, so it can be sent to a worker. */
export type Vehicle = Pick<
  core.Vehicle,
  | "name"
  | "source"
  | "licence"
  | "leftOut"
  | "axes"
  | "actuators"
  | "B"
  | "lo"
  | "hi"
  | "weights"
  | "rates"
  | "thrusters"
  | "gimbals"
  | "placeholders"
  | "body"
>;

const isWhole = (vehicle: unknown): vehicle is core.Vehicle =>
  isMapping(vehicle) && "columns" in vehicle && "priority" in vehicle;
const isDesign = (source: unknown): source is Design => isMapping(source) && "centroid" in source && "cells" in source;

function whole(vehicle: Vehicle): core.Vehicle {
  if (isWhole(vehicle)) return vehicle;
  throw new InputError("expected a vehicle from readVehicle");
}

/**
 * Reads a vehicle from a file's text or bytes, from the keys of a vehicle file, or from a ship. `fileName` tells the text's
 * format, as on the command line, and names it in messages.
 *
 * @example readVehicle({ B: [[1, 1], [2, -2]], umin: -1, umax: 1 })
 */
export function readVehicle(source: string | Uint8Array | object, fileName: string = "vehicle"): Vehicle {
  const read = (data: unknown): core.Vehicle => vehicleKind.read(data, findPart);
  if (typeof source === "string" || source instanceof Uint8Array) return readVehicleText(fileName, source, read);
  return isDesign(source) ? shipAsVehicle(source) : read(source);
}

/** The text of a vehicle file that reads back as this vehicle, with `body` laid over its own. */
export function vehicleFile(vehicle: Vehicle, body?: BodyFigures): string {
  return vehicleText(whole(vehicle), body);
}

/** Reads CSV with a column for each of the vehicle's axes, or the bytes of a PX4 log. `fileName` names it in messages. */
export function readDemands(vehicle: Vehicle, content: string | Uint8Array, fileName: string = "demands"): Demands {
  return demandsIn(fileName, content, whole(vehicle));
}

export interface AllocateOptions extends VehicleChanges, TypedAllocator {
  /** One of ours by name, or your own. The default is "active-set". */
  readonly solver?: string | Solver;
  /** Takes the demands as a history, `dt` apart, under the vehicle's rate limits. The default is false. */
  readonly rateLimits?: boolean;
  /** Where the actuators stand before such a history. The default is at rest. */
  readonly start?: Numbers;
}

export interface Allocation {
  /** The columns that the `allocate` command prints, each with an entry for each demand. */
  readonly columns: Readonly<Record<string, ArrayLike<Cell>>>;
  /** How the demands fared, in a few sentences. */
  readonly notes: readonly string[];
  /** The same table, a row for each demand. */
  rows(): Generator<Row>;
}

/** One demand, a list of them, or what `readDemands` gives. */
type SomeDemands = Numbers | readonly Numbers[] | Demands;

function prepared(
  vehicle: Vehicle,
  given: SomeDemands,
  options: AllocateOptions,
): [core.Vehicle, Demands, CoreOptions] {
  const { solver = "active-set", rateLimits: rateLimited = false, start } = options;
  const isRead = (demands: unknown): demands is Demands => isMapping(demands) && Array.isArray(demands.series);
  const changed = timedBy(changedVehicle(whole(vehicle), options), isRead(given) ? given : undefined);
  if (rateLimited && !changed.rates)
    throw new InputError(`rateLimits: ${vehicle.name} has none; give it rateMin, rateMax and dt`);
  if (start !== undefined && !rateLimited) throw new InputError("start: it means nothing without rateLimits");
  const isList = (demands: unknown): demands is readonly Numbers[] =>
    Array.isArray(demands) && typeof demands[0] !== "number";
  const demands = isRead(given) ? given : { series: demandSeries(changed, isList(given) ? given : [given]), notes: [] };
  if (demands.series.length !== vehicle.axes.length)
    throw new InputError("these demands were read for another vehicle");
  return [
    changed,
    demands,
    {
      ...allocatorChoice(options),
      solver: nameOf(solver),
      methods: declared,
      rateLimited,
      start: startPositions(changed, start),
    },
  ];
}

/**
 * Finds the commands for each demand.
 *
 * @example const [row] = allocate(hexarotor, { fz: -15 }, { lost: "r1" }).rows();
 */
export function allocate(vehicle: Vehicle, demands: SomeDemands, options: AllocateOptions = {}): Allocation {
  const { table, notes } = describeAllocation(...prepared(vehicle, demands, options));
  return {
    columns: Object.fromEntries(table.cells),
    notes,
    *rows() {
      for (const part of partsOf(table)) yield* part;
    },
  };
}

/** A row for each solver, as `allocate --compare` prints. */
export function compareSolvers(
  vehicle: Vehicle,
  demands: SomeDemands,
  options: Omit<AllocateOptions, "solver"> = {},
): Row[] {
  const [changed, { series }, timing] = prepared(vehicle, demands, options);
  return compareAll(changed, series, timing);
}

/** The columns that `allocate` prints when it is given no demands, and more. */
export type Attainable = ReturnType<typeof describeSet>["row"] & {
  /** A row for each axis, as `allocate --reach` prints. */
  readonly reach: ReturnType<typeof reaches>;
  /** The least and the most that each actuator can give. */
  readonly limits: readonly (readonly [least: number, most: number])[];
  /** The same findings, in a few sentences. */
  readonly notes: readonly string[];
};

/** What the vehicle's actuators can do together, and the margin that this leaves about its trim. */
export function attainable(vehicle: Vehicle, changes: VehicleChanges = {}): Attainable {
  const intact = whole(vehicle);
  const changed = changedVehicle(intact, changes);
  const { row, notes } = describeSet(changed, intact);
  const limits = changed.actuators.map((_, actuator) => core.limitsOf(changed, actuator));
  return { ...row, reach: reaches(changed, trimAfter(changed, intact).demand), limits, notes };
}

/** The `reach` of `attainable` alone, which is far quicker than its volumes. */
export function attainableReach(vehicle: Vehicle, changes: VehicleChanges = {}): Attainable["reach"] {
  const intact = whole(vehicle);
  const changed = changedVehicle(intact, changes);
  return reaches(changed, trimAfter(changed, intact).demand);
}

/** Outlines of the attainable set, through the trim, in each plane of two named axes. An unbounded set has none. */
export function attainableSections(
  vehicle: Vehicle,
  planes: readonly (readonly [x: string, y: string])[],
  changes: VehicleChanges = {},
): Section[] {
  const intact = whole(vehicle);
  const changed = changedVehicle(intact, changes);
  const rowOf = (axis: string): number => intact.axes.indexOf(matchName("axis", axis, intact.axes));
  return sections(
    changed,
    intact,
    planes.map(([x, y]) => [rowOf(x), rowOf(y)]),
    trimAfter(changed, intact).demand,
  );
}
