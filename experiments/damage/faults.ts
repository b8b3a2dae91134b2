/** Every way in which one part of a ship can fail, ranked by what a pilot would miss. */
import { counted, isValue, listed, type Row, sentences, valueText } from "wrenchbench/findings";
import type { ShipDesign } from "wrenchbench/models";
import { abilities, type Ability, lossText, NOTHING, stateOf, withFate } from "./abilities.js";
import { namesIn } from "./losses.js";

/** How bad the partial faults are, each from 0 to 1. */
export interface Severity {
  /** The share of its thrust that a worn thruster has lost. */
  readonly worn: number;
  /** The throttle at which a thruster sticks. */
  readonly throttle: number;
}

/** A gimbal is jammed at each end of its range and at rest or, if it turns all the way round, at each quarter. */
function jamAngles({ range, rest }: ShipDesign["gimbals"][number]): number[] {
  return range ? [...new Set([range[0], rest, range[1]])] : [-90, 0, 90, 180];
}

/** The cases of an `authority` sweep: the intact ship, and each kind of fault that this ship can have, in each part. */
export function faultCases(
  { actuators, drive, gimbals }: ShipDesign,
  { worn, throttle }: Severity,
): { name: string; settings: Record<string, string[]> }[] {
  const each = (value: unknown, names: readonly string[] = actuators): string[] =>
    names.map((name) => `${name}:${value}`);
  // A drive turns the ship either way with its last actuator, which can run away in reverse too.
  const runaways = [...each("max"), ...each("min", drive ? actuators.slice(-1) : [])];
  const kinds: [string, string, readonly string[]][] = [
    ["intact", "lost", ["none"]],
    ["lost", "lost", actuators],
    ["worn", "wear", each(worn)],
    ["stuck", "stuck", each(throttle)],
    ["runaway", "stuck", runaways],
    ["jammed", "stuck", gimbals.flatMap((gimbal) => jamAngles(gimbal).map((angle) => `${gimbal.name}:${angle}`))],
  ];
  return kinds.flatMap(([name, key, values]) =>
    values.length > 0 ? [{ name, settings: { [key]: [...values] } }] : [],
  );
}

/** Each fault of a row but its losses, as "Th.L worn by 50 %" or "mains jammed at 15°". */
export function partialFaults({ gimbals }: ShipDesign, { wear = "none", stuck = "none" }: Row): string[] {
  const split = (text: unknown): [string, string][] =>
    namesIn(text).map((item) => [item.slice(0, item.lastIndexOf(":")), item.slice(item.lastIndexOf(":") + 1)]);
  const percent = (share: string): string => valueText(100 * Number(share), { unit: "%" });
  const sticking = ([part, value]: [string, string]): string => {
    const isEnd = value === "max" || value === "min";
    if (gimbals.some(({ name }) => name === part))
      return `${part} jammed at ${isEnd ? `its ${value}` : valueText(Number(value), { unit: "°" })}`;
    if (isEnd) return `${part} ${value === "max" ? "running away" : "stuck at its lowest throttle"}`;
    return `${part} stuck at ${percent(value)}`;
  };
  return [...split(wear).map(([part, share]) => `${part} worn by ${percent(share)}`), ...split(stuck).map(sticking)];
}

export interface SingleFault {
  readonly row: Row;
  /** "Th.L lost". */
  readonly name: string;
  readonly abilities: readonly Ability[];
  /** The lower, the worse. Faults of the same rank are equally bad. */
  readonly rank: readonly number[];
}

function byRank({ rank: a }: SingleFault, { rank: b }: SingleFault): number {
  return a.map((value, i) => value - b[i]).find((gap) => Math.abs(gap) > NOTHING) ?? 0;
}

/**
 * Each fault in a run of `faultCases`, worst first: those that leave the ship spinning, then others that cripple it,
 * then those that end the most abilities, then those that leave the most on a slant, then those with the hardest push
 * that cannot be stopped, then those that leave the least of any one.
 */
export function singleFaults(design: ShipDesign, rows: readonly Row[]): SingleFault[] {
  const intact = stateOf(design, rows[0]);
  return rows
    .slice(1)
    .map((row): SingleFault => {
      const all = abilities(stateOf(design, row), intact);
      const counts = (["gone", "slanted"] as const).map((fate) => -withFate(all, fate).length);
      // A gimbal's reach is found by a search, so mirror images agree only to a few digits.
      const least = Number(Math.min(...all.map(({ share }) => share ?? 100)).toFixed(1));
      // A push that cannot be stopped shows as a negative reach the other way.
      const forced = Math.round(Math.min(0, ...[row.forward, row.aft, row.port, row.starboard].filter(isValue)));
      const [name = `${row.lost} lost`] = partialFaults(design, row);
      return {
        row,
        name,
        abilities: all,
        rank: [-Number(row.verdict === "spins"), -Number(row.crippled), ...counts, forced, least],
      };
    })
    .sort(byRank);
}

const PUSHES = { forward: "forward", aft: "backward", starboard: "to starboard", port: "to port" } as const;

/** The faults that are as bad as the first, which is left out. */
const equalsOf = ([worst, ...others]: readonly SingleFault[]): SingleFault[] =>
  others.filter((other) => byRank(other, worst) === 0);

export function worstLoss(design: ShipDesign, faults: readonly SingleFault[]): { headline: string; detail: string } {
  const losses = faults.filter(({ row }) => row.case === "lost");
  const [worst] = losses;
  if (!worst) return { headline: `The ${design.name} has no thruster to lose.`, detail: "" };
  const equals = equalsOf(losses).map(({ row }) => String(row.lost));
  const role = design.mounts.find(({ name }) => name === worst.row.lost)?.role;
  return {
    headline: `The ${design.name}’s worst single loss is ${worst.row.lost}.`,
    detail: sentences(
      role && role !== "none" && `That thruster pushes the ship ${PUSHES[role]}.`,
      worst.row.crippled === true && "Losing it cripples the ship.",
      lossText(worst.abilities, "Without it, the ship"),
      equals.length > 0 && `Losing ${equals.length > 1 ? "any of " : ""}${listed(equals)} is just as bad.`,
    ),
  };
}

/** Whether any other kind of fault is worse than the worst loss. */
export function worstFault(faults: readonly SingleFault[]): string {
  const loss = faults.find(({ row }) => row.case === "lost");
  if (!loss) return "";
  const worse = faults.filter((fault) => byRank(fault, loss) < 0);
  if (worse.length === 0) return "No other fault tried is worse than that loss.";
  const equals = equalsOf(worse).length;
  return sentences(
    `Of the ${counted(faults.length, "single fault")} tried, ${worse.length} ${worse.length > 1 ? "are" : "is"} worse than any loss.`,
    `The worst is ${worse[0].name}${equals > 0 ? `, with ${equals} more as bad` : ""}.`,
    lossText(worse[0].abilities, "With that fault, the ship"),
  );
}
