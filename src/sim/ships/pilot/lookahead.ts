/** Flying plans ahead, on a copy of the real ship and through the real `tick`. */
import type { Pair } from "../design/design.js";
import { assumeBelief, cloneShip, copyShip, createInputs, type Inputs, type Ship } from "../physics/ship.js";
import { tick } from "../physics/tick.js";
import type { Forecast, Goal } from "./goal.js";
import { createWant, type Want } from "./objective.js";
import { follow, type Plan } from "./plan.js";

/** How far to fly ahead, in seconds, and in how many steps. */
export interface Span {
  readonly horizon: number;
  readonly substeps: number;
  /** The ship that is flown. Each span has its own, which works out the drag for its step only once. */
  readonly ghost: Ship;
  /** A substep's length. In a mixed list it is boxed once, where a number field would be boxed for each call. */
  readonly step: readonly [seconds: number, unused: null];
}

export function createSpan(ship: Ship, horizon: number, substeps: number): Span {
  return { horizon, substeps, ghost: cloneShip(ship, true), step: [horizon / substeps, null] };
}

export interface Lookahead extends Forecast {
  readonly ship: Ship;
  readonly goal: Goal;
  readonly want: Want;
  readonly inputs: Inputs;
  /** A flight is given up as soon as it can no longer score below this. */
  bar: number;
  arrived: boolean;
  /** The ticks flown ahead so far. Under the allocator each is one solve. */
  ticks: number;
}

export function createLookahead(ship: Ship, goal: Goal): Lookahead {
  return {
    ship,
    goal,
    want: createWant(),
    inputs: createInputs(),
    elapsed: NaN,
    left: NaN,
    step: NaN,
    score: NaN,
    bar: Infinity,
    arrived: false,
    ticks: 0,
  };
}

/** Sets `want` and `score` for the real ship as it is now. */
export function takeStock(ahead: Lookahead): void {
  ahead.elapsed = ahead.left = 0;
  ahead.goal.want(ahead.ship, ahead, ahead.want);
  ahead.goal.begin(ahead.ship, ahead.want, ahead);
}

/** Flies `plan` and sets `score` and `arrived`. Given a `path`, it records the flight there and never gives it up. */
export function flyAhead(ahead: Lookahead, plan: Readonly<Plan>, span: Span, path?: Pair[]): void {
  const { goal, want, inputs } = ahead;
  const { ghost } = span;
  copyShip(ahead.ship, ghost);
  assumeBelief(ghost);
  ahead.elapsed = 0;
  ahead.left = span.horizon;
  ahead.step = span.step[0];
  ahead.arrived = false;
  goal.want(ghost, ahead, want);
  goal.begin(ghost, want, ahead);
  path?.push([ghost.x, ghost.y]);
  for (let k = 1; k <= span.substeps && !ahead.arrived && (path || ahead.score < ahead.bar); k++) {
    follow(plan, ghost, want, inputs);
    tick(ghost, inputs, span.step[0]);
    ahead.ticks++;
    ahead.elapsed = k * ahead.step;
    ahead.left = (span.substeps - k) * ahead.step;
    goal.want(ghost, ahead, want);
    ahead.arrived = goal.judge(ghost, want, ahead, inputs);
    path?.push([ghost.x, ghost.y]);
  }
}
