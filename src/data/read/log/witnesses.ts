/** What else a log holds that can check its positions: its own velocity, and its estimator's count of resets. */
import { hypot } from "../../../sim/core/math/portable.js";
import { deviation, mean, quantile } from "../../../sim/core/math/statistics.js";
import { norm, sub } from "../../../sim/core/math/vec3.js";
import { earthCentred } from "../../../sim/core/measure/frames.js";
import { RATES, type Series, vectorAt } from "../../../sim/core/measure/log.js";
import { arcLength } from "../../../sim/core/measure/windows.js";
import { counted } from "../../text/words.js";
import { foldUnit, METRES } from "../units.js";
import { type Context, rowsWith } from "./attitude.js";
import { along } from "./path.js";
import type { Position } from "./position.js";
import { GROUPS, type Role } from "./roles.js";
import { resample, type Track } from "./track.js";

/** Each unit of speed in m/s, with its spellings. */
const SPEEDS: readonly (readonly [RegExp, number])[] = [
  [/^(m\/s|ms-1|mps|ms)$/, 1],
  [/^(cm\/s|cmps)$/, 0.01],
  [/^(km\/?h|kph)$/, 1 / 3.6],
  [/^mph$/, METRES.mi / 3600],
  [/^(kts?|kn|knots?)$/, METRES.nmi / 3600],
  [/^(ft\/s|fps)$/, METRES.ft],
];
/** The share by which a velocity may differ from the path's. A lone speed may be through the air, or along the nose. */
const TOLERANCE = { velocity: 0.1, speed: 0.2 };
/** In m/s. Below this, a receiver's positions are mostly wander. */
const GPS_CRAWL = 0.5;

/** The paths whose speed a logged one may be: in space, or in the level plane, whichever that is. */
function pathsOf({ position, geodetic }: Position, whole: boolean): Series[] {
  const [x, y, z] = position;
  const zero = new Float64Array(x.length);
  if (whole) return [position];
  if (geodetic) return [position, earthCentred([geodetic[0], geodetic[1], zero])];
  const spread = (values: ArrayLike<number>): number => deviation(Float64Array.from(values)) ?? 0;
  return [position, spread(y) < spread(z) ? [x, zero, z] : [x, y, zero]];
}

/** The samples that a craft could not have reached at its logged speed. `speed` is in the position's unit. */
function teleports(position: Series, time: Float64Array, speed: Float64Array): number[] {
  const steps = time.map((_, i) => (i > 0 ? norm(sub(vectorAt(position, i), vectorAt(position, i - 1))) : 0));
  const noise = quantile(steps.filter(Boolean), 0.5) ?? 0;
  const found: number[] = [];
  for (let i = 1, moved = 0; i < time.length; i++) {
    if (steps[i] > 3 * Math.max(speed[i], speed[moved]) * (time[i] - time[moved]) + 10 * noise) found.push(i);
    if (steps[i] > 0) moved = i;
  }
  return found;
}

/**
 * Compares the log's own velocity or speed with its positions, and denies the speed if no usual unit reconciles them.
 * Undefined if it has none to compare. Where they agree, `jumps` are the samples that the velocity cannot explain.
 */
export function checkVelocity(
  all: Track,
  context: Context & Position,
  timeAssumed: boolean,
): { confirms: boolean; jumps: number[] } | undefined {
  const { clock, time, position, unit, geodetic, account, deny } = context;
  const roles: Role[] = all.has("vx") && all.has("vy") ? GROUPS.velocity.filter((role) => all.has(role)) : ["speed"];
  if (!all.has(roles[0])) return undefined;
  const track = rowsWith(all, roles);
  const [x, y, z] = roles.map((role) => track.values(role));
  const own = x.map((value, i) => hypot(value, y?.[i] ?? 0, z?.[i] ?? 0));
  // A source that knows no velocity writes zeros.
  if (!own.some(Boolean)) return undefined;
  const logged = resample(own, clock(track), time);
  const brisk = (quantile(logged, 0.95) ?? 0) / 2;

  // Noise lengthens the path over a short time, and a tight turn shortens it over a long one. Either may agree.
  const whole = roles.length === 3 && (all.has("z") || all.has("altitude"));
  const paths = pathsOf(context, whole && Array.from(z).some(Boolean));
  const ratios = paths.flatMap((path) =>
    [0.5, 2].flatMap((seconds) => {
      const ratioAt = (i: number, reach: number): number => {
        const said = mean(logged.subarray(i - reach, i + reach + 1)) ?? 0;
        const flown = arcLength(path, i - reach, i + reach) / (time[i + reach] - time[i - reach]);
        return said > brisk && Number.isFinite(flown) && !(geodetic && flown < GPS_CRAWL) ? flown / said : NaN;
      };
      const found = along(time, ratioAt, seconds);
      return found.length >= 5 ? (quantile(found, 0.5) as number) : [];
    }),
  );
  if (ratios.length === 0) return undefined;

  const stated = SPEEDS.find(([spelling]) => spelling.test(foldUnit(track.unit(roles[0]) ?? "")))?.[1];
  const usual = stated ? [stated] : SPEEDS.map(([, size]) => size);
  const scales = unit === "m" ? usual : [...usual, ...Object.values(METRES).map((size) => (stated ?? 1) / size)];
  const tolerance = roles.length > 1 ? TOLERANCE.velocity : TOLERANCE.speed;
  // A unit that had to be guessed must fit closely, or some unit would excuse any error.
  const fits = (scale: number, k: number): boolean =>
    ratios.some((ratio) => Math.abs(ratio / scale - 1) < (k === 0 ? tolerance : tolerance / 4));
  const scale = scales.filter((each) => each > 0.005 && each < 200).find(fits);
  const name = track.headings(roles);
  if (scale === undefined) {
    const times = Number((ratios[0] / (stated ?? 1)).toPrecision(3));
    const fix = `check the units of time and position (--time-unit, --columns), or leave it out (--columns ${roles[0]}=none)`;
    // If it is the clock that is wrong, so are the other rates.
    deny(timeAssumed ? RATES : ["speed"], `the positions move ${times} times as fast as ${name} says; ${fix}`);
    return { confirms: false, jumps: [] };
  }
  const jumps = teleports(
    position,
    time,
    logged.map((speed) => speed * scale),
  );
  const but = jumps.length > 0 ? `, but for ${counted(jumps.length, "jump")} that no window spans` : "";
  account.reading.add(`checked: the positions agree with ${name}${but}`);
  return { confirms: true, jumps };
}

/** The samples that follow a change in any of these counters. `moments` are the times of all the rows. */
export function resetsIn(
  all: Track,
  moments: Float64Array,
  counters: readonly string[],
  { time, account }: Context,
): number[] {
  return counters.flatMap((name) => {
    const counts = all.column(name);
    const found: number[] = [];
    let changes = 0;
    for (let row = 0, last = -1, i = 0; row < counts.length; row++) {
      if (Number.isNaN(counts[row])) continue;
      if (last >= 0 && counts[row] !== counts[last]) {
        changes++;
        while (i < time.length && time[i] <= moments[last]) i++;
        for (let k = i; k < time.length && (k === i || time[k - 1] < moments[row]); k++) found.push(k);
      }
      last = row;
    }
    if (changes > 0) account.reading.add(`resets: ${JSON.stringify(name)} counts ${changes}, which no window spans`);
    return found;
  });
}
