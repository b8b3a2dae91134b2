import { clamp } from "../../sim/core/math/scales.js";
import { type Random, seeded } from "../../sim/core/math/random.js";
import { type Interval, logBetween } from "./axis.js";
import type { Sampling } from "./spec.js";

export const MAX_INTERVALS: number = 16;
/** The bases of Halton's sequence. Saltelli's design needs two for each interval. */
const PRIMES = [
  2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101, 103, 107, 109,
  113, 127, 131,
];
/** Scrambled points have digits down to this size. */
const RESOLUTION = 1e-12;

/** Gives the point of an index, in the unit cube. */
type Sequence = (index: number) => number[];

function radicalInverse(index: number, base: number): number {
  let value = 0;
  for (let rest = index, weight = 1 / base; rest > 0; rest = Math.floor(rest / base), weight /= base) {
    value += (rest % base) * weight;
  }
  return value;
}

/** As `radicalInverse`, with each place's digits shuffled, which keeps high dimensions from moving in step. */
function scrambledInverse(base: number, random: Random): (index: number) => number {
  const places: { weight: number; digits: number[] }[] = [];
  for (let weight = 1 / base; weight > RESOLUTION; weight /= base) {
    const keys = Array.from({ length: base }, random);
    places.push({ weight, digits: [...keys.keys()].sort((a, b) => keys[a] - keys[b]) });
  }
  return (index) => {
    let [value, rest] = [0, index];
    for (const { weight, digits } of places) {
      value += digits[rest % base] * weight;
      rest = Math.floor(rest / base);
    }
    return value;
  };
}

/** How many points each of a sampling's `count` samples takes. */
export function pointsPerSample(sampler: Sampling["sampler"], dimensions: number): number {
  return sampler === "saltelli" ? dimensions + 2 : 1;
}

/** Each sample is two points A and B, and then A with each coordinate in turn taken from B. */
function saltelli(dimensions: number, random: Random): Sequence {
  const inverses = PRIMES.slice(0, 2 * dimensions).map((base) => scrambledInverse(base, random));
  const size = pointsPerSample("saltelli", dimensions);
  return (index) => {
    const [sample, place] = [Math.floor(index / size), index % size];
    const isFromB = (i: number): boolean => place === 1 || place === i + 2;
    return Array.from({ length: dimensions }, (_, i) => inverses[isFromB(i) ? dimensions + i : i](sample));
  };
}

function sequenceOf({ sampler, seed }: Sampling, dimensions: number): Sequence {
  const random = seeded(seed);
  const firstSeed = Math.floor(random() * 0x100000000);
  if (sampler === "saltelli") return saltelli(dimensions, random);
  if (sampler === "random") return (index) => Array.from({ length: dimensions }, seeded((firstSeed + index) | 0));
  // Halton's points are shifted round the unit cube by the seed (Cranley and Patterson's rotation).
  const shifts = Array.from({ length: dimensions }, random);
  return (index) => shifts.map((shift, i) => (radicalInverse(index, PRIMES[i]) + shift) % 1);
}

/** The value of an interval that a number in [0, 1) stands for. */
function valueIn({ from, to, integer, log }: Interval, unit: number): number {
  if (!log) return integer ? from + Math.floor(unit * (to - from + 1)) : from + unit * (to - from);
  return clamp(integer ? Math.round(logBetween(from - 0.5, to + 0.5, unit)) : logBetween(from, to, unit), from, to);
}

/** Gives the point of each index, so that any chunk can be made alone and a larger count extends a smaller one. */
export function sampler(sampling: Sampling, intervals: readonly Interval[]): (index: number) => number[] {
  const sequence = sequenceOf(sampling, intervals.length);
  return (index) => sequence(index).map((unit, i) => valueIn(intervals[i], unit));
}
