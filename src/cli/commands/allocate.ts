import { type Command, Option } from "commander";
import { readText } from "../../data/node/files.js";
import { Workspace } from "../../data/node/workspace.js";
import { type Demands, readDemands } from "../../data/read/demands.js";
import { TABLE_LIMITS } from "../../data/read/table.js";
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import { SOLVER_NAMES, type SolverName } from "../../sim/core/solver/solvers.js";
import { allocateAll } from "../../sim/vehicles/allocate.js";
import { compareSolvers, comparisonColumns } from "../../sim/vehicles/compare.js";
import { allocationNotes, allocationTable, partsOf } from "../../sim/vehicles/report.js";
import { demandsAsTyped, timingAsTyped, type Typed, vehicleAsTyped } from "../../sim/vehicles/request.js";
import { reachColumns, reaches, survey, surveyColumns, surveyNote } from "../../sim/vehicles/survey.js";
import { vehicleKind } from "../../sim/vehicles/vehicle-file.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import { type Format, formatOption, printParts, printRows } from "../print.js";
import { say } from "../say.js";

interface Options extends Typed {
  readonly demand?: readonly string[];
  readonly solver: SolverName;
  readonly compare?: boolean;
  readonly reach?: boolean;
  readonly format: Format;
}

function demandsOf(vehicle: Vehicle, file: string | undefined, { demand }: Options): Demands | undefined {
  if (file !== undefined && demand) throw new InputError("give a file of demands or --demand, not both");
  if (file !== undefined) return readDemands(file, readText(file, TABLE_LIMITS.bytes), vehicle);
  return demand && { series: demandsAsTyped(vehicle, demand), notes: [] };
}

async function allocate(name: string, file: string | undefined, options: Options): Promise<void> {
  const { solver, format } = options;
  const intact = new Workspace().catalog.read(vehicleKind, name);
  const vehicle = vehicleAsTyped(intact, options);
  const demands = demandsOf(vehicle, file, options);
  const timing = timingAsTyped(vehicle, options, file !== undefined);
  if (options.compare && !demands) throw new InputError("--compare needs demands: a file of them, or --demand");
  if (options.reach && demands) throw new InputError("--reach takes no demands");
  const found = survey(vehicle, intact);
  const notes = demands ? [...demands.notes, timing.note] : [];

  if (options.reach) await printRows(reaches(vehicle), reachColumns, format);
  else if (!demands) await printRows([found], surveyColumns, format);
  else if (options.compare) await printRows(compareSolvers(vehicle, demands.series, timing), comparisonColumns, format);
  else {
    const allocation = allocateAll(vehicle, demands.series, { ...timing, solver });
    const table = allocationTable(vehicle, allocation);
    await printParts(partsOf(table), table.columns, format);
    notes.push(...allocationNotes(vehicle, allocation, solver));
  }
  say([...notes, surveyNote(vehicle, found)].filter(Boolean).join("\n"));
}

export default function (command: Command): void {
  const again = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
  command
    .description("allocate demands to any vehicle's actuators, or with none give its attainable volume")
    .argument("<vehicle>", "a YAML or JSON file, or a name in the catalog, such as harv or admire")
    .argument("[demands]", "a CSV file with a column for each axis")
    .option("--demand <numbers>", "one demand, as 1,0,-2 or yaw=2; may be repeated", again)
    .addOption(
      new Option("--solver <name>", "the method")
        .choices(SOLVER_NAMES)
        .argParser((typed) => matchName("solver", typed, SOLVER_NAMES))
        .default("active-set"),
    )
    .option("--lost <names>", 'actuators that give nothing, as "rotor 0+rotor 1"; may be repeated', again)
    .option("--stuck <positions>", "actuators that are jammed, as rudder=0.1")
    .option("--weights <numbers>", "a weight for each axis, as 1,1,10 or yaw=10")
    .option("--ridge <number>", "the price of effort; 0 is allowed")
    .option("--rate-limits", "take the demands as a history, dt apart (the default for a file)")
    .option("--no-rate-limits", "solve each demand on its own (the default for --demand)")
    .option("--start <positions>", "where the actuators stand before a history (default: at rest)")
    .option("--compare", "print a row a solver: how each fares on these demands")
    .option("--reach", "print a row an axis: how far it reaches, freely and with the others at zero")
    .addOption(formatOption())
    .action(allocate);
}
