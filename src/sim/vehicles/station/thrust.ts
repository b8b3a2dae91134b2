/** What the thrusters really give: each follows its command with a lag, and a failed one gives nothing. */
import { exp, hypot } from "../../core/math/portable.js";
import { ZERO } from "../../core/math/vec3.js";
import { gather } from "../allocate.js";
import { BODY_AXES, bodyAxisOf } from "../axes.js";
import { thrusterColumns } from "../thruster.js";
import type { Vehicle } from "../vehicle.js";

/** For each column, its effect on all six axes: the body feels those that the file's `axes` leave out, too. */
function wrenchesOf({ axes, B, columns, thrusters, body }: Vehicle): (readonly number[])[] {
  if (thrusters) {
    return thrusters
      .flatMap((thruster, j) => thrusterColumns(thruster, j, body?.centreOfMass ?? ZERO))
      .map(({ wrench }) => wrench);
  }
  const places = axes.map(bodyAxisOf);
  return columns.map((_, j) => BODY_AXES.map((_, axis) => B[places.indexOf(axis)]?.[j] ?? 0));
}

/** The slowest response of any actuator, in s. A rate limit counts as a quarter of the time to cross the whole range. */
export function slowestLag({ thrusters, rates, lo, hi }: Vehicle): number {
  const slews = rates ? lo.map((low, j) => (hi[j] - low) / Math.min(-rates.lo[j], rates.hi[j]) / 4) : [];
  return Math.max(0, ...(thrusters ?? []).map(({ lag }) => lag), ...slews.filter(Number.isFinite));
}

export class Thrust {
  /** The six generalised forces, as a mean over the last tick. */
  readonly wrench: Float64Array = new Float64Array(6);
  readonly #vehicle: Vehicle;
  readonly #wrenches: readonly (readonly number[])[];
  /** For each column: its force now, and as a mean over the last tick. */
  readonly #now: Float64Array;
  readonly #mean: Float64Array;
  /** The share of the gap to its command that is left after a tick, and as a mean over one. */
  readonly #left: Float64Array;
  readonly #meanLeft: Float64Array;
  readonly #working: Float64Array;
  readonly #along: Float64Array;
  readonly #across: Float64Array;

  /** Each column starts at its entry of `start`. `seconds` is the length of a tick. */
  constructor(vehicle: Vehicle, start: Float64Array, seconds: number) {
    const lags = vehicle.columns.map(({ actuator }) => vehicle.thrusters?.[actuator].lag ?? 0);
    this.#vehicle = vehicle;
    this.#wrenches = wrenchesOf(vehicle);
    this.#now = start.slice();
    this.#mean = start.slice();
    this.#left = Float64Array.from(lags, (lag) => (lag > 0 ? exp(-seconds / lag) : 0));
    this.#meanLeft = this.#left.map((left, j) => ((1 - left) * lags[j]) / seconds);
    this.#working = start.map(() => 1);
    this.#along = new Float64Array(vehicle.actuators.length);
    this.#across = new Float64Array(vehicle.actuators.length);
    gather(vehicle, this.#mean, this.#along, this.#across);
  }

  /** These stop at once, whatever they are commanded. */
  fail(names: readonly string[]): void {
    const { columns, actuators } = this.#vehicle;
    columns.forEach(({ actuator }, j) => names.includes(actuators[actuator]) && (this.#working[j] = 0));
  }

  /** Advances one tick. The lag is solved exactly, so it may be shorter than the tick. */
  follow(commands: Float64Array): void {
    const { wrench } = this;
    wrench.fill(0);
    for (let j = 0; j < commands.length; j++) {
      const gap = this.#now[j] - commands[j];
      const mean = (this.#mean[j] = this.#working[j] * (commands[j] + gap * this.#meanLeft[j]));
      this.#now[j] = commands[j] + gap * this.#left[j];
      for (let axis = 0; axis < 6; axis++) wrench[axis] += this.#wrenches[j][axis] * mean;
    }
    gather(this.#vehicle, this.#mean, this.#along, this.#across);
  }

  /** An actuator's mean force over the last tick, along its own direction and across it. */
  along(actuator: number): number {
    return this.#along[actuator];
  }

  across(actuator: number): number {
    return this.#across[actuator];
  }

  /** The sum of the sizes of the actuators' forces. */
  total(): number {
    let sum = 0;
    for (let a = 0; a < this.#along.length; a++) sum += hypot(this.#along[a], this.#across[a]);
    return sum;
  }
}
