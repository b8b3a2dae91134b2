/** One ship's strafes and turns under each controller. */
import {
  compareMeasures,
  comparisonText,
  failureNote,
  listed,
  type LiveRun,
  type Row,
  type Yardstick,
} from "wrenchbench/findings";

export const THREE = ["mixer", "allocator", "turn-first"] as const;

/** Gives the label of a ship or a controller from its name. */
export type Namer = (name: string) => string;

/** Runs of `controllers_strafes` and `controllers_turns`, for one ship or for the fleet. */
export interface Flights {
  readonly strafes: LiveRun;
  readonly turns: LiveRun;
}

/** One thing that is measured in one flight. */
export interface Measure extends Yardstick {
  /** The case's name in its sweep. */
  readonly flight: string;
  readonly column: string;
  readonly label: string;
}

export const SAME_SHARE = 0.02;
/** A ship is on its heading within this many degrees, as the `hold` probe has it. */
export const ON_HEADING = 2;
/** Two speeds within this many m/s are alike. */
export const SAME_SPEED = 1;
/** The game fires a thruster only above this throttle. */
export const FIRES = 0.01;

/** A speed in m/s, or an angle in degrees, that differs by less than this is too small to count. */
const SMALL = 0.5;
export const CLOSENESS = `Differences under ${100 * SAME_SHARE}\u00a0%, ${SMALL}\u00a0m/s or ${SMALL}° are not counted. A turn that is not finished has no drift or energy to compare.`;

const less = { better: "lower", share: SAME_SHARE } as const;
const slight = { better: "smaller", share: SAME_SHARE, margin: SMALL } as const;
/** The margin, in MJ, is half of the table's last digit. */
const energy = { ...less, column: "energy", margin: 0.005 } as const;

/** The rows of the page's first table. The answer above it judges every one. */
export const MEASURES: readonly Measure[] = [
  { ...slight, flight: "strafe", column: "gainRight", label: "Sideways speed from a strafe", better: "higher" },
  { ...slight, flight: "strafe", column: "gainForward", label: "Unwanted forward speed from a strafe" },
  { ...slight, flight: "strafe", column: "worstError", label: "Worst heading error in a strafe" },
  { ...energy, flight: "strafe", label: "Energy for a strafe" },
  { ...less, flight: "turn", column: "alignTime", label: "Time for a turn" },
  { ...slight, flight: "turn", column: "speed", label: "Drift after a turn" },
  { ...energy, flight: "turn", label: "Energy for a turn" },
  { ...less, flight: "turn with strafe", column: "alignTime", label: "Time for a turn while strafing" },
  { ...energy, flight: "turn with strafe", label: "Energy for a turn while strafing" },
  { ...less, flight: "turn at full forward", column: "alignTime", label: "Time for a turn at full forward" },
];

function runOf({ strafes, turns }: Flights, flight: string): LiveRun {
  return flight.startsWith("strafe") ? strafes : turns;
}

export function flightRow(flights: Flights, flight: string, controller: string): Row {
  return runOf(flights, flight).row({ case: flight, controller }) as Row;
}

/** Whether this is a turn that the time limit ended. */
export const isCutOff = ({ until, alignTime }: Row): boolean => until === "aligned" && alignTime === null;

/** A result as text. A turn that was not finished states its time limit. */
function resultText(run: LiveRun, column: string, row: Row): string {
  if (row.error !== null) return "failed";
  if (isCutOff(row)) return column === "alignTime" ? `over ${run.text("seconds", row)}` : "not finished";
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
  const judged = compareMeasures(
    MEASURES.map((measure) => {
      const { flight, column, label } = measure;
      const both = pair.map((name) => flightRow(flights, flight, name));
      const [a, b] = both.map((row) => (column !== "alignTime" && both.some(isCutOff) ? null : row[column]));
      const [later, proposed] = both.map((row) => resultText(runOf(flights, flight), column, row));
      return { ...measure, a, b, line: `${label}: ${later}, against ${proposed}.` };
    }),
  );
  const at = `with the allocator at w = ${rows[0].w}`;
  return {
    headline: `In these flights of the ${shipName}, ${at}, turn-first ${comparisonText(judged, "the allocator")}.`,
    detail: refusal(flights),
    gains: judged.better.map(({ line }) => line),
    losses: judged.worse.map(({ line }) => line),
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
