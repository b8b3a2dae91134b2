/** Vectors, rotations and an orbiting camera, in axes that are north (or forward), east (or right) and down. */

export type Vector = readonly [number, number, number];
/** A unit quaternion, its scalar part first. */
export type Rotation = readonly [w: number, x: number, y: number, z: number];

export const vectorOf = ({ x, y, z }: { x: number; y: number; z: number }): Vector => [x, y, z];
export const lengthOf = (v: Vector): number => Math.hypot(...v);

/** `a + k·b`. */
export function plus(a: Vector, b: Vector, k: number = 1): Vector {
  return [a[0] + k * b[0], a[1] + k * b[1], a[2] + k * b[2]];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function unit(v: Vector): Vector {
  return plus([0, 0, 0], v, 1 / (lengthOf(v) || 1));
}

export function rotate([w, ...axis]: Rotation, v: Vector): Vector {
  const twist = cross(axis, v);
  return plus(plus(v, twist, 2 * w), cross(axis, twist), 2);
}

/** The circle about `centre` that faces along the unit vector `normal`, as a closed line. */
export function ring(centre: Vector, normal: Vector, radius: number): Vector[] {
  const first = unit(cross(normal, Math.abs(normal[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
  const second = cross(normal, first);
  return Array.from({ length: 25 }, (_, k) => {
    const angle = (k * Math.PI) / 12;
    return plus(plus(centre, first, radius * Math.cos(angle)), second, radius * Math.sin(angle));
  });
}

export interface Camera {
  /** The compass direction that it looks in, and how far it looks down, in radians. */
  bearing: number;
  dip: number;
}

/** An orthographic view: to the right on the screen, and down it. */
export function project({ bearing, dip }: Camera, [north, east, down]: Vector): [number, number] {
  const ahead = north * Math.cos(bearing) + east * Math.sin(bearing);
  return [east * Math.cos(bearing) - north * Math.sin(bearing), down * Math.cos(dip) - ahead * Math.sin(dip)];
}
