/** Which of a log's clocks times its samples, and in what unit. A second clock checks the first. */
import { mean } from "../../../sim/core/math/statistics.js";
import { hypot } from "../../../sim/core/math/portable.js";
import { counted } from "../../text/words.js";
import { shown } from "../table/cell.js";
import { PER_SECOND, unitIn } from "../units.js";
import { rowsWith } from "./attitude.js";
import { isOnBoard } from "./layout.js";
import { flatPlaces } from "./position.js";
import { inferTimeUnit, type TimeReader, type TimeReading, type TimeUnit } from "./time.js";
import type { Tool } from "./tools.js";
import { type Account, type Clock, resample, type Track } from "./track.js";

type Which = "time" | "clock";

export interface Timing {
  /** The clock of a craft, given all its rows. */
  clockOf(all: Track): Clock;
  /** The time, in seconds, that it counts from. */
  readonly origin: number;
  /** Whether nothing states or shows its unit. */
  readonly assumed: boolean;
  /** Why it cannot be trusted, if the other clock denies it. */
  readonly doubt?: string;
}

/** Two clocks agree if their rates differ by less than this share. */
const AGREE = 0.05;

/** The unit of a clock, or undefined if it states one that is no unit of time. */
function readingOf(track: Track, which: Which, reader: TimeReader, tool?: Tool): TimeReading | undefined {
  if (reader.form === "date" || reader.form === "clock time") return { unit: "s", because: `read as a ${reader.form}` };
  if (which === "time" && track.has("nanoseconds")) {
    return { unit: "s", because: `plus ${track.headings(["nanoseconds"])} in ns` };
  }
  const stated = track.unit(which);
  if (stated === undefined || /^(utc|gmt|local|unix|epoch)$/i.test(stated)) {
    return inferTimeUnit(track.values(which), reader.origin, tool);
  }
  const unit = unitIn(PER_SECOND, stated);
  return unit && { unit, because: "as the file says" };
}

function secondsOn(track: Track, which: Which, unit: TimeUnit): Float64Array {
  const [counts, scale] = [track.values(which), PER_SECOND[unit]];
  const nanoseconds = which === "time" && track.has("nanoseconds") && track.values("nanoseconds");
  return scale === 1 && !nanoseconds
    ? counts
    : counts.map((n, i) => n / scale + (nanoseconds ? nanoseconds[i] / 1e9 : 0));
}

function timing(which: Which, unit: TimeUnit, reader: TimeReader): Pick<Timing, "clockOf" | "origin"> {
  const origin = reader.origin / PER_SECOND[unit];
  const checked: Clock = (track) => {
    const time = secondsOn(track, which, unit);
    for (let i = 1; i < time.length; i++) {
      if (time[i] >= time[i - 1]) continue;
      const step = `from ${origin + time[i - 1]} s on line ${track.lines[i - 1]} to ${origin + time[i]} s`;
      const fix = "sort the rows, give each recording its own file, or name the column that tells craft apart";
      throw track.error(i, `time runs backwards, ${step}; ${fix} (--columns vehicle=…)`);
    }
    return time;
  };
  const clockOf = (all: Track): Clock => {
    const known = rowsWith(all, [which]);
    if (known === all) return checked;
    // A clock that came with one kind of message times the rows of the others by their place among its own.
    const [lines, time] = [Float64Array.from(known.lines), checked(known)];
    return (track) => resample(time, lines, Float64Array.from(track.lines));
  };
  return { clockOf, origin };
}

/** How unevenly a craft moves from step to step by a clock, from 0 to 1. */
function roughness(track: Track, time: Float64Array): number {
  if (!track.has("x") && !track.has("latitude")) return 0;
  const [x, y] = flatPlaces(track);
  const speed = (i: number): number => hypot(x[i] - x[i - 1], y[i] - y[i - 1]) / Math.max(time[i] - time[i - 1], 1e-9);
  return (
    mean(time.map((_, i) => Math.abs(speed(i) - speed(i - 1)) / (speed(i) + speed(i - 1))).filter(Number.isFinite)) ?? 0
  );
}

