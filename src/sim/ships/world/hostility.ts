import { hypot } from "../../core/math/portable.js";
import type { Entity, World } from "./state.js";

/** Whether `other` is a live enemy of `entity`. */
export function isTarget(entity: Entity, other: Entity): boolean {
  return other.hull > 0 && entity.side !== null && other.side !== null && entity.side !== other.side;
}

export function rangeBetween({ ship: a }: Entity, { ship: b }: Entity): number {
  return hypot(b.x - a.x, b.y - a.y);
}

export function nearestTarget(entity: Entity, { entities }: World): Entity | null {
  let nearest: Entity | null = null;
  for (const other of entities) {
    if (!isTarget(entity, other)) continue;
    if (!nearest || rangeBetween(entity, other) < rangeBetween(entity, nearest)) nearest = other;
  }
  return nearest;
}
