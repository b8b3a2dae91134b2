/** What it takes to hold a strafe. The fleet and the single ship are judged by this one rule. */
import type { Row } from "wrenchbench/findings";

export interface StrafeLimits {
  /** The heading error must stay under this, in degrees. */
  readonly error: number;
  /** The ship must gain at least this much sideways speed, in m/s. */
  readonly gain: number;
}

/** "still" keeps its heading, but only by hardly moving. "failed" is a flight that could not be computed. */
export type Outcome = "held" | "still" | "strays" | "failed";

/** `row` is a strafe to starboard, as the `hold` probe gives it. */
export function outcomeOf({ error, worstError, gainRight }: Row, limits: StrafeLimits): Outcome {
  if (error !== null) return "failed";
  if (!(Number(worstError) < limits.error)) return "strays";
  return Number(gainRight) >= limits.gain ? "held" : "still";
}

export function keepsHeading(row: Row, limits: StrafeLimits): boolean {
  return ["held", "still"].includes(outcomeOf(row, limits));
}

/** Gives a ship's name for people, from its name in the catalog. */
export type NameOf = (ship: string) => string;

/** "Longinus", or "Crab without Th.L and Port". */
export function hullName({ ship, lost }: Row, nameOf: NameOf): string {
  return nameOf(String(ship)) + (lost === "none" ? "" : ` without ${String(lost).replaceAll("+", " and ")}`);
}

/** "25 Hz". */
export function rateText({ dt }: Row): string {
  return `${Number((1 / Number(dt)).toPrecision(4))} Hz`;
}

/** "25 Hz, ideal physics, 1 MW". */
export function settingText(row: Row): string {
  const isSet = (name: string): boolean => Number(row[name]) >= 0;
  return [
    rateText(row),
    `${row.physics} physics`,
    isSet("supply") && `${row.supply} MW`,
    isSet("thrusterLag") && `${row.thrusterLag} s of lag`,
    isSet("mainLag") && `${row.mainLag} s of lag on the mains`,
    row.rotation === "momentum" && "angular momentum",
  ]
    .filter(Boolean)
    .join(", ");
}
