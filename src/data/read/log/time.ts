/** A log's times: dates, clock times, and numbers whose unit may have to be worked out. */
import { quantile } from "../../../sim/core/math/statistics.js";
import { cleanCell, lineError, shown } from "../table/cell.js";
import { isGap } from "../table/numbers.js";
import { PER_SECOND } from "../units.js";
import type { Tool } from "./tools.js";

export type TimeUnit = keyof typeof PER_SECOND;

/** Ten digits or more before the decimals, as an epoch time has. Split, each part fits in a double. */
const LONG = /^\s*(\d{6,15})(\d{4})(?:[.,](\d*))?\s*$/;
const CLOCK =
  /^(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T\s_]+|(.*\d{2},?\s+))?(?:(\d+):)?(\d+):([0-5]\d)(?:[.,](\d+))?\s*([AP]M)?\s*(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
/** As DJI writes a flight's time: `2m 5.3s`. */
const DURATION = /^(?:(\d+)h\s*)?(\d+)m\s*([\d.]+)s$/;
const DAY = 86_400;

/** For a column that only checks the others, and so is no reason to refuse a file: words in it are gaps. */
export function numberOrGap(cell: string): number | undefined {
  return /^[-+]?[\d.,]+(e[-+]?\d+)?$/i.test(cleanCell(cell)) ? undefined : NaN;
}

/**
 * Reads the cells of a time column as offsets from `origin`, so that none of an epoch time's 19 digits is lost.
 * Short numbers are left to the table's own reader, and have an origin of 0.
 */
export class TimeReader {
  origin: number = 0;
  /** What the first time looked like. A date or a clock time is read in seconds. */
  form?: "number" | "long number" | "date" | "clock time";
  #first: readonly [high: number, low: number] = [0, 0];
  #clock = { last: 0, carried: 0 };

  constructor(private readonly file: string) {}

  readonly parse = (raw: string, line: number): number | undefined => {
    if (this.form === "number") return undefined;
    const long = this.form === "date" || this.form === "clock time" ? null : LONG.exec(raw);
    if (long) return this.#longNumber(Number(long[1]), Number(long[2]), Number(`0.${long[3] ?? ""}`));
    const cell = cleanCell(raw);
    if (isGap(cell)) return NaN;
    if (this.form === "long number") return this.#expect(Number(cell.replace(",", ".")) - this.origin, cell, line);
    if (this.form || /:|m.*s$/.test(cell)) return this.#expect(this.#clockTime(cell), cell, line);
    this.form = "number";
    return undefined;
  };

  /** As `parse`, but a cell that is no time is a gap. */
  readonly tryParse = (raw: string, line: number): number | undefined => {
    try {
      return this.parse(raw, line) ?? numberOrGap(raw);
    } catch {
      return NaN;
    }
  };

  #expect(value: number, cell: string, line: number): number {
    if (Number.isFinite(value)) return value;
    const like = this.form ? `a ${this.form}, as above` : "a number, 12:30:05.25 or 2026-01-31T12:30:05.25Z";
    throw lineError(this.file, line, `time: ${shown(cell)} is not a time; expected ${like}`);
  }

  #longNumber(high: number, low: number, fraction: number): number {
    if (!this.form) [this.form, this.#first, this.origin] = ["long number", [high, low], high * 1e4 + low];
    return (high - this.#first[0]) * 1e4 + (low - this.#first[1]) + fraction;
  }

  #clockTime(cell: string): number {
    const duration = DURATION.exec(cell);
    if (duration) {
      this.form ??= "clock time";
      return 3600 * Number(duration[1] ?? 0) + 60 * Number(duration[2]) + Number(duration[3]);
    }
    const parts = CLOCK.exec(cell);
    if (!parts) return NaN;
    const [, year, month, day, otherDate, hours, minutes, seconds, decimals = "", half, sign, zoneH, zoneM] = parts;
    // After a date, 12:30 is hours and minutes, which is too coarse for a log.
    if ((year ?? otherDate) && hours === undefined) return NaN;
    const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours ?? 0);
    const zone = sign ? Number(`${sign}1`) * (3600 * Number(zoneH) + 60 * Number(zoneM ?? 0)) : 0;
    const whole = 3600 * hour + 60 * Number(minutes) + Number(seconds) - zone;
    const fraction = Number(`0.${decimals}`);
    if (year) {
      const epoch = Date.UTC(Number(year), Number(month) - 1, Number(day)) / 1000 + whole;
      if (!this.form) [this.form, this.origin] = ["date", epoch];
      return this.form === "date" ? epoch - this.origin + fraction : NaN;
    }
    // A date such as 01/02/2026 can be read in two ways, so only its clock is used, and carried over midnight.
    const period = hours === undefined ? 3600 : DAY;
    if (whole < this.#clock.last - period / 2) this.#clock.carried += period;
    this.#clock.last = whole;
    this.form ??= "clock time";
    return this.form === "clock time" ? this.#clock.carried + whole + fraction : NaN;
  }
}

/** Epoch times in seconds, from 1995 to 2100. */
const EPOCH = [7.9e8, 4.1e9];
/** Samples that would be more seconds apart than this are not taken for epoch times, whatever their size. */
const MAX_EPOCH_STEP = 120;
const DECIMAL_UNITS = ["s", "ms", "us", "ns"] as const;
const SAMPLED = 2000;

export interface TimeReading {
  readonly unit: TimeUnit;
  readonly because: string;
  readonly warning?: string;
}

function lengthText(seconds: number): string {
  const [size, unit] = seconds >= 2 * DAY ? [DAY, "days"] : seconds >= 7200 ? [3600, "h"] : [1, "s"];
  return `${Number((seconds / size).toPrecision(3))} ${unit}`;
}

/** The unit of times that state none. `times` are one craft's, in order, as offsets from `origin`. */
export function inferTimeUnit(times: Float64Array, origin: number, tool: Tool | undefined): TimeReading {
  const opening = times.subarray(0, SAMPLED);
  const step = quantile(opening.map((time, i) => time - opening[i - 1]).filter(Boolean), 0.5) ?? 0;
  const epoch = DECIMAL_UNITS.find((unit) => {
    const start = (origin + times[0]) / PER_SECOND[unit];
    return start > EPOCH[0] && start < EPOCH[1] && step / PER_SECOND[unit] <= MAX_EPOCH_STEP;
  });
  if (epoch) return { unit: epoch, because: "by its size, which is that of a time since 1970" };
  // Times with decimals, or at over 2 kHz, have been converted since the tool wrote them.
  const asWritten = (unit: TimeUnit): boolean => opening.every(Number.isInteger) && step >= PER_SECOND[unit] / 2000;
  if (tool?.time && (tool.time === "s" || asWritten(tool.time))) {
    return { unit: tool.time, because: `as ${tool.name} writes it` };
  }
  if (step < 1) return { unit: "s", because: "assumed, as its steps are less than 1" };
  const span = times[times.length - 1] - times[0];
  const lengths = DECIMAL_UNITS.map((unit) => `${lengthText(span / PER_SECOND[unit])} if it is in ${unit}`);
  const warning = `nothing says what unit the time is in, so it was read as seconds. The log lasts ${lengths.join(", ")}. Set the time's unit (--time-unit), or head its column as in "time (ms)"`;
  return { unit: "s", because: "assumed", warning };
}
