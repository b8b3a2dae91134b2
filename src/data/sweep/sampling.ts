import { clamp } from "../../sim/core/math/portable.js";
import { seeded } from "../../sim/core/math/random.js";
import { type Interval, logBetween } from "./axis.js";
import type { Sampling } from "./spec.js";

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
export const MAX_INTERVALS: number = PRIMES.length;

function radicalInverse(index: number, base: number): number {
  let value = 0;
  for (let rest = index, weight = 1 / base; rest > 0; rest = Math.floor(rest / base), weight /= base) {
    value += (rest % base) * weight;
  }
  return value;
}

/** The value of an interval that a number in [0, 1) stands for. */
function valueIn({ from, to, integer, log }: Interval, unit: number): number {
  if (!log) return integer ? from + Math.floor(unit * (to - from + 1)) : from + unit * (to - from);
  return clamp(integer ? Math.round(logBetween(from - 0.5, to + 0.5, unit)) : logBetween(from, to, unit), from, to);
}

/**
 * Gives the point of each index, so that any chunk can be made alone and a larger count extends a smaller one.
 * Halton's points are shifted round the unit cube by the seed (Cranley and Patterson's rotation).
 */
export function sampler({ sampler, seed }: Sampling, intervals: readonly Interval[]): (index: number) => number[] {
  const random = seeded(seed);
  const firstSeed = Math.floor(random() * 0x100000000);
  const shifts = intervals.map(() => random());
  return (index) => {
    const stream = sampler === "random" ? seeded((firstSeed + index) | 0) : undefined;
    return intervals.map((interval, i) =>
      valueIn(interval, stream ? stream() : (radicalInverse(index, PRIMES[i]) + shifts[i]) % 1),
    );
  };
}
