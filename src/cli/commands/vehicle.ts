import type { Command } from "commander";
import { csvHeader, csvRows } from "../../data/text/cell-text.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { modelNotes } from "../../data/vehicles/notes.js";
import { resized, type Sizes } from "../../data/vehicles/sizes.js";
import { type BodyFigures, vehicleText } from "../../data/vehicles/write.js";
import { collect } from "../../sim/probe/faults.js";
import { InputError } from "../../sim/probe/input-error.js";
import { readNumber, readVector } from "../../sim/probe/named-numbers.js";
import { vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import { isAzimuth, type Vehicle } from "../../sim/vehicles/vehicle.js";
import { write } from "../output.js";
import { say } from "../say.js";

interface Options extends Partial<Record<keyof BodyFigures | keyof Sizes, string>> {
  readonly matrix?: boolean;
  readonly names?: boolean;
}

function readPositive(text: string): number {
  const value = readNumber(text, 0);
  if (value === 0) throw new InputError("expected more than 0");
  return value;
}

function figuresOf(options: Options): { body: BodyFigures; sizes: Sizes } {
  const { mass, inertia, gravity, buoyancy, arm, thrust, torqueRatio } = options;
  return collect((faults) => {
    const flag = <T>(name: string, typed: string | undefined, read: (text: string) => T): T | undefined =>
      typed === undefined ? undefined : faults.at(`--${name}`).attempt(() => read(typed));
    return {
      body: {
        mass: flag("mass", mass, readNumber),
        inertia: flag("inertia", inertia, (text) => readVector(text, "axis", ["roll", "pitch", "yaw"])),
        gravity: flag("gravity", gravity, readNumber),
        buoyancy: flag("buoyancy", buoyancy, readNumber),
      },
      sizes: {
        arm: flag("arm", arm, readPositive),
        thrust: flag("thrust", thrust, readPositive),
        torqueRatio: flag("torque-ratio", torqueRatio, (text) => readNumber(text, 0)),
      },
    };
  });
}

/** An azimuth thruster's columns are numbered. */
function columnNames(vehicle: Vehicle): string[] {
  return vehicle.columns.map(({ actuator }, j, all) => {
    const segment = j - all.findIndex((column) => column.actuator === actuator) + 1;
    return vehicle.actuators[actuator] + (isAzimuth(vehicle, actuator) ? ` ${segment}` : "");
  });
}

async function printMatrix(vehicle: Vehicle, withNames: boolean): Promise<void> {
  const { axes, B, lo, hi } = vehicle;
  const names = columnNames(vehicle);
  if (!withNames) {
    await write(B.map((row) => `${row.join(",")}\n`).join(""));
    return say(`Rows: ${axes.join(", ")}. Columns: ${names.join(", ")}. --names adds these, and the limits.`);
  }
  const labels = [...axes, "umin", "umax"];
  const places = ["axis", ...names.map((_, j) => String(j))];
  const rows = [...B, lo, hi].map((row, i) => ({
    axis: labels[i],
    ...Object.fromEntries(row.map((value, j) => [j, Number.isFinite(value) ? value : null])),
  }));
  await write(csvHeader(["axis", ...names]) + csvRows(places, rows));
}

async function printVehicle(name: string, options: Options): Promise<void> {
  const { body: figures, sizes } = figuresOf(options);
  const vehicle = resized(new Workspace().catalog.read(vehicleKind, name), sizes);
  if (options.matrix || options.names) {
    if (Object.values(figures).some((value) => value !== undefined))
      throw new InputError("a matrix has no body; leave out --matrix to give one");
    await printMatrix(vehicle, options.names === true);
  } else await write(vehicleText(vehicle, figures));
  for (const note of modelNotes(vehicle)) say(note);
}

export default function (command: Command): void {
  command
    .description("print any vehicle, ship or autopilot's file as a vehicle file to edit, or its matrix as CSV")
    .argument(
      "<vehicle>",
      "a vehicle or ship in the catalog, such as hexarotor; or a YAML, JSON, CSV, PX4 or ArduPilot file",
    )
    .option("--matrix", "print the matrix as plain numbers, for numpy.loadtxt or MATLAB's readmatrix")
    .option("--names", "print the matrix with its names and limits, as a CSV file that reads back as a vehicle")
    .option("--arm <metres>", "scale its positions, so that the furthest rotor is this far from the centre")
    .option("--thrust <newtons>", "scale its forces, so that the strongest rotor gives this much")
    .option("--torque-ratio <metres>", "each rotor's reaction torque over its thrust (default: the file's, or 0.05)")
    .option("--mass <kg>", "give it a body of this mass, which an autopilot's file lacks")
    .option(
      "--inertia <numbers>",
      "its three moments of inertia in kg·m², as 0.02,0.02,0.04 (default: estimated from --mass)",
    )
    .option("--gravity <m/s²>", "0 in orbit (default: 9.80665)")
    .option("--buoyancy <newtons>", "the upward force of the water or air (default: 0)")
    .action(printVehicle);
}
