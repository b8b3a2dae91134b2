/** Every number and verdict in the page's prose. */
import { groups, max, sort } from "d3";
import {
  bestOf,
  counted,
  failureNote,
  listed,
  outOf,
  type Row,
  sentences,
  type Span,
  spansText,
  spansWhere,
  valueText,
} from "wrenchbench/findings";
import { change, type Cost, type Measure, MIN_COST, type Point } from "./costs.js";
import { flyable, holdable, talliesOf, type Tally, unflyableNote, weightMatters } from "./fleet.js";
import { faultsOf, type Handling, type Limits, spansMeeting } from "./limits.js";
import { hullName, keepsHeading, type NameOf, outcomeOf, rateText, settingText, type StrafeLimits } from "./strafe.js";

/** One of the ruling's options. */
export interface Option extends Row {
  option: string;
  w: number;
}

const angle = (value: Row[string]): string => valueText(value, { unit: "°", digits: 1 });
const speed = (value: Row[string]): string => valueText(value, { unit: "m/s", digits: 1 });
const percent = (share: number): string => valueText(100 * share, { unit: "%", digits: 0 });
const weightsText = (spans: readonly Span[]): string => `w = ${spansText(spans)}`;

const NO_BEST = "The weight changes none of these flights, so no weight is better than another.";

/** Whether the weight changes any of these strafes. */
export const strafesVary = (rows: readonly Row[]): boolean => weightMatters(rows, ["worstError", "gainRight", "error"]);

export function optionsOf(published: readonly Row[]): Option[] {
  return sort(published.filter(({ option }) => option) as Option[], ({ option }) => option);
}

function optionsIn(spans: readonly Span[], options: readonly Option[]): string {
  const inside = options
    .filter(({ w }) => spans.some(([from, to]) => from <= w && w <= to))
    .map(({ option }) => option);
  return inside.length === 0 ? "none of the options" : `option${inside.length > 1 ? "s" : ""} ${listed(inside)}`;
}

/** What each option counts, the highest count, and the weights that reach it. */
function standing(
  tallies: readonly Tally[],
  key: "headingKept" | "held",
  options: readonly Option[],
): { counts: string; most: number; spans: Span[]; matters: boolean } {
  const { items, matters } = bestOf(tallies, (tally) => tally[key], { better: "higher" });
  const most = items[0][key];
  const countAt = (w: number): number | undefined => tallies.find((tally) => tally.w === w)?.[key];
  return {
    counts: listed(options.map(({ option, w }) => `${countAt(w)} under ${option} (w = ${w})`)),
    most,
    matters,
    spans: spansWhere(
      tallies,
      ({ w }) => w,
      (tally) => tally[key] === most,
    ),
  };
}

/** Where the fleet keeps its heading. These are the counts that `choose` gives for that one requirement. */
export function headingAnswer(all: readonly Row[], limits: StrafeLimits, options: readonly Option[]): string {
  const rows = flyable(all);
  if (rows.length === 0) return `It cannot be said. ${failureNote(all)}`;
  const tallies = talliesOf(rows, limits);
  const [{ conditions }, { counts, most, spans, matters }] = [tallies[0], standing(tallies, "headingKept", options)];
  if (!matters) {
    const kept = `a one-second strafe keeps its heading within ${limits.error}° in ${outOf(most, conditions, "condition")}.`;
    return sentences(
      strafesVary(rows) ? `At every weight tried, ${kept}` : `${NO_BEST} At any, ${kept}`,
      unflyableNote(all),
    );
  }
  const where = `${weightsText(spans)}, which includes ${optionsIn(spans, options)}`;
  return sentences(
    `Out of ${counted(conditions, "condition")}, the number in which a one-second strafe keeps its heading within ${limits.error}° is ${counts}.`,
    most === conditions && `It keeps its heading in every one at ${where}.`,
    most < conditions && `No weight tried keeps it in all. The most is ${most}, at ${where}.`,
    unflyableNote(all),
  );
}

