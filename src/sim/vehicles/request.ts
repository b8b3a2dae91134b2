/** From what a user typed, on the command line or on the page, to a vehicle and how to allocate for it. */
import { InputError, isInputError } from "../probe/input-error.js";
import { atRest, type Series } from "./allocate.js";
import { figure } from "./report.js";
import { checkPositions, readActuators, readNumber, readPairs, readVector } from "./typed.js";
import { changed, type Vehicle } from "./vehicle.js";

export interface Typed {
  readonly lost?: readonly string[];
  readonly stuck?: string;
  readonly weights?: string;
  readonly ridge?: string;
  readonly start?: string;
  /** Left out, a file of demands is a history under the rate limits, and typed demands stand alone. */
  readonly rateLimits?: boolean;
}

/** Reads an option if it was given, and names it in any refusal. */
function option<T>(name: string, typed: string | undefined, read: (typed: string) => T): T | undefined {
  try {
    return typed === undefined ? undefined : read(typed);
  } catch (error) {
    throw isInputError(error) ? new InputError(`--${name}: ${error.message}`) : error;
  }
}

export function vehicleAsTyped(intact: Vehicle, typed: Typed): Vehicle {
  const { axes, actuators } = intact;
  const lost = (typed.lost ?? []).flatMap((text) => option("lost", text, () => readActuators(text, intact)) ?? []);
  const stuck = option("stuck", typed.stuck, (text) => {
    const positions = readPairs(text, "actuator", actuators);
    checkPositions(intact, positions);
    const both = lost.find((name) => positions.has(name));
    if (both !== undefined) throw new InputError(`${both} is lost, so it cannot be stuck too`);
    return positions;
  });
  const weights = option("weights", typed.weights, (text) => readVector(text, "axis", axes, intact.weights, 0));
  const ridge = option("ridge", typed.ridge, (text) => readNumber(text, 0));
  return changed(intact, { lost, stuck, weights, ridge });
}

export function demandsAsTyped({ axes }: Vehicle, typed: readonly string[]): Series {
  const rows = typed.map((text) => option("demand", text, () => readVector(text, "axis", axes)) as number[]);
  return axes.map((_, i) => Float64Array.from(rows, (row) => row[i]));
}

export interface Timing {
  readonly rateLimited: boolean;
  readonly start?: readonly number[];
  /** What was done about the rate limits, if the vehicle has any. */
  readonly note?: string;
}

/** A typed demand has no history, so it is answered as if held until the actuators settle, unless told otherwise. */
export function timingAsTyped(vehicle: Vehicle, typed: Typed, fromFile: boolean): Timing {
  const { name, actuators, rates } = vehicle;
  const rateLimited = typed.rateLimits ?? (typed.start !== undefined || (fromFile && rates !== null));
  if (!rates && rateLimited) throw new InputError(`${name} has no rate limits; give it rateMin, rateMax and dt`);
  if (typed.start !== undefined && !rateLimited) throw new InputError("--start means nothing with --no-rate-limits");
  if (!rates) return { rateLimited };
  if (!rateLimited) {
    const why = "; --rate-limits gives one step from rest, and --start one from elsewhere";
    const note = `Rate limits are not applied: each demand is held until the actuators settle`;
    return { rateLimited, note: `${note}${typed.rateLimits === undefined ? why : ""}.` };
  }
  const start = option("start", typed.start, (text) => {
    const positions = readVector(text, "actuator", actuators, atRest(vehicle));
    checkPositions(vehicle, new Map(actuators.map((actuator, j) => [actuator, positions[j]])));
    return positions;
  });
  const from = start ? "the positions given" : "rest";
  return { rateLimited, start, note: `Rate limits are applied: a demand every ${figure(rates.dt)} s, from ${from}.` };
}
