export interface Vec3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export function vec(x: number, y: number, z: number): Vec3 {
  return { x, y, z };
}

export const ZERO: Vec3 = vec(0, 0, 0);

/** `a + k·b`. */
export function add(a: Vec3, b: Vec3, k: number = 1): Vec3 {
  return vec(a.x + k * b.x, a.y + k * b.y, a.z + k * b.z);
}

export function sub(a: Vec3, b: Vec3): Vec3 {
  return add(a, b, -1);
}

export function scale(a: Vec3, k: number): Vec3 {
  return vec(k * a.x, k * a.y, k * a.z);
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function norm(a: Vec3): number {
  return Math.sqrt(dot(a, a));
}

/** `a` at length 1. A vector of no length stays zero. */
export function unit(a: Vec3): Vec3 {
  const length = norm(a);
  return length > 0 ? scale(a, 1 / length) : ZERO;
}
