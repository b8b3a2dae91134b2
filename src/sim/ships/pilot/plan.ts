import { moveAlong } from "../control/demand.js";
import type { Inputs, Ship } from "../physics/ship.js";
import { DEAD_BAND, type Want } from "./objective.js";
import { point } from "./point.js";

/** Where a plan looks: along a fixed heading, along Δv as it changes, at the objective, or as `point` would. */
export type PlanKind = "heading" | "track" | "face" | "point";

/** One way to write the inputs for a while. The same `follow` flies it ahead and in earnest. */
export interface Plan extends Inputs {
  kind: PlanKind;
  /** Whether the move is aimed along Δv afresh on each tick, or held as `moveX` and `moveY`. */
  reaim: boolean;
}

export function createPlan(kind: PlanKind, moveX?: number, moveY?: number): Plan {
  return { kind, reaim: moveX === undefined, moveX: moveX ?? 0, moveY: moveY ?? 0, lookX: 0, lookY: 0 };
}

export function copyPlan(from: Readonly<Plan>, to: Plan): void {
  to.kind = from.kind;
  to.reaim = from.reaim;
  to.moveX = from.moveX;
  to.moveY = from.moveY;
  to.lookX = from.lookX;
  to.lookY = from.lookY;
}

/** Writes the move that points the thrust along Δv. */
export function aimMove(ship: Ship, want: Readonly<Want>, inputs: Inputs): void {
  const { dvX, dvY } = want;
  if (dvX * dvX + dvY * dvY < DEAD_BAND * DEAD_BAND) inputs.moveX = inputs.moveY = 0;
  else moveAlong(ship, want, inputs);
}

export function follow(plan: Readonly<Plan>, ship: Ship, want: Readonly<Want>, inputs: Inputs): void {
  const { kind } = plan;
  if (kind === "point") return point(ship, want, inputs);
  inputs.lookX = kind === "heading" ? plan.lookX : kind === "track" ? want.dvX : want.toX;
  inputs.lookY = kind === "heading" ? plan.lookY : kind === "track" ? want.dvY : want.toY;
  if (plan.reaim) return aimMove(ship, want, inputs);
  inputs.moveX = plan.moveX;
  inputs.moveY = plan.moveY;
}