/** Where the fleet both keeps its heading and moves. */
export function strafeAnswer(
  all: readonly Row[],
  limits: StrafeLimits,
  options: readonly Option[],
  nameOf: NameOf,
): string {
  const rows = flyable(all);
  const [tallies, possible] = [talliesOf(rows, limits), holdable(rows, limits)];
  const gain = valueText(limits.gain, { unit: "m/s" });
  if (possible.length === 0)
    return `No weight tried both keeps the heading and gains ${gain} sideways, in any condition.`;
  const hopeless = tallies[0].conditions - possible.length;
  const { counts, most, spans, matters } = standing(tallies, "held", options);
  const does = `keeps its heading and also gains at least ${gain} sideways`;
  if (!strafesVary(rows))
    return `Whatever the weight, it ${does} in ${outOf(most, tallies[0].conditions, "condition")}.`;
  // Of the weights that keep the most headings, those that hold the most strafes.
  const steadiest = bestOf(tallies, (tally) => tally.headingKept, { better: "higher" }).items;
  const best = bestOf(steadiest, (tally) => tally.held, { better: "higher" });
  const [{ w }] = best.items;
  const missed = possible.flat().filter((row) => row.w === w && outcomeOf(row, limits) !== "held");
  const names = [...new Set(missed.map((row) => `the ${hullName(row, nameOf)}`))];
  const bestSpans = spansWhere(
    tallies,
    (tally) => tally.w,
    (tally) => best.items.includes(tally),
  );
  return sentences(
    matters
      ? `The number of conditions in which it ${does} is ${counts}. The most is ${most}, at ${weightsText(spans)}.`
      : `At every weight tried, it ${does} in ${outOf(most, tallies[0].conditions, "condition")}.`,
    hopeless > 0 &&
      `In ${counted(hopeless, "condition")} no weight tried does both, so the choice of weight cannot help there.`,
    missed.length > 0
      ? `The two aims conflict: w = ${w} keeps as many headings as any, but gives up ${counted(missed.length, "strafe")} that another weight holds, by ${listed(names)}.`
      : best.items.length < tallies.length &&
          `${weightsText(bestSpans)} keeps the most headings, and holds every strafe that any weight holds.`,
  );
}

/** What happened in one strafe, to follow its weight. */
export function flightText(row: Row, limits: StrafeLimits): string {
  const figures = `${angle(row.worstError)} off at worst, ${speed(row.gainRight)} sideways`;
  const verdicts = { held: "holds the strafe", still: "strafes too weakly", strays: "strays" };
  const outcome = outcomeOf(row, limits);
  return outcome === "failed" ? `could not be flown: ${row.error}` : `${verdicts[outcome]} (${figures})`;
}

export function replayText(row: Row, better: Row | undefined, limits: StrafeLimits, nameOf: NameOf): string {
  return sentences(
    `At w = ${row.w}, the ${hullName(row, nameOf)} ${flightText(row, limits)}, with ${settingText(row)}.`,
    better
      ? `At w = ${better.w} it ${flightText(better, limits)}.`
      : {
          held: "",
          failed: "",
          strays: "No weight tried keeps its heading.",
          still: "No weight tried holds the strafe.",
        }[outcomeOf(row, limits)],
  );
}

export function yourWeightText(rows: readonly Row[], limits: StrafeLimits): string {
  if (flyable(rows).length === 0) return `At your w = ${rows[0].w}, ${failureNote(rows)}`;
  const [{ w, conditions, headingKept, held }] = talliesOf(flyable(rows), limits);
  const counts = `keeps its heading in ${headingKept} of ${counted(conditions, "condition")}, and holds the strafe in ${held}`;
  return sentences(`At your w = ${w}, the ticked fleet ${counts}.`, unflyableNote(rows));
}

