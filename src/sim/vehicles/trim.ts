import { bodyAxisOf, FZ } from "./axes.js";
import { holdingWrench } from "./body.js";
import { extentOf } from "./gimbals.js";
import type { Vehicle } from "./vehicle.js";

/** The demand that holds a vehicle still. */
export interface Trim {
  /** A number for each axis. */
  readonly demand: readonly number[];
  /**
   * `given`: stated outright. `body`: what cancels its weight and buoyancy. `zero`: it has no body, and shows no sign
   * of a weight. `guessed`: it has no body, and the axes that it pushes only one way, such as lift, are at mid-range.
   */
  readonly basis: "given" | "body" | "zero" | "guessed";
}

/** Take it from the intact vehicle, so that a guess does not move with the losses. */
export function trimOf(vehicle: Vehicle): Trim {
  const { axes, body, trim } = vehicle;
  if (trim) return { demand: trim, basis: "given" };
  if (body) return { demand: axes.map((axis) => holdingWrench(body)[bodyAxisOf(axis)]), basis: "body" };
  const demand = axes.map((axis, i) => {
    // Thrusters have known axes, and a weight can act only on the vertical one.
    if (vehicle.thrusters && bodyAxisOf(axis) !== FZ) return 0;
    const [least, most] = extentOf(vehicle, i);
    return (least < 0 && most > 0) || most - least === Infinity ? 0 : (least + most) / 2;
  });
  return { demand, basis: demand.some((value) => value !== 0) ? "guessed" : "zero" };
}
