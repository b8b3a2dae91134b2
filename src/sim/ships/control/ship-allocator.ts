/** The allocator as a ship's controller: it chooses the gimbals' angles, swings them, and then solves for the throttles. */
import { type AngleSearch, searchAngles } from "../../actuation/angle-search.js";
import { swingGimbals } from "../physics/rig.js";
import type { Rig } from "../physics/rig-state.js";
import type { Ship } from "../physics/state.js";
import { allocate, weigh, YAW } from "./allocator.js";
import { setDemand } from "./demand.js";

/** Gives the search the allocator's problem for its present demand. */
function pose({ allocator }: Ship, { gimbalOf, free, along, across, belief }: Rig, { swivel }: AngleSearch): void {
  const { count, gains, problem } = allocator;
  weigh(allocator);
  swivel.problem.ridge = problem.ridge;
  for (let j = 0; j < count; j++) {
    const g = gimbalOf[j];
    // One that points into a forbidden sector now may fire at the angles that are searched.
    const opens = g >= 0 && free[g] === 1 && Number.isNaN(belief.stuck[j]);
    swivel.problem.lo[j] = problem.lo[j];
    swivel.problem.hi[j] = opens ? 1 : problem.hi[j];
    for (let row = 0, k = j; row < 3; row++, k += count) {
      swivel.fixed[k] = g < 0 ? problem.A[k] : 0;
      swivel.along[k] = along[k] * gains[row];
      swivel.across[k] = across[k] * gains[row];
    }
  }
  for (let row = 0; row < 3; row++) swivel.demand[row] = problem.b[row];
}

/**
 * The allocator trades yaw against the move, so it delivers less than the capacity. This asks it for all of its yaw
 * each way, from a cold start, so that the answer can be kept while the question stays the same.
 */
function readBraking(ship: Ship, rig: Rig): void {
  const { allocator, steering, move } = ship;
  const { brakingFor: asked, search } = rig;
  const scale = allocator.scale === "larger" ? 0 : 1;
  if (!search || (asked[0] === move.x && asked[1] === move.y && asked[2] === allocator.w && asked[3] === scale)) return;
  asked[0] = move.x;
  asked[1] = move.y;
  asked[2] = allocator.w;
  asked[3] = scale;
  for (let way = 1; way >= -1; way -= 2) {
    allocator.demand[YAW] = way * allocator.capacity[way > 0 ? 2 * YAW : 2 * YAW + 1];
    pose(ship, rig, search);
    searchAngles(search, rig.rests, rig.belief.jammed, rig.zeros);
    const gain = allocator.gains[YAW];
    const delivered = gain > 0 ? (way * (search.best.residual[YAW] + search.swivel.demand[YAW])) / gain : 0;
    if (way > 0) steering.brakingClockwise = delivered;
    else steering.brakingAnticlockwise = delivered;
  }
}

export function driveAllocator(ship: Ship): void {
  const { rig, allocator } = ship;
  setDemand(ship, readBraking);
  if (rig?.search && rig.targets.length > 0) {
    const { search, belief, targets } = rig;
    pose(ship, rig, search);
    searchAngles(search, belief.angles, belief.jammed, allocator.throttles);
    for (let g = 0; g < targets.length; g++) targets[g] = search.best.angles[g];
    swingGimbals(ship, rig);
  }
  allocate(allocator);
}
