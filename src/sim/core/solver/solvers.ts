import { activeSet } from "./active-set.js";
import { directionPreserving } from "./direction-preserving.js";
import { fast } from "./fast.js";
import type { Solver } from "./problem.js";
import { projectedGradient } from "./projected-gradient.js";
import { clipped, redistributed } from "./pseudo-inverse.js";

export const SOLVER_NAMES = [
  "active-set",
  "redistributed",
  "clipped",
  "projected-gradient",
  "direction-preserving",
  "fast",
] as const;
export type SolverName = (typeof SOLVER_NAMES)[number];

/** Every method, by the name that `solver=` takes. */
export const SOLVERS: Readonly<Record<SolverName, Solver>> = {
  "active-set": activeSet,
  redistributed,
  clipped,
  "projected-gradient": projectedGradient,
  "direction-preserving": directionPreserving,
  fast,
};
