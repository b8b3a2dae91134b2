/** Tells when a phase's figures are made of noise, and finds a window that would see through it. */
import { degrees } from "../math/portable.js";
import { mean, quantile } from "../math/statistics.js";
import { add, norm, sub, unit, type Vec3 } from "../math/vec3.js";
import { type Log, type Series, type Span, vectorAt } from "./log.js";
import { turnBetween } from "./turning.js";

/** At how many places in a phase the noise is looked at. */
const PLACES = 400;
/** The windows that may be advised, in seconds. */
const WINDOWS = [0.2, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 60, 120];
/** Noise of this share of the turn rate adds about 3 % to it. */
const NOISE_SHARE = 0.25;
/** °/s. Less noise than this is not worth a warning, even on a straight path. */
const NOISE_FLOOR = 0.15;
/** Radians. A direction of travel this unsure adds about 2 % to the length of the path. */
const PATH_NOISE = 0.17;
/** The median size of a normal deviate, in standard deviations. */
const MEDIAN_SIZE = 0.6745;

export interface Noise {
  /** The craft does not move by more than its positions' noise. */
  readonly atRest: boolean;
  readonly message: string;
  /** The window that it advises, in seconds. */
  readonly window?: number;
}

/** What a window reads at a sample of places. */
interface Trial {
  /** °/s. */
  readonly turnRate: number;
  /** °/s: the turn rate that noise alone would give. */
  readonly turnNoise: number;
  /** How far the worse of the turn rate and the speed is past what is tolerated; under 1 is sound. */
  readonly excess: number;
  /** The share of places at which the direction of travel is lost altogether. */
  readonly lost: number;
}

/** Samples to look at. `moving` says whether the craft is under way at one. */
interface Stretch extends Span {
  moving(i: number): boolean;
}

function placesIn({ first, last, moving }: Stretch, length: number): number[] {
  const count = Math.min(PLACES, last - first - length + 1);
  const places = Array.from({ length: count }, (_, k) => first + Math.floor((k * (last - first - length + 1)) / count));
  return places.filter(moving);
}

function chord(position: Series, from: number, length: number): Vec3 {
  return sub(vectorAt(position, from + length), vectorAt(position, from));
}

/**
 * Looks at four directions in a row at each place. In any steady turn the three turns between them are equal, so their
 * second difference is noise. `gain` is how many times a direction's variance that difference has.
 */
function wobble(
  places: readonly number[],
  step: number,
  gain: number,
  directionAt: (i: number) => Vec3,
): { noise: number; turn: number; lost: number } {
  const samples = places.flatMap((i) => {
    const directions = [0, 1, 2, 3].map((k) => directionAt(i + k * step));
    if (directions.some((direction) => norm(direction) === 0)) return [];
    const [a, b, c] = [0, 1, 2].map((k) => turnBetween(unit(directions[k]), unit(directions[k + 1])));
    const size = norm(add(add(a, c), b, -2));
    const lost = size > 1 && [a, b, c].filter((turn) => norm(turn) > 1).length > 1;
    return { size, turn: norm(add(add(a, b), c)), lost: Number(lost) };
  });
  return {
    noise:
      (quantile(
        samples.map(({ size }) => size),
        0.5,
      ) ?? 0) /
      MEDIAN_SIZE /
      Math.sqrt(gain),
    turn: mean(samples.map(({ turn }) => turn)) ?? 0,
    lost: (mean(samples.map(({ lost }) => lost)) ?? 0) * (samples.length / Math.max(1, places.length)),
  };
}

function tryWindow({ position, forward }: Log, span: Stretch, window: number, interval: number): Trial {
  // The chord that `measure` takes a direction of travel from.
  const length = 2 * Math.max(1, Math.round(window / interval / 8));
  const step = Math.max(1, Math.round(window / interval / 4));
  const path = position && wobble(placesIn(span, 4 * length), length, 35, (i) => chord(position, i, length));
  const nose = forward && wobble(placesIn(span, 3 * step), step, 20, (i) => vectorAt(forward, i));
  const { noise = 0, turn = 0 } = nose ?? path ?? {};
  const turnRate = degrees(turn) / (3 * (nose ? step : length) * interval);
  const turnNoise = degrees(Math.SQRT2 * noise) / Math.max(window, interval);
  const excess = Math.max(turnNoise / Math.max(NOISE_FLOOR, NOISE_SHARE * turnRate), (path?.noise ?? 0) / PATH_NOISE);
  return { turnRate, turnNoise, excess, lost: nose ? 0 : (path?.lost ?? 0) };
}

/** Whether samples far apart in time are hardly further apart in space than neighbours are. */
function staysPut(position: Series, span: Stretch): boolean {
  const apart = (lag: number): number =>
    quantile(
      placesIn(span, lag).map((i) => norm(chord(position, i, lag))),
      0.5,
    ) ?? 0;
  const samples = span.last - span.first;
  return samples >= 14 && [2, 3, 7].every((parts) => apart(Math.floor(samples / parts)) < 2 * apart(1));
}

/** Whether no sample strays from the first by more than a receiver at rest may wander. */
function onlyWanders({ position, wander }: Log, { first, last }: Span): boolean {
  if (!position || !wander) return false;
  for (let i = first; i <= last; i++) if (norm(chord(position, first, i - first)) > wander) return false;
  return last > first;
}

function brief(value: number): number {
  return Number(value.toPrecision(2));
}

/**
 * What is wrong with the figures of the samples in `span`, if noise makes up much of them. `seconds` is the length of
 * their whole phase, which bounds the window that can be advised, and `interval` is the usual step in time.
 */
export function noiseIn(log: Log, span: Stretch, seconds: number, window: number, interval: number): Noise | undefined {
  if (!(interval > 0)) return undefined;
  const { turnRate, turnNoise, excess, lost } = tryWindow(log, span, window, interval);
  if (onlyWanders(log, span) || (excess > 1 && log.position && staysPut(log.position, span))) {
    const turn = log.forward ? "" : ", and its path has no turn rate at any window";
    return {
      atRest: true,
      message: `the craft is at rest, to within the noise in its positions; its speed is only that noise${turn}`,
    };
  }
  if (excess <= 1) {
    // Where the direction is lost, a window reads about half a turn.
    if ((180 * lost) / window <= 0.1 * turnRate) return undefined;
    const message = `for about ${brief(100 * lost)} % of it the craft barely moves, and noise there reads as a turn; give those rows a phase of their own, or log the attitude`;
    return { atRest: false, message };
  }
  const effect =
    turnNoise > NOISE_SHARE * turnRate && turnNoise > NOISE_FLOOR
      ? `noise alone would read as a turn of about ${brief(turnNoise)} °/s, so the turn rate is too high`
      : `noise in the positions lengthens the path, so the speed is too high`;
  const room = Math.min(seconds / 2, 0.8 * (log.time[span.last] - log.time[span.first]));
  const longer = WINDOWS.filter((other) => other > window && other <= room);
  // Half of what is tolerated, so that the advised window is well clear of this warning.
  const sound = longer.find((other) => tryWindow(log, span, other, interval).excess <= 0.5);
  const longest = longer.at(-1);
  const advice = sound
    ? `use a window of ${sound} s`
    : longest
      ? `a window of ${longest} s, the longest that fits, cuts the noise to about ${brief(tryWindow(log, span, longest, interval).turnNoise)} °/s`
      : "it needs a longer window than fits in it, so log it for longer";
  return { atRest: false, message: `${effect}; ${advice}`, window: sound ?? longest };
}
