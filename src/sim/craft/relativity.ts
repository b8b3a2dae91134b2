/** The leading relativistic terms, for the planet's field alone. They are reported, and never integrated. */
import { add, dot, norm, scale } from "../core/math/vec3.js";
import type { Planet } from "./planets.js";
import type { State } from "./state.js";

const C2 = 299_792_458 * 299_792_458;

export interface Relativity {
  /** γ − 1, to first order in v²/c². */
  readonly lorentzExcess: number;
  /** GM/(r·c²). */
  readonly potentialDepth: number;
  /** How much faster the craft's clock runs than one at rest far away, as a share. It is negative. */
  readonly clockRate: number;
  /** The size of the first post-Newtonian correction to the acceleration, in harmonic coordinates. */
  readonly postNewtonian: number;
}

export function relativity({ gm }: Planet, { position, velocity }: State): Relativity {
  const r = norm(position);
  const v2 = dot(velocity, velocity);
  const correction = add(scale(position, (4 * gm) / r - v2), velocity, 4 * dot(position, velocity));
  const lorentzExcess = v2 / (2 * C2);
  const potentialDepth = gm / (r * C2);
  return {
    lorentzExcess,
    potentialDepth,
    clockRate: -(lorentzExcess + potentialDepth),
    postNewtonian: (norm(correction) * potentialDepth) / (r * r),
  };
}
