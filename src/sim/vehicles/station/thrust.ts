/** What the thrusters really give: their commands, after faults, gimbal rates, pulses and lag. */
import { type Condition, createCondition, strengthOf } from "../../actuation/fault.js";
import { swing } from "../../actuation/gimbal.js";
import { createResponse, respond, type Response, respondsAs } from "../../actuation/response.js";
import { lengthOf } from "../../core/attainable/set.js";
import { hypot } from "../../core/math/portable.js";
import { ZERO } from "../../core/math/vec3.js";
import { gather } from "../allocate.js";
import { BODY_AXES, bodyAxisOf, MX } from "../axes.js";
import { geometryOf, withRows } from "../geometry.js";
import { TurningMatrix } from "../matrix.js";
import type { Vehicle } from "../vehicle.js";

/** The vehicle's effect on all six axes: the body feels those that the file's `axes` leave out, too. */
export function onSixAxes(vehicle: Vehicle): Vehicle {
  const { axes, thrusters, gimbals, body } = vehicle;
  const rows = BODY_AXES.map((_, axis) => axes.map(bodyAxisOf).indexOf(axis));
  const { B, turning } = thrusters
    ? geometryOf(thrusters, gimbals, body?.centreOfMass ?? ZERO)
    : withRows(vehicle, rows);
  return { ...vehicle, axes: BODY_AXES, B, turning };
}

/**
 * The slowest response of any actuator, in s. A rate limit counts as a quarter of the time to cross the whole range, or
 * at most half a turn, and an on/off thruster's shortest firing adds to its lag.
 */
export function slowestLag({ thrusters, gimbals, rates, lo, hi }: Vehicle): number {
  const slews = rates ? lo.map((low, j) => (hi[j] - low) / Math.min(-rates.lo[j], rates.hi[j]) / 4) : [];
  const swings = gimbals.map(
    ({ range, rate }) => Math.min(180, range ? range[1] - range[0] : 180) / (rate ?? Infinity) / 4,
  );
  const lags = (thrusters ?? []).map(({ lag, minPulse }) => lag + (minPulse ?? 0));
  return Math.max(0, ...lags, ...slews.filter(Number.isFinite), ...swings);
}

export class Thrust {
  /** The six generalised forces, as a mean over the last tick. */
  readonly wrench: Float64Array = new Float64Array(6);
  /** The true faults, and each gimbal's true angle. */
  readonly condition: Condition;
  readonly angles: Float64Array;
  /** Each actuator's mean output over the last tick, along its own direction and across it. */
  readonly along: Float64Array;
  readonly across: Float64Array;
  readonly #vehicle: Vehicle;
  readonly #matrix: TurningMatrix;
  readonly #response: Response;
  /** For each column: what it is really told, and what it gave. */
  readonly #told: Float64Array;
  readonly #given: Float64Array;
  /** The force that one unit of each actuator makes, in N. A thruster's unit is the newton. */
  readonly #newtons: readonly number[];

  /** Each column starts at its entry of `start`, and each gimbal at its entry of `angles`. */
  constructor(vehicle: Vehicle, start: Float64Array, angles: Float64Array) {
    const { actuators, columns, thrusters, lo, hi } = vehicle;
    const whole = onSixAxes(vehicle);
    const channels = columns.map(({ actuator }, j) => ({ ...respondsAs(thrusters?.[actuator]), lo: lo[j], hi: hi[j] }));
    this.condition = createCondition(actuators.length, angles.length);
    this.angles = angles.slice();
    [this.along, this.across] = [0, 1].map(() => new Float64Array(actuators.length));
    this.#vehicle = vehicle;
    this.#matrix = new TurningMatrix(whole);
    this.#response = createResponse(channels, start);
    [this.#told, this.#given] = [start.slice(), start.slice()];
    this.#newtons = actuators.map((_, j) => (thrusters ? 1 : lengthOf(whole.B.slice(0, MX).map((row) => row[j]))));
    gather(vehicle, this.#given, this.along, this.across);
  }

  /** Advances one tick of `dt` seconds. A stuck thruster still has its lag, but a lost one stops at once. */
  follow(commands: Float64Array, angles: Float64Array, dt: number): void {
    const { condition, wrench } = this;
    const { columns, gimbals } = this.#vehicle;
    const [told, given] = [this.#told, this.#given];
    for (let j = 0; j < told.length; j++) {
      const stuck = condition.stuck[columns[j].actuator];
      told[j] = Number.isNaN(stuck) ? commands[j] : stuck * columns[j].share;
    }
    respond(this.#response, told, dt);
    for (let j = 0; j < told.length; j++)
      given[j] = strengthOf(condition, columns[j].actuator) * this.#response.mean[j];
    swing(gimbals, this.angles, angles, condition.jammed, dt);
    this.#matrix.turnTo(this.angles);
    for (let axis = 0; axis < 6; axis++) wrench[axis] = this.#matrix.effect(axis, given);
    gather(this.#vehicle, given, this.along, this.across);
  }

  /** The sum of the sizes of the actuators' forces, in N. */
  total(): number {
    let sum = 0;
    for (let a = 0; a < this.along.length; a++) sum += this.#newtons[a] * hypot(this.along[a], this.across[a]);
    return sum;
  }
}
