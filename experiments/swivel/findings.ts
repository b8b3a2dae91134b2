import {
  type Cell,
  compareMeasures,
  compareValues,
  comparisonText,
  failureNote,
  isAsGood,
  isValue,
  type Judged,
  listed,
  type LiveRun,
  outOf,
  rangeText,
  type Row,
  sentences,
  valueText,
  type Yardstick,
} from "wrenchbench/findings";

export const RANGE = "ship.gimbals[*].range";
export const RATE = "ship.gimbals[*].rate";
export const [SHARED, EACH] = ["longinus-gimbal", "longinus-two-gimbals"];

export interface Measure extends Yardstick {
  /** The sweep's case, and its column. */
  readonly manoeuvre: string;
  readonly column: string;
  readonly label: string;
  readonly unit: string;
  readonly digits: number;
}

const speed = { unit: "m/s", digits: 1, margin: 1, share: 0.05 };

/** Everything that the page shows of a ship. Two values within `margin` or `share` count as the same. */
export const MEASURES: readonly Measure[] = [
  { ...speed, manoeuvre: "strafe", column: "gainRight", label: "Strafe: sideways speed", better: "higher" },
  { ...speed, manoeuvre: "strafe", column: "gainForward", label: "Strafe: forward drift", better: "smaller" },
  {
    manoeuvre: "strafe",
    column: "worstError",
    label: "Strafe: heading error",
    better: "lower",
    unit: "°",
    digits: 1,
    margin: 0.5,
    share: 0.05,
  },
  {
    manoeuvre: "turn",
    column: "alignTime",
    label: "Turn: time taken",
    better: "lower",
    unit: "s",
    digits: 2,
    margin: 0.02,
    share: 0.05,
  },
  { ...speed, manoeuvre: "burn", column: "gainForward", label: "Burn: forward speed", better: "higher" },
  { ...speed, manoeuvre: "burn", column: "gainRight", label: "Burn: sideways drift", better: "smaller" },
];
const [SIDEWAYS, DRIFT, ERROR, TURN, , SKEW] = MEASURES;

export const damageName = (lost: Cell): string => (lost === "none" ? "Intact" : `Without ${String(lost)}`);

/** A measure's value in the row that has these settings. */
export function read(run: LiveRun, { manoeuvre, column }: Measure, where: Row): Cell {
  return run.row({ ...where, case: manoeuvre })?.[column] ?? null;
}

/** Rounded first, so that what is left of a zero is not shown. */
export function shown(value: Cell, measure: Measure): string {
  return valueText(isValue(value) ? Number(value.toFixed(measure.digits)) : null, measure);
}

const valuesOf = (run: LiveRun, column: string): Cell[] => [...new Set(run.rows.map((row) => row[column]))];
const degrees = (angle: number): string => valueText(angle, { unit: "°" });
const lower = ({ label }: Measure): string => label.toLowerCase().replace(/(.*): (.*)/, "$2 in a $1");

type Compared = Measure & { readonly a: Cell; readonly b: Cell };

/** Every measure of the rows with settings `a` against those with `b`, in each of `states`. */
function judge(run: LiveRun, a: Row, b: Row, states: readonly Row[] = [{}]): Judged<Compared> {
  return compareMeasures(
    states.flatMap((state) =>
      MEASURES.map((m) => ({ ...m, a: read(run, m, { ...a, ...state }), b: read(run, m, { ...b, ...state }) })),
    ),
  );
}

/** "It is worse in X (3 m/s against 2 m/s) and Y (…)." */
function inWhich(way: "better" | "worse", judged: Judged<Compared>): string {
  const items = judged[way].map((m) => `${lower(m)} (${shown(m.a, m)} against ${shown(m.b, m)})`);
  return items.length > 0 ? `It is ${way} in ${listed(items)}.` : "";
}

function tally({ better, worse, same, unjudged }: Judged<Compared>): string {
  const total = better.length + worse.length + same.length + unjudged.length;
  return `better in ${outOf(better.length, total, "result")}, and worse in ${worse.length || "none"}`;
}

