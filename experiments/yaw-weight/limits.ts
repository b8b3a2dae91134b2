import type { Row } from "../../src/sim/probe/probe.js";

/** One hull at one yaw weight: its strafe beside its turn. */
export interface Handling extends Row {
  ship: string;
  w: number;
  strafeGain: number;
  forwardGain: number;
  headingError: number;
  turnTime: number | null;
  mainPeak: number;
  turnSpeed: number;
}

export interface Limits {
  /** Degrees; the error must stay under it. */
  readonly error: number;
  /** The turn may take this many per cent longer than the mixer's. */
  readonly slower: number;
  /** m/s. */
  readonly strafe: number;
}

export type Span = readonly [from: number, to: number];

/** The longest turn that the limits allow. If the mixer never comes round, any turn that does is no slower. */
export function turnLimit({ slower }: Limits, mixerTurn: number | null): number {
  return mixerTurn === null ? Infinity : mixerTurn * (1 + slower / 100);
}

/** The limits that a weight breaks, in words. */
export function broken(row: Handling, limits: Limits, mixerTurn: number | null): string[] {
  // Turn times are whole ticks, and equal ones may differ in their last bits.
  const turns = row.turnTime !== null && row.turnTime <= turnLimit(limits, mixerTurn) + 1e-9;
  const kept = {
    heading: row.headingError < limits.error,
    turn: turns,
    strafe: limits.strafe === 0 || row.strafeGain >= limits.strafe,
  };
  return Object.entries(kept).flatMap(([name, holds]) => (holds ? [] : [name]));
}

/** The unbroken stretches of w that meet the limits. `rows` are one hull's, in order of w. */
export function spansMeeting(rows: readonly Handling[], limits: Limits, mixerTurn: number | null): Span[] {
  const spans: [number, number][] = [];
  let open: [number, number] | undefined;
  for (const row of rows) {
    if (broken(row, limits, mixerTurn).length > 0) open = undefined;
    else if (open) open[1] = row.w;
    else spans.push((open = [row.w, row.w]));
  }
  return spans;
}

export function spansText(spans: readonly Span[]): string {
  const parts = spans.map(([from, to]) => (from === to ? `${from}` : `${from} to ${to}`));
  return parts.length === 0 ? "no weight" : `w = ${new Intl.ListFormat("en").format(parts)}`;
}
