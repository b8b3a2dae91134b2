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
    label: "Headings tried",
    doc: "How many evenly spaced headings the planner tries, starting from the direction of its velocity error.",
  },
  horizon: {
    type: "number",
    default: 1,
    min: 0.1,
    max: 10,
    slider: [0.25, 3, 0.25],
    label: "Looks ahead by",
    unit: "s",
    doc: "How far ahead the planner simulates each of its options.",
  },
  substeps: {
    type: "number",
    default: 10,
    min: 1,
    max: 100,
    integer: true,
    slider: [2, 25, 1],
    label: "Prediction steps",
    doc: "How many steps each of those simulations takes. The published recipe has 5.",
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
    doc: "How much sooner another option must promise to arrive before the planner changes its plan.",
  },
  noTurn: {
    type: "flag",
    default: false,
    label: "No turning",
    doc: "Holds the heading, and plans only which way to thrust.",
  },
  recipe: {
    type: "choice",
    options: RECIPES,
    default: "full",
    label: "Recipe",
    doc: "Which version of the planner flies. Each adds one change to the last. published is the source's recipe; arrival scores a path where it passes the target; reaim aims the thrust afresh on every tick; tracking adds two options that steer as they go; full looks farther ahead when progress is poor.",
  },
} as const satisfies Params;

export type PlannerOptions = Values<typeof plannerParams>;

export const PLANNER_DEFAULTS = Object.fromEntries(
  Object.entries(plannerParams).map(([name, param]) => [name, param.default]),
) as PlannerOptions;
