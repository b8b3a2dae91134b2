/** Our solvers. To add one, add it to this list: commands, pages and the reference take it from here. */
import { methodNamed, type Methods, NO_METHODS, ofKind } from "../../probe/method.js";
import type { ChoiceParam } from "../../probe/param.js";
import { activeSet } from "./active-set.js";
import { checkedSolver } from "./checked-solver.js";
import { defineSolver, type SolverMethod } from "./define-solver.js";
import { directionPreserving } from "./direction-preserving.js";
import { fast } from "./fast.js";
import type { Solver } from "./problem.js";
import { projectedGradient } from "./projected-gradient.js";
import { clipped, redistributed } from "./pseudo-inverse.js";

const OURS: readonly SolverMethod[] = [
  defineSolver({
    name: "active-set",
    label: "Active set",
    doc: "Exact: finds the best commands, by a careful search that stays accurate on ill-conditioned problems.",
    solve: activeSet,
  }),
  defineSolver({
    name: "redistributed",
    label: "Redistributed pseudo-inverse",
    doc: "A shortcut: solves without limits, holds each actuator that passes its limit there, and asks the rest for the remainder.",
    solve: redistributed,
  }),
  defineSolver({
    name: "clipped",
    label: "Clipped pseudo-inverse",
    doc: "A shortcut: ignores the limits, then cuts each command off at its limit.",
    solve: clipped,
  }),
  defineSolver({
    name: "projected-gradient",
    label: "Projected gradient",
    doc: "A shortcut: improves on the last answer by 100 small steps.",
    solve: projectedGradient,
  }),
  defineSolver({
    name: "direction-preserving",
    label: "Direction-preserving",
    doc: "Another aim: gives as much of the demand as it can without changing its direction.",
    solve: directionPreserving,
  }),
  defineSolver({
    name: "fast",
    label: "Fast active set",
    doc: "Exact: finds the best commands quickly at any size, and hands hard problems to the careful search.",
    solve: fast,
  }),
];

/** The name of one of our solvers, or of a user's. */
export type SolverName = string;

/** Ours alone. */
export const SOLVER_NAMES: readonly SolverName[] = OURS.map(({ name }) => name);
export const SOLVERS: Readonly<Record<SolverName, Solver>> = Object.fromEntries(OURS.map((s) => [s.name, s.solve]));

/** The parameter of a probe that takes any solver. Hand its value to `solverNamed`, with `methodsIn(values)`. */
export const solverParam: ChoiceParam = {
  type: "choice",
  method: "solver",
  options: SOLVER_NAMES,
  default: "active-set",
  label: "Solver",
  doc: "The method that finds the commands. One of your own, from solvers/, works too.",
};

/** Ours, and then those among the user's `own`. */
export function solvers(own: Methods = NO_METHODS): SolverMethod[] {
  return [...OURS, ...ofKind<SolverMethod>("solver", own)];
}

/** The solver of that name, in any letter case. A user's solver has each of its answers checked. */
export function solverNamed(name: SolverName, own: Methods = NO_METHODS): Solver {
  const method = methodNamed("solver", name, OURS, own);
  return OURS.includes(method) ? method.solve : checkedSolver(method);
}