const lossesIn = (run: LiveRun): Row[] => valuesOf(run, "lost").flatMap((lost) => (lost === "none" ? [] : { lost }));

/** The gimballed ship against the same ship with its mains fixed. `run` is `swivel_mounts`. */
export function answer(run: LiveRun, range: number): { headline: string; detail: string } {
  if (run.rows.some(({ error }) => error !== null)) return { headline: "No answer.", detail: failureNote(run.rows) };
  const [swung, fixed] = [range, 0].map((value) => ({ ship: SHARED, [RANGE]: value }));
  const intact = judge(run, swung, fixed, [{ lost: "none" }]);
  return {
    headline: `With a swing of ±${degrees(range)}, the intact ship ${comparisonText(intact, "the fixed one")}.`,
    detail: sentences(
      inWhich("better", intact),
      inWhich("worse", intact),
      `Over its single losses, it is ${tally(judge(run, swung, fixed, lossesIn(run)))}.`,
    ),
  };
}

/** The least setting of `knob` from which a measure is as good as at its best. Null if the knob makes no difference. */
export function enough(run: LiveRun, knob: string, measure: Measure, lost: string): number | null {
  const settings = valuesOf(run, knob).map(Number);
  const values = settings.map((setting) => read(run, measure, { [knob]: setting, lost }));
  const isBest = values.map((value) => values.every((other) => !isValue(other) || isAsGood(value, other, measure)));
  return values.some(isValue) && isBest.includes(false) ? settings[isBest.indexOf(true)] : null;
}

/** What more range, or more rate, buys. `run` is `swivel_range` or `swivel_rate`. */
export function bought(run: LiveRun, knob: typeof RANGE | typeof RATE): string {
  const setting = (value: number): string =>
    knob === RANGE ? `±${degrees(value)}` : valueText(value, { unit: "°/s" });
  const most = Math.max(...valuesOf(run, knob).map(Number));
  const about = (subject: string, measure: Measure, lost: string): string => {
    const least = enough(run, knob, measure, lost);
    const values = valuesOf(run, knob).map((value) => read(run, measure, { [knob]: value, lost }));
    if (!values.some(isValue)) return `${subject} has no value at any setting.`;
    if (least === null) return `${subject} hardly changes.`;
    const best = shown(read(run, measure, { [knob]: least, lost }), measure);
    if (least === Number(run.rows[0][knob]))
      return `${subject} is already near its best (${best}) at ${setting(least)}, the least that was tried.`;
    if (least === most) return `${subject} is best (${best}) at ${setting(most)}, the most that was tried.`;
    return `${subject} first comes near its best at ${setting(least)} (${best}).`;
  };
  return sentences(
    about("The intact ship's sideways speed", SIDEWAYS, "none"),
    about("Its forward drift", DRIFT, "none"),
    about("Its time to turn", TURN, "none"),
    about("Without Th.CCW, the heading error", ERROR, "Th.CCW"),
    failureNote(run.rows),
  );
}

/** One angle for both mains against one each. `run` is `swivel_mounts`. */
export function sharing(run: LiveRun, range: number): string {
  const [shared, each] = [SHARED, EACH].map((ship) => ({ ship, [RANGE]: range }));
  const intact = judge(run, shared, each, [{ lost: "none" }]);
  return sentences(
    `Intact, the ship with one shared angle ${comparisonText(intact, "the ship with two")}.`,
    inWhich("better", intact),
    inWhich("worse", intact),
    `Over its single losses, it is ${tally(judge(run, shared, each, lossesIn(run)))}.`,
  );
}

/** Seven jams, evenly across the range. */
export function jams(range: number): string[] {
  return [
    ...new Set([-3, -2, -1, 0, 1, 2, 3].map((k) => `mains:${k * k === 9 ? (k / 3) * range : (k * range) / 3 + 0}`)),
  ];
}

export const jamAngle = ({ stuck }: Row): number => Number(String(stuck).split(":")[1]);

