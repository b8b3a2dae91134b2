/** A controller compiled to WebAssembly. docs/methods.md has the C declarations of its two entry points. */
import { exportsFunction, loadWasm, type WasmInstance } from "../../core/wasm.js";
import type { ControlState, ControlStep, LiveActuator, LiveGimbal } from "./define-controller.js";

/** The room for allowed arcs in a `Gimbal`, which is enough for the most sectors that a file may have. */
const MAX_ARCS = 20;

/** `control(count, actuators, moveX, moveY, turn, dt, params, throttles)`. An actuator is its effect and lowest throttle. */
function callControl(instance: WasmInstance, own: readonly number[]): ControlStep {
  const FIELDS = 4;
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
}

/** The structs of `control2`, field by field. Every field is a double. */
function stateFields(state: ControlState): number[] {
  const { moveX, moveY, turn, looking, headingError, yawRate, velocityRight, velocityForward, momentum, dt, w } = state;
  const { starboard, port, forward, aft, clockwise, anticlockwise } = state.capacities;
  const motion = [Number(looking), headingError, yawRate, velocityRight, velocityForward, Number(momentum)];
  return [moveX, moveY, turn, ...motion, dt, w, starboard, port, forward, aft, clockwise, anticlockwise];
}

function actuatorFields(actuator: LiveActuator): number[] {
  const { lowest, highest, stuck, gimbal, along, across, lag, minPulse } = actuator;
  const effects = [actuator, along, across].flatMap(({ right, forward, yaw }) => [right, forward, yaw]);
  return [...effects, lowest, highest, Number(stuck), gimbal, lag, minPulse ?? -1];
}

function gimbalFields({ angle, jammed, range, rate, rest, arcs }: LiveGimbal): number[] {
  const ends = Array.from({ length: MAX_ARCS }, (_, k) => arcs[k] ?? [0, 0]).flat();
  return [
    angle,
    Number(jammed),
    Number(range !== null),
    ...(range ?? [-180, 180]),
    rate ?? -1,
    rest,
    arcs.length,
    ...ends,
  ];
}

/** `control2(state, count, actuators, gimbalCount, gimbals, params, throttles, angles)`. */
function callControl2(instance: WasmInstance, own: readonly number[]): ControlStep {
  return (state, throttles, angles) => {
    const { actuators, gimbals } = state;
    const parts = [
      stateFields(state),
      actuators.flatMap(actuatorFields),
      gimbals.flatMap(gimbalFields),
      own,
      throttles,
      angles,
    ];
    let length = 0;
    const starts = parts.map((part) => (length += part.length) - part.length);
    const shared = instance.doubles(length);
    parts.forEach((part, k) => shared.set(part, starts[k]));
    const at = starts.map((start) => shared.byteOffset + 8 * start);
    instance.call(at[0], actuators.length, at[1], gimbals.length, at[2], at[3], at[4], at[5]);
    const written = instance.doubles(length);
    throttles.set(written.subarray(starts[4], starts[5]));
    angles.set(written.subarray(starts[5], length));
  };
}

/**
 * A controller's `create`, from the bytes of a WebAssembly module. If the module exports `control2`, that is called, with
 * the whole state, and drives the gimbals. Otherwise `control` is. Each ship gets an instance of its own, so static
 * variables belong to one ship.
 */
export function wasmController(bytes: Uint8Array): (params: Readonly<Record<string, number | boolean>>) => ControlStep {
  const isWide = exportsFunction(bytes, "control2");
  const instantiate = loadWasm(bytes, isWide ? "control2" : "control", 8);
  const create = (params: Readonly<Record<string, number | boolean>>): ControlStep => {
    const own = Object.entries(params).map(([name, value]) => {
      if (typeof value === "string") throw new Error(`${name} is text, but WebAssembly takes only numbers and flags`);
      return Number(value);
    });
    return (isWide ? callControl2 : callControl)(instantiate(), own);
  };
  return isWide ? Object.assign(create, { gimbals: true }) : create;
}
