/** One ship's strafes and turns under each controller. */
import { failureNote, listed, type LiveRun, type Row } from "wrenchbench/findings";

export const THREE = ["mixer", "allocator", "turn-first"] as const;

/** Gives the label of a ship or a controller from its name. */
export type Namer = (name: string) => string;

/** Runs of `controllers_strafes` and `controllers_turns`, for one ship or for the fleet. */
export interface Flights {
  readonly strafes: LiveRun;
  readonly turns: LiveRun;
}

/** One thing that is measured in one flight. */
export interface Measure {
  /** The case's name in its sweep. */
  readonly flight: string;
  readonly column: string;
  readonly label: string;
  /** 1 if more is better, and −1 if less is, whatever its sign. Left out, it is shown and not judged. */
  readonly better?: 1 | -1;
  /** A difference up to this, or up to `SAME_SHARE` of the larger value, is too small to count. */
  readonly margin?: number;
}

export const SAME_SHARE = 0.02;
/** A ship is on its heading within this many degrees, as the `hold` probe has it. */
export const ON_HEADING = 2;
/** Two speeds within this many m/s are alike. */
export const SAME_SPEED = 1;
/** The game fires a thruster only above this throttle. */
export const FIRES = 0.01;

export const MEASURES: readonly Measure[] = [
  { flight: "strafe", column: "gainRight", label: "Sideways speed from a strafe", better: 1, margin: 0.5 },
  { flight: "strafe", column: "gainForward", label: "Unwanted forward speed from a strafe", better: -1, margin: 0.5 },
  { flight: "strafe", column: "worstError", label: "Worst heading error in a strafe", better: -1, margin: 0.5 },
  { flight: "strafe", column: "energy", label: "Energy for a strafe" },
  { flight: "turn", column: "alignTime", label: "Time for a turn", better: -1 },
  { flight: "turn", column: "speed", label: "Drift after a turn", better: -1, margin: 0.5 },
  { flight: "turn", column: "energy", label: "Energy for a turn", better: -1 },
  { flight: "turn with strafe", column: "alignTime", label: "Time for a turn while strafing", better: -1 },
  { flight: "turn with strafe", column: "energy", label: "Energy for a turn while strafing" },
  { flight: "turn at full forward", column: "alignTime", label: "Time for a turn at full forward", better: -1 },
];

function runOf({ strafes, turns }: Flights, flight: string): LiveRun {
  return flight.startsWith("strafe") ? strafes : turns;
}

export function flightRow(flights: Flights, flight: string, controller: string): Row {
  return runOf(flights, flight).row({ case: flight, controller }) as Row;
}

/** A result as text. A turn that was not finished states its time limit. */
function resultText(run: LiveRun, column: string, row: Row): string {
  if (row.error !== null) return "failed";
  if (column === "alignTime" && row.alignTime === null) return `over ${run.text("seconds", row)}`;
  const value = row[column];
  return run.text(column, typeof value === "number" && Math.abs(value) < 1e-4 ? 0 : value);
}

/** A row for each measure, with a column of text for each controller. */
export function sideBySide(flights: Flights, controllers: readonly string[]): Row[] {
  return MEASURES.map(({ flight, column, label }) => {
    const text = (name: string): string => resultText(runOf(flights, flight), column, flightRow(flights, flight, name));
    return { "": label, ...Object.fromEntries(controllers.map((name) => [name, text(name)])) };
  });
}

/** The sign of a − b, or 0 if they are too close to count as different. Either may be Infinity. */
export function signOfGap(a: number, b: number, margin: number = 0): number {
  const least = Number.isFinite(a + b) ? Math.max(margin, SAME_SHARE * Math.max(Math.abs(a), Math.abs(b))) : 0;
  return Math.abs(a - b) > least ? Math.sign(a - b) : 0;
}

/** 1 if the first row is the better on this measure, −1 if the second is, and 0 if neither is. */
function winner({ flight, column, better, margin }: Measure, rows: readonly Row[]): number {
  // A turn that was cut off by the time limit has no drift or energy to compare.
  const isCutOff = !flight.startsWith("strafe") && rows.some((row) => row.alignTime === null);
  if (better === undefined || (isCutOff && column !== "alignTime")) return 0;
  const [a, b] = rows.map((row) => Number(row[column] ?? Infinity)).map((v) => (better < 0 ? Math.abs(v) : v));
  return better * signOfGap(a, b, margin);
}

export interface Answer {
  readonly headline: string;
  readonly detail: string;
  /** Where turn-first does better than the allocator, and where it does worse: a line each. */
  readonly gains: readonly string[];
  readonly losses: readonly string[];
}

function refusal(flights: Flights): string {
  const [later, proposed] = ["turn-first", "allocator"].map((name) => flightRow(flights, "strafe", name));
  if (Number(later.speed) >= 0.05 || Number(proposed.speed) < SAME_SPEED) return "";
  const [sideways, forward] = ["gainRight", "gainForward"].map((column) => flights.strafes.text(column, proposed));
  return `Asked to strafe, turn-first does not move the ship at all. The allocator gains ${sideways} sideways, and with it ${forward} forward.`;
}

/** What turn-first gained and gave up against the proposed allocator, on one ship. */
export function answer(flights: Flights, shipName: string): Answer {
  const pair = ["turn-first", "allocator"];
  const rows = [...flights.strafes.rows, ...flights.turns.rows].filter((row) => pair.includes(String(row.controller)));
  const failures = failureNote(rows);
  if (failures) return { headline: "It cannot be said.", detail: failures, gains: [], losses: [] };
  const [gains, losses] = [1, -1].map((side) =>
    MEASURES.flatMap((measure) => {
      const { flight, column, label } = measure;
      const both = pair.map((name) => flightRow(flights, flight, name));
      const [later, proposed] = both.map((row) => resultText(runOf(flights, flight), column, row));
      return winner(measure, both) === side ? `${label}: ${later}, against ${proposed}.` : [];
    }),
  );
  const verdicts = [
    ["flies much as the allocator does", "does worse than the allocator, and nowhere better"],
    [
      "does better than the allocator, and nowhere worse",
      "does better than the allocator in some ways, and worse in others",
    ],
  ];
  const verdict = verdicts[Math.sign(gains.length)][Math.sign(losses.length)];
  const at = `with the allocator at w = ${rows[0].w}`;
  return {
    headline: `In these flights of the ${shipName}, ${at}, turn-first ${verdict}.`,
    detail: refusal(flights),
    gains,
    losses,
  };
}

/** "Longinus", or "Longinus without Th.L". */
export function stateName({ ship, lost }: Row, shipName: Namer): string {
  return `${shipName(String(ship))}${lost === "none" ? "" : ` without ${listed(String(lost).split("+"))}`}`;
}

/** Our figure beside each of those that came with the description of turn-first. */
export function besideReference(run: LiveRun, published: readonly Row[], label: Namer): Row[] {
  return published.map(({ flight, controller, w, measure, value }) => {
    const column = String(measure);
    return {
      flight,
      measure: run.columns[column].label,
      controller: `${label(String(controller))}${controller === "allocator" ? `, w = ${w}` : ""}`,
      theirs: run.text(column, value),
      ours: resultText(run, column, run.row({ case: flight, controller, w }) as Row),
    };
  });
}