/** "30.2 → 0.1 m/s". */
export function changeText(points: readonly Point[], { unit, digits }: Measure): string {
  if (points.length === 0) return "no values";
  return `${valueText(points[0].value, { digits })} → ${valueText(points.at(-1)?.value, { unit, digits })}`;
}

/** "+12 %". */
export function shareText(points: readonly Point[]): string {
  const share = change(points[0], points.at(-1));
  if (share === null) return "";
  return Math.abs(share) < 0.005 ? "0\u00a0%" : (share > 0 ? "+" : "") + percent(share);
}

/** The condition that a high weight hurts most, with any that stop having a value at all. */
export function hardestText({ hardest, lost, measure }: Cost, nameOf: NameOf): string {
  const where = (row: Row): string => `${hullName(row, nameOf)} at ${settingText(row).replace(", engine physics", "")}`;
  // A strafe may have owed its speed to a wandering nose.
  const straying = ({ moveX, worstError, w }: Row): string =>
    moveX ? ` (at w = ${w}, its nose is ${angle(worstError)} off)` : "";
  const others = lost.length > 1 ? ` and ${lost.length - 1} more` : "";
  const parts = [
    hardest && `${where(hardest.first)}: ${changeText(hardest.points, measure)}${straying(hardest.first)}`,
    lost.length > 0 && `${where(lost[0])}${others}: no longer finishes`,
  ];
  return parts.filter(Boolean).join(". ") || "None found";
}

/** `rows` are the flights behind the costs, any of which may have failed. */
export function costAnswer(costs: readonly Cost[], rows: readonly Row[]): string {
  const measured = costs.filter(({ mean }) => mean.length > 0);
  if (measured.length === 0)
    return sentences("None of these flights gave a value, so the cost is unknown.", failureNote(rows));
  if (!costs.some(({ varies }) => varies)) return sentences(NO_BEST, failureNote(rows));
  const weights = measured[0].mean.map(({ w }) => w);
  const labels = (some: readonly Cost[]): string => listed(some.map(({ measure }) => measure.label));
  const worsening = ({ mean, measure }: Cost): number =>
    (change(mean[0], mean.at(-1)) ?? 0) * (measure.better === "lower" ? 1 : -1);
  const general = measured.filter((cost) => cost.hardest && worsening(cost) >= MIN_COST);
  const local = costs.filter((cost) => (cost.hardest || cost.lost.length > 0) && !general.includes(cost));
  const rest = measured.filter((cost) => !general.includes(cost) && !local.includes(cost));
  const [slight, free] = [true, false].map((is) => rest.filter((cost) => worsening(cost) >= MIN_COST === is));
  const unmeasured = costs.filter((cost) => !measured.includes(cost) && !local.includes(cost));
  const moved = measured.filter(({ mean }) => mean.at(-2)?.value !== mean.at(-1)?.value);
  const late = moved.map(({ mean }) => change(mean.at(-2), mean.at(-1)));
  const latest = max(late, (share) => Math.abs(share ?? 0)) ?? 0;
  return sentences(
    `From w = ${weights[0]} to ${weights.at(-1)},`,
    general.length > 0
      ? `the fleet's mean gets worse by ${percent(MIN_COST)} or more in ${listed(general.map(({ measure, mean }) => `${measure.label} (${shareText(mean)})`))}.`
      : `no mean over the fleet gets noticeably worse by ${percent(MIN_COST)} or more.`,
    local.length > 0 && `Some ships, though not the fleet as a whole, lose that much in ${labels(local)}.`,
    slight.length > 0 && `The loss is as large a share, but too small an amount to notice, in ${labels(slight)}.`,
    free.length > 0 && `We found no noticeable cost, to any ship, in ${labels(free)}.`,
    unmeasured.length > 0 && `Too few flights finished to say anything of ${labels(unmeasured)}.`,
    measured.some(({ leftOut }) => leftOut > 0) &&
      "Some conditions are left out of the means, since a flight did not finish. The table counts them.",
    !late.includes(null) &&
      `From w = ${weights.at(-2)} to ${weights.at(-1)}, no mean moves by more than ${percent(Math.ceil(100 * latest) / 100)}.`,
    failureNote(rows),
  );
}

