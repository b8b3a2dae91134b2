import type { Inputs, Ship } from "../physics/ship.js";
import { DEAD_BAND, type Want } from "./objective.js";

/** Above this much Δv, in m/s, the pilot turns its main drive to the job. */
const TURN_ABOVE = 20;

/** The baseline pilot. It takes for granted that the ship's thrust is toward its bow. */
export function point({ noseX, noseY }: Ship, { toX, toY, dvX, dvY }: Readonly<Want>, inputs: Inputs): void {
  const dv = Math.sqrt(dvX * dvX + dvY * dvY);
  const right = dv < DEAD_BAND ? 0 : (dvX * noseY - dvY * noseX) / dv;
  const forward = dv < DEAD_BAND ? 0 : (dvX * noseX + dvY * noseY) / dv;
  const turning = dv > TURN_ABOVE;
  inputs.lookX = turning ? dvX : toX;
  inputs.lookY = turning ? dvY : toY;
  inputs.moveX = turning ? 0 : right;
  inputs.moveY = turning ? forward * forward : forward;
}
