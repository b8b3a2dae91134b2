/** What a pilot would miss: each way to move or turn, and how much of it a damaged ship has left. */
import { max } from "d3";
import { eitherOf, listed, type Row, valueText } from "wrenchbench/findings";
import { type Envelope, envelopeAfter, type ShipDesign } from "wrenchbench/models";
import { namesIn } from "./losses.js";

/** With less than this percentage of the intact ship's figure, an ability is gone. */
const GONE = 1;
/** In m/s² or °/s. Anything smaller is a rounding error. */
export const NOTHING = 1e-6;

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

export function stateOf(design: ShipDesign, row: Row): State {
  return { row, envelope: envelopeAfter(design, namesIn(row.lost), String(row.wear), String(row.stuck)) };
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
  // With a gimbal, the envelope is traced to about a thousandth of its size.
  const nothing = Math.max(NOTHING, intact.envelope.swivel ? 1e-3 * Math.hypot(...intact.envelope.best) : 0);
  const whole = (verb: string, can: boolean): Ability => ({ verb, fate: can ? "kept" : "gone", share: can ? 100 : 0 });
  const spins = now.row.verdict === "spins";
  const ways = WAYS.map(({ verb, column, most }): Ability => {
    if (most(intact.envelope) < nothing) return { verb, fate: "absent", share: null };
    const anyhow = (100 * most(now.envelope)) / most(intact.envelope);
    const wasStraight = Number(intact.row[column]) >= nothing;
    const share = wasStraight ? (100 * Number(now.row[column])) / Number(intact.row[column]) : anyhow;
    if (anyhow < GONE) return { verb, fate: "gone", share: 0 };
    if (share < GONE) return { verb, fate: "slanted", share: anyhow };
    return { verb, fate: share < Number(now.row.floor) ? "weak" : "kept", share };
  });
  return [whole("hold its heading", !spins), whole("stop pushing", !spins && now.row.verdict !== "runs away"), ...ways];
}

export const withFate = (all: readonly Ability[], fate: Ability["fate"]): Ability[] =>
  all.filter((one) => one.fate === fate);
const either = (all: readonly Ability[]): string => eitherOf(all.map(({ verb }) => verb));

/** What the damage took, as sentences of which the first has this subject. */
export function lossText(all: readonly Ability[], subject: string = "It"): string {
  const [gone, slanted, weak] = (["gone", "slanted", "weak"] as const).map((fate) => withFate(all, fate));
  if (withFate(all, "absent").length === WAYS.length) return `${subject} has no way to move or turn.`;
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
  if (absent.length === 0 || absent.length === WAYS.length) return "";
  const [turns, moves] = [true, false].map((is) => absent.filter(({ verb }) => verb.startsWith("turn") === is));
  const parts = [moves.length > 0 && `${either(moves)} while it holds its heading`, either(turns)];
  return `Even intact, it cannot ${parts.filter(Boolean).join(", or ")}.`;
}
