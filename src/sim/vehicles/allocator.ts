/** What every allocator of a vehicle offers. */
import type { Problem, Status } from "../core/solver/problem.js";
import type { Vehicle } from "./vehicle.js";

/** Sees each problem with its answer, and must change neither. */
export type Watch = (problem: Problem, x: Float64Array) => void;

export interface Allocator {
  /** A value for each column: the last answer, and where the next rate-limited step starts. */
  readonly commands: Float64Array;
  /** Each gimbal's angle for those commands, in degrees. Without it, they stay at rest. */
  readonly angles?: Float64Array;
  /** The limits of the last answer, which rate limits may have narrowed. */
  readonly lo: Float64Array;
  readonly hi: Float64Array;
  /** Set to the vehicle with the faults that have been detected. Its `damage` says what each actuator has left. */
  vehicle: Vehicle;
  /** Puts each actuator at a position, or as near as its limits allow. */
  moveTo(positions: readonly number[]): void;
  /** Forgets the last answer, so that the next starts cold. */
  reset(): void;
  /** Finds `commands` for a demand. With `seconds`, nothing moves further than its rate limit allows in that time. */
  allocate(demand: ArrayLike<number>, seconds?: number, watch?: Watch): Status;
}
