/** Test vectors: histories of inputs and faults, with the answers of Wrenchbench's own allocator. */
import { seeded } from "../../sim/core/math/random.js";
import { activeSet } from "../../sim/core/solver/active-set.js";
import type { Solver } from "../../sim/core/solver/problem.js";
import { csvHeader, csvRows } from "../text/cell-text.js";
import type { Blueprint, Tick } from "./blueprint.js";

/** The columns that any `replay` may be given. */
export const FAULT_COLUMNS = ["lost", "wear", "stuck", "restart", "dt"] as const;

/** The sizes of the demands, in turn: well within reach, near its edge, and beyond it. */
const SIZES = [0.3, 1, 0.03, 1, 3];
/** Each demand is held for this many ticks, drifting a little, so that warm starts and rate limits come into play. */
const HELD = 3;

const NUDGES = [0, 1e-14, -1e-12, 1e-11];

export type Answers = readonly (readonly (number | null)[])[];

/**
 * About `count` ticks: a history intact, one with each actuator lost, and a last in which faults come and go. Each
 * starts cold, and every tick after that is warm.
 */
export function ticksFor(blueprint: Blueprint, count: number): Tick[] {
  const { actuators, inputs, limits, draw } = blueprint;
  const random = seeded(1);
  const pick = (among: number): number => Math.floor(random() * among);
  const short = (value: number): number => Number(value.toPrecision(4));
  const history = (length: number, faults: () => Partial<Tick>): Tick[] =>
    Array.from({ length: Math.ceil(length / HELD) }, (_, k) => {
      const [values, fault] = [draw(random, SIZES[k % SIZES.length]), faults()];
      return Array.from({ length: HELD }, (_, held) => ({
        ...fault,
        restart: k === 0 && held === 0,
        values: values.map((value) => short(value * (1 - 0.02 * held))),
      }));
    }).flat();
  const anyFault = (): Partial<Tick> => {
    const [part, kind] = [pick(limits.length), pick(4)];
    const [least, most] = limits[part].map((end) => (Number.isFinite(end) ? end : Math.sign(end)));
    const value = Math.min(Math.max(short(least + random() * (most - least)), limits[part][0]), limits[part][1]);
    if (kind === 0 || part >= actuators.length) return { stuck: [part, value] };
    return [{ lost: part }, { wear: [part, short(random())] as const }, {}][kind - 1];
  };
  // One axis alone, and no demand at all, are where a symmetrical layout has ties.
  const alone = inputs.flatMap((_, axis) =>
    [1, -1, 0].map((sign): Tick => {
      const values = draw(random, 1).map((value, i) => (i === axis ? short(sign * Math.abs(value)) + 0 : 0));
      return { values, restart: sign > 0 };
    }),
  );
  return [
    ...alone,
    ...history(count / 4, () => ({})),
    ...actuators.flatMap((_, lost) => history(Math.max(2 * HELD, count / 2 / actuators.length), () => ({ lost }))),
    ...history(count / 4, anyFault),
  ];
}

export function answersTo(blueprint: Blueprint, ticks: readonly Tick[], solver: Solver = activeSet): Answers {
  let step = blueprint.start(solver);
  return ticks.map((tick) => (tick.restart ? (step = blueprint.start(solver)) : step)(tick));
}

/** What each output's error is a share of. */
export function rangesOf({ outputs }: Blueprint, answers: Answers): number[] {
  const largest = (k: number): number => answers.reduce((most, row) => Math.max(most, Math.abs(row[k] ?? 0)), 0);
  return outputs.map(({ range }, k) => (Number.isFinite(range) ? range : largest(k)) || 1);
}

/**
 * A long descent in the gimbals' angles can magnify rounding until it shows, and then no other program can match it.
 * This leaves out each tick whose answer moves by `most` when its inputs' last digits do, and starts afresh after it.
 */
export function steadyTicks(
  blueprint: Blueprint,
  ticks: readonly Tick[],
  ranges: readonly number[],
  most: number,
): Tick[] {
  let steps: ReturnType<Blueprint["start"]>[] = [];
  return ticks.flatMap((tick) => {
    const restart = tick.restart || steps.length === 0;
    if (restart) steps = NUDGES.map(() => blueprint.start(activeSet));
    const [plain, ...nudged] = NUDGES.map((nudge, n) =>
      steps[n]({ ...tick, values: tick.values.map((value, i) => value * (1 + nudge * (i + 1))) }),
    );
    const agrees = (row: Answers[number]): boolean =>
      row.every((value, k) => Math.abs(Number(value) - Number(plain[k])) <= most * ranges[k]);
    if (nudged.every(agrees)) return { ...tick, restart };
    steps = [];
    return [];
  });
}

/** The file that `replay --check` reads. With no answers, it is one for `replay` itself. */
export function vectorsText(blueprint: Blueprint, ticks: readonly Tick[], answers?: Answers): string {
  const { inputs, extras, actuators, gimbals, outputs, dt } = blueprint;
  const parts = [...actuators, ...gimbals];
  const pair = (fault: Tick["wear"]): string => (fault ? `${parts[fault[0]]}:${fault[1]}` : "");
  const names = [...inputs, ...extras, ...FAULT_COLUMNS, ...(answers ? outputs.map(({ name }) => name) : [])];
  const rows = ticks.map(({ values, lost, wear, stuck, restart }, k) => {
    const faults = [lost === undefined ? "" : parts[lost], pair(wear), pair(stuck), restart ? 1 : 0, dt];
    const results = answers?.[k].map((value) => value && Number(value.toPrecision(15))) ?? [];
    return Object.fromEntries([...values, ...faults, ...results].entries());
  });
  return csvHeader(names) + csvRows(Object.keys(names), rows);
}
