/** Every number and verdict in the prose. */
import type { LogReplay } from "wrenchbench";
import {
  counted,
  eitherOf,
  failureNote,
  listed,
  outOf,
  type Row,
  sentences,
  shareText,
  valueText,
} from "wrenchbench/findings";

export const VERDICTS = ["both meet it", "only exact meets it", "exact is nearer", "same miss", "trade-off"] as const;
export const AXES = { Tilt: "roll and pitch", Lift: "lift", Yaw: "yaw" } as const;
/** The exact allocator's gain counts as small if it is a clear win on no more than this share of the demands. */
const SMALL_SHARE = 0.05;

const isGain = (verdict: unknown): boolean => verdict === "only exact meets it" || verdict === "exact is nearer";
const percent = (value: number): string => valueText(value, { unit: "%", digits: 1 });
const most = (values: Iterable<number>): number => [...values].reduce((top, value) => Math.max(top, value), 0);

/** A row for each airmode: how many demands got each verdict, and the most that the exact allocator gains for free. */
export function airmodeRows(rows: readonly Row[]): Row[] {
  const judged = rows.filter(({ verdict }) => verdict !== null);
  return [...new Set(judged.map(({ airmode }) => airmode))].map((airmode) => {
    const own = judged.filter((row) => row.airmode === airmode);
    const counts = VERDICTS.map((name) => [name, own.filter(({ verdict }) => verdict === name).length]);
    const gains = own
      .filter(({ verdict }) => isGain(verdict))
      .flatMap((row) => Object.keys(AXES).map((axis) => Number(row[`px4${axis}`]) - Number(row[`exact${axis}`])));
    return { airmode, demands: own.length, ...Object.fromEntries(counts), gain: most(gains) };
  });
}

export function answerText(rows: readonly Row[]): string {
  const modes = airmodeRows(rows);
  if (modes.length === 0) return String(rows[0]?.error ?? "No demand was tried.");
  const count = (mode: Row, ...names: string[]): number => names.reduce((sum, name) => sum + Number(mode[name]), 0);
  const shares = (name: string): string => {
    const each = modes.map((mode) => shareText(count(mode, name), Number(mode.demands)));
    return new Set(each).size === 1
      ? each[0]
      : listed(each.map((share, i) => `${share} in airmode ${modes[i].airmode}`));
  };
  const wins = modes.map((mode) => count(mode, "only exact meets it", "exact is nearer") / Number(mode.demands));
  const missed = modes.some((mode) => count(mode, "only exact meets it") > 0);
  return sentences(
    most(wins) === 0 && "The exact allocator is never a clear gain.",
    most(wins) > 0 && most(wins) <= SMALL_SHARE && "The exact allocator's gain is small.",
    `Of ${counted(Number(modes[0].demands), "demand")}, PX4 meets ${shares("both meet it")}.`,
    missed
      ? `It misses another ${shares("only exact meets it")} that the rotors could give, and that the exact allocator does.`
      : "That is every one that the rotors could give.",
    `A further ${shares("exact is nearer")} are out of reach, and the exact allocator comes clearly nearer to them.`,
    "For any others the two miss alike, or give up different things.",
    failureNote(rows),
  );
}

/** A row for each axis of one demand. */
export function missRows(row: Row): Row[] {
  return Object.entries(AXES).map(([key, axis]) => ({ axis, px4: row[`px4${key}`], exact: row[`exact${key}`] }));
}

export const survived = ({ outcome }: Row): boolean => outcome === "held" || outcome === "recovered";

const CASES: Readonly<Record<string, string>> = {
  exact: "the exact allocator",
  told: "PX4 in failure mode 1",
  untold: "PX4 in failure mode 0",
};

/** One way of allocating, with its flights. */
export interface Flyer {
  readonly name: string;
  /** Undefined for the exact allocator. */
  readonly airmode?: string;
  readonly flights: readonly Row[];
}

export function flyersOf(rows: readonly Row[]): Flyer[] {
  return Object.entries(CASES).flatMap(([key, name]) => {
    const own = rows.filter((row) => row.case === key);
    return [...new Set(own.map(({ airmode }) => airmode))].map((airmode) => ({
      name,
      airmode: key === "exact" ? undefined : String(airmode),
      flights: own.filter((row) => row.airmode === airmode),
    }));
  });
}

export function survivalText(rows: readonly Row[]): string {
  const flyers = flyersOf(rows);
  const tally = ({ flights }: Flyer): string => {
    const failures = flights.filter(({ fail }) => fail !== "none");
    const flies = flights.every((row) => row.fail !== "none" || survived(row));
    return flies
      ? outOf(failures.filter(survived).length, failures.length, "single failure")
      : "nothing, not even a hover,";
  };
  const verdicts = Object.values(CASES).map((name) => {
    const own = flyers.filter((flyer) => flyer.name === name);
    const tallies = [...new Set(own.map(tally))];
    const modesOf = (words: string): string[] =>
      own.flatMap((flyer) => (tally(flyer) === words ? (flyer.airmode ?? []) : []));
    const clauses = tallies.map((words) =>
      tallies.length > 1
        ? `${words} in airmode ${eitherOf(modesOf(words))}`
        : words + (own.length > 1 ? " in any airmode" : ""),
    );
    return `Under ${name} it survives ${listed(clauses).replace(/,$/, "")}.`;
  });
  const survivors = rows.filter((row) => row.fail !== "none" && survived(row));
  const turned = survivors.filter(({ attitude }) => attitude !== "kept").length;
  return sentences(
    ...verdicts,
    turned > 0 &&
      `It loses its heading, or overturns, in ${outOf(turned, survivors.length, "flight")} that it survives.`,
    failureNote(rows),
  );
}

