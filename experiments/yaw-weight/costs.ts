/** The search for what a high yaw weight costs. */
import { from, op } from "arquero";
import { greatest, groups } from "d3";
import type { Row } from "wrenchbench/findings";
import { conditionKey } from "./fleet.js";

/** Something that a high weight might make worse. */
export interface Measure {
  /** In lower case, for the middle of a sentence. */
  readonly label: string;
  readonly unit: string;
  readonly digits: number;
  readonly better: "higher" | "lower";
  /** A change smaller than this is too small to notice, whatever its share. */
  readonly noticeable: number;
  readonly sweep: "costs" | "chatter";
  readonly case: string;
  value(row: Row): number | null;
}

const column = (name: string) => (row: Row) => row[name] as number | null;
/** A turn that never ends has no speed or energy to compare. */
const onceTurned = (name: string) => (row: Row) => (row.alignTime === null ? null : (row[name] as number));

const speed = { unit: "m/s", digits: 1, noticeable: 1, sweep: "costs" } as const;
const time = {
  unit: "s",
  digits: 2,
  noticeable: 0.05,
  better: "lower",
  sweep: "costs",
  value: column("alignTime"),
} as const;
const chatter = { unit: "", digits: 1, noticeable: 0.5, better: "lower", sweep: "chatter" } as const;

export const COST_MEASURES: readonly Measure[] = [
  { ...speed, label: "sideways speed from a strafe", better: "higher", case: "strafe", value: column("gainRight") },
  {
    ...speed,
    label: "forward thrust as a turn begins",
    unit: "m/s²",
    better: "higher",
    case: "turn at full thrust",
    value: (row) => (row.gainForward === null ? null : Number(row.gainForward) / Number(row.dt)),
  },
  { ...time, label: "time for a 90° turn", case: "turn" },
  { ...speed, label: "unwanted speed after a turn", better: "lower", case: "turn", value: onceTurned("speed") },
  {
    label: "energy for a turn",
    unit: "MJ",
    digits: 2,
    noticeable: 0.1,
    better: "lower",
    sweep: "costs",
    case: "turn",
    value: onceTurned("energy"),
  },
  { ...chatter, label: "throttle travel in a turn", case: "turn", value: column("travel") },
  { ...chatter, label: "throttle travel with a shaky aim", case: "shaky aim", value: column("travel") },
  {
    ...chatter,
    label: "throttle reversals with a shaky aim",
    noticeable: 2,
    case: "shaky aim",
    value: column("reversals"),
  },
  {
    ...speed,
    label: "sideways speed on 1 MW of power",
    better: "higher",
    case: "strafe on 1 MW",
    value: column("gainRight"),
  },
  { ...time, label: "time for a 90° turn on 1 MW", case: "turn on 1 MW" },
];

/** A change counts as a cost if it is noticeable, and at least this share of the value at the lowest weight. */
export const MIN_COST = 0.05;

/** A measure's value at one weight. */
export interface Point {
  readonly w: number;
  readonly value: number;
}

export interface Cost {
  readonly measure: Measure;
  /** The mean over the conditions that have a value at every weight, from the lowest weight to the highest. */
  readonly mean: readonly Point[];
  /** The condition that loses most between those two weights. Undefined if none loses enough to count. */
  readonly hardest?: { readonly first: Row; readonly points: readonly Point[] };
  /** Whether the weight changes the measure in any condition. */
  readonly varies: boolean;
  /** How many conditions lack a value at some weight, as when a turn never ends. They are in neither of the above. */
  readonly leftOut: number;
  /** The first flight of each of those that has a value at the lowest weight and none at the highest. */
  readonly lost: readonly Row[];
}

function costOf(measure: Measure, rows: readonly Row[]): Cost {
  const flights = rows.filter((row) => row.case === measure.case);
  const conditions = groups(flights, conditionKey).map(([, each]) => ({
    first: each[0],
    points: each.map((row) => ({ w: Number(row.w), value: measure.value(row) })),
  }));
  const whole = conditions.filter(({ points }) => points.every(({ value }) => value !== null)) as NonNullable<
    Cost["hardest"]
  >[];
  const loss = ({ points }: (typeof whole)[number]): number =>
    (points[points.length - 1].value - points[0].value) * (measure.better === "lower" ? 1 : -1);
  const counts = (each: (typeof whole)[number]): boolean =>
    loss(each) >= Math.max(measure.noticeable, MIN_COST * Math.abs(each.points[0].value));
  const mean = from(
    whole.flatMap(({ points }) => points),
    ["w", "value"],
  )
    .groupby("w")
    .rollup({ value: op.mean("value") });
  return {
    measure,
    mean: mean.objects() as Point[],
    hardest: greatest(whole.filter(counts), loss),
    varies: conditions.some(({ points }) => points.some(({ value }) => value !== points[0].value)),
    leftOut: conditions.length - whole.length,
    lost: conditions
      .filter(({ points }) => points[0].value !== null && points.at(-1)?.value === null)
      .map(({ first }) => first),
  };
}

/** The rows of each sweep must run through the weights in rising order. */
export function costsOf(sweeps: Readonly<Record<Measure["sweep"], readonly Row[]>>): Cost[] {
  return COST_MEASURES.map((measure) => costOf(measure, sweeps[measure.sweep]));
}

/** The change from one point to another, as a share of the first. Null where that is 0, or either is missing. */
export function change(start?: Point, end?: Point): number | null {
  return start && end && start.value !== 0 ? (end.value - start.value) / Math.abs(start.value) : null;
}
