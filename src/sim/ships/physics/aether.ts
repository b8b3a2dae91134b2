/** The aether drive: three rotors whose spin is bled into the ship's motion, and a motor that restores it. */
import { clamp, exp, TAU } from "../../core/math/portable.js";
import { STARVED } from "./columns.js";
import { type AetherDrive, TURN_PER_THRUST } from "../design/design.js";
import { fromAngle, turnHull } from "./rotation.js";
import type { Ship } from "./ship.js";

const RAD_PER_RPM = TAU / 60;

/** The rpm a second that the motor adds to a rotor, whose mass is all at its rim. */
function spinUp({ motorTorque, rotorMass, rimDiameter }: AetherDrive, rotor: number): number {
  return motorTorque / ((rotorMass[rotor] * rimDiameter * rimDiameter) / 4) / RAD_PER_RPM;
}

/** The share of this tick for which the motor must run to bring a rotor back to its top speed. */
function duty(ship: Ship, drive: AetherDrive, rotor: number): number {
  return clamp((drive.topRpm - ship.rotors[rotor]) / (spinUp(drive, rotor) * ship.dt), 0, 1);
}

/** Sets what the motor asks for on this tick. While it runs on a rotor, it draws its torque times the top speed. */
export function loadMotor(ship: Ship, drive: AetherDrive): void {
  const running = duty(ship, drive, 0) + duty(ship, drive, 1) + duty(ship, drive, 2);
  ship.power.driveLoad = (running * drive.motorTorque * drive.topRpm * RAD_PER_RPM) / 1e6;
}

/** Spins the rotors up on the power granted, then bleeds each by its command. */
export function runDrive(ship: Ship, drive: AetherDrive): void {
  const { rotors, health, dt, noseX, noseY, vx, vy } = ship;
  const { throttles } = ship;
  const { thrustRatio } = ship.power;
  for (let rotor = 0; rotor < 3; rotor++) {
    rotors[rotor] += duty(ship, drive, rotor) * thrustRatio * spinUp(drive, rotor) * dt;
    const j = ship.design.mounts.length + 2 * rotor;
    const command = rotor === 2 ? throttles[j] : throttles[j] - throttles[j + 1];
    const asked = thrustRatio > STARVED ? drive.coupling[rotor] * Math.abs(command) : 0;
    const rate = Math.max(asked, drive.passiveRate);
    const rpm = rotors[rotor];
    rotors[rotor] = rpm * exp(-rate * dt);
    if (asked === 0 || rpm === 0) continue;

    // What the passive rate takes beyond the command is lost, so that a faint command gives a faint push.
    const impulse = (rpm - rotors[rotor]) * (asked / rate) * drive.rotorMass[rotor] * Math.sign(command);
    const change = (impulse * health[rotor < 2 && command < 0 ? j + 1 : j]) / ship.design.mass;
    if (rotor === 2) {
      ship.turn.angle = change * TURN_PER_THRUST;
      fromAngle(ship.turn);
      turnHull(ship, ship.turn);
      continue;
    }
    const alongX = rotor === 0 ? noseX : noseY;
    const alongY = rotor === 0 ? noseY : -noseX;
    const rimSpeed = (rpm * RAD_PER_RPM * drive.rimDiameter) / 2;
    const efficiency = clamp(1 - (Math.sign(command) * (vx * alongX + vy * alongY)) / rimSpeed, 0, 1);
    ship.vx += change * efficiency * alongX;
    ship.vy += change * efficiency * alongY;
  }
}
