import { InputError } from "../../probe/input-error.js";
import { type MethodDeclaration, type MethodFacts, methodFacts } from "../../probe/method.js";
import type { Solver } from "./problem.js";

export interface SolverDeclaration extends MethodDeclaration {
  readonly solve: Solver;
}

export interface SolverMethod extends MethodFacts {
  readonly kind: "solver";
  readonly solve: Solver;
}

/** Declares a solver. Commands take its name from this, and pages its label and description. */
export function defineSolver(declaration: SolverDeclaration): SolverMethod {
  const facts = methodFacts("solver", declaration);
  if (typeof declaration.solve !== "function") {
    throw new InputError(`solver "${facts.name}": expected a function, solve(problem, x)`);
  }
  return { ...declaration, ...facts, kind: "solver" };
}
