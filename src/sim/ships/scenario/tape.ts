/** The player's inputs over a flight, and their text form. */
import { clamp } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";

/** The length of a tick, in seconds. It is part of the recording format. */
export const DT = 0.02;
/** An hour. */
export const MAX_TICKS = 180_000;

/** What the player holds for a tick. Angles are in degrees clockwise from north; null asks for no turn, or no aim. */
export interface Stick {
  readonly moveX: number;
  readonly moveY: number;
  readonly look: number | null;
  readonly aim: number | null;
  /** A direct turn, clockwise, from −1 to 1. Unless it is 0 or left out, it overrides the look. */
  readonly turn?: number;
}

const PARTS = ["moveX", "moveY", "look", "aim", "turn"] as const;

export const IDLE: Stick = { moveX: 0, moveY: 0, look: null, aim: null };

/** Stretches of ticks, each with one stick. */
export type Tape = { ticks: number; readonly stick: Stick }[];

/** Moves and turns to a hundredth and angles to a tenth of a degree: finer than a hand, and short to write. */
export function rounded({ moveX, moveY, look, aim, turn = 0 }: Stick): Stick {
  const move = (share: number): number => Math.round(clamp(share, -1, 1) * 100) / 100 || 0;
  const angle = (degrees: number | null): number | null =>
    degrees !== null && Number.isFinite(degrees) ? (((Math.round(degrees * 10) % 3600) + 3600) % 3600) / 10 : null;
  return { moveX: move(moveX), moveY: move(moveY), look: angle(look), aim: angle(aim), turn: move(turn) };
}

export function append(tape: Tape, stick: Stick): void {
  const last = tape.at(-1);
  if (last && PARTS.every((part) => last.stick[part] === stick[part])) last.ticks++;
  else tape.push({ ticks: 1, stick });
}

export function ticksOn(tape: Tape): number {
  return tape.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** `TICKS MOVEX MOVEY LOOK AIM TURN` for each stretch, with `;` between them, `-` for null, and no turn of 0. */
export function tapeText(tape: Tape): string {
  const words = ({ ticks, stick: { moveX, moveY, look, aim, turn } }: Tape[number]): string =>
    [ticks, moveX, moveY, look ?? "-", aim ?? "-", ...(turn ? [turn] : [])].join(" ");
  return tape.map(words).join(";");
}

/** Reads what `tapeText` writes. A line break also ends a stretch, and the look, the aim and the turn may be left out. */
export function readTape(text: string): Tape {
  const stretches = text.split(/[;\n]/).filter((stretch) => stretch.trim() !== "");
  const tape = stretches.map((stretch, i) => {
    const words = stretch.trim().split(/\s+/);
    const [ticks, moveX, moveY] = words.map(Number);
    const [look, aim] = [words[3], words[4]].map((word = "-") => (word === "-" ? null : Number(word)));
    const turn = Number(words[5] ?? 0);
    const sound =
      words.length <= 6 &&
      Number.isInteger(ticks) &&
      ticks > 0 &&
      [moveX, moveY, turn].every((move) => Math.abs(move) <= 1) &&
      [look, aim].every((angle) => Math.abs(angle ?? 0) <= 360);
    if (sound) return { ticks, stick: { moveX, moveY, look, aim, turn } };
    throw new InputError(
      `stretch ${i + 1}: expected a count of ticks, two moves from -1 to 1, two angles or "-", and a turn from -1 to 1, not ${JSON.stringify(stretch.trim().slice(0, 60))}`,
    );
  });
  if (ticksOn(tape) > MAX_TICKS) throw new InputError(`too long; the limit is ${MAX_TICKS} ticks, which is an hour`);
  return tape;
}
