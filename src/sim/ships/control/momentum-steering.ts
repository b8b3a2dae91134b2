/** Steering for a ship with momentum: the angular acceleration that turns it to the look, and stops it there. */
import { TAU } from "../../core/math/portable.js";
import { CUT_OFF } from "../design/design.js";
import type { Rig } from "../physics/rig-state.js";
import { toAngle } from "../physics/rotation.js";
import type { Ship } from "../physics/state.js";
import { YAW } from "./allocator.js";
import { NO_ERROR } from "./steering.js";

/** It plans on this share of the braking that it has, and keeps the rest for correcting its approach. */
const RESERVE = 0.9;

/** How the ship's yaw answers a command. Times are in s, and are means in which each thruster counts by its yaw. */
const answer = {
  /** The thrusters' lag, and its root mean square. */
  lag: NaN,
  rmsLag: NaN,
  /** The shortest pulse, and the time that a gimbal takes from one end to the other. */
  pulse: NaN,
  swing: NaN,
  /** The yaw that was last commanded, and the most each way without waiting for a gimbal, in rad/s². */
  commanded: NaN,
  clockwise: NaN,
  anticlockwise: NaN,
};

function readAnswer({ design: { mounts, gimbals }, allocator }: Ship, rig: Rig): void {
  const { count, columns, throttles, problem } = allocator;
  let total = 0;
  let swungTotal = 0;
  answer.lag = answer.rmsLag = answer.pulse = answer.swing = 0;
  answer.commanded = answer.clockwise = answer.anticlockwise = 0;
  for (let j = 0; j < mounts.length; j++) {
    const { lag, minPulse } = mounts[j];
    const g = rig.gimbalOf[j];
    const yaw = columns[YAW * count + j];
    const asked = throttles[j] > CUT_OFF || minPulse !== null ? throttles[j] : 0;
    answer.commanded += yaw * Math.min(Math.max(asked, problem.lo[j]), problem.hi[j]);
    let weight = Math.abs(yaw);
    if (g >= 0 && rig.free[g] === 1) {
      const { range, rate } = gimbals[g];
      const span = range ? range[1] - range[0] : 360;
      const swung = Math.abs(rig.across[YAW * count + j]) * Math.min(1, span / 120);
      weight = Math.abs(rig.along[YAW * count + j]) + swung;
      swungTotal += swung;
      if (rate !== null) answer.swing += (swung * span) / rate;
    } else {
      answer.clockwise += Math.max(yaw * problem.lo[j], yaw * problem.hi[j]);
      answer.anticlockwise -= Math.min(yaw * problem.lo[j], yaw * problem.hi[j]);
    }
    total += weight;
    answer.lag += weight * lag;
    answer.rmsLag += weight * lag * lag;
    answer.pulse += weight * (minPulse ?? 0);
  }
  if (total === 0) return;
  answer.lag /= total;
  answer.rmsLag = Math.sqrt(answer.rmsLag / total);
  answer.pulse /= total;
  if (swungTotal > 0) answer.swing /= swungTotal;
}

/**
 * Sets `steering.rate`. It asks for the yaw rate from which the ship can just stop on the look, with the braking that
 * it has the other way. With no look it asks for nothing, and the ship spins on.
 */
export function steerWithMomentum(ship: Ship, rig: Rig): void {
  const { steering, dt } = ship;
  readAnswer(ship, rig);
  const { lag, rmsLag, pulse, swing } = answer;
  steering.underWay += ((answer.commanded - steering.underWay) * dt) / (lag + dt);
  toAngle(steering.error);
  steering.rate = 0;
  if (!steering.looking) return;

  // Behind a lag τ, heading + τ·rate answers as a ship with no lag would, so that is what is steered.
  const spin = ship.yawRate + lag * steering.underWay;
  let error = steering.error.angle - lag * ship.yawRate - (spin * dt) / 2;
  // Of the headings that face the look, it takes the one nearest to where it could stop. A tie goes clockwise.
  const against = spin > 0 ? steering.brakingAnticlockwise : steering.brakingClockwise;
  const stop = against > 0 ? (spin * Math.abs(spin)) / (2 * against) : 0;
  error += TAU * Math.floor((stop - error) / TAU + 0.5 + NO_ERROR);

  // The speed ω at which ω²/(2·braking) + ω·lead is the angle left. The lead makes the last of the approach gentle.
  const left = 2 * Math.abs(error);
  const lead = 1.2 * dt + rmsLag - lag / 2 + pulse;
  const braking = RESERVE * (error > 0 ? steering.brakingAnticlockwise : steering.brakingClockwise);
  const late = lead + swing;
  const speed = braking > 0 ? left / (late + Math.sqrt(late * late + left / braking)) : 0;
  // With a slow gimbal it may do better to brake at once, with the other thrusters alone.
  const ready = Math.min(braking, RESERVE * (error > 0 ? answer.anticlockwise : answer.clockwise));
  const readySpeed = ready > 0 ? left / (lead + Math.sqrt(lead * lead + left / ready)) : 0;
  const settling = dt + 3 * Math.min(dt, lag) + (pulse + (ready > 0 ? 0 : swing)) / 4;
  const wanted = (Math.sign(error) * Math.max(speed, readySpeed) - spin) / settling;
  steering.rate = Math.min(Math.max(wanted, -steering.anticlockwise), steering.clockwise) + 0;
}
