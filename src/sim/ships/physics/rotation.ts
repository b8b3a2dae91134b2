/**
 * The trigonometry of a tick, good to rounding. The portable library's is slower, and the engine puts each number
 * that it is passed or returns on the heap; so these take and give their numbers in an object.
 */
import { atan2 } from "../../core/math/portable.js";

export interface Rotation {
  /** In radians, clockwise. */
  angle: number;
  sine: number;
  cosine: number;
}

export function createRotation(): Rotation {
  return { angle: NaN, sine: NaN, cosine: NaN };
}

const QUARTER = Math.PI / 2;

/** Sets the sine and cosine from the angle, by Taylor's series about the nearest quarter turn. */
export function fromAngle(rotation: Rotation): void {
  const { angle } = rotation;
  const quarters = Math.abs(angle) <= QUARTER / 2 ? 0 : Math.round(angle / QUARTER);
  const x = angle - quarters * QUARTER;
  const x2 = x * x;
  const x4 = x2 * x2;
  const x8 = x4 * x4;
  const sineHead = x2 * (1 / 120) - 1 / 6 + x4 * (x2 * (1 / 362880) - 1 / 5040);
  const sineTail = x2 * (1 / 6227020800) - 1 / 39916800 - x4 * (1 / 1307674368000);
  const cosineHead = x2 * (1 / 24) - 1 / 2 + x4 * (x2 * (1 / 40320) - 1 / 720);
  const cosineTail = x2 * (1 / 479001600) - 1 / 3628800 + x4 * (x2 * (1 / 20922789888000) - 1 / 87178291200);
  const sine = x + x * x2 * (sineHead + x8 * sineTail);
  const cosine = 1 + x2 * (cosineHead + x8 * cosineTail);
  if (quarters === 0) {
    rotation.sine = sine;
    rotation.cosine = cosine;
    return;
  }
  const sign = quarters & 2 ? -1 : 1;
  rotation.sine = sign * (quarters & 1 ? cosine : sine);
  rotation.cosine = sign * (quarters & 1 ? -sine : cosine);
}

/** The angles whose sines are whole sixteenths, as far as 45°, and their cosines. */
const STEPS = 16;
const COSINES = Float64Array.from({ length: 13 }, (_, k) => Math.sqrt(1 - (k / STEPS) * (k / STEPS)));
const ANGLES = COSINES.map((cosine, k) => atan2(k / STEPS, cosine));

/** Sets the angle, from −π to π, from a sine and cosine: a tabled angle, and the arcsine's series for what is left. */
export function toAngle(rotation: Rotation): void {
  const { sine, cosine } = rotation;
  const steep = Math.abs(sine) > Math.abs(cosine);
  const small = Math.abs(steep ? cosine : sine);
  const large = Math.abs(steep ? sine : cosine);
  const k = (small * STEPS + 0.5) | 0;
  const x = small * COSINES[k] - large * (k / STEPS);
  const x2 = x * x;
  const rest = x + x * x2 * (1 / 6 + x2 * (3 / 40) + x2 * x2 * (5 / 112 + x2 * (35 / 1152) + x2 * x2 * (63 / 2816)));
  const acute = steep ? QUARTER - (ANGLES[k] + rest) : ANGLES[k] + rest;
  const size = cosine < 0 ? Math.PI - acute : acute;
  rotation.angle = sine < 0 ? -size : size;
}

/** Turns the hull by a rotation whose three numbers agree. */
export function turnHull(
  ship: { noseX: number; noseY: number; heading: number },
  { angle, sine, cosine }: Rotation,
): void {
  const { noseX, noseY } = ship;
  ship.noseX = noseX * cosine + noseY * sine;
  ship.noseY = noseY * cosine - noseX * sine;
  ship.heading += angle;
}
