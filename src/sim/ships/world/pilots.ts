/** The AIs that a world offers by name. Each call makes a pilot for one entity. */
import type { Aim, Controls } from "../combat/battery.js";
import { Engagement } from "../combat/engagement.js";
import { atan2, degrees } from "../../core/math/portable.js";
import { Arrival } from "../pilot/arrival.js";
import { createWant, wantToReach } from "../pilot/objective.js";
import { PLANNER_DEFAULTS } from "../pilot/options.js";
import { createPlan } from "../pilot/plan.js";
import { createPlanner, type Planner, steerByPlan } from "../pilot/planner.js";
import { point } from "../pilot/point.js";
import { direction } from "../design/direction.js";
import { nearestTarget } from "./hostility.js";
import type { Entity, Pilot } from "./world.js";

function idle(inputs: Controls): void {
  inputs.moveX = inputs.moveY = inputs.lookX = inputs.lookY = 0;
}

function aimAt(inputs: Controls, { ship }: Entity, target: Entity | null): void {
  inputs.aimX = target ? target.ship.x - ship.x : 0;
  inputs.aimY = target ? target.ship.y - ship.y : 0;
}

function aimAlongLook(inputs: Controls): void {
  inputs.aimX = inputs.lookX;
  inputs.aimY = inputs.lookY;
}

function pointPilot(): Pilot {
  const want = createWant();
  return (inputs, entity, world) => {
    const target = nearestTarget(entity, world);
    const objective = entity.objective ?? target?.ship;
    aimAt(inputs, entity, target);
    if (!objective) return idle(inputs);
    wantToReach(entity.ship, objective, want);
    point(entity.ship, want, inputs);
  };
}

function plannerPilot(): Pilot {
  const goal = new Arrival({ x: 0, y: 0 });
  let planner: Planner | undefined;
  return (inputs, entity, world, dt) => {
    const target = nearestTarget(entity, world);
    const objective = entity.objective ?? target?.ship;
    aimAt(inputs, entity, target);
    if (!objective) return idle(inputs);
    goal.objective = objective;
    steerByPlan((planner ??= createPlanner(entity.ship, goal)), inputs, dt);
  };
}

export interface CombatOptions {
  /** The seconds of score that a hull point is worth. At 0 the pilot only keeps its range. */
  readonly weight?: number;
  /** `shared` makes this pilot tie its aim to its look, even in a world that would let it aim apart. */
  readonly aim?: Aim;
}

export const DAMAGE_WEIGHT = 0.5;

/** A fight has no arrival to look far ahead for. */
const COMBAT_PLANNER = { ...PLANNER_DEFAULTS, recipe: "tracking", margin: 0.05 } as const;
/** Beside the planner's usual candidates: keep looking at the enemy, and move along Δv, not at all, or to either side. */
const FACING = [createPlan("face"), createPlan("face", 0, 0), createPlan("face", 1, 0), createPlan("face", -1, 0)];

export function combatPilot({ weight = DAMAGE_WEIGHT, aim = "split" }: CombatOptions = {}): Pilot {
  const travel = plannerPilot();
  let goal: Engagement | undefined;
  let planner: Planner | undefined;
  return (inputs, entity, world, dt) => {
    const target = nearestTarget(entity, world);
    if (!target) return travel(inputs, entity, world, dt);
    aimAt(inputs, entity, target);
    if (entity.preset.immobile) {
      [inputs.lookX, inputs.lookY] = [inputs.aimX, inputs.aimY];
      return;
    }
    if (!planner || goal?.enemy !== target) {
      goal = new Engagement(entity, target, weight);
      planner = createPlanner(entity.ship, goal, COMBAT_PLANNER, FACING);
    }
    goal.aim = aim === "shared" ? aim : world.aim;
    steerByPlan(planner, inputs, dt);
    if (aim === "shared") aimAlongLook(inputs);
  };
}

/** A circling pilot chases a point this many metres from its enemy, and this many degrees farther round. */
const CIRCLE = { radius: 220, lead: 40 };

/** A moving target for measuring others: it flies round the nearest hostile, and gives no thought to its weapons. */
export function circlePilot(clockwise: boolean, aim: Aim): Pilot {
  const want = createWant();
  return (inputs, entity, world) => {
    const target = nearestTarget(entity, world);
    if (!target) return idle(inputs);
    const [{ ship }, centre] = [entity, target.ship];
    const angle = degrees(atan2(ship.x - centre.x, ship.y - centre.y));
    const [x, y] = direction(angle + (clockwise ? CIRCLE.lead : -CIRCLE.lead));
    wantToReach(ship, { x: centre.x + CIRCLE.radius * x, y: centre.y + CIRCLE.radius * y }, want);
    point(ship, want, inputs);
    aimAt(inputs, entity, target);
    if (aim === "shared") aimAlongLook(inputs);
  };
}

/** `point` and `planner` fly to the entity's objective, or else at the nearest hostile. `combat` fights first. */
export const PILOTS = { point: pointPilot, planner: plannerPilot, combat: combatPilot } as const;
export type PilotName = keyof typeof PILOTS;
