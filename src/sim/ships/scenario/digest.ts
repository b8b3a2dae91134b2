import type { World } from "../world/world.js";

const OFFSET = 0xcbf29ce484222325n;
const PRIME = 0x100000001b3n;

/**
 * The 64-bit FNV-1a hash of every bit of every entity's pose, velocity, hull, health and stored energy. It tells
 * whether a replay ended where its flight did, and is no signature. The method is part of the recording format.
 */
export function worldDigest({ time, entities }: World): string {
  const state = entities.flatMap(({ ship: { x, y, vx, vy, noseX, noseY, heading, health, power }, hull }) => {
    return [x, y, vx, vy, noseX, noseY, heading, hull, power.pool?.energy ?? 0, ...health];
  });
  const bits = new DataView(new ArrayBuffer(8));
  let hash = OFFSET;
  for (const value of [time, ...state]) {
    bits.setFloat64(0, value + 0);
    for (let i = 0; i < 8; i++) hash = BigInt.asUintN(64, (hash ^ BigInt(bits.getUint8(i))) * PRIME);
  }
  return hash.toString(16).padStart(16, "0");
}
