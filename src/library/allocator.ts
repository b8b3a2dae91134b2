/** `import … from "wrenchbench/allocator"`: the allocator alone, for a game with its own ships and physics. */
import * as core from "../sim/ships/control/allocator.js";
import { activeSet } from "../sim/core/solver/active-set.js";

/** What one actuator gives at full throttle. Any units will do, if demands are in the same. */
export interface Actuator {
  /** To starboard. */
  readonly right: number;
  /** To the bow. */
  readonly forward: number;
  /** Clockwise. */
  readonly yaw: number;
  /** Its throttle runs from −1 to 1, and not from 0 to 1. */
  readonly reversible?: boolean;
}

export interface Allocator {
  /** How much the yaw counts, against 1 for each way of moving. It may change between calls. */
  w: number;
  /** A throttle for each actuator. The array is the next call's warm start, and that call writes over it. */
  allocate(right: number, forward: number, yaw: number): Readonly<Float64Array>;
  /** Says what an actuator gives now: less when it is worn, and zeros when it is lost. */
  setActuator(index: number, actuator: Actuator): void;
  /** The most that the actuators can give each way. */
  capacities(): Record<"starboard" | "port" | "forward" | "aft" | "clockwise" | "anticlockwise", number>;
}

/** The allocator that the ships fly with: one exact, bounded least-squares solve a call. */
export function createAllocator(actuators: readonly Actuator[], { w = 3 }: { readonly w?: number } = {}): Allocator {
  const state = core.createAllocator(actuators.length, activeSet);
  const { count, columns, lowest, demand } = state;

  function write(index: number, { right, forward, yaw, reversible }: Actuator): void {
    if (lowest[index] === undefined) throw new RangeError(`there is no actuator ${index}; there are ${count}`);
    if (![right, forward, yaw].every(Number.isFinite)) {
      throw new RangeError(`actuator ${index}: expected finite numbers for right, forward and yaw`);
    }
    columns[core.RIGHT * count + index] = right;
    columns[core.FORWARD * count + index] = forward;
    columns[core.YAW * count + index] = yaw;
    lowest[index] = reversible ? -1 : 0;
  }

  const allocator: Allocator = {
    get w() {
      return state.w;
    },
    set w(weight) {
      if (!(weight >= 0 && weight < Infinity)) throw new RangeError(`w: expected at least 0, not ${weight}`);
      state.w = weight;
    },
    allocate(right, forward, yaw) {
      if (!Number.isFinite(right + forward + yaw)) {
        throw new RangeError(`expected a demand of three finite numbers, not ${right}, ${forward}, ${yaw}`);
      }
      demand[core.RIGHT] = right;
      demand[core.FORWARD] = forward;
      demand[core.YAW] = yaw;
      core.allocate(state);
      return state.throttles;
    },
    setActuator(index, actuator) {
      write(index, actuator);
      core.columnsChanged(state);
    },
    capacities() {
      const [starboard, port, forward, aft, clockwise, anticlockwise] = state.capacity;
      return { starboard, port, forward, aft, clockwise, anticlockwise };
    },
  };
  allocator.w = w;
  actuators.forEach((actuator, index) => write(index, actuator));
  core.columnsChanged(state);
  return allocator;
}
