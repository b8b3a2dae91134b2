/** Declaring a solver or a controller of one's own. Once it is declared, its name works wherever ours do. */
import * as solver from "../../sim/core/solver/define-solver.js";
import type { Status } from "../../sim/core/solver/problem.js";
import { SOLVER_NAMES } from "../../sim/core/solver/solvers.js";
import * as wasm from "../../sim/core/solver/wasm-solver.js";
import { type MethodDeclaration, type MethodParams, refuseTakenName } from "../../sim/probe/method.js";
import type { Values } from "../../sim/probe/param.js";
import { CONTROLLERS } from "../../sim/ships/control/controllers.js";
import * as controller from "../../sim/ships/control/define-controller.js";
import { declare } from "./declared.js";
import type { Controller, Solver } from "./method-name.js";
import type { Problem } from "./solver.js";

export { wasmController } from "../../sim/ships/control/wasm-controller.js";

/** What a controller is told at each tick. The same object is refilled for the next tick. */
export interface ControlState extends Omit<controller.ControlState, "solve"> {
  /** Runs the solver that the ship was given, which is `active-set` by default. */
  solve(problem: Problem, x: Float64Array): Status;
}

interface SolverDeclaration extends MethodDeclaration {
  /** Writes its answer to `x`, which holds the last answer or zeros. It may set `problem.iterations`. */
  solve(problem: Problem, x: Float64Array, maxIterations?: number): Status;
}

interface ControllerDeclaration<P extends MethodParams> extends Omit<controller.ControllerDeclaration<P>, "create"> {
  /** Called once for each ship. What it returns is called at each tick, and writes a throttle for each actuator and, with `gimbals: true`, an angle for each gimbal. */
  create(params: Values<P>): (state: ControlState, throttles: Float64Array, angles: Float64Array) => void;
}

/**
 * Declares a solver. As the default export of `solvers/NAME.solver.ts`, it works in every command and page.
 *
 * ```ts
 * defineSolver({ name: "idle", doc: "Does the least.", solve({ lo }, x) { x.set(lo); return "heuristic"; } });
 * ```
 */
export function defineSolver(declaration: SolverDeclaration): Solver {
  const method = solver.defineSolver(declaration);
  refuseTakenName(method, SOLVER_NAMES);
  declare(method);
  return method;
}

/**
 * Declares a controller. As the default export of `controllers/NAME.controller.ts`, it works in every command and page.
 *
 * ```ts
 * defineController({ name: "idle", doc: "Never fires.", create: () => (state, throttles) => void throttles.fill(0) });
 * ```
 */
export function defineController<const P extends MethodParams>(declaration: ControllerDeclaration<P>): Controller {
  const method = controller.defineController(declaration);
  refuseTakenName(method, CONTROLLERS);
  declare(method);
  return method;
}

/** A solver's `solve`, from the bytes of a WebAssembly module. */
export const wasmSolver: (bytes: Uint8Array) => SolverDeclaration["solve"] = wasm.wasmSolver;
