import type { Column, Columns, Row } from "../../probe/probe.js";

/** A spread is the standard deviation of the windows. */
export const READINGS = {
  speed: { label: "Speed", unit: "units/s", digits: 2, doc: "Along the path, in the log's unit of position." },
  speedSpread: { label: "Spread of speed", unit: "units/s", digits: 2 },
  turnRate: { label: "Turn rate", unit: "°/s", digits: 2, doc: "Of the forward vector, or else of the path." },
  turnSpread: { label: "Spread of turn rate", unit: "°/s", digits: 2 },
  rollRate: { label: "Roll rate", unit: "°/s", digits: 2, doc: "Of the up vector, about the nose." },
  rollSpread: { label: "Spread of roll rate", unit: "°/s", digits: 2 },
  chordSpeed: { label: "Straight-line speed", unit: "units/s", digits: 2, doc: "From end to end of each window." },
  repeats: { label: "Repeated samples", digits: 2, doc: "The share of samples that repeat the one before." },
} as const satisfies Columns;

export const PHASE_COLUMNS = {
  phase: { label: "Phase", type: "text" },
  start: { label: "Start", unit: "s", digits: 2 },
  seconds: { label: "Length", unit: "s", digits: 2 },
  settled: {
    label: "Settled",
    type: "flag",
    doc: "Whether the phase outlasts the settling time by two windows, and windows cover at least half of the rest.",
  },
  ...READINGS,
  speed: { ...READINGS.speed, label: "Mean speed" },
  turnRate: { ...READINGS.turnRate, label: "Mean turn rate" },
  rollRate: { ...READINGS.rollRate, label: "Mean roll rate" },
} as const satisfies Columns;

const held = { digits: 2, doc: "The highest median of the windows over any three windows' length." } as const;

export const SUSTAINED_COLUMNS = {
  sustainedSpeed: { ...held, label: "Highest sustained speed", unit: "units/s" },
  sustainedTurnRate: { ...held, label: "Highest sustained turn rate", unit: "°/s" },
  sustainedRollRate: { ...held, label: "Highest sustained roll rate", unit: "°/s" },
} as const satisfies Columns;

/** The columns of each rate. */
export const RATE_COLUMNS = {
  speed: { spread: "speedSpread", top: "sustainedSpeed" },
  turnRate: { spread: "turnSpread", top: "sustainedTurnRate" },
  rollRate: { spread: "rollSpread", top: "sustainedRollRate" },
} as const;

/** How to show a log's rows: in its own unit, and with a blank, not "never", for what it cannot tell. */
export function columnsFor(rows: readonly Row[], unit: string = "units"): Columns {
  const vehicle: Columns = rows.some((row) => "vehicle" in row) ? { vehicle: { label: "Vehicle", type: "text" } } : {};
  return Object.fromEntries(
    Object.entries<Column>({ ...vehicle, ...PHASE_COLUMNS, ...SUSTAINED_COLUMNS }).map(([name, column]) => [
      name,
      {
        ...column,
        unit: column.unit === "units/s" ? `${unit}/s` : column.unit,
        digits: rows.some((row) => row[name] === null) ? undefined : column.digits,
      },
    ]),
  );
}
