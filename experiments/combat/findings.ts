/** Every number and verdict in the page's prose. */
import { escape, from, op } from "arquero";
import { mean } from "d3";
import {
  counted,
  failureNote,
  type LiveRun,
  meanInterval,
  outOf,
  pairedMeans,
  type Row,
  sentences,
  valueText,
  wilsonInterval,
} from "wrenchbench/findings";

/** A mean over duels, with its 95 % interval. There is no mean of no duels, and no interval for one. */
export interface Estimate {
  readonly mean: number | null;
  readonly low?: number;
  readonly high?: number;
}

export type Measure = (row: Row) => unknown;

/** The duels between twins of one preset, in which one has split aim and the other shared. */
export interface Match {
  readonly arms: string;
  readonly rows: readonly Row[];
  readonly lead: Estimate;
}

/** What each preset of the `combat_aim` sweep carries. */
export const ARMS: Readonly<Record<string, string>> = {
  "djinni-frigate": "turrets that face sideways",
  "longinus-raider": "a nose gun and a guided missile",
  "djinni-escort": "turrets that face forward",
};

const tenths = (value: number | null | undefined, unit?: string): string => valueText(value, { digits: 1, unit });

export function estimate(rows: readonly Row[], measure: Measure): Estimate {
  const values = rows.map(measure).filter((value) => typeof value === "number");
  return { mean: mean(values) ?? null, ...meanInterval(values) };
}

/** Damage dealt less damage taken, in per cent of a hull. A duel that failed has none. */
export const lead = ({ dealt, taken, error }: Row): number | null => (error ? null : Number(dealt) - Number(taken));

export function intervalText({ mean: centre, low, high }: Estimate, unit?: string): string {
  return tenths(centre, unit) + (low === undefined ? "" : ` (${tenths(low)}\u00a0to\u00a0${tenths(high)})`);
}

/** 1 if the whole interval lies above zero, −1 if below, and otherwise 0. */
const sideOf = ({ low = 0, high = 0 }: Estimate): number => (low > 0 ? 1 : high < 0 ? -1 : 0);

export function matchesOf(rows: readonly Row[]): Match[] {
  return Object.entries(ARMS).map(([preset, arms]) => {
    const duels = rows.filter((row) => row.preset === preset && row.aim === "split" && row.rivalAim === "shared");
    return { arms, rows: duels, lead: estimate(duels, lead) };
  });
}

function verdict({ arms, rows, lead: found }: Match): string {
  const { mean: centre, low = 0, high = 0 } = found;
  if (centre === null) return `With ${arms}, every duel failed.`;
  if (rows.every(({ dealt, taken }) => !dealt && !taken)) return `With ${arms}, neither ship is ever hit.`;
  if (sideOf(found) === 0)
    return `With ${arms}, neither clearly leads: split aim's lead is ${intervalText(found, "%")}.`;
  const [leader, by] = centre > 0 ? ["split", found] : ["shared", { mean: -centre, low: -high, high: -low }];
  return `With ${arms}, ${leader} aim leads by ${intervalText(by, "%")}.`;
}

function headlineOf(matches: readonly Match[]): string {
  const judged = matches.filter(
    ({ lead: found, rows }) => found.low !== undefined && rows.some((row) => row.dealt || row.taken),
  );
  if (judged.length === 0) return "It cannot be said: too few of these duels came to blows.";
  const [split, shared] = [1, -1].map((side) => judged.filter((match) => sideOf(match.lead) === side).length);
  if (split > 0 && shared > 0) return "It depends on the weapons that ships will carry.";
  if (split + shared === 0) return "These duels show no clear difference.";
  const sets = `${outOf(split + shared, matches.length, "set")} of weapons tried`;
  return `${split > 0 ? "Split" : "Shared"} aim leads with ${sets}${split + shared < matches.length ? ", and clearly trails with none" : ""}.`;
}

