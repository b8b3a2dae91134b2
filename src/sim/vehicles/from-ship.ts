import { extent } from "../core/attainable/set.js";
import { attainableSetOf } from "../ships/damage/envelope.js";
import type { Design } from "../ships/design/design.js";
import { createShip } from "../ships/physics/ship.js";
import { singleColumn, type Vehicle } from "./vehicle.js";

/**
 * An intact ship as a vehicle, in m/s² to starboard, m/s² forward and °/s clockwise. Its axes are weighted as the ship's
 * own allocator weighs them: by 1 over the larger capacity, and yaw by the default yaw weight too.
 */
export function shipAsVehicle(design: Design): Vehicle {
  const ship = createShip(design);
  const set = attainableSetOf(ship);
  const { name, actuators } = design;
  const weights = [1, 1, ship.allocator.w].map((weight, i) => {
    const [least, most] = extent(set, i);
    return weight / (Math.max(-least, most) || 1);
  });
  return {
    ...set,
    name,
    axes: ["right", "forward", "yaw"],
    units: ["m/s²", "m/s²", "°/s"],
    ownAxes: true,
    actuators,
    columns: actuators.map((_, j) => singleColumn(j)),
    weights,
    ridge: null,
    effort: actuators.map(() => 1),
    preferred: actuators.map(() => 0),
    priority: [[0, 1, 2]],
    rates: null,
    thrusters: null,
    gimbals: [],
    turning: null,
    body: null,
    trim: [0, 0, 0],
    leftOut: [],
    placeholders: [],
    px4: null,
  };
}
