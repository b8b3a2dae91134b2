/** The published measurements, set beside the law. Speeds are in world units a second unless they say "display". */
import * as aq from "arquero";
import { greatest, max, mean, median, scaleLinear, sort } from "d3";
import { listed, type LiveRun, meanInterval, type Row, valueText } from "wrenchbench/findings";

export const TABLES = [
  ...["law", "speeds", "windows", "display", "top_speeds", "steps", "accelerations"],
  ...["rates", "caps", "samples", "game_data"],
] as const;

/** The rows of each published table, by its name without `fighter_`. */
export type Published = Readonly<Record<(typeof TABLES)[number], readonly Row[]>>;

export function readPublished(published: (name: string) => { rows: readonly Row[] }): Published {
  return Object.fromEntries(TABLES.map((name) => [name, published(`fighter_${name}`).rows])) as Published;
}

function fixed(value: unknown, digits: number): string {
  return valueText(typeof value === "number" && Number.isFinite(value) ? value : null, { digits });
}

/** How far a ratio is from 1, either way. */
function percentOff(ratio: number): string {
  return `${Math.round(Math.abs(100 * (ratio - 1)))}\u00a0%`;
}

/** The display speed on which the law settles, for a published row's `trigger` and `pull`. */
function lawSpeed(throttle: LiveRun, { trigger, pull }: Row): number {
  return Number(throttle.row({ case: trigger, [String(trigger).toLowerCase()]: pull })?.speed);
}

export interface Fit {
  readonly name: string;
  readonly factor: number;
  /** The ends of its 95 % confidence interval. */
  readonly low: number;
  readonly high: number;
  readonly count: number;
}

/** Fits world speed = factor × display speed. The scatter grows in step with speed, so the fit is the mean ratio. */
export function fitFactor(name: string, ratios: readonly number[]): Fit {
  const { low = NaN, high = NaN } = meanInterval(ratios) ?? {};
  return { name, factor: mean(ratios) ?? NaN, low, high, count: ratios.length };
}

/** The unit factor that each set of readings gives. The first is from both triggers, then the right, then the left. */
export function unitFactors(throttle: LiveRun, { speeds, windows, steps, display }: Published): Fit[] {
  const fit = (name: string, rows: readonly Row[]): Fit =>
    fitFactor(
      name,
      rows.map((row) => Number(row.speed) / Number(row.display ?? lawSpeed(throttle, row))),
    );
  const settled = steps
    .filter(({ second }) => Number(second) >= 2)
    .map(({ phase, speed }) => ({
      speed,
      trigger: phase === "LT" ? "LT" : "RT",
      pull: Number(phase === "LT" || phase === "RT"),
    }));
  return [
    fit("Both triggers' means", speeds),
    fit("Right trigger's windows", windows),
    fit(
      "Left trigger's means",
      speeds.filter(({ trigger }) => trigger === "LT"),
    ),
    fit("Five-phase flight, from 2 s in", settled),
    fit("Against the game's display", display),
  ];
}

/** The readings of the game's display, each with the `law`'s speed and the `ratio` of position to display. */
export function displayReadings(throttle: LiveRun, { display }: Published): Row[] {
  return display.map((row) => ({
    ...row,
    law: lawSpeed(throttle, row),
    ratio: Number(row.speed) / Number(row.display),
  }));
}

export interface Rate extends Row {
  readonly axis: string;
  readonly pace: string;
  readonly settling: string;
  readonly rate: number;
  /** The law's limit, and the rate's share of it. Null for the one reading between the lowest and the top speed. */
  readonly cap: number | null;
  readonly ratio: number | null;
  readonly displaySpeed: number;
}

/** Each published turn rate, with the law's limit at its speed. `factor` is the unit factor. */
export function measuredRates({ rates, caps, law: [law] }: Published, factor: number): Rate[] {
  const paces: Row = { slow: law.lowest, fast: law.top };
  return aq
    .from([...rates])
    .join_left(
      aq.from([...caps]).rename({ rate: "cap" }),
      [
        ["axis", "pace"],
        ["axis", "pace"],
      ],
      [aq.all(), "cap"],
    )
    .derive({
      cap: aq.escape((row: Rate) => row.cap ?? null),
      ratio: aq.escape((row: Rate) => (row.cap ? row.rate / row.cap : null)),
      displaySpeed: aq.escape((row: Rate) => paces[row.pace] ?? Number(row.speed) / factor),
    })
    .objects() as Rate[];
}

function after(settling: string, rates: readonly Rate[]): Rate[] {
  return rates.filter((row) => row.settling === settling && row.cap !== null);
}

const PACES: Readonly<Record<string, string>> = { slow: "the lowest speed", fast: "top speed" };

/** "roll at top speed". */
export function rateName({ axis, pace }: Row): string {
  return `${String(axis).replace("-", " ")} at ${PACES[String(pace)]}`;
}

/** The figures of the page's answer. */
export function answer([both, right, left]: readonly Fit[], rates: readonly Rate[]): Record<string, string | number> {
  const settled = after("long", rates);
  const miss = ({ ratio }: Rate): number => Math.abs(Number(ratio) - 1);
  const worst = greatest(settled, miss) as Rate;
  return {
    factor: fixed(both.factor, 2),
    interval: `${fixed(both.low, 2)} to ${fixed(both.high, 2)}`,
    right: fixed(right.factor, 2),
    left: fixed(left.factor, 2),
    agreeing: `${settled.length - 1} of the ${settled.length}`,
    within: percentOff(
      1 +
        (max(
          settled.filter((row) => row !== worst),
          miss,
        ) ?? 0),
    ),
    worst: rateName(worst),
    worstBy: `${percentOff(Number(worst.ratio))} ${Number(worst.ratio) > 1 ? "over" : "under"}`,
  };
}

