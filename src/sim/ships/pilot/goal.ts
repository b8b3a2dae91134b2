import type { Inputs, Ship } from "../physics/ship.js";
import type { Want } from "./objective.js";

/**
 * The state of one flight ahead. Numbers pass through its fields and not as arguments or results, which an engine
 * would box on the heap.
 */
export interface Forecast {
  /** In seconds: flown so far, left to the horizon, and the length of a substep. */
  elapsed: number;
  left: number;
  step: number;
  /** In seconds; lower is better. Until the flight ends, it is a floor: the least that it could end with. */
  score: number;
}

/** What a planner is after. */
export interface Goal {
  /** What the pilot wants of `ship`, `forecast.elapsed` seconds from now. */
  want(ship: Ship, forecast: Readonly<Forecast>, want: Want): void;
  /** A candidate sets out from `ship`. Writes the score. */
  begin(ship: Ship, want: Readonly<Want>, forecast: Forecast): void;
  /** It has flown one more substep on `inputs`. Writes the score, and returns true if it has arrived. */
  judge(ship: Ship, want: Readonly<Want>, forecast: Forecast, inputs: Readonly<Inputs>): boolean;
}
