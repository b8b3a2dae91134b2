/** Autopilots' files and PX4's allocator. docs/models/autopilots.md describes them. */
import { findPart } from "../../data/catalog/stock-ships.js";
import { demandsIn } from "../../data/formats/demands.js";
import { formatOf } from "../../data/formats/formats.js";
import type { LoggedDemands } from "../../data/formats/ulog/demands.js";
import { ulog } from "../../data/formats/ulog/ulog.js";
import { readVehicleText } from "../../data/vehicles/read.js";
import { resized as resizedWhole, type Sizes } from "../../data/vehicles/sizes.js";
import { InputError } from "../../sim/probe/input-error.js";
import { vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import { compareWithExact, type Misses, type Verdict, verdictAt } from "../../sim/vehicles/px4/comparison.js";
import { type Px4Choices, type Px4Settings, px4SettingsOf } from "../../sim/vehicles/px4/settings.js";
import type { Vehicle as WholeVehicle } from "../../sim/vehicles/vehicle.js";
import type { Vehicle } from "../vehicles.js";

export type { Sizes };

/** The vehicle with its true sizes, which are then no longer called placeholders. */
export function resized(vehicle: Vehicle, sizes: Sizes): Vehicle {
  return resizedWhole(vehicle as WholeVehicle, sizes);
}

/** A PX4 flight, allocated again. Every list has an entry for each demand in the log. */
export interface LogReplay {
  readonly vehicle: Vehicle;
  /** Those that the replay used. */
  readonly settings: Px4Settings;
  /** In s, from the first demand. */
  readonly times: Float64Array;
  /** 1 in the air and 0 on the ground. Undefined if the log does not say. */
  readonly airborne?: Uint8Array;
  /** What each allocator misses, in percent of PX4's full demand, and the `saturation` probe's verdict. */
  readonly px4: Misses;
  readonly exact: Misses;
  readonly verdicts: readonly Verdict[];
  /** For each rotor, our model's output from 0 to 1, and the one in the log. That is NaN where none was logged. */
  readonly modelled: readonly Float64Array[];
  readonly logged: readonly Float64Array[];
  /** How the file was read, a sentence each. */
  readonly notes: readonly string[];
}

/** Puts a `.ulg` file's demands through our model of PX4's allocator, and through the exact one. */
export function replayLog(bytes: Uint8Array, fileName: string = "log", choices: Px4Choices = {}): LogReplay {
  const format = formatOf(fileName, bytes);
  if (format !== ulog)
    throw new InputError(`${fileName}: expected ${ulog.name}${format ? `, not ${format.name}` : ""}`);
  const vehicle = readVehicleText(fileName, bytes, (data) => vehicleKind.read(data, findPart));
  const { series, times = [], reading = [], logged, airborne }: LoggedDemands = demandsIn(fileName, bytes, vehicle);
  const found = compareWithExact(vehicle, series, choices);
  return {
    vehicle,
    settings: px4SettingsOf(vehicle, choices),
    times: Float64Array.from(times, (time) => Math.round(1e6 * (Number(time) - Number(times[0]))) / 1e6),
    airborne,
    px4: found.px4,
    exact: found.exact,
    verdicts: times.map((_, k) => verdictAt(found, k)),
    modelled: found.outputs,
    logged: logged ?? found.outputs.map((outputs) => outputs.map(() => NaN)),
    notes: reading,
  };
}