/** A gimbal jammed at 0° is a fixed mount, so that is what the other jams are held to. `run` is `swivel_jam`. */
export function jammed(run: LiveRun): string {
  const offCentre = valuesOf(run, "stuck").filter((stuck) => jamAngle({ stuck }) !== 0);
  if (offCentre.length === 0) return "A gimbal with no range is a fixed mount, and cannot jam.";
  const [told, untold] = valuesOf(run, "detect");
  const fixed = { stuck: "mains:0", detect: told };
  const about = (detect: Cell): string => {
    const states = offCentre.map((stuck) => ({ stuck, detect }));
    const worse = states.filter((state) => judge(run, state, fixed).worse.length > 0);
    const skews = states
      .map((state) => read(run, SKEW, state))
      .map((value) => (isValue(value) ? Math.abs(value) : null));
    return `${outOf(worse.length, states.length, "jam")} off centre leave the ship worse in some way than fixed mains, and a straight burn drifts sideways by ${rangeText(skews, SKEW)}.`;
  };
  return sentences(
    `If the controller is told at once, ${about(told)}`,
    `If it is never told, ${about(untold)}`,
    failureNote(run.rows),
  );
}

export interface Runs {
  readonly mounts: LiveRun;
  readonly ranges: LiveRun;
  readonly rates: LiveRun;
  readonly jam: LiveRun;
}

/** What a designer should take from the four sweeps, a point for each. */
export function advice({ mounts, ranges, rates, jam }: Runs, range: number): string[] {
  if ([mounts, ranges, rates, jam].some((run) => run.rows.some(({ error }) => error !== null))) {
    return ["Some flights failed, so there is no advice for these settings."];
  }
  const states = valuesOf(mounts, "lost").map((lost) => ({ lost }));
  const [swung, fixed, each] = [
    { ship: SHARED, [RANGE]: range },
    { ship: SHARED, [RANGE]: 0 },
    { ship: EACH, [RANGE]: range },
  ];
  const gimbal = judge(mounts, swung, fixed, states);
  if (gimbal.better.length === 0)
    return ["With these settings a gimbal improves none of the results. Leave the mains fixed."];

  const names = (measures: readonly Measure[]): string => listed([...new Set(measures.map(lower))]);
  const [forHeading, forStrafe] = [enough(ranges, RANGE, ERROR, "Th.CCW"), enough(ranges, RANGE, SIDEWAYS, "none")];
  const rate = enough(rates, RATE, SIDEWAYS, "none");
  const second = judge(mounts, each, swung, states);
  const skewOf = (stuck: Cell): Cell => read(jam, SKEW, { stuck, detect: 0 });
  const skews = valuesOf(jam, "stuck").some(
    (stuck) => compareValues(skewOf(stuck), skewOf("mains:0"), SKEW) === "worse",
  );
  return [
    sentences(
      `Intact or damaged, swivelling can improve ${names(gimbal.better)}.`,
      gimbal.worse.length > 0 ? `It can worsen ${names(gimbal.worse)}.` : "It worsens none of these results.",
    ),
    sentences(
      forHeading
        ? `To hold the heading without Th.CCW as well as any range does, ±${degrees(forHeading)} is enough.`
        : "",
      forStrafe ? `Nearly the most sideways speed takes ±${degrees(forStrafe)}.` : "",
    ),
    rate === null
      ? "The rate makes little difference to the strafe."
      : `At ±${degrees(range)}, a swing faster than ${valueText(rate, { unit: "°/s" })} adds little to the strafe, among the rates tried.`,
    second.better.length === 0
      ? "One gimbal for both mains is enough: a second improves none of these results."
      : `A gimbal for each main is ${tally(second)}. Fit the second only if you need its gain in ${names(second.better)}.`,
    skews
      ? "A jam off centre skews a straight burn, even once the controller knows. If gimbals can be hit, have them spring back to centre, which leaves the fixed ship."
      : "A jam that the controller knows of does not skew a straight burn.",
  ].filter(Boolean);
}
