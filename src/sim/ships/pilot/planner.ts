/** The planner: it flies its options ahead and takes the one that ends best. It never asks what the ship has lost. */
import type { Pair } from "../design/design.js";
import type { Inputs, Ship } from "../physics/ship.js";
import { type Candidates, createCandidates, layOut } from "./candidates.js";
import type { Goal } from "./goal.js";
import { createLookahead, createSpan, flyAhead, type Lookahead, type Span, takeStock } from "./lookahead.js";
import { includes, PLANNER_DEFAULTS, type PlannerOptions } from "./options.js";
import { copyPlan, createPlan, follow, type Plan } from "./plan.js";

/** Progress is the seconds of estimate that a plan works off for each second flown. Below this, look farther. */
const POOR = 0.9;
/** The two long looks, in horizons: for every candidate, and then for those that steer as they go. */
const FAR = 4;
const FARTHEST = 12;
/** Scores this close are a tie, whatever the pose has done to their last bits. */
const TIE = 1e-9;

/** One contest among some plans, over one span, and its last outcome. */
interface Look {
  readonly span: Span;
  readonly plans: readonly Plan[];
  winner: Plan;
  score: number;
  progress: number;
  arrives: boolean;
}

/** One candidate's flight ahead, as it was predicted. */
export interface Prediction {
  readonly horizon: number;
  readonly plan: Plan;
  /** Whether it was the plan in hand. */
  readonly kept: boolean;
  readonly score: number;
  readonly path: readonly Pair[];
  /** Whether it won its look. */
  best: boolean;
}

export interface Planner {
  readonly options: PlannerOptions;
  readonly ahead: Lookahead;
  readonly candidates: Candidates;
  readonly near: Look;
  readonly far: readonly Look[];
  readonly plan: Plan;
  /** The horizon of the look that chose `plan`. */
  chosenOver: number;
  /** The progress that a long look expects of `plan`. A short look must do better to take over. */
  promise: number;
  /** The estimate with no flying, at the last replan. */
  estimate: number;
  /** Seconds until the next replan, and until another long look is allowed. */
  wait: number;
  farWait: number;
  changes: number;
  replans: number;
  /** Set it to a list, and each replan adds its predictions, all flown to the end. That changes no decision. */
  log: Prediction[] | null;
}

/** `more` are candidates to offer beside the usual ones. */
export function createPlanner(
  ship: Ship,
  goal: Goal,
  options: PlannerOptions = PLANNER_DEFAULTS,
  more: readonly Plan[] = [],
): Planner {
  const { horizon, substeps } = options;
  const candidates = createCandidates(ship, options, more);
  const plan = createPlan("heading");
  const look = (plans: readonly Plan[], horizon: number, substeps: number): Look => {
    return {
      span: createSpan(ship, horizon, substeps),
      plans,
      winner: plan,
      score: NaN,
      progress: NaN,
      arrives: false,
    };
  };
  const far = [
    look(candidates.all, FAR * horizon, substeps),
    look(candidates.steering, FARTHEST * horizon, (FARTHEST / 2) * substeps),
  ];
  return {
    options,
    ahead: createLookahead(ship, goal),
    candidates,
    near: look(candidates.all, horizon, substeps),
    far: includes(options.recipe, "full") ? far : [],
    plan,
    chosenOver: horizon,
    promise: -Infinity,
    estimate: NaN,
    wait: 0,
    farWait: 0,
    changes: ship.changes,
    replans: 0,
    log: null,
  };
}

/** Writes the inputs for the next `dt` seconds, replanning first if it is time or if an actuator has changed. */
export function steerByPlan(planner: Planner, inputs: Inputs, dt: number): void {
  const { ahead } = planner;
  const { ship } = ahead;
  if (planner.changes !== ship.changes) {
    planner.changes = ship.changes;
    planner.wait = planner.farWait = 0;
    planner.promise = -Infinity;
  }
  if (planner.wait < TIE) {
    replan(planner);
    planner.wait = Math.max(0, planner.wait + planner.options.cadence);
  }
  planner.wait -= dt;
  planner.farWait -= dt;
  ahead.elapsed = 0;
  ahead.goal.want(ship, ahead, ahead.want);
  follow(planner.plan, ship, ahead.want, inputs);
}

export function replan(planner: Planner): void {
  const { ahead, near, far } = planner;
  takeStock(ahead);
  planner.estimate = ahead.score;
  layOut(planner.candidates, ahead.ship, ahead.want);
  hold(planner, near);

  let chosen: Look | null = near;
  if (far.length > 0 && !near.arrives && near.progress < Math.max(POOR, planner.promise)) {
    if (planner.farWait < TIE) {
      // The first second of a slow turn may only lose ground, so a short look alone would rather sit still.
      planner.farWait = near.span.horizon;
      for (let i = 0; i < far.length; i++) {
        hold(planner, far[i]);
        if (far[i].arrives || far[i].progress > chosen.progress + TIE) chosen = far[i];
        if (chosen.progress >= POOR) break;
      }
    } else if (near.progress <= planner.promise) chosen = null;
  }
  if (chosen) {
    copyPlan(chosen.winner, planner.plan);
    planner.chosenOver = chosen.span.horizon;
    planner.promise = chosen === near ? -Infinity : chosen.arrives ? Infinity : chosen.progress;
  }
  planner.replans++;
}

/** Flies the plan in hand, then each rival for as long as it could still win. */
function hold(planner: Planner, look: Look): void {
  const { ahead, log } = planner;
  let best: Prediction | undefined;
  ahead.bar = Infinity;
  for (let i = planner.replans > 0 ? -1 : 0; i < look.plans.length; i++) {
    const kept = i < 0;
    const plan = kept ? planner.plan : look.plans[i];
    const path = log ? [] : undefined;
    flyAhead(ahead, plan, look.span, path);
    if (path)
      log?.push({
        plan: { ...plan },
        horizon: look.span.horizon,
        kept,
        score: ahead.score,
        path,
        best: false,
      });
    if (ahead.score < ahead.bar) {
      look.winner = plan;
      look.score = ahead.score;
      look.arrives = ahead.arrived;
      ahead.bar = ahead.score - TIE - (kept ? planner.options.margin : 0);
      best = log?.at(-1);
    }
  }
  if (best) best.best = true;
  look.progress = look.arrives
    ? planner.estimate / look.score
    : 1 + (planner.estimate - look.score) / look.span.horizon;
}
