/** The colour channel: a colour for each value, and the key to them. */
import { interpolateSinebow, interpolateViridis, quantize } from "d3";
import { InputError } from "../../sim/probe/input-error.js";
import { type Key, type LegendItem, NAMED_COLORS, SERIES_COLORS } from "./key.js";
import type { Scale } from "./scale.js";

export const MAX_COLORS = 24;
const [ORANGE, BLUE] = [NAMED_COLORS.mixer, NAMED_COLORS.allocator];
const PALETTE = [BLUE, ORANGE, ...SERIES_COLORS.slice(0, 4), SERIES_COLORS[5], "#5cb8e6"];
const RAMP_STEPS = 48;

export interface Paint {
  of(value: number): string;
  readonly key?: Key;
}

export const ONE_COLOR: Paint = { of: () => BLUE };

/** Viridis. Lines and dots do without its ends, which are lost on a dark page and on a light one. */
const shade = (share: number, isWhole: boolean): string => interpolateViridis(isWhole ? share : 0.14 + 0.76 * share);

/** The mixer is orange and the allocator blue in every figure. */
function colorsOf(names: readonly string[], isOrdered: boolean): string[] {
  if (isOrdered && names.length > 2) return quantize((share) => shade(share, false), names.length);
  const own = names.map((name) =>
    /(^|=)mixer$/.test(name) ? ORANGE : /(^|=)allocator$/.test(name) ? BLUE : undefined,
  );
  const spare = own.some(Boolean) ? PALETTE.slice(2) : [...PALETTE];
  const colors = own.map((color, i) => (color && own.indexOf(color) === i ? color : spare.shift()));
  if (colors.every((color) => color !== undefined)) return colors;
  // Steps of the golden ratio keep neighbours apart.
  return names.map((_, i) => interpolateSinebow(0.6 + i * 0.618034));
}

export function categoryPaint(name: string, scale: Scale, isOrdered: boolean, mark: LegendItem["mark"]): Paint {
  const names = scale.names ?? [];
  if (names.length > MAX_COLORS) {
    throw new InputError(
      `${name} has ${names.length.toLocaleString("en")} values, and a figure has at most ${MAX_COLORS} colours; filter them, or put ${name} on an axis`,
    );
  }
  const colors = colorsOf(names, isOrdered);
  const items = names.map((label, i) => ({ label, color: colors[i], mark }));
  return { of: (code) => colors[code], key: { label: scale.label, items } };
}

export function rampPaint(scale: Scale, isWhole: boolean): Paint {
  const share = (place: number): number => (place - scale.low) / (scale.high - scale.low);
  const colors = quantize((at) => shade(at, isWhole), RAMP_STEPS);
  const ticks = scale.ticks(4).map(({ at, text }) => ({ at: share(at), text }));
  return { of: (value) => shade(share(scale.place(value)), isWhole), key: { label: scale.label, colors, ticks } };
}
