import { vec, type Vec3 } from "../math/vec3.js";

/** A vector for each sample, as a column for each component. */
export type Series = readonly [x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number>];

/** Samples of a craft, in the order of time, which never runs backwards. Any axes will do, of either hand. */
export interface Log {
  /** Its name, where one file has several craft. */
  readonly vehicle?: string;
  /** The time, in seconds, that `time` counts from. 0 by default. */
  readonly origin?: number;
  /** Seconds. */
  readonly time: ArrayLike<number>;
  /** Without it there is no speed, and `forward` must be given. */
  readonly position?: Series;
  /** Where the nose points, at any length. Without it, the direction of travel stands in. */
  readonly forward?: Series;
  readonly up?: Series;
  /** A run of samples with one label is a phase. */
  readonly phase?: readonly string[];
  /** Each sample's line in its file, for warnings. */
  readonly lines?: ArrayLike<number>;
  /** The unit of position, if the file states one. */
  readonly unit?: string;
  /** The samples that follow a jump which is no motion, such as an estimator's reset. No window spans one. */
  readonly jumps?: ReadonlySet<number>;
  /** The first and last times of all its rows, with those that could not be measured. */
  readonly extent?: readonly [first: number, last: number];
  /** How far its positions may wander while it stands still, as a GPS receiver's do, in their own unit. */
  readonly wander?: number;
  /** The figures that something else in its file contradicts. They are not given. */
  readonly denied?: ReadonlySet<Rate>;
}

export const RATES = ["speed", "turnRate", "rollRate"] as const;
export type Rate = (typeof RATES)[number];

/** Samples `first` to `last`, both included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

export function vectorAt(series: Series, i: number): Vec3 {
  return vec(series[0][i], series[1][i], series[2][i]);
}

/** Cuts a span before each sample for which `startsAnew` holds. */
export function split({ first, last }: Span, startsAnew: (i: number) => boolean): Span[] {
  const spans: Span[] = [];
  for (let from = first, i = first + 1; i <= last + 1; i++) {
    if (i <= last && !startsAnew(i)) continue;
    spans.push({ first: from, last: i - 1 });
    from = i;
  }
  return spans;
}