export interface ShipEvidence {
  /** The ship's name, with its damage. */
  readonly name: string;
  /** Its handling at each weight. */
  readonly rows: readonly Handling[];
  readonly mixer: Handling;
  readonly limits: Limits;
  readonly options: readonly Option[];
}

export function shipVerdict({ name, rows, mixer, limits, options }: ShipEvidence): string {
  const spans = spansMeeting(rows, limits, mixer);
  if (!weightMatters(rows, ["headingError", "strafeGain", "turnTime", "turnSpeed", "error"])) {
    const faults = faultsOf(rows[0], limits, mixer);
    return `On the ${name}, the weight changes nothing: at any, it ${listed(faults) || "meets your limits"}.`;
  }
  if (spans.length > 0)
    return `On the ${name}, ${weightsText(spans)} meets your limits, which includes ${optionsIn(spans, options)}.`;
  const faults = rows.map((row) => faultsOf(row, limits, mixer));
  const always = faults[0].filter((fault) => faults.every((each) => each.includes(fault)));
  return `On the ${name}, no weight tried meets your limits${always.length > 0 ? `: at every one it ${listed(always)}` : ""}.`;
}

export function shipDetail({ rows, limits, options }: ShipEvidence): string {
  const flown = options.map(({ option, w }) => ({ ...(rows.find((row) => row.w === w) as Handling), option }));
  const [{ option, strafeGain, forwardGain }] = flown;
  if (strafeGain === null || forwardGain === null) return failureNote(rows);
  const gains = `gains ${speed(strafeGain)} sideways and ${speed(forwardGain)} forward`;
  const isBurn = forwardGain > Math.max(Math.abs(strafeGain), limits.gain);
  return sentences(
    `In a one-second strafe, its nose is off by at most ${listed(flown.map((row) => `${angle(row.headingError)} under ${row.option}`))}.`,
    `Under ${option} it ${gains}${isBurn ? ", so that strafe is mostly a forward burn" : ""}${strafeGain < limits.gain ? ", which is too little sideways to count as a strafe" : ""}.`,
    failureNote(rows),
  );
}

export function limitsText(row: Handling, { limits, mixer }: ShipEvidence): { met: boolean; text: string } {
  const faults = faultsOf(row, limits, mixer);
  return { met: faults.length === 0, text: faults.length === 0 ? "met" : listed(faults) };
}

/** `rows` are one ship's strafes, at each tick rate and at the weights of the curves above. */
export function tickRateText(rows: readonly Row[], limits: StrafeLimits, { option, w }: Option, name: string): string {
  const rates = groups(rows, rateText);
  const errors = rates.map(
    ([rate, flights]) => `${angle(flights.find((row) => row.w === w)?.worstError ?? null)} at ${rate}`,
  );
  const weights = rates.map(([rate, flights]) => {
    const spans = spansWhere(
      flights,
      (row) => Number(row.w),
      (row) => keepsHeading(row, limits),
    );
    return `at ${rate}, ${spans.length > 0 ? weightsText(spans) : "none tried"}`;
  });
  return sentences(
    `Under ${option}, the nose of the ${name} is off by at most ${listed(errors)}.`,
    !strafesVary(rows)
      ? NO_BEST
      : `The weights that keep it within ${limits.error}°, whatever they do to the strafe's speed and the turn, are: ${weights.join("; ")}.`,
    failureNote(rows),
  );
}

/** Whether these are the conditions in which the published figures were made. */
export function isAsPublished({ physics, dt, lost, controller, mainLag, rotation }: Row): boolean {
  return (
    Number(mainLag) <= 0 &&
    rotation !== "momentum" &&
    physics === "ideal" &&
    dt === 0.02 &&
    lost === "none" &&
    controller === "allocator"
  );
}
