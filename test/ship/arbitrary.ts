import fc from "fast-check";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { CONTROLLERS, createInputs } from "../../src/sim/ships/physics/ship.js";
import { tick } from "../../src/sim/ships/physics/tick.js";

/** Evenly spread, where fast-check's own doubles crowd about zero. */
export const between = (low, high) => fc.integer({ min: 0, max: 1e6 }).map((k) => low + ((high - low) * k) / 1e6);

/** A stock ship with lopsided damage, off the origin and off the axes: the arguments of `createShip`. */
export const anyShip = fc.constantFrom(...Object.values(ships)).chain((design) =>
  fc.tuple(
    fc.constant(design),
    fc.record({
      controller: fc.constantFrom(...CONTROLLERS),
      w: between(0, 8),
      scale: fc.constantFrom("larger", "directional"),
      lost: fc.subarray([...design.actuators]),
      wear: fc.dictionary(fc.constantFrom(...design.actuators), between(0, 0.9)),
      position: fc.constant([37, -12]),
      nose: fc.constant([0.8, 0.6]),
    }),
  ),
);

/** Inputs that change now and then, one for each tick. */
export const anyScript = fc
  .array(fc.tuple(between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1), fc.integer({ min: 1, max: 15 })), {
    minLength: 1,
    maxLength: 6,
  })
  .map((legs) => legs.flatMap(([a, b, c, d, ticks]) => Array(ticks).fill(createInputs(a, b, c, d))));

export function fly(ship, script, dt = 0.02) {
  for (const inputs of script) tick(ship, inputs, dt);
  return ship;
}

/** All that a flight leaves behind. */
export function stateOf({ x, y, vx, vy, noseX, noseY, heading, yawRate, rotors, allocator, power }) {
  return [x, y, vx, vy, noseX, noseY, heading, yawRate, ...rotors, ...allocator.throttles, power.pool?.energy ?? 0];
}