/** The ratio of two clocks' rates, or undefined unless they keep in step, as a lap's timer or a count of hours does not. */
function pace(first: Float64Array, second: Float64Array): number | undefined {
  const spanOf = (time: Float64Array): number => time[time.length - 1] - time[0];
  const [a, b] = [spanOf(first), spanOf(second)];
  const inStep = (time: number, i: number): boolean =>
    !(time < second[i - 1]) && Math.abs((time - second[0]) / b - (first[i] - first[0]) / a) < 0.2;
  return second.every(inStep) ? b / a : undefined;
}

/** `track` is the measured rows of the longest craft, and `chosen` the unit that the user set. */
export function timingOf(
  track: Track,
  readers: Readonly<Record<Which, TimeReader>>,
  tool: Tool | undefined,
  chosen: TimeUnit | undefined,
  account: Account,
): Timing {
  const [name, otherName] = [track.headings(["time"]), track.headings(["clock"])];
  const own = readingOf(track, "time", readers.time, tool);
  const first = chosen && !own?.because.startsWith("read as") ? { unit: chosen, because: "as you set it" } : own;
  if (!first) {
    const expected = `expected ${Object.keys(PER_SECOND).join(" or ")}, so convert it or set its unit (--time-unit)`;
    throw track.headerError(`time is in ${shown(track.unit("time") ?? "")}; ${expected}`);
  }
  const use = (which: Which, { unit, because, warning }: TimeReading, doubt?: string): Timing => {
    account.reading.add(`time: ${track.headings([which])}, in ${unit} (${because})`);
    if (warning) account.warnings.add(warning);
    return { ...timing(which, unit, readers[which]), assumed: because.startsWith("assumed"), doubt };
  };
  const both = track.has("clock") && !chosen ? rowsWith(track, ["clock"]) : undefined;
  if (!both || both.lines.length < 0.9 * track.lines.length) return use("time", first);
  const second = readingOf(both, "clock", readers.clock, tool);
  if (!second || second.warning) return use("time", first);
  const [time, other] = [secondsOn(both, "time", first.unit), secondsOn(both, "clock", second.unit)];
  const ratio = pace(time, other);
  if (ratio === undefined) return use("time", first);

  // A clock that counts whole seconds may be out by one at each end.
  const slack =
    AGREE + (other.every((t) => Number.isInteger(t - other[0])) ? 2 / (other[other.length - 1] - other[0]) : 0);
  const agreesIn = (unit: TimeUnit): boolean =>
    Math.abs((ratio * PER_SECOND[unit]) / PER_SECOND[first.unit] - 1) < slack;
  const units = first.because.startsWith("assumed") ? (Object.keys(PER_SECOND) as TimeUnit[]) : [];
  const unit = [first.unit, ...units].find(agreesIn);
  const [rough, otherRough] = [roughness(both, secondsOn(both, "time", unit ?? first.unit)), roughness(both, other)];
  const onBoard = isOnBoard(otherName) && !isOnBoard(name) && otherRough <= rough + 0.05;
  if (onBoard || (unit && otherRough < rough / 2 - 0.01)) {
    const why = onBoard ? "the craft's own clock" : "the craft moves more evenly by it";
    return use("clock", { ...second, because: `${second.because}; ${why}, so it is preferred to ${name}` });
  }
  if (unit) return use("time", first.warning || unit !== first.unit ? { unit, because: `by ${otherName}` } : first);
  const rate = `${otherName} runs ${Number(ratio.toPrecision(3))} times as fast as ${name}`;
  return use("time", first, isOnBoard(name) ? undefined : `${rate}; say which is the craft's clock (--columns time=…)`);
}

/** Where a clock ticks more slowly than the craft is sampled, only the first row of each tick is truly timed. */
export function firstOfEachTick(track: Track, time: Float64Array, account: Account): Track {
  if (!track.has("x") && !track.has("latitude")) return track;
  const [x, y] = flatPlaces(track);
  const untimed = time.filter((t, i) => t === time[i - 1] && (x[i] !== x[i - 1] || y[i] !== y[i - 1])).length;
  if (untimed < time.length / 4 || time[0] === time[time.length - 1]) return track;
  const kept = track.where((i) => i > 0 && time[i] !== time[i - 1]);
  account.reading.add(`skipped: ${counted(time.length - kept.lines.length, "row")} between ticks of a coarse clock`);
  return kept;
}
