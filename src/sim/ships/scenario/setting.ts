/** What turns a ship's inputs into throttles: a controller, with its yaw weight, solver and own parameters. */
import { solverNamed } from "../../core/solver/solvers.js";
import type { Scalar } from "../../probe/param.js";
import { controllerNamed, CONTROLLERS, controllerSettings, createDriver } from "../control/controllers.js";
import { shipParams } from "../manoeuvre/params.js";
import type { Ship } from "../physics/ship.js";

export interface Setting {
  readonly controller: string;
  readonly w: number;
  /** The ship probes' default, if left out. */
  readonly solver?: string;
  /** Values for the controller's own parameters. Those left out have their defaults. */
  readonly params?: Readonly<Record<string, Scalar>>;
}

export const DEFAULT_SOLVER: string = shipParams.solver.default;

/** Of our controllers only the allocator has a yaw weight. A user's is handed one, and may use it. */
export function usesWeight(controller: string): boolean {
  return controller === "allocator" || !CONTROLLERS.includes(controller);
}

export function usesSolver(controller: string): boolean {
  return controller !== "mixer";
}

/** A setting after a change. Another controller does not inherit the last one's parameters. */
export function changed(setting: Setting, change: Partial<Setting>): Setting {
  const { controller = setting.controller, w = setting.w, solver = setting.solver } = change;
  const params = change.params ?? (controller === setting.controller ? setting.params : undefined);
  return { controller, w, solver, params };
}

/** Takes effect from the ship's next tick. Another controller starts afresh, and so does one that is given `params`. */
export function applySetting(ship: Ship, { controller = ship.controller, w, solver, params }: Partial<Setting>): void {
  const method = controllerNamed(controller, ship.methods);
  if (method.name !== ship.controller || params !== undefined) {
    ship.driver = createDriver(method, controllerSettings(method, params));
    ship.controller = method.name;
  }
  if (w !== undefined) ship.allocator.w = w;
  if (solver !== undefined) ship.allocator.solver = solverNamed(solver, ship.methods);
}

/** A setting's name, with only what can matter: "w = 3", "turn-first", "mine, w = 3, gain = 2, solver fast". */
export function settingText({ controller, w, solver = DEFAULT_SOLVER, params = {} }: Setting): string {
  return [
    controller !== "allocator" && controller,
    usesWeight(controller) && `w = ${w}`,
    ...Object.entries(params).map(([name, value]) => `${name} = ${value}`),
    usesSolver(controller) && solver !== DEFAULT_SOLVER && `solver ${solver}`,
  ]
    .filter(Boolean)
    .join(", ");
}
