/** The ways of sharing a demand among a vehicle's actuators. Lists of demands and flights both take theirs from here. */
import type { Solver } from "../core/solver/problem.js";
import type { Allocator } from "./allocator.js";
import { ExactAllocator } from "./exact-allocator.js";
import { Px4Allocator } from "./px4/allocator.js";
import { allocatorParams, type Px4Choices } from "./px4/settings.js";
import type { Vehicle } from "./vehicle.js";

export { allocatorParams };

/** The values of `allocatorParams`. Each may be left out. */
export interface AllocatorChoice extends Px4Choices {
  readonly allocator?: (typeof allocatorParams.allocator.options)[number];
}

/** `vehicle` may be damaged, and the allocator is then told so. */
export function createAllocator(vehicle: Vehicle, solver: Solver, choice: AllocatorChoice): Allocator {
  if (choice.allocator !== "px4") return new ExactAllocator(vehicle, solver);
  return Object.assign(new Px4Allocator(vehicle.damage?.intact ?? vehicle, choice), { vehicle });
}
