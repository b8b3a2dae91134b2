import type { Ship } from "../physics/ship.js";

/** A place to fly to, in the world's axes. */
export interface Objective {
  x: number;
  y: number;
}

/** What a pilot wants at one moment, as world vectors: the way to its objective, and Δv. */
export interface Want {
  toX: number;
  toY: number;
  dvX: number;
  dvY: number;
}

/** A ship has arrived within this many metres of its objective. */
export const ARRIVED = 10;
/** Below this much Δv, in m/s, a pilot coasts. */
export const DEAD_BAND = 1;
/** The speed that a pilot wants of a hull that has no limit, in m/s. */
const UNLIMITED_TOP_SPEED = 100;

export function topSpeed({ speedLimit }: Ship): number {
  return speedLimit < Infinity ? speedLimit : UNLIMITED_TOP_SPEED;
}

export function createWant(): Want {
  return { toX: NaN, toY: NaN, dvX: NaN, dvY: NaN };
}

/** The wish to fly straight at `objective` at top speed. */
export function wantToReach(ship: Ship, objective: Readonly<Objective>, want: Want): void {
  const toX = objective.x - ship.x;
  const toY = objective.y - ship.y;
  const range = Math.sqrt(toX * toX + toY * toY);
  const pace = range > 0 ? topSpeed(ship) / range : 0;
  want.toX = toX;
  want.toY = toY;
  want.dvX = toX * pace - ship.vx;
  want.dvY = toY * pace - ship.vy;
}