/** The demands of a log that count: those made in the air, or all of them if it never flew or does not say. */
export function judgedOf({ times, airborne }: LogReplay): { rows: number[]; inAir: boolean } {
  const flown = [...times.keys()].filter((k) => airborne?.[k]);
  return flown.length > 0 ? { rows: flown, inAir: true } : { rows: [...times.keys()], inAir: false };
}

/** Saturated demands that are closer together than this, in s, belong to one stretch. */
const GAP = 0.5;

/** The stretches of time in which PX4 did not give what was asked. */
export function saturatedSpans(replay: LogReplay): [from: number, to: number][] {
  const spans: [number, number][] = [];
  for (const k of judgedOf(replay).rows) {
    if (replay.verdicts[k] === "both meet it") continue;
    const [time, last] = [replay.times[k], spans.at(-1)];
    if (last && time - last[1] <= GAP) last[1] = time;
    else spans.push([time, time]);
  }
  return spans;
}

export function saturationText(replay: LogReplay): string {
  const { rows, inAir } = judgedOf(replay);
  const spans = saturatedSpans(replay);
  const which = `${counted(rows.length, "demand")}${inAir ? " made in the air" : ""}`;
  const grounded = !inAir && replay.airborne && "The vehicle never left the ground in this log.";
  if (spans.length === 0)
    return sentences(grounded, `PX4 met every one of the ${which}, so the exact allocator has nothing to add.`);
  const short = rows.filter((k) => replay.verdicts[k] !== "both meet it");
  const longest = spans
    .toSorted((a, b) => b[1] - b[0] - (a[1] - a[0]))
    .slice(0, 5)
    .sort((a, b) => a[0] - b[0]);
  const when = longest.map(([from, to]) => [...new Set([from, to].map((time) => time.toFixed(1)))].join(" to "));
  const count = (test: (verdict: string) => boolean): number => short.filter((k) => test(replay.verdicts[k])).length;
  const [wins, trades] = [count(isGain), count((verdict) => verdict === "trade-off")];
  return sentences(
    grounded,
    `PX4 fell short on ${shareText(short.length, rows.length)} of the ${which}:`,
    spans.length > longest.length
      ? `in ${spans.length} stretches, the longest at ${listed(when)} s.`
      : `at ${listed(when)} s.`,
    `The exact allocator would have met ${outOf(
      count((verdict) => verdict === "only exact meets it"),
      short.length,
      "such demand",
    )}.`,
    wins + trades === 0
      ? "It misses each by as much as PX4 did."
      : `It is a clear gain on ${shareText(wins, short.length)} of them, and a trade-off on ${shareText(trades, short.length)}.`,
    wins <= SMALL_SHARE * rows.length && `Over the whole flight its gain is ${wins === 0 ? "nil" : "small"}.`,
  );
}

/** For each axis, each allocator's worst and mean miss over the demands that count. */
export function logMissRows(replay: LogReplay): Row[] {
  const { rows } = judgedOf(replay);
  return Object.entries(AXES).map(([key, axis]) => {
    const figures = (["px4", "exact"] as const).flatMap((who) => {
      const misses = rows.map((k) => replay[who][key.toLowerCase() as "tilt"][k]);
      return [
        [`${who}Worst`, most(misses)],
        [`${who}Mean`, misses.reduce((sum, miss) => sum + miss, 0) / misses.length],
      ];
    });
    return { axis, ...Object.fromEntries(figures) };
  });
}

/** Our outputs and the logged ones agree if they are this close, on their scale of 0 to 1. */
const AGREE = 1e-3;

/** For each demand, the largest gap between a rotor's modelled and logged output. NaN if none was logged. */
export function modelGaps({ times, modelled, logged }: LogReplay): Float64Array {
  return times.map((_, k) => {
    const gaps = logged.map((outputs, j) => Math.abs(outputs[k] - modelled[j][k])).filter(Number.isFinite);
    return gaps.length > 0 ? Math.max(...gaps) : NaN;
  });
}

export function matchText(replay: LogReplay): string {
  const gaps = modelGaps(replay).filter(Number.isFinite);
  if (gaps.length === 0)
    return "The log has no motor outputs at the moments of its demands, so our model of PX4 is unchecked for this flight.";
  const [off, worst] = [gaps.filter((gap) => gap > AGREE).length, most(gaps)];
  const logged = `${counted(gaps.length, "logged set")} of motor outputs`;
  if (off === 0)
    return `Our model of PX4 gives all ${logged} to within ${String(Number(worst.toPrecision(2))).replace("-", "−")}, on their scale of 0 to 1.`;
  return `Our model of PX4 is off by more than ${percent(100 * AGREE)} on ${shareText(off, gaps.length)} of the ${logged}, and by ${percent(100 * worst)} at worst. Trust what follows only where they agree. A stopped motor, a slew limit, a parameter changed in flight or another version of PX4 can each cause this.`;
}
