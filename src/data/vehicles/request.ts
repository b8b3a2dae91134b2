/** From what a user typed, on the command line, on a page or in a program, to the vehicle and the demands that they mean. */
import { faultsOf } from "../../sim/actuation/fault-text.js";
import { collect, type Faults } from "../../sim/probe/faults.js";
import { InputError } from "../../sim/probe/input-error.js";
import { matchNames } from "../../sim/probe/name-list.js";
import { items, readNumber, readVector } from "../../sim/probe/named-numbers.js";
import { findName, matchName } from "../../sim/probe/names.js";
import { atRest, type Series } from "../../sim/vehicles/allocate.js";
import { type AllocatorChoice, allocatorParams } from "../../sim/vehicles/allocators.js";
import { damaged, partsOf } from "../../sim/vehicles/damage.js";
import { limitsOf, type Vehicle } from "../../sim/vehicles/vehicle.js";

/** A number for each name in order, or some by name, or either as text: `1,0,-2` or `yaw=3`. */
export type Numbers = readonly number[] | Readonly<Record<string, number>> | string;

/** What to change in a vehicle before it is used. */
export interface VehicleChanges {
  /** Actuators that give nothing: a list of names, or text such as `r1+r2`. */
  readonly lost?: readonly string[] | string;
  /** The share of its force that each has lost: `{ r1: 0.5 }`, or the text `r1:0.5`. */
  readonly wear?: Readonly<Record<string, number>> | string;
  /** Actuators and gimbals that are jammed, with their positions: `{ rudder: 0.1 }`, or text such as `r1:max+tail:12`. */
  readonly stuck?: Readonly<Record<string, number | "min" | "max">> | string;
  /** A weight for each axis. Those left out keep the vehicle's own. */
  readonly weights?: Numbers;
  /** The price of effort. */
  readonly ridge?: number | string;
  /** The demand that holds the vehicle still. Axes that are left out are 0. */
  readonly trim?: Numbers;
}

type Given = Numbers | NonNullable<VehicleChanges["stuck"]>;

/** Every form goes through the reader of text, so that all get the same checks. */
function asText(numbers: Given): string {
  if (typeof numbers === "string") return numbers;
  const named = !(Symbol.iterator in numbers);
  return Object.entries(numbers)
    .map(([name, value]) => (named ? `${name}=${value}` : value))
    .join(";");
}

/** Reads a setting if it was given. A refusal is recorded under the setting's name. */
function setting<T>(
  faults: Faults,
  name: string,
  given: Given | number | undefined,
  read: (text: string) => T,
): T | undefined {
  if (given === undefined) return undefined;
  return faults.at(name).attempt(() => read(typeof given === "number" ? String(given) : asText(given)));
}

function checkPositions(vehicle: Vehicle, positions: Iterable<readonly [name: string, position: number]>): void {
  for (const [name, position] of positions) {
    const [low, high] = limitsOf(vehicle, vehicle.actuators.indexOf(name));
    if (position >= low && position <= high) continue;
    throw new InputError(`${name} moves from ${low} to ${high}, so it cannot be at ${position}`);
  }
}

/** Names joined by `+` or commas, or `none`. */
function readActuators(typed: string, { actuators }: Vehicle): string[] {
  return findName(typed, ["none", ""]) === undefined ? matchNames("actuator", typed, actuators, /([+,])/) : [];
}

export function changedVehicle(intact: Vehicle, changes: VehicleChanges): Vehicle {
  const { axes } = intact;
  return collect((faults) => {
    const lost = [changes.lost ?? []]
      .flat()
      .flatMap((names) => setting(faults, "lost", names, (text) => readActuators(text, intact)) ?? []);
    const [wear, stuck] = (["wear", "stuck"] as const).map((kind) =>
      setting(faults, kind, changes[kind], (typed) => {
        // Pairs may be parted as in any other option, and a comma that is left is a decimal mark.
        const text = items(typed)
          .map((item) => item.replace(/,(?=\d*\s*%?\s*$)/, "."))
          .join("+");
        const both = faultsOf({ [kind]: text }, partsOf(intact)).find(({ part }) => lost.includes(part));
        if (both && kind === "stuck") throw new InputError(`${both.part} is lost, so it cannot be stuck too`);
        return text;
      }),
    );
    const weights = setting(faults, "weights", changes.weights, (text) =>
      readVector(text, "axis", axes, intact.weights, 0),
    );
    const ridge = setting(faults, "ridge", changes.ridge, (text) => readNumber(text, 0));
    const trim = setting(faults, "trim", changes.trim, (text) => readVector(text, "axis", axes));
    const tuned = { ...intact, weights: weights ?? intact.weights, ridge: ridge ?? intact.ridge };
    return damaged({ ...tuned, trim: trim ?? intact.trim }, { lost, wear, stuck });
  });
}

export function demandSeries({ axes }: Vehicle, demands: readonly Numbers[]): Series {
  if (demands.length === 0) throw new InputError("expected at least one demand");
  const rows = demands.map((demand) =>
    collect((faults) => setting(faults, "demand", demand, (text) => readVector(text, "axis", axes))),
  );
  return axes.map((_, i) => Float64Array.from(rows, (row) => row[i]));
}

/** Where the actuators stand before a history of demands. Those left out are at rest. */
export function startPositions(vehicle: Vehicle, start: Numbers | undefined): number[] | undefined {
  const { actuators } = vehicle;
  return collect((faults) =>
    setting(faults, "start", start, (text) => {
      const positions = readVector(text, "actuator", actuators, atRest(vehicle));
      checkPositions(
        vehicle,
        actuators.map((name, j) => [name, positions[j]]),
      );
      return positions;
    }),
  );
}

/** An allocator and its settings as they were typed. Each is as the probes' parameter of that name. */
export interface TypedAllocator {
  /** "exact", the default, or "px4". */
  readonly allocator?: string;
  /** For "px4": 0, 1 or 2. The default is the vehicle's own. */
  readonly airmode?: string | number;
  /** For "px4": 0 or 1. The default is the vehicle's own. */
  readonly failureMode?: string | number;
}

export function allocatorChoice(typed: TypedAllocator): AllocatorChoice {
  return collect((faults) => {
    const choice: Record<string, string | undefined> = {};
    for (const [name, { options }] of Object.entries(allocatorParams)) {
      choice[name] = setting(faults, name, typed[name as keyof TypedAllocator], (text) => {
        const value = matchName(name, text, options as readonly string[]);
        const isIdle = name !== "allocator" && value !== "file" && choice.allocator !== "px4";
        if (isIdle) throw new InputError("only the px4 allocator has this setting");
        return value;
      });
    }
    return choice as AllocatorChoice;
  });
}
