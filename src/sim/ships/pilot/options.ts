import type { Params, Values } from "../../probe/param.js";

/** From the recipe as published to ours. Each adds one change to those before it. */
export const RECIPES = ["published", "arrival", "reaim", "tracking", "full"] as const;
export type Recipe = (typeof RECIPES)[number];

export function includes(recipe: Recipe, change: Recipe): boolean {
  return RECIPES.indexOf(recipe) >= RECIPES.indexOf(change);
}

export const plannerParams = {
  headings: {
    type: "number",
    default: 16,
    min: 1,
    max: 64,
    integer: true,
    slider: [4, 32, 1],
    label: "Headings",
    doc: "How many evenly spaced headings the planner tries, counting from Δv's direction.",
  },
  horizon: { type: "number", default: 1, min: 0.1, max: 10, slider: [0.25, 3, 0.25], label: "Horizon", unit: "s" },
  substeps: {
    type: "number",
    default: 10,
    min: 1,
    max: 100,
    integer: true,
    slider: [2, 25, 1],
    label: "Substeps",
    doc: "The ticks in which a candidate is flown to the horizon. The published recipe has 5.",
  },
  cadence: {
    type: "number",
    default: 0.25,
    min: 0.02,
    max: 10,
    slider: [0.05, 1, 0.05],
    label: "Time between replans",
    unit: "s",
  },
  margin: {
    type: "number",
    default: 0.01,
    min: 0,
    max: 10,
    slider: [0, 0.2, 0.005],
    label: "Margin",
    unit: "s",
    doc: "By how much a candidate must beat the plan in hand.",
  },
  noTurn: { type: "flag", default: false, label: "No turning", doc: "Holds the heading, and plans the move alone." },
  recipe: {
    type: "choice",
    options: RECIPES,
    default: "full",
    label: "Recipe",
    doc: "Each adds to the last. published scores at the horizon and holds the move; arrival scores a path where it arrives; reaim aims the move on every tick; tracking offers to keep pointing at Δv, and to fly as point does; full looks farther ahead when progress is poor.",
  },
} as const satisfies Params;

export type PlannerOptions = Values<typeof plannerParams>;

export const PLANNER_DEFAULTS = Object.fromEntries(
  Object.entries(plannerParams).map(([name, param]) => [name, param.default]),
) as PlannerOptions;
