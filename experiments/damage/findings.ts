/** Every number and verdict in the page's prose, but for those on abilities, which are in abilities.ts. */
import { from } from "arquero";
import { greatest, max, pairs, sort } from "d3";
import type { ShipDesign } from "wrenchbench/models";
import {
  compareValues,
  counted,
  failureNote,
  isValue,
  listed,
  type LiveRun,
  type Row,
  sentences,
  shareText,
  valueText,
} from "wrenchbench/findings";
import { partialFaults } from "./faults.js";
import { lostText, namesIn } from "./losses.js";

/** The nose faces a direction when it is within this many degrees of it, as the `hold` probe has it. */
export const ALIGNED = 2;
/** The short way round is called a mistake if it takes this many times as long as the long way. */
const CLEARLY_SLOWER = 1.25;
const MAX_NAMED = 4;

const ofCase = ({ rows }: LiveRun, name: string): Row[] => rows.filter((row) => row.case === name);

/** `left` is the damaged ship's row, from the run `atlas` or one like it. */
export function verdict(design: ShipDesign, atlas: LiveRun, left: Row): { headline: string; detail: string } {
  const faults = listed(partialFaults(design, left));
  const damage = [left.lost !== "none" && `without ${listed(namesIn(left.lost))}`, faults && `with ${faults}`];
  const state = left.crippled ? `is crippled (${left.verdict})` : "still flies";
  const say = (column: string): string => atlas.text(column, left);
  const share = left.pushShare === null ? "" : `, which is ${say("pushShare")} of the intact ship’s`;
  const [verb, way] = design.rotation === "momentum" ? ["speed up its turn by", "Accel"] : ["turn at", ""];
  const pushes = left.verdict !== "spins" && `Its best acceleration with the heading held is ${say("push")}${share}.`;
  return {
    headline: `The ${design.name}, ${damage.filter(Boolean).join(" and ") || "intact"}, ${state}.`,
    detail: sentences(
      pushes,
      `It can ${verb} ${say(`clockwise${way}`)} clockwise and ${say(`anticlockwise${way}`)} anticlockwise.`,
    ),
  };
}

/** Which directions each controller can bring the nose to. `scale` names the allocator's case. */
export function facing(turns: LiveRun, scale: string, spins: boolean = false): string {
  if (spins) return "Its nose may sweep past a direction, but no controller can keep it there.";
  const reach = (name: string): string => {
    const all = ofCase(turns, name).filter(({ look }) => Math.abs(Number(look)) > ALIGNED);
    const times = all.flatMap(({ alignTime }) => (alignTime === null ? [] : Number(alignTime)));
    if (times.length === all.length)
      return `every direction (the slowest takes ${turns.text("alignTime", max(times))})`;
    return times.length === 0 ? "no new direction" : `${shareText(times.length, all.length)} of directions`;
  };
  const limit = turns.text("seconds", turns.rows[0]);
  return `Within ${limit}, the allocator can turn it to face ${reach(scale)}, and the mixer ${reach("mixer")}. ${failureNote(turns.rows)}`.trim();
}

export function volumeNote(atlas: LiveRun, left: Row, { gimbals }: ShipDesign): string {
  if (left.volumeShare === null && gimbals.length > 0)
    return "We do not measure its volume for a ship whose gimbals move.";
  if (left.volumeShare === null) return "This ship’s is flat even when it is intact.";
  if (left.volumeShare !== 0) return `This ship has ${atlas.text("volumeShare", left)} of its intact volume.`;
  return "This ship’s has gone flat: it can no longer choose all three freely. That alone does not cripple a ship.";
}

export const wentLong = ({ swept, look }: Row): boolean => Number(swept) * Math.sign(Number(look)) < -90;

/** Where the allocator changes between the short and the long way: the last short turn, and the first long one. */
export function switches(rows: readonly Row[]): { short: Row; long: Row }[] {
  const turned = rows.filter((row) => row.alignTime !== null && Math.abs(Number(row.look)) < 180 - 2 * ALIGNED);
  return pairs(turned)
    .filter(([a, b]) => wentLong(a) !== wentLong(b))
    .map(([a, b]) => (wentLong(a) ? { short: b, long: a } : { short: a, long: b }));
}

export function wayRound(turns: LiveRun, scale: string): string {
  const rows = ofCase(turns, scale);
  const [edge, ...others] = switches(rows);
  if (!edge) {
    const turned = rows.some(({ look, alignTime }) => alignTime !== null && Math.abs(Number(look)) > ALIGNED);
    return turned
      ? "Every turn that it finishes here goes the short way."
      : "Here it finishes no turn in the time allowed.";
  }
  const turn = (row: Row): string => `${turns.text("look", row)}, which takes ${turns.text("alignTime", row)}`;
  const more = others.length > 0 && `The figure shows ${counted(others.length, "more change")} between the two ways.`;
  if (Math.abs(Number(edge.short.look)) <= ALIGNED)
    return sentences(`Here it goes the long way even for a turn of ${turn(edge.long)}.`, more);
  return sentences(
    `Here it goes the short way up to a turn of ${turn(edge.short)}, and the long way from ${turn(edge.long)}.`,
    Number(edge.short.alignTime) > CLEARLY_SLOWER * Number(edge.long.alignTime) &&
      "So it switches too late: the short way does not get the full turn rate that the steering counts on.",
    more,
  );
}

