import { loadWasm } from "../../core/wasm.js";
import type { ControlStep } from "./define-controller.js";

/** An actuator's `right`, `forward`, `yaw` and lowest throttle. */
const FIELDS = 4;

/**
 * A controller's `create`, from the bytes of a WebAssembly module that exports
 *
 *     typedef struct { double right, forward, yaw, lowest; } Actuator;
 *     void control(int count, const Actuator *actuators, double moveX, double moveY, double turn,
 *                  double dt, const double *params, double *throttles);
 *
 * Each ship gets an instance of its own, so static variables belong to one ship. `params` holds the yaw weight, and
 * then the controller's own parameters in the order of their declaration.
 */
export function wasmController(bytes: Uint8Array): (params: Readonly<Record<string, number | boolean>>) => ControlStep {
  const instantiate = loadWasm(bytes, "control", 8);
  return (params) => {
    const own = Object.entries(params).map(([name, value]) => {
      if (typeof value === "string") throw new Error(`${name} is text, but WebAssembly takes only numbers and flags`);
      return Number(value);
    });
    const instance = instantiate();
    return ({ actuators, moveX, moveY, turn, dt, w }, throttles) => {
      const count = actuators.length;
      const atParams = FIELDS * count;
      const atThrottles = atParams + 1 + own.length;
      const length = atThrottles + count;
      const shared = instance.doubles(length);
      actuators.forEach(({ right, forward, yaw, reversible }, j) =>
        shared.set([right, forward, yaw, reversible ? -1 : 0], FIELDS * j),
      );
      shared.set([w, ...own], atParams);
      shared.set(throttles, atThrottles);
      const base = shared.byteOffset;
      instance.call(count, base, moveX, moveY, turn, dt, base + 8 * atParams, base + 8 * atThrottles);
      throttles.set(instance.doubles(length).subarray(atThrottles, length));
    };
  };
}
