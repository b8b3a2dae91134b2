/** The combat pilot's goal: the planner's range and closing speed, plus predicted damage taken and dealt. */
import { clamp, radians } from "../../core/math/portable.js";
import type { Forecast, Goal } from "../pilot/goal.js";
import { topSpeed, type Want } from "../pilot/objective.js";
import type { Inputs, Ship } from "../physics/ship.js";
import { type Aim, type Battery, bearingOf, copyBattery, missOf, train } from "./battery.js";

export interface Combatant {
  readonly ship: Ship;
  readonly battery: Battery;
}

/** A pilot is content between these shares of its shortest weapon's range; unarmed, of its enemy's longest. */
const ARMED = [0.3, 0.8];
const UNARMED = [1.2, 2];
/** It wants a closing speed that would leave it in that band this many seconds on. */
const APPROACH = 2;
/** The enemy's course is only a guess, so a shot predicted to miss by this angle, or by this share of its range, counts half. */
const NEAR_ANGLE = radians(10);
const NEAR_RANGE = 0.1;

/** The hull points a second that a battery can be expected to deal to a target at `bearing` and `range`. */
function expectedFire(battery: Battery, bearing: number, range: number): number {
  let rate = 0;
  for (let i = 0; i < battery.fittings.length; i++) {
    const { weapon } = battery.fittings[i];
    const wide = Math.max(0, missOf(battery, i, bearing)) / NEAR_ANGLE;
    const short = Math.max(0, range / weapon.range - 1) / NEAR_RANGE;
    rate += weapon.damage / (1 + wide * wide + short * short);
  }
  return rate;
}

function ghostOf(battery: Battery): Battery {
  return { ...battery, barrels: battery.barrels.slice() };
}

/** The enemy is taken to hold its velocity and its heading, and to keep aiming at us. Nothing here says where to face. */
export class Engagement implements Goal {
  readonly self: Combatant;
  readonly enemy: Combatant;
  aim: Aim = "split";
  /** The seconds of score that a hull point is worth. */
  private readonly weight: number;
  private readonly nearest: number;
  private readonly farthest: number;
  private readonly firepower: number;
  private readonly ours: Battery;
  private readonly theirs: Battery;
  /** Hull points taken less those dealt, so far in this flight ahead. */
  private loss: number = NaN;

  constructor(self: Combatant, enemy: Combatant, weight: number) {
    const ranges = ({ battery }: Combatant): number[] => battery.fittings.map(({ weapon }) => weapon.range);
    this.self = self;
    this.enemy = enemy;
    this.weight = weight;
    const armed = ranges(self).length > 0;
    const reach = armed ? Math.min(...ranges(self)) : Math.max(100, ...ranges(enemy));
    [this.nearest, this.farthest] = (armed ? ARMED : UNARMED).map((share) => share * reach);
    this.firepower = self.battery.fittings.reduce((sum, { weapon }) => sum + weapon.damage, 0);
    this.ours = ghostOf(self.battery);
    this.theirs = ghostOf(enemy.battery);
  }

  /** Δv lies along the line to the enemy: motion across that line is left for the damage to decide. */
  want(ship: Ship, { elapsed }: Forecast, want: Want): void {
    const enemy = this.enemy.ship;
    const toX = (want.toX = enemy.x + enemy.vx * elapsed - ship.x);
    const toY = (want.toY = enemy.y + enemy.vy * elapsed - ship.y);
    const range = Math.sqrt(toX * toX + toY * toY);
    const alongX = range > 0 ? toX / range : ship.noseX;
    const alongY = range > 0 ? toY / range : ship.noseY;
    const top = topSpeed(ship);
    const own = ship.vx * alongX + ship.vy * alongY;
    const fleeing = enemy.vx * alongX + enemy.vy * alongY;
    const slowest = fleeing + (range - this.farthest) / APPROACH;
    const fastest = fleeing + (range - this.nearest) / APPROACH;
    const dv = clamp(clamp(own, slowest, fastest), -top, top) - own;
    want.dvX = dv * alongX;
    want.dvY = dv * alongY;
  }

  begin(ship: Ship, want: Want, forecast: Forecast): void {
    copyBattery(this.self.battery, this.ours);
    copyBattery(this.enemy.battery, this.theirs);
    this.loss = 0;
    this.estimate(ship, want, forecast);
  }

  judge(ship: Ship, want: Want, forecast: Forecast, inputs: Inputs): boolean {
    const { ours, theirs } = this;
    const { toX, toY } = want;
    const { step } = forecast;
    const range = Math.sqrt(toX * toX + toY * toY);
    const toThem = bearingOf(ship, toX, toY);
    const toUs = bearingOf(this.enemy.ship, -toX, -toY);
    train(ours, this.aim === "split" ? toThem : bearingOf(ship, inputs.lookX, inputs.lookY), step);
    train(theirs, toUs, step);
    const dealt = expectedFire(ours, toThem, range) * ship.power.weaponRatio;
    this.loss += (expectedFire(theirs, toUs, range) - dealt) * step;
    this.estimate(ship, want, forecast);
    return false;
  }

  private estimate(ship: Ship, { toX, toY, dvX, dvY }: Want, forecast: Forecast): void {
    const { elapsed, left } = forecast;
    forecast.score = elapsed + left + this.weight * (this.loss - this.firepower * left);
    if (left > 0) return;
    const range = Math.sqrt(toX * toX + toY * toY);
    const gap = Math.max(0, range - this.farthest, this.nearest - range);
    forecast.score += (gap + Math.sqrt(dvX * dvX + dvY * dvY)) / topSpeed(ship);
  }
}
