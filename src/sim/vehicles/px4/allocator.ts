/**
 * PX4's control allocator for a multirotor, in newtons, as it is up to version 1.18. Later versions also stop or
 * reverse the motor opposite a hexarotor's failed one, which this does not.
 */
import { clamp } from "../../core/math/portable.js";
import type { Status } from "../../core/solver/problem.js";
import { BODY_AXES } from "../axes.js";
import type { Vehicle } from "../vehicle.js";
import { Mixer } from "./desaturation.js";
import { gainsOf, leastOutputs, mixOf, placesOf } from "./mix.js";
import { type Px4Choices, type Px4Settings, px4SettingsOf } from "./settings.js";

export class Px4Allocator {
  /** Each rotor's force: the last answer, and where the next rate-limited step starts. */
  readonly commands: Float64Array;
  /** The limits of the last answer, which rate limits may have narrowed. */
  readonly lo: Float64Array;
  readonly hi: Float64Array;
  /**
   * The vehicle with the faults that have been detected. Commands keep to its limits. PX4 itself learns only of a
   * motor that has stopped, and only in failure mode 1.
   */
  vehicle: Vehicle;
  readonly settings: Px4Settings;
  readonly #intact: Vehicle;
  readonly #mixer: Mixer;
  readonly #gains: readonly number[];
  readonly #places: readonly number[];
  readonly #unitless = new Float64Array(BODY_AXES.length);
  #handlesFailure = false;

  /** Throws an InputError for a vehicle that is no multirotor. */
  constructor(intact: Vehicle, choices?: Px4Choices) {
    const mix = mixOf(intact);
    this.vehicle = this.#intact = intact;
    this.settings = px4SettingsOf(intact, choices);
    this.#gains = gainsOf(intact, mix);
    this.#places = placesOf(intact).map(({ place }) => place);
    this.#mixer = new Mixer(mix.columns, leastOutputs(intact));
    [this.commands, this.lo, this.hi] = [0, 1, 2].map(() => new Float64Array(intact.hi.length));
  }

  /** Puts each rotor at a force, or as near as its limits allow. */
  moveTo(positions: readonly number[]): void {
    const { lo, hi } = this.vehicle;
    positions.forEach((position, j) => (this.commands[j] = clamp(position, lo[j], hi[j])));
  }

  /** A mix has no last answer to forget. */
  reset(): void {}

  /** PX4 handles one motor's failure: the first, and only if it comes alone. */
  #noticeFailure(): void {
    const { lo, hi } = this.vehicle;
    let [failed, count] = [-1, 0];
    for (let j = 0; j < hi.length; j++) {
      if (lo[j] === 0 && hi[j] === 0 && this.#intact.hi[j] > 0) [failed, count] = [j, count + 1];
    }
    if (count !== 1) return;
    this.#mixer.columns = mixOf(this.#intact, failed).columns;
    this.#handlesFailure = true;
  }

  /** Finds `commands` for a demand. With `seconds`, each moves no further than its rate limits allow in that time. */
  allocate(demand: ArrayLike<number>, seconds?: number): Status {
    const { commands, lo, hi, vehicle } = this;
    const { airmode, failureMode, desaturates } = this.settings;
    if (failureMode === 1 && !this.#handlesFailure) this.#noticeFailure();
    this.#places.forEach((place, i) => (this.#unitless[place] = demand[i] * this.#gains[i]));
    const outputs = this.#mixer.mix(this.#unitless, desaturates ? airmode : null);
    for (let j = 0; j < commands.length; j++) {
      lo[j] = vehicle.lo[j];
      hi[j] = vehicle.hi[j];
      if (seconds !== undefined && vehicle.rates && lo[j] < hi[j]) {
        lo[j] = Math.max(lo[j], commands[j] + vehicle.rates.lo[j] * seconds);
        hi[j] = Math.min(hi[j], commands[j] + vehicle.rates.hi[j] * seconds);
      }
      commands[j] = clamp(outputs[j] * this.#intact.hi[j], lo[j], hi[j]);
    }
    return "heuristic";
  }
}
