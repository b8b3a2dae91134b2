import { clamp } from "../../sim/core/math/scales.js";
import { type Random, seeded } from "../../sim/core/math/random.js";
import type { Scalar } from "../../sim/probe/param.js";
import { type Interval, logBetween } from "./axis.js";
import type { Sampling } from "./spec.js";

export const MAX_INTERVALS: number = 128;
/** Past this many dimensions, Halton's plain points would move in step for a long time. */
const PLAIN_DIMENSIONS = 16;
/** Scrambled points have digits down to this size. */
const RESOLUTION = 1e-12;

/** Gives the point of an index, in the unit cube. */
type Sequence = (index: number) => number[];

/** The bases of Halton's sequence. */
function primes(count: number): number[] {
  const found: number[] = [];
  for (let n = 2; found.length < count; n++) if (found.every((prime) => n % prime !== 0)) found.push(n);
  return found;
}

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
  const inverses = primes(2 * dimensions).map((base) => scrambledInverse(base, random));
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
  const inverses = primes(dimensions).map((base, i) =>
    i < PLAIN_DIMENSIONS ? (index: number): number => radicalInverse(index, base) : scrambledInverse(base, random),
  );
  return (index) => shifts.map((shift, i) => (inverses[i](index) + shift) % 1);
}

function numberIn({ from, to, integer, log }: Interval, unit: number): number {
  if (!log) return integer ? Math.min(to, from + Math.floor(unit * (to - from + 1))) : from + unit * (to - from);
  return clamp(integer ? Math.round(logBetween(from - 0.5, to + 0.5, unit)) : logBetween(from, to, unit), from, to);
}

/** The value of an interval that a number from 0 to 1 stands for. An angle past a whole turn comes round again. */
export function valueIn(interval: Interval, unit: number): Scalar {
  const number = numberIn(interval, unit);
  if (interval.choices) return interval.choices.at(number) as Scalar;
  return interval.angle && Math.abs(number) > 360 ? number % 360 : number;
}

/** Gives the point of each index, so that any chunk can be made alone and a larger count extends a smaller one. */
export function sampler(sampling: Sampling, intervals: readonly Interval[]): (index: number) => Scalar[] {
  const sequence = sequenceOf(sampling, intervals.length);
  return (index) => sequence(index).map((unit, i) => valueIn(intervals[i], unit));
}
