import { exp } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { loadMotor, runDrive } from "./aether.js";
import { control } from "../control/controller.js";
import { CUT_OFF } from "../design/design.js";
import { drawPower } from "./power.js";
import { fromAngle } from "./rotation.js";
import type { Inputs, Ship } from "./ship.js";

/** Flies a ship for `dt` seconds. */
export function tick(ship: Ship, inputs: Readonly<Inputs>, dt: number): void {
  if (dt !== ship.dt || ship.drag !== ship.decayDrag) setStep(ship, dt);
  const { heading } = ship;
  const { drive } = ship.design;
  control(ship, inputs);
  if (drive) loadMotor(ship, drive);
  if (ship.power.pool) drawPower(ship, ship.power.pool);

  ship.vx *= ship.decay;
  ship.vy *= ship.decay;
  ship.x += ship.vx * dt;
  ship.y += ship.vy * dt;
  fireThrusters(ship);
  if (drive) runDrive(ship, drive);
  ship.yawRate = (ship.heading - heading) / dt;

  // One Newton step toward unit length, which is enough to stop rounding from building up.
  const stretch = 1.5 - 0.5 * (ship.noseX * ship.noseX + ship.noseY * ship.noseY);
  ship.noseX *= stretch;
  ship.noseY *= stretch;
  const speedSquared = ship.vx * ship.vx + ship.vy * ship.vy;
  if (speedSquared > ship.speedLimit * ship.speedLimit) {
    const cut = ship.speedLimit / Math.sqrt(speedSquared);
    ship.vx *= cut;
    ship.vy *= cut;
  }
}

function setStep(ship: Ship, dt: number): void {
  if (!(dt > 0 && dt < Infinity)) throw new InputError(`dt: expected a time above 0, not ${dt}`);
  ship.dt = dt;
  ship.decayDrag = ship.drag;
  ship.decay = exp(-ship.drag * dt);
}

/** One after another, each pushing along the hull as the one before has left it. */
function fireThrusters(ship: Ship): void {
  const { count, columns, throttles } = ship.allocator;
  const { dt, turn } = ship;
  const thrusters = ship.design.mounts.length;
  let { vx, vy, noseX, noseY, heading } = ship;
  for (let j = 0; j < thrusters; j++) {
    if (throttles[j] <= CUT_OFF) continue;
    const burn = throttles[j] * dt;
    const right = burn * columns[j];
    const forward = burn * columns[count + j];
    vx += right * noseY + forward * noseX;
    vy += forward * noseY - right * noseX;
    turn.angle = burn * columns[2 * count + j];
    if (turn.angle === 0) continue;
    // This is `turnHull`, on values that stay in registers.
    fromAngle(turn);
    const turnedX = noseX * turn.cosine + noseY * turn.sine;
    noseY = noseY * turn.cosine - noseX * turn.sine;
    noseX = turnedX;
    heading += turn.angle;
  }
  ship.vx = vx;
  ship.vy = vy;
  ship.noseX = noseX;
  ship.noseY = noseY;
  ship.heading = heading;
}
