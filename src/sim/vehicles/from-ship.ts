import { vec } from "../core/math/vec3.js";
import { attainableSetOf, swivelSetOf } from "../ships/damage/envelope.js";
import type { Design } from "../ships/design/design.js";
import { createShip } from "../ships/physics/ship.js";
import { extentOf } from "./gimbals.js";
import { singleColumn, type Vehicle } from "./vehicle.js";

/**
 * An intact ship as a vehicle, in m/s² to starboard, m/s² forward and °/s clockwise, or °/s² with momentum. Its axes
 * are weighted as its own allocator weighs them: by 1 over the larger capacity, and yaw by the default yaw weight too.
 */
export function shipAsVehicle(design: Design): Vehicle {
  const ship = createShip(design);
  const { name, actuators } = design;
  const { B: fixed, along, across } = swivelSetOf(ship);
  const set = {
    ...attainableSetOf(ship),
    columns: actuators.map((_, j) => singleColumn(j)),
    gimbals: design.gimbals.map((gimbal) => ({ ...gimbal, axis: vec(0, 0, 1) })),
    turning: design.gimbals.length > 0 ? { fixed, along, across } : null,
  };
  const weights = [1, 1, ship.allocator.w].map((weight, i) => {
    const [least, most] = extentOf(set, i);
    return weight / (Math.max(-least, most) || 1);
  });
  return {
    ...set,
    name,
    axes: ["right", "forward", "yaw"],
    units: ["m/s²", "m/s²", design.rotation === "kinematic" ? "°/s" : "°/s²"],
    ownAxes: true,
    actuators,
    weights,
    ridge: null,
    effort: actuators.map(() => 1),
    preferred: actuators.map(() => 0),
    priority: [[0, 1, 2]],
    rates: null,
    thrusters: null,
    body: null,
    trim: [0, 0, 0],
    leftOut: [],
    placeholders: [],
    px4: null,
  };
}