export function scaleEffect(turns: LiveRun): string {
  const side = (name: string): ReturnType<typeof from> =>
    from(ofCase(turns, name)).select("look", { alignTime: `${name}Time`, speed: `${name}Speed` });
  const both = side("larger").join(side("directional"), "look").objects() as Row[];
  const standing = (row: Row): string => compareValues(row.largerTime, row.directionalTime, { better: "lower" });
  const finished = both.filter((row) => Math.abs(Number(row.look)) > ALIGNED && standing(row) !== "unjudged");
  if (finished.length === 0) return "This ship finishes no turn with either.";
  // A turn that only one of the two finishes is the widest difference that there can be.
  const gap = ({ largerTime: a, directionalTime: b }: Row): number =>
    isValue(a) && isValue(b) ? Math.abs(a - b) : Number.MAX_VALUE;
  const widest = greatest(
    finished.filter((row) => standing(row) !== "same"),
    gap,
  );
  if (!widest) return "On this ship, that changes no turn’s time.";
  const outcome = (name: string): string =>
    widest[`${name}Time`] === null
      ? `does not finish within ${turns.text("seconds", turns.rows[0])}`
      : `takes ${turns.text("alignTime", widest[`${name}Time`])} and ends at ${turns.text("speed", widest[`${name}Speed`])}`;
  return `The difference is widest for a turn of ${turns.text("look", widest.look)}. With the usual scale it ${outcome("larger")}. With the directional one it ${outcome("directional")}.`;
}

/** How one flight of the `hold` probe came to face its direction, as the rest of a sentence about the ship. */
export function turnOutcome({ point, result }: { point: Row; result: Row }): string {
  const seconds = (value: unknown): string => valueText(Number(value), { unit: "s", digits: 2 });
  const off = `is ${valueText(result.finalError, { unit: "°", digits: 1 })} off after ${valueText(point.seconds, { unit: "s" })}`;
  if (result.alignTime === null) return off;
  const faces = `faces the direction at ${seconds(result.alignTime)}`;
  return Number(result.finalError) > ALIGNED ? `${faces}, but ${off}` : faces;
}

/** The published turn times that were flown in the page's present conditions, each as our row with their `value`. */
export function publishedTurns(figures: readonly Row[], cases: LiveRun, conditions: Row): Row[] {
  const compared = ["ship", "lost", "wear", "stuck", "w", "physics", "solver"];
  return figures
    .filter(({ measure }) => measure === "alignTime")
    .map((figure): Row => ({ ...cases.row({ case: figure.case }), value: figure.value }))
    .filter((row) => compared.every((name) => row[name] === conditions[name]));
}

/** The crippling sets of losses that hold no smaller one, smallest first. */
function leastCrippling(rows: readonly Row[]): Row[] {
  const crippled = new Set(rows.filter((row) => row.crippled).map((row) => row.lost));
  const isLeast = (names: string[]): boolean => names.every((_, i) => !crippled.has(lostText(names.toSpliced(i, 1))));
  return sort(
    rows.filter((row) => row.crippled && isLeast(namesIn(row.lost))),
    (row) => Number(row.losses),
  );
}

/** `rows` are every set of losses of one ship. */
export function census(design: ShipDesign, rows: readonly Row[]): string {
  const least = leastCrippling(rows);
  if (least.length === 0) return `None of the ${design.name}’s ${rows.length} possible sets of losses cripples it.`;
  const smallest = least.filter(({ losses }) => losses === least[0].losses);
  const named = smallest.slice(0, MAX_NAMED).map(({ lost }) => listed(namesIn(lost)));
  const more = smallest.length > MAX_NAMED ? [`or ${smallest.length - MAX_NAMED} more such sets`] : [];
  const cause =
    least[0].losses === 0
      ? "It is crippled as built."
      : `The fewest losses that do so are ${least[0].losses}: ${[...named, ...more].join("; ")}.`;
  return `Of the ${design.name}’s ${rows.length} possible sets of losses, ${rows.filter((row) => row.crippled).length} cripple it. ${cause}`;
}

export interface Outage {
  readonly thruster: string;
  /** When it is lost, and for how long, in seconds. */
  readonly from: number;
  readonly span: number;
}

/** The settings that fly an intact ship through an outage, and on for long enough to finish its turn. */
export function outageFlight(design: ShipDesign, { thruster, from, span }: Outage): Row {
  const back = Number((from + span).toFixed(6));
  const events = design.actuators.includes(thruster) ? `lose:${thruster}@${from}+repair:${thruster}@${back}` : "none";
  return { lost: "none", wear: "none", stuck: "none", events, seconds: Math.ceil(back + 1.5) };
}
