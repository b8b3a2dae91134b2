import { loadWasm } from "../../core/wasm.js";
import type { Vec3 } from "../../core/math/vec3.js";
import type { Airframe, AutopilotStep } from "./autopilot.js";

const listOf = ({ x, y, z }: Vec3): number[] => [x, y, z];

/**
 * An autopilot's `create`, from the bytes of a WebAssembly module that exports `autopilot`. examples/wasm/autopilot.h
 * declares it, with its structs, which hold only doubles. Each flight gets an instance of its own.
 */
export function wasmAutopilot(
  bytes: Uint8Array,
): (params: Readonly<Record<string, number | boolean>>, airframe: Airframe) => AutopilotStep {
  const instantiate = loadWasm(bytes, "autopilot", 7);
  return (params, { mass, inertia, trim, authority, tilts, limits }) => {
    const own = Object.entries(params).map(([name, value]) => {
      if (typeof value === "string") throw new Error(`${name} is text, but WebAssembly takes only numbers and flags`);
      return Number(value);
    });
    const fixed = [...listOf(mass), ...inertia.flatMap(listOf), ...trim, ...authority, Number(tilts)];
    const instance = instantiate();
    return (state, orders) => {
      const { time, dt, position, velocity, qw, qv, spin, target, achieved, pidDemand } = state;
      const motion = [time, dt, ...listOf(position), ...listOf(velocity), qw, ...listOf(qv), ...listOf(spin)];
      const blocks = [
        [...motion, ...listOf(target.position), target.heading, ...achieved, ...pidDemand, ...fixed],
        limits.flatMap((ends, j) => [orders.commands[j], ...ends, state.strength[j], state.stuck[j]]),
        [...orders.angles].flatMap((wanted, g) => [wanted, state.angles[g] ?? wanted, state.jammed[g] ?? NaN]),
        own,
        [...orders.demand],
      ];
      const values = blocks.flat();
      const starts = blocks.map((_, k) => blocks.slice(0, k).reduce((sum, { length }) => sum + length, 0));
      const shared = instance.doubles(values.length);
      shared.set(values);
      const [atState, atActuators, atSwivels, atParams, atDemand] = starts.map((at) => shared.byteOffset + 8 * at);
      const { commands, angles, demand } = orders;
      const code = instance.call(atState, commands.length, atActuators, angles.length, atSwivels, atParams, atDemand);
      if (code && code !== 1) throw new Error(`autopilot returned ${code}; expected 0 or 1`);
      const after = instance.doubles(values.length);
      commands.forEach((_, j) => (commands[j] = after[starts[1] + 5 * j]));
      angles.forEach((_, g) => (angles[g] = after[starts[2] + 3 * g]));
      demand.set(after.subarray(starts[4], values.length));
      return code === 1 ? "direct" : undefined;
    };
  };
}
