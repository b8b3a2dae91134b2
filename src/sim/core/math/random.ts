import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A stream of numbers, uniform in [0, 1). */
export type Random = () => number;

/** The generator copies its seed into a state of mostly zeros, which takes a while to stir. */
const WARM_UP = 24;

/** MurmurHash3's finaliser. The generator is linear, so without it the streams of seeds 1, 2, 3 would be related. */
function scatter(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The same 32-bit seed gives the same stream in every engine. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(scatter(seed));
  for (let i = 0; i < WARM_UP; i++) generator.next();
  return () => uniformFloat64(generator);
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * random();
}