export function answer(rows: readonly Row[]): { headline: string; detail: string } {
  const matches = matchesOf(rows);
  const method =
    `A ship with split aim fights its twin with shared aim ${counted(matches[0].rows.length, "time")} for each set of weapons, for up to ${valueText(rows[0].seconds, { unit: "s" })}. ` +
    "A lead is damage dealt less damage taken, as a share of a whole hull, with its 95 % confidence interval.";
  return { headline: headlineOf(matches), detail: sentences(method, ...matches.map(verdict), failureNote(rows)) };
}

/** How the duels of a match ended, from the side of the ship with split aim. */
export function tally({ arms, rows, lead: found }: Match): Row {
  const count = (outcome: string, killed: boolean): number =>
    rows.filter((row) => row.outcome === outcome && (row.killTime !== null) === killed).length;
  const [wins, losses] = [count("win", true), count("loss", true)];
  const share = wilsonInterval(wins, wins + losses);
  const won = share && { mean: (100 * wins) / (wins + losses), low: 100 * share.low, high: 100 * share.high };
  return {
    arms,
    wins,
    losses,
    bothDestroyed: count("draw", true),
    outOfTime: count("draw", false),
    won: won ? intervalText(won) : "none decided",
    lead: intervalText(found),
  };
}

/** A row for each set of weapons and each kind of aim, from the duels in which both ships have that kind. */
export function evenFights(rows: readonly Row[]): Row[] {
  const text = (values: readonly unknown[]): string => {
    const numbers = values.filter((value) => typeof value === "number");
    return intervalText({ mean: mean(numbers) ?? null, ...meanInterval(numbers) });
  };
  return from(rows.filter((row) => row.aim === row.rivalAim))
    .groupby("preset", "aim")
    .rollup({
      duels: op.count(),
      ended: op.valid("killTime"),
      onTarget: op.array_agg("onTarget"),
      noseOn: op.array_agg("noseOn"),
      killTime: op.array_agg("killTime"),
    })
    .derive({
      arms: escape(({ preset }: Row) => ARMS[String(preset)]),
      place: escape(({ preset }: Row) => Object.keys(ARMS).indexOf(String(preset))),
      kills: escape(({ ended, duels }: Row) => `${ended} of ${duels}`),
      ...Object.fromEntries(
        ["onTarget", "noseOn", "killTime"].map((name) => [
          name,
          escape((d: Record<string, unknown[]>) => text(d[name])),
        ]),
      ),
    })
    .orderby("place")
    .objects() as Row[];
}

export function outcomeText({ seed, seconds, outcome, killTime }: Row): string {
  const time = valueText(killTime ?? seconds, { unit: "s" });
  if (killTime === null) return `Seed ${seed}: both survive the ${time} allowed`;
  const lost = outcome === "win" ? "the rival is" : outcome === "loss" ? "the first ship is" : "both are";
  return `Seed ${seed}: ${lost} destroyed after ${time}`;
}

/** Whether a behaviour shows, as a difference in one column between duels with the same seed. */
export interface Behaviour {
  readonly emerges: boolean;
  readonly verdict: string;
  /** The means of the two kinds of duel, and their difference with its interval. */
  readonly first: string;
  readonly second: string;
  readonly difference: string;
}

/** The behaviour emerges if `column` is clearly higher in the `first` case than in the `second`. */
export function behaviour(run: LiveRun, column: string, first: string, second: string): Behaviour {
  const cases = [first, second].map((name) => run.rows.filter((row) => row.case === name));
  const [ours, theirs] = cases.map((rows) => from(rows).select("seed", { [column]: "value" }));
  const pairs = ours.join(theirs, "seed").objects() as Row[];
  const gap = estimate(pairs, ({ value_1: a, value_2: b }) =>
    a === null || b === null ? null : Number(a) - Number(b),
  );
  const means = pairedMeans(pairs.map(({ value_1: a, value_2: b }) => [a, b]));
  const [firstMean, secondMean] = [means.a, means.b].map((value) => run.text(column, value));
  return {
    emerges: sideOf(gap) > 0,
    verdict:
      means.both < 2
        ? "Too few duels measured it"
        : ["The opposite happens", "It does not clearly emerge", "It emerges"][sideOf(gap) + 1],
    first: firstMean,
    second: secondMean,
    difference: intervalText(gap, run.columns[column].unit),
  };
}
