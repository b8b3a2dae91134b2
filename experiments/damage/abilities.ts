/** What a pilot would miss: each way to move or turn, and how much of it a damaged ship has left. */
import { max } from "d3";
import { listed, type Row, valueText } from "wrenchbench/findings";
import { type Envelope, envelopeAfter, type ShipDesign } from "wrenchbench/models";

/** With less than this percentage of the intact ship's figure, an ability is gone. */
const GONE = 1;
/** In m/s² or °/s. Anything smaller is a rounding error. */
const NOTHING = 1e-6;

interface Way {
  readonly verb: string;
  /** The `authority` column for doing exactly this and nothing else. */
  readonly column: string;
  /** The most that the ship can give this way, whatever else it does. A move must still hold the heading. */
  most(envelope: Envelope): number;
}

const along =
  (axis: 0 | 1, sign: number) =>
  ({ held }: Envelope): number =>
    max(held, (corner) => sign * corner[axis]) ?? 0;

const WAYS: readonly Way[] = [
  { verb: "accelerate forward", column: "forward", most: along(1, 1) },
  { verb: "brake", column: "aft", most: along(1, -1) },
  { verb: "strafe to starboard", column: "starboard", most: along(0, 1) },
  { verb: "strafe to port", column: "port", most: along(0, -1) },
  { verb: "turn clockwise", column: "clockwise", most: ({ clockwise }) => clockwise },
  { verb: "turn anticlockwise", column: "anticlockwise", most: ({ anticlockwise }) => anticlockwise },
];

/** A ship in one state of damage: its row from the `authority` probe, and its envelope. */
export interface State {
  readonly row: Row;
  readonly envelope: Envelope;
}

export interface Ability {
  readonly verb: string;
  /** `slanted`: it can still move that way, but no longer straight. `absent`: it could not even when intact. */
  readonly fate: "kept" | "weak" | "slanted" | "gone" | "absent";
  /** What is left of it, in percent of the intact ship's. Null if it is absent. */
  readonly share: number | null;
}

/** An ability is weak when less than the row's `floor` of it is left. */
export function abilities(now: State, intact: State): Ability[] {
  return WAYS.map(({ verb, column, most }): Ability => {
    if (most(intact.envelope) < NOTHING) return { verb, fate: "absent", share: null };
    const anyhow = (100 * most(now.envelope)) / most(intact.envelope);
    const wasStraight = Number(intact.row[column]) >= NOTHING;
    const share = wasStraight ? (100 * Number(now.row[column])) / Number(intact.row[column]) : anyhow;
    if (anyhow < GONE) return { verb, fate: "gone", share: 0 };
    if (share < GONE) return { verb, fate: "slanted", share: anyhow };
    return { verb, fate: share < Number(now.row.floor) ? "weak" : "kept", share };
  });
}

const withFate = (all: readonly Ability[], fate: Ability["fate"]): Ability[] => all.filter((one) => one.fate === fate);
const either = (all: readonly Ability[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(all.map(({ verb }) => verb));

/** What the damage took, as sentences of which the first has this subject. */
export function lossText(all: readonly Ability[], subject: string = "It"): string {
  const [gone, slanted, weak] = (["gone", "slanted", "weak"] as const).map((fate) => withFate(all, fate));
  const strength = ({ verb, share }: Ability): string =>
    `${verb} at only ${valueText(share, { unit: "%", digits: 0 })} of its intact rate`;
  const sentences = [
    gone.length > 0 && `can no longer ${either(gone)}.`,
    slanted.length > 0 && `can ${either(slanted)} only on a slant.`,
    weak.length > 0 && `can ${listed(weak.map(strength))}.`,
  ].filter(Boolean);
  return `${subject} ${sentences.join(" It ") || "can still move and turn every way that it could."}`;
}

/** What the ship could never do, or "". */
export function absentText(all: readonly Ability[]): string {
  const absent = withFate(all, "absent");
  return absent.length > 0 ? `Even intact, it cannot ${either(absent)} while it holds its heading.` : "";
}

export interface SingleLoss {
  readonly row: Row;
  readonly abilities: readonly Ability[];
  /** The lower, the worse. Losses of the same rank are equally bad. */
  readonly rank: readonly number[];
}

function byRank({ rank: a }: SingleLoss, { rank: b }: SingleLoss): number {
  return a.map((value, i) => value - b[i]).find((gap) => Math.abs(gap) > NOTHING) ?? 0;
}

/**
 * Each loss of one thruster, worst first: those that cripple the ship, then those that end the most abilities, then
 * those that leave the most on a slant, then those that leave the least of any one. `rows` are one ship's.
 */
export function singleLosses(design: ShipDesign, rows: readonly Row[]): SingleLoss[] {
  const intact = { row: rows.find(({ losses }) => losses === 0) as Row, envelope: envelopeAfter(design) };
  const singles = rows.filter(({ losses }) => losses === 1);
  return singles
    .map((row): SingleLoss => {
      const all = abilities({ row, envelope: envelopeAfter(design, [String(row.lost)]) }, intact);
      const counts = (["gone", "slanted"] as const).map((fate) => -withFate(all, fate).length);
      const least = Math.min(...all.map(({ share }) => share ?? 100));
      return { row, abilities: all, rank: [-Number(row.crippled), ...counts, least] };
    })
    .sort(byRank);
}

const PUSHES = { forward: "forward", aft: "backward", starboard: "to starboard", port: "to port" } as const;

export function worstLoss(design: ShipDesign, losses: readonly SingleLoss[]): { headline: string; detail: string } {
  const [worst] = losses;
  if (!worst) return { headline: `The ${design.name} has no thruster to lose.`, detail: "" };
  const equals = losses.slice(1).filter((other) => byRank(other, worst) === 0);
  const names = listed(equals.map(({ row }) => String(row.lost)));
  const role = design.mounts.find(({ name }) => name === worst.row.lost)?.role;
  return {
    headline: `The ${design.name}’s worst single loss is ${worst.row.lost}.`,
    detail: [
      role && role !== "none" ? `That thruster pushes the ship ${PUSHES[role]}.` : "",
      worst.row.crippled ? "Losing it cripples the ship." : "",
      lossText(worst.abilities, "Without it, the ship"),
      equals.length > 0 ? `Losing ${equals.length > 1 ? "any of " : ""}${names} is just as bad.` : "",
    ]
      .filter(Boolean)
      .join(" "),
  };
}
