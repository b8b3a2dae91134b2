/** The matrix that thrusters and their gimbals make. */
import type { Vec3 } from "../core/math/vec3.js";
import { BODY_AXES } from "./axes.js";
import { atRestAngles } from "./gimbals.js";
import { type Thruster, type ThrusterColumn, thrusterColumns, turningWrenches } from "./thruster.js";
import type { Turning, Vehicle, VehicleGimbal } from "./vehicle.js";

export type Geometry = Pick<Vehicle, "columns" | "B" | "turning" | "lo" | "hi">;

const NO_WRENCH = BODY_AXES.map(() => 0);

function matrixOf(wrenches: readonly (readonly number[])[]): number[][] {
  return BODY_AXES.map((_, i) => {
    const row: number[] = [];
    for (const wrench of wrenches) row.push(wrench[i]);
    return row;
  });
}

/** It has a row for each of the six axes. */
export function geometryOf(
  thrusters: readonly Thruster[],
  gimbals: readonly VehicleGimbal[],
  centreOfMass: Vec3,
): Geometry {
  const columns: ThrusterColumn[] = [];
  thrusters.forEach((thruster, j) => columns.push(...thrusterColumns(thruster, j, centreOfMass)));
  const [lo, hi] = [columns.map((column) => column.lo), columns.map((column) => column.hi)];
  if (gimbals.length === 0) return { columns, lo, hi, B: matrixOf(columns.map(({ wrench }) => wrench)), turning: null };
  const parts = columns.map(({ actuator, wrench }) => {
    const gimbal = gimbals.find(({ members }) => members.includes(actuator));
    return gimbal ? turningWrenches(thrusters[actuator], gimbal.axis, centreOfMass) : [wrench, NO_WRENCH, NO_WRENCH];
  });
  const [fixed, along, across] = [0, 1, 2].map((k) => matrixOf(parts.map((part) => part[k])));
  return { columns, lo, hi, ...atRestAngles({ columns, gimbals }, { fixed, along, across }) };
}

/** The matrices with only these rows, in this order. A place of −1 gives a row of zeros. */
export function withRows(
  { B, turning }: Pick<Vehicle, "B" | "turning">,
  places: readonly number[],
): Pick<Vehicle, "B" | "turning"> {
  const rows = (matrix: Turning["fixed"]): Turning["fixed"] => places.map((i) => matrix[i] ?? matrix[0].map(() => 0));
  return {
    B: rows(B),
    turning: turning && { fixed: rows(turning.fixed), along: rows(turning.along), across: rows(turning.across) },
  };
}
