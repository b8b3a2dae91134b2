import { columnsChanged, FORWARD, RIGHT, YAW } from "../control/allocator.js";
import { TURN_PER_THRUST } from "../design/design.js";
import type { Ship } from "./state.js";

/** At this share of its request or less, an actuator is unpowered. */
export const STARVED = 1e-4;

/** The row that each of the aether drive's five columns acts on, the rotor behind it, and its sign. */
const DRIVE_ROWS = [FORWARD, FORWARD, RIGHT, RIGHT, YAW];
const DRIVE_ROTORS = [0, 0, 1, 1, 2];
const DRIVE_SIGNS = [1, -1, 1, -1, TURN_PER_THRUST];

/** Has every actuator report what it can give now. Whatever changes health, an outage or a grant calls it. */
export function readColumns({ design, allocator, health, outages, power }: Ship): void {
  const { mounts, drive, mass } = design;
  const { count, columns } = allocator;
  const powered = power.thrustRatio > STARVED ? power.thrustRatio : 0;
  for (let j = 0; j < mounts.length; j++) {
    const { push, thrust, factor } = mounts[j];
    const acceleration = outages[j] === 0 ? (health[j] * powered * thrust) / mass : 0;
    columns[RIGHT * count + j] = acceleration * push[0];
    columns[FORWARD * count + j] = acceleration * push[1];
    columns[YAW * count + j] = acceleration * factor * TURN_PER_THRUST;
  }
  // The drive reports its authority at top speed. A short grant slows its motor, and so shows only in its rotors.
  for (let k = 0; drive && k < DRIVE_ROWS.length; k++) {
    const j = mounts.length + k;
    const rotor = DRIVE_ROTORS[k];
    const share = outages[j] === 0 && powered > 0 ? health[j] : 0;
    const nominal = (drive.topRpm * drive.coupling[rotor] * drive.rotorMass[rotor]) / mass;
    columns[DRIVE_ROWS[k] * count + j] = share * nominal * DRIVE_SIGNS[k];
  }
  columnsChanged(allocator);
}
