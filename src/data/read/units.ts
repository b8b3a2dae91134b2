/** Units as people spell them. */

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/[\s^·*]/g, ""],
  [/deg(ree)?s?/g, "°"],
  [/radians?|rads$/g, "rad"],
  [/sec(ond)?s?/g, "s"],
  [/minutes?|mins/g, "min"],
  [/hours?|hrs?/g, "h"],
  [/met(er|re)s?/g, "m"],
  [/feet|foot/g, "ft"],
  [/^millis$/, "ms"],
  [/kilo/g, "k"],
  [/centi/g, "c"],
  [/milli/g, "m"],
  [/^(micro|nano)s?$/, "$1s"],
  [/micro|μ/g, "u"],
  [/nano/g, "n"],
];

/** One spelling for `deg/sec` and `°/s`. Letter case counts only where it tells milli from mega. */
export function foldUnit(unit: string): string {
  const lower = unit.replace(/^M(?=[NWJP])/, "mega").toLowerCase();
  return SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), lower.replace("º", "°").normalize("NFKC"));
}

/** How many of each unit make a second. */
export const PER_SECOND = { s: 1, ms: 1e3, us: 1e6, ns: 1e9, min: 1 / 60, h: 1 / 3600 } as const;
/** Metres in each unit. */
export const METRES = { m: 1, km: 1000, cm: 0.01, mm: 0.001, ft: 0.3048, yd: 0.9144, mi: 1609.344, nmi: 1852 } as const;
/** Radians in each unit. */
export const RADIANS = { "°": Math.PI / 180, rad: 1, "c°": Math.PI / 18_000 } as const;

/** The key of `units` that `typed` spells, if any. */
export function unitIn<U extends string>(units: Readonly<Record<U, number>>, typed: string): U | undefined {
  const folded = foldUnit(typed);
  return Object.hasOwn(units, folded) ? (folded as U) : undefined;
}

const FACTOR = String.raw`(?:mega|[kcmun])?(?:newtons?|rad|rpm|min|hz|pa|ft|lbf?|in|kts?|mph|[nmsgwjvah°%])(?:-?\d)?`;
const UNIT = new RegExp(`^(?:1/)?${FACTOR}(?:[./-]?${FACTOR}){0,3}$`);

/** Whether a cell is a common unit, or a product or quotient of some: `Nm`, `kN·m`, `rad/s²`. */
export function isUnit(cell: string): boolean {
  return UNIT.test(foldUnit(cell));
}
