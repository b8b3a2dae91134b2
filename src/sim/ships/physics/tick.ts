import { exp } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { loadMotor, runDrive } from "./aether.js";
import { faultAt } from "../../probe/method.js";
import { controllerNamed, createDriver, startDriver } from "../control/controllers.js";
import { drawPower } from "./power.js";
import { actuate, startSwing } from "./rig.js";
import { fromAngle, turnHull } from "./rotation.js";
import type { Inputs, Ship } from "./ship.js";

/** Flies a ship for `dt` seconds. */
export function tick(ship: Ship, inputs: Readonly<Inputs>, dt: number): void {
  if (dt !== ship.dt || ship.drag !== ship.decayDrag) setStep(ship, dt);
  const { heading } = ship;
  const { drive } = ship.design;
  control(ship, inputs);
  const { rig } = ship;
  if (rig) actuate(ship, rig);
  if (drive) loadMotor(ship, drive);
  if (ship.power.pool) drawPower(ship, ship.power.pool);

  ship.vx *= ship.decay;
  ship.vy *= ship.decay;
  ship.x += ship.vx * dt;
  ship.y += ship.vy * dt;
  if (rig?.momentum) fireWithMomentum(ship);
  else {
    fireThrusters(ship);
    if (drive) runDrive(ship, drive);
    ship.yawRate = (ship.heading - heading) / dt;
  }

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

/** Sets the throttles for a tick of `ship.dt`. */
export function control(ship: Ship, inputs: Readonly<Inputs>): void {
  const { steering, move, noseX, noseY } = ship;
  // Each share is held to [−1, 1], and NaN counts as 0.
  const { moveX: x, moveY: y, turn = 0, lookX, lookY } = inputs;
  move.x = Math.abs(x) <= 1 ? x : x > 1 ? 1 : x < -1 ? -1 : 0;
  move.y = Math.abs(y) <= 1 ? y : y > 1 ? 1 : y < -1 ? -1 : 0;
  move.turn = turn > 1 ? 1 : turn < -1 ? -1 : turn || 0;
  const length = Math.sqrt(lookX * lookX + lookY * lookY);
  const looking = move.turn === 0 && length > 0 && length < Infinity;
  steering.error.sine = looking ? (lookX * noseY - lookY * noseX) / length : 0;
  steering.error.cosine = looking ? (lookX * noseX + lookY * noseY) / length : 1;
  steering.looking = looking;
  steering.dt = ship.dt;
  if (ship.controller !== ship.driver.method.name) changeController(ship);
  if (ship.rig) startSwing(ship, ship.rig);
  ship.ticks++;
  try {
    (ship.driver.drive ?? startDriver(ship))(ship);
  } catch (error) {
    throw faultAt(error, `tick ${ship.ticks}`);
  }
}

/** Follows a write to `ship.controller`. A name that is unknown is refused. */
function changeController(ship: Ship): void {
  const method = controllerNamed(ship.controller, ship.methods);
  ship.controller = method.name;
  if (method !== ship.driver.method) ship.driver = createDriver(method);
}

function setStep(ship: Ship, dt: number): void {
  if (!(dt > 0 && dt < Infinity)) throw new InputError(`dt: expected a time above 0, not ${dt}`);
  ship.dt = dt;
  ship.decayDrag = ship.drag;
  ship.decay = exp(-ship.drag * dt);
}

/** One after another, each pushing along the hull as the one before has left it. */
function fireThrusters(ship: Ship): void {
  const { count } = ship.allocator;
  const { columns, throttles, cutOff, dt, turn } = ship;
  const thrusters = ship.design.mounts.length;
  let { vx, vy, noseX, noseY, heading } = ship;
  for (let j = 0; j < thrusters; j++) {
    if (throttles[j] <= cutOff) continue;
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

/** All together, along the hull as it is halfway through the tick's turn. The turn is exact for a steady moment. */
function fireWithMomentum(ship: Ship): void {
  const { count } = ship.allocator;
  const { columns, throttles, cutOff, dt, turn } = ship;
  let right = 0;
  let forward = 0;
  let yaw = 0;
  for (let j = 0; j < count; j++) {
    if (throttles[j] <= cutOff) continue;
    right += throttles[j] * columns[j];
    forward += throttles[j] * columns[count + j];
    yaw += throttles[j] * columns[2 * count + j];
  }
  turn.angle = ((ship.yawRate + (yaw * dt) / 2) * dt) / 2;
  fromAngle(turn);
  turnHull(ship, turn);
  ship.vx += (right * ship.noseY + forward * ship.noseX) * dt;
  ship.vy += (forward * ship.noseY - right * ship.noseX) * dt;
  turnHull(ship, turn);
  ship.yawRate += yaw * dt;
  ship.yawAccel = yaw;
}
