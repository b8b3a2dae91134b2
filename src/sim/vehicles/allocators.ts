/** The ways of sharing a demand among a vehicle's actuators. Lists of demands and flights both take theirs from here. */
import type { Problem, Solver, Status } from "../core/solver/problem.js";
import type { Params, Values } from "../probe/param.js";
import { ExactAllocator } from "./exact-allocator.js";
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

/** The parameters that choose an allocator. The `allocate` command has a flag for each. */
export const allocatorParams = {
  allocator: {
    type: "choice",
    options: ["exact"],
    default: "exact",
    label: "Allocator",
    doc: "exact finds the commands of least cost.",
  },
} as const satisfies Params;

export type AllocatorChoice = Partial<Values<typeof allocatorParams>>;

/** `vehicle` may be damaged, and the allocator is then told so. */
export function createAllocator(vehicle: Vehicle, solver: Solver, _choice: AllocatorChoice): Allocator {
  return new ExactAllocator(vehicle, solver);
}
