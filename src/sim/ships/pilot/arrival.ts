import { FORWARD, RIGHT } from "../control/allocator.js";
import type { Ship } from "../physics/ship.js";
import type { Forecast, Goal } from "./goal.js";
import { ARRIVED, type Objective, topSpeed, type Want, wantToReach } from "./objective.js";

/** Closing speed that is short of top speed counts as this many seconds' worth of range. */
const CLOSING_SECONDS = 1;

/** The goal of reaching a point. A score is an estimate of the time to arrive. */
export class Arrival implements Goal {
  objective: Readonly<Objective>;
  /** Whether a path that passes through the objective is scored there, or like any other at the horizon. */
  private readonly onTheWay: boolean;
  /** The way to the objective before the last substep. */
  private fromX: number = NaN;
  private fromY: number = NaN;
  /** No acceleration can be above this, in m/s². */
  private thrust: number = NaN;

  constructor(objective: Readonly<Objective>, onTheWay: boolean = true) {
    this.objective = objective;
    this.onTheWay = onTheWay;
  }

  want(ship: Ship, _: Forecast, want: Want): void {
    wantToReach(ship, this.objective, want);
  }

  begin(ship: Ship, want: Want, forecast: Forecast): void {
    // Not the capacities: the hull turns between one thruster and the next, so in a long substep any two may add up.
    const { count, columns } = ship.allocator;
    let thrust = 0;
    for (let j = 0; j < count; j++)
      thrust += Math.abs(columns[RIGHT * count + j]) + Math.abs(columns[FORWARD * count + j]);
    // Columns grow when power returns, and an aether drive's are only nominal.
    this.thrust = thrust;
    if (ship.power.pool || ship.design.drive) this.thrust = Infinity;
    this.estimate(ship, want, forecast);
  }

  judge(ship: Ship, want: Want, forecast: Forecast): boolean {
    if (this.onTheWay) {
      // Where the substep's straight path first meets the circle: a·s² − 2·b·s + c = 0, for s from 0 to 1.
      const { fromX, fromY } = this;
      const pathX = fromX - want.toX;
      const pathY = fromY - want.toY;
      const a = pathX * pathX + pathY * pathY;
      const b = fromX * pathX + fromY * pathY;
      const c = fromX * fromX + fromY * fromY - ARRIVED * ARRIVED;
      // 2 stands for never.
      const share = c <= 0 ? 0 : b > 0 && b * b >= a * c ? (b - Math.sqrt(b * b - a * c)) / a : 2;
      if (share <= 1) {
        forecast.score = forecast.elapsed - (1 - share) * forecast.step;
        return true;
      }
    }
    this.estimate(ship, want, forecast);
    return false;
  }

  private estimate(ship: Ship, { toX, toY }: Want, forecast: Forecast): void {
    const { elapsed, left } = forecast;
    this.fromX = toX;
    this.fromY = toY;
    const top = topSpeed(ship);
    const range = Math.sqrt(toX * toX + toY * toY);
    const closing = range > 0 ? (toX * ship.vx + toY * ship.vy) / range : 0;
    const gap = Math.max(0, range - ARRIVED);
    if (left === 0) {
      forecast.score = elapsed + (gap + CLOSING_SECONDS * Math.max(0, top - closing)) / top;
      return;
    }
    // The floor: as if all thrust lay along the line to the objective. Drag and the limit can only slow a ship, but
    // the limit first acts at the end of a tick.
    const limit = Math.max(ship.speedLimit, closing);
    const fastest = Math.min(limit, Math.max(closing, 0) + this.thrust * left);
    const farthest = Math.min(limit, Math.max(closing, 0) + (this.thrust * left) / 2) * left;
    forecast.score = elapsed + (gap > farthest ? left + (gap - farthest) / top : gap > 0 ? gap / fastest : 0);
  }
}
