import type { Command } from "commander";
import { demandsIn } from "../../data/formats/demands.js";
import { MAX_BYTES } from "../../data/formats/formats.js";
import { readBytes } from "../../data/node/disk/files.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import type { Demands } from "../../data/read/demands.js";
import { describeAllocation, describeSet, summaryColumns, timedBy, trimAfter } from "../../data/vehicles/describe.js";
import { rateNotes } from "../../data/vehicles/notes.js";
import {
  allocatorChoice,
  changedVehicle,
  demandSeries,
  startPositions,
  type TypedAllocator,
  type VehicleChanges,
} from "../../data/vehicles/request.js";
import { partsOf } from "../../data/vehicles/table.js";
import { SOLVER_NAMES } from "../../sim/core/solver/solvers.js";
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import type { AllocateOptions } from "../../sim/vehicles/allocate.js";
import { compareSolvers, comparisonColumns } from "../../sim/vehicles/compare.js";
import { vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import { reachColumns, reaches } from "../../sim/vehicles/survey.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import { type Format, formatOption, printParts, printRows } from "../print.js";
import { say } from "../say.js";

interface Options extends VehicleChanges, TypedAllocator {
  readonly demand?: readonly string[];
  readonly solver: string;
  readonly start?: string;
  /** Left out, a file of demands is a history under the rate limits, and typed demands stand alone. */
  readonly rateLimits?: boolean;
  readonly compare?: boolean;
  readonly reach?: boolean;
  readonly format: Format;
}

const flagFor = (setting: string): string => `--${setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Reads settings whose faults are under their names, and names them as the flags that they came from. */
function fromFlags<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isInputError(error) ? new InputError(error.message.replace(/^\w*/gm, flagFor)) : error;
  }
}

function demandsOf(vehicle: Vehicle, file: string | undefined, { demand }: Options): Demands | undefined {
  if (file !== undefined && demand) throw new InputError("give a file of demands or --demand, not both");
  if (file !== undefined) return demandsIn(file, readBytes(file, MAX_BYTES), vehicle);
  return demand && { series: fromFlags(() => demandSeries(vehicle, demand)), notes: [] };
}

/** A typed demand has no history, so it is answered as if held until the actuators settle, unless told otherwise. */
function timingOf(
  vehicle: Vehicle,
  { rateLimits, start }: Options,
  fromFile: boolean,
): Omit<AllocateOptions, "solver"> {
  const { name, rates } = vehicle;
  const rateLimited = rateLimits ?? (start !== undefined || (fromFile && rates !== null));
  if (!rates && rateLimited)
    throw new InputError(`${name} has no rate limits; give it rateMin, rateMax and dt, or a gimbal's rate and dt`);
  if (start !== undefined && !rateLimited) throw new InputError("--start means nothing with --no-rate-limits");
  return { rateLimited, start: fromFlags(() => startPositions(vehicle, start)) };
}

async function allocate(name: string, file: string | undefined, options: Options): Promise<void> {
  const { format } = options;
  const workspace = new Workspace();
  const { name: solver, methods } = await workspace.useMethod("solver", options.solver);
  const intact = workspace.catalog.read(vehicleKind, name);
  const [changed, choice] = fromFlags(() => [changedVehicle(intact, options), allocatorChoice(options)] as const);
  const demands = demandsOf(intact, file, options);
  const vehicle = timedBy(changed, demands);
  const timing = timingOf(vehicle, options, file !== undefined);
  if (options.compare && !demands) throw new InputError("--compare needs demands: a file of them, or --demand");
  if (options.reach && demands) throw new InputError("--reach takes no demands");
  if (choice.allocator === "px4" && (options.compare || !demands)) {
    throw new InputError(
      `--allocator px4 ${demands ? "uses no solver, so --compare has none to compare" : "needs demands: a file of them, or --demand"}`,
    );
  }
  const set = describeSet(vehicle, intact);
  const notes: string[] = [];

  if (options.reach) await printRows(reaches(vehicle, trimAfter(vehicle, intact).demand), reachColumns, format);
  else if (!demands) await printRows([set.row], summaryColumns, format);
  else if (options.compare) {
    const own = await workspace.useMethods("solver");
    notes.push(...own.faults, ...demands.notes);
    notes.push(...rateNotes(vehicle, timing.rateLimited, timing.start !== undefined));
    await printRows(
      compareSolvers(vehicle, demands.series, { ...timing, methods: own.methods }),
      comparisonColumns,
      format,
    );
  } else {
    const { table, notes: found } = describeAllocation(vehicle, demands, { ...timing, ...choice, solver, methods });
    await printParts(partsOf(table), table.columns, format);
    notes.push(...found);
  }
  if (demands && vehicle.rates && !timing.rateLimited && options.rateLimits === undefined) {
    notes.push("--rate-limits gives one step from rest, and --start one from elsewhere.");
  }
  say([...notes, ...set.notes].join("\n"));
}

export default function (command: Command): void {
  const again = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
  command
    .description("allocate demands to any vehicle's actuators, or with none give its attainable volume and margin")
    .argument("<vehicle>", "a vehicle or ship in the catalog, such as harv or djinni; or a YAML, JSON, CSV or PX4 file")
    .argument("[demands]", "a CSV file with a column for each axis, or a PX4 log")
    .option("--demand <numbers>", "one demand, as 1,0,-2 or yaw=2; may be repeated", again)
    .option("--solver <name>", `the method: ${SOLVER_NAMES.join(", ")}, or one of your own`, "active-set")
    .option("--allocator <name>", "exact, or px4 for a model of PX4's mixer (default: exact)")
    .option("--airmode <mode>", "for px4: MC_AIRMODE, 0, 1 or 2 (default: the vehicle's own, or 0)")
    .option("--failure-mode <mode>", "for px4: CA_FAILURE_MODE, 0 or 1 (default: the vehicle's own, or 0)")
    .option("--lost <names>", 'actuators that give nothing, as "rotor 0+rotor 1"; may be repeated', again)
    .option("--wear <shares>", "the share of its force that each has lost, as r1:0.5")
    .option("--stuck <positions>", "actuators and gimbals that are jammed, as rudder:0.1 or r1:max")
    .option("--weights <numbers>", "a weight for each axis, as 1,1,10 or yaw=10")
    .option("--ridge <number>", "the price of effort; 0 is allowed")
    .option(
      "--trim <numbers>",
      "the demand that holds it still, as fz=-24 (default: what cancels its weight and buoyancy)",
    )
    .option("--rate-limits", "take the demands as a history, dt apart (the default for a file)")
    .option("--no-rate-limits", "solve each demand on its own (the default for --demand)")
    .option("--start <positions>", "where the actuators stand before a history (default: at rest)")
    .option("--compare", "print a row a solver: how each fares on these demands")
    .option("--reach", "print a row an axis: how far it reaches, freely and with the others at the trim")
    .addOption(formatOption())
    .action(allocate);
}
