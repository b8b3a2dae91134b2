import { type MethodFacts, type MethodParams, refuseTakenName } from "../../sim/probe/method.js";
import * as core from "../../sim/vehicles/station/autopilot.js";
import { STOCK_AUTOPILOTS } from "../../sim/vehicles/station/autopilots.js";
import { declare } from "./declared.js";

export type { Airframe, Orders, VehicleState } from "../../sim/vehicles/station/autopilot.js";
export { wasmAutopilot } from "../../sim/vehicles/station/wasm-autopilot.js";

/** What `defineAutopilot` gives. */
export interface Autopilot extends MethodFacts {
  readonly kind: "autopilot";
}

/**
 * Declares a vehicle's controller. As the default export of `autopilots/NAME.autopilot.ts`, it flies `station`.
 *
 * ```ts
 * defineAutopilot({ name: "trim", doc: "Holds the trim.", create: (_, { trim }) => (state, { demand }) => demand.set(trim) });
 * ```
 */
export function defineAutopilot<const P extends MethodParams>(declaration: core.AutopilotDeclaration<P>): Autopilot {
  const method = core.defineAutopilot(declaration);
  refuseTakenName(
    method,
    STOCK_AUTOPILOTS.map(({ name }) => name),
  );
  declare(method);
  return method;
}
