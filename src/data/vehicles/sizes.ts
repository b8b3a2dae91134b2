/** Gives a vehicle the true sizes that an autopilot's file lacks or makes up. */
import { hypot } from "../../sim/core/math/portable.js";
import { vec } from "../../sim/core/math/vec3.js";
import { InputError } from "../../sim/probe/input-error.js";
import { vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import { PLACEHOLDERS } from "../../sim/vehicles/placeholders.js";
import type { Thruster } from "../../sim/vehicles/thruster.js";
import { type Vehicle, VEHICLE_LIMITS } from "../../sim/vehicles/vehicle.js";
import { findPart } from "../catalog/stock-ships.js";
import { readStructured } from "../read/structured.js";
import { vehicleText } from "./write.js";

/** Each is left as the vehicle has it unless it is given. */
export interface Sizes {
  /** From the centre to the furthest rotor, seen from above, in m. The other positions keep their proportions. */
  readonly arm?: number;
  /** The strongest rotor's greatest thrust, in N. The others keep their proportions. */
  readonly thrust?: number;
  /** Each spinning rotor's N·m of reaction for each N. Its spin stays. */
  readonly torqueRatio?: number;
}

const rounded = (value: number): number => Number(value.toPrecision(12)) + 0;

export function resized(vehicle: Vehicle, sizes: Sizes): Vehicle {
  const given = PLACEHOLDERS.filter((size) => sizes[size] !== undefined);
  if (given.length === 0) return vehicle;
  const { name, thrusters, placeholders, px4 } = vehicle;
  if (!thrusters) throw new InputError(`${name} is given as a matrix, so it has no arm or thrust to set`);
  const ratioOf = (size: keyof Sizes, now: number): number => {
    const wanted = sizes[size] ?? now;
    if (wanted === now) return 1;
    if (!(wanted > 0 && wanted <= VEHICLE_LIMITS.size))
      throw new InputError(`${size}: expected more than 0, not ${wanted}`);
    if (now === 0) throw new InputError(`${size}: that of ${name} is 0, so it cannot be scaled`);
    return wanted / now;
  };
  const stretch = ratioOf("arm", Math.max(...thrusters.map(({ position }) => hypot(position.x, position.y))));
  const strength = ratioOf("thrust", Math.max(...thrusters.map(({ force }) => force[1])));
  if (!((sizes.torqueRatio ?? 0) >= 0))
    throw new InputError("torque ratio: expected at least 0; each rotor keeps its spin");

  const scaled = ({ position: { x, y, z }, force, torqueRatio, curve, ...rest }: Thruster): Thruster => ({
    ...rest,
    position: vec(rounded(stretch * x), rounded(stretch * y), rounded(stretch * z)),
    force: [rounded(strength * force[0]), rounded(strength * force[1])],
    torqueRatio: Math.sign(torqueRatio) * (sizes.torqueRatio ?? Math.abs(torqueRatio)),
    curve: curve && curve.map(([command, value]) => [command, rounded(strength * value)]),
  });
  const text = vehicleText({
    ...vehicle,
    thrusters: thrusters.map(scaled),
    placeholders: placeholders.filter((size) => !given.includes(size)),
    // The autopilot goes on flying by its own figures, so a small vehicle's true ones must not cost it an axis.
    px4: px4 && { ...px4, weakAxis: 0 },
  });
  return readStructured(name, text, (data) => vehicleKind.read(data, findPart));
}
