/** A second ship that flies the player's inputs under another setting. It is outside the world, so it changes nothing. */
import { hypot } from "../../core/math/portable.js";
import { cloneShip, setHealth, type Ship } from "../physics/ship.js";
import { tick } from "../physics/tick.js";
import type { Entity } from "../world/world.js";
import { applySetting, DEFAULT_SOLVER, type Setting } from "./setting.js";
import { DT } from "./tape.js";

/** Nobody corrects the ghost's course, so it soon strays. Past this many metres it is of no more use. */
const LEASH = 150;

/** A ghost on top of the player, in the same state. */
export function createGhost({ ship }: Entity, setting: Setting): Ship {
  const ghost = cloneShip(ship);
  applySetting(ghost, { ...setting, solver: setting.solver ?? DEFAULT_SOLVER, params: setting.params ?? {} });
  return ghost;
}

/** Flies the tick that the player has just flown. Gives false once the ghost has strayed past its leash. */
export function flyGhost(ghost: Ship, { ship, inputs }: Entity): boolean {
  tick(ghost, inputs, DT);
  return hypot(ghost.x - ship.x, ghost.y - ship.y) <= LEASH;
}

/** Gives the ghost the player's damage and weapon load. Call it before each of the player's ticks. */
export function matchGhost(ghost: Ship, { ship }: Entity): void {
  ship.health.forEach((health, j) => setHealth(ghost, j, health));
  ghost.power.weaponLoad = ship.power.weaponLoad;
}