/** What our copy of the five-phase flight reads, from the run of `fighter_steps`. Accelerations are in display units. */
export function accelerationReadings({ rows }: LiveRun, { steps }: Published): Record<string, string> {
  const windows = aq
    .from(rows)
    .groupby("leg", "second")
    .rollup({ speed: aq.op.mean("speed") })
    .objects() as Row[];
  const speedIn = (from: readonly Row[], leg: number, second: number): number =>
    Number(from.find((row) => row.leg === leg && row.second === second)?.speed);
  const change = (leg: number): string =>
    fixed(Math.abs(speedIn(windows, leg, 1) - speedIn(windows, leg, 0)) / Number(rows[0].unitFactor), 0);
  return {
    up: change(2),
    down: change(3),
    ourFirst: fixed(speedIn(windows, 2, 0), 0),
    publishedFirst: fixed(speedIn(steps, 2, 0), 0),
  };
}

/** The one reading between the lowest and the top speed, and what each rule for the limits predicts there. */
export function middleReading(turns: LiveRun, rates: readonly Rate[]): Record<string, unknown> {
  const { axis, rate, speed, displaySpeed } = rates.find(({ cap }) => cap === null) as Rate;
  const [blend, jump] = ["blend", "switch"].map((rule) => {
    const rows = sort(
      turns.rows.filter((row) => row.axis === axis && row.caps === rule),
      (row) => row.speed,
    );
    return scaleLinear(
      rows.map((row) => Number(row.speed)),
      rows.map((row) => Number(row.rate)),
    )(displaySpeed);
  });
  const nearer = Math.abs(jump - rate) < Math.abs(blend - rate) ? "a jump" : "a gradual change";
  return { rate, speed, blend: fixed(blend, 1), jump: fixed(jump, 1), nearer };
}

/** The withdrawn claim of a fast clock: each published rate, with what our fighter logs with a true clock and with that one. */
export function clockClaim(
  settling: LiveRun,
  rates: readonly Rate[],
  { law: [law] }: Published,
): {
  clock: number;
  rows: Row[];
  shortRatio: string;
  pitchPublished: string;
  pitchClaimed: string;
  supporters: string;
} {
  const clock = max(settling.rows, (row) => Number(row.clock)) ?? 1;
  const logged = ({ axis, pace, settling: wait }: Rate, at: number): number => {
    const sameWait = (row: Row): boolean => (row.settle === law.longSettle) === (wait === "long");
    const row = settling.rows.find((r) => r.axis === axis && r.case === pace && r.clock === at && sameWait(r));
    return Number(row?.[axis === "roll" ? "rollRate" : "turnRate"]);
  };
  const [long, short] = ["long", "short"].map((wait) =>
    after(wait, rates).map((row) => ({ ...row, ours: logged(row, 1), claim: logged(row, clock) })),
  );
  const pitches = long.filter(({ axis }) => axis === "pitch-down");
  const supporting = long.filter(({ rate, ours, claim }) => Math.abs(claim - rate) < Math.abs(ours - rate));
  return {
    clock,
    rows: [...long, ...short],
    shortRatio: fixed(
      median(short, ({ ratio }) => ratio),
      2,
    ),
    pitchPublished: listed(pitches.map(({ rate }) => String(rate))),
    pitchClaimed: listed(pitches.map(({ claim }) => fixed(claim, 1))),
    supporters: listed(supporting.map(rateName)) || "none",
  };
}

/** The size of each pitfall, from the run of `fighter_traps`. */
export function pitfalls(traps: LiveRun): Record<string, unknown> {
  const [stale, curve, hasty, roll] = ["stale", "curve", "hasty", "roll"].map(
    (name) => traps.row({ case: name }) as Row,
  );
  const scatter = (row: Row): string => percentOff(1 + Number(row.speedSpread) / Number(row.speed));
  return {
    stepScatter: scatter(stale),
    windowScatter: scatter(roll),
    window: traps.text("window", roll),
    cornerCut: percentOff(Number(curve.chordSpeed) / Number(curve.speed)),
    hastySeconds: traps.text("seconds", hasty),
    hastyRate: traps.text("turnRate", hasty),
    settledRate: traps.text("lawRate", hasty),
    noseRate: traps.text("turnRate", roll),
    upRate: traps.text("rollRate", roll),
  };
}

/** What one logged flight reads, beside the law. `read` is its result, and `axis` the one that the stick is held on. */
export function logReading(read: Row, axis: string): string {
  if (typeof read.speed !== "number") return "This log is too short or too sparse to give a speed.";
  const spread = read.speedSpread === null ? "" : ` ± ${fixed(read.speedSpread, 0)}`;
  const speeds = `This log reads a speed of ${fixed(read.speed, 0)}${spread} along the path, or ${fixed(read.chordSpeed, 0)} in a straight line, where the law settles on ${fixed(read.lawSpeed, 0)}.`;
  const kind = axis === "roll" ? "roll" : "turn";
  const [rate, law] = [read[`${kind}Rate`], read.lawRate].map((value) => valueText(value, { unit: "°/s", digits: 1 }));
  const rates = axis === "none" ? "" : ` It reads a ${kind} rate of ${rate}, where the law settles on ${law}.`;
  return `${speeds}${rates} Of its samples, ${Math.round(100 * Number(read.repeats))}\u00a0% repeat the one before.`;
}
