import type { Pair } from "../design/design.js";
import { direction } from "../design/direction.js";
import type { Ship } from "../physics/ship.js";
import type { Want } from "./objective.js";
import { includes, type PlannerOptions } from "./options.js";
import { aimMove, createPlan, type Plan } from "./plan.js";

/** The plans on offer. They are the same for every ship, however it is damaged. */
export interface Candidates {
  /** The likeliest first: an early good score cuts the others short, and a tie goes to the first. */
  readonly all: readonly Plan[];
  /** Those that steer as they go, and so stay sensible far past the horizon. */
  readonly steering: readonly Plan[];
  /** Those whose look is set at each replan: the present heading, then one for each of `turns` from Δv. */
  readonly fixed: readonly Plan[];
  readonly turns: readonly Pair[];
}

export function createCandidates(ship: Ship, options: PlannerOptions, more: readonly Plan[]): Candidates {
  const { headings, recipe, noTurn } = options;
  // 0, +1, −1, +2, … steps.
  const turns = Array.from({ length: headings }, (_, i) => direction(((i % 2 ? i + 1 : -i) * 180) / headings));
  if (noTurn) {
    const moves = turns.map(([x, y]) => {
      const size = Math.max(Math.abs(x), Math.abs(y));
      return createPlan("heading", x / size, y / size);
    });
    const all = [createPlan("heading"), ...moves].map((plan) => ({ ...plan, lookX: ship.noseX, lookY: ship.noseY }));
    return { all, steering: all.slice(0, 1), fixed: [], turns: [] };
  }
  const steering = includes(recipe, "tracking") ? [createPlan("point"), createPlan("track")] : [];
  const fixed = Array.from({ length: headings + 1 }, () => createPlan("heading"));
  for (const plan of fixed) plan.reaim = includes(recipe, "reaim");
  return { all: [...steering, ...fixed, ...more], steering, fixed, turns };
}

/** Lays the headings out from Δv, and not from north, so that no result depends on the ship's pose. */
export function layOut({ fixed, turns }: Candidates, ship: Ship, want: Readonly<Want>): void {
  const moving = want.dvX !== 0 || want.dvY !== 0;
  const x = moving ? want.dvX : ship.noseX;
  const y = moving ? want.dvY : ship.noseY;
  for (let i = 0; i < fixed.length; i++) {
    const plan = fixed[i];
    plan.lookX = i === 0 ? ship.noseX : turns[i - 1][0] * y + turns[i - 1][1] * x;
    plan.lookY = i === 0 ? ship.noseY : turns[i - 1][1] * y - turns[i - 1][0] * x;
    if (!plan.reaim) aimMove(ship, want, plan);
  }
}
