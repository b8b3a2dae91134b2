import { cross, dot, scale, vec, type Vec3 } from "./vec3.js";

/** A 3 × 3 matrix, as its rows. */
export type Mat3 = readonly [Vec3, Vec3, Vec3];

/** `m·v`. */
export function times(m: Mat3, v: Vec3): Vec3 {
  return vec(dot(m[0], v), dot(m[1], v), dot(m[2], v));
}

/** `mᵀ·v`. For a rotation, that undoes `times`. */
export function transposeTimes(m: Mat3, { x, y, z }: Vec3): Vec3 {
  return vec(
    m[0].x * x + m[1].x * y + m[2].x * z,
    m[0].y * x + m[1].y * y + m[2].y * z,
    m[0].z * x + m[1].z * y + m[2].z * z,
  );
}

export function determinant([a, b, c]: Mat3): number {
  return dot(a, cross(b, c));
}

/** The inverse of a symmetric matrix, by Cramer's rule. */
export function symmetricInverse(m: Mat3): Mat3 {
  const [a, b, c] = m;
  const k = 1 / determinant(m);
  return [scale(cross(b, c), k), scale(cross(c, a), k), scale(cross(a, b), k)];
}

/** The rotation of the quaternion w + v, which need not be of unit length. */
export function rotationOf(w: number, { x, y, z }: Vec3): Mat3 {
  const k = 2 / (w * w + x * x + y * y + z * z);
  return [
    vec(1 - k * (y * y + z * z), k * (x * y - w * z), k * (x * z + w * y)),
    vec(k * (x * y + w * z), 1 - k * (x * x + z * z), k * (y * z - w * x)),
    vec(k * (x * z - w * y), k * (y * z + w * x), 1 - k * (x * x + y * y)),
  ];
}
