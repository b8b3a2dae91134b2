/** Whether some yaw weight makes the allocator fly as turn-first does. */
import { escape, from, op } from "arquero";
import { failureNote, isAsGood, listed, type LiveRun, type Row, spansText, spansWhere } from "wrenchbench/findings";
import { FIRES, flightRow, type Flights, isCutOff, SAME_SPEED } from "./flights.js";

/** The cases of `controllers_weights`, with the reader's time limit for the turn. */
export function weightCases(seconds: number): { name: string; settings: Record<string, number | string> }[] {
  return [
    { name: "strafe", settings: { moveX: 1 } },
    { name: "turn", settings: { look: 90, until: "aligned", seconds } },
  ];
}

interface Likeness {
  /** Follows "it". */
  readonly does: string;
  readonly flight: string;
  matches(allocator: Row, turnFirst: Row): boolean;
}

const apart = (a: Row, b: Row, column: string): number => Number(a[column]) - Number(b[column]);

const LIKENESSES: readonly Likeness[] = [
  {
    does: "turns as quickly",
    flight: "turn",
    matches: (a, b) => isAsGood(a.alignTime, b.alignTime, { better: "lower" }),
  },
  {
    does: `drifts as little after the turn, to within ${SAME_SPEED} m/s`,
    flight: "turn",
    matches: (a, b) => !isCutOff(a) && isAsGood(a.speed, b.speed, { better: "lower", margin: SAME_SPEED }),
  },
  {
    does: "holds its heading in a strafe as well, to within 0.5°",
    flight: "strafe",
    matches: (a, b) => isAsGood(a.worstError, b.worstError, { better: "lower", margin: 0.5 }),
  },
  {
    does: `ends the strafe within ${SAME_SPEED} m/s of turn-first's velocity`,
    flight: "strafe",
    matches: (a, b) => Math.hypot(apart(a, b, "gainRight"), apart(a, b, "gainForward")) <= SAME_SPEED,
  },
];

/** At which weights the allocator is like turn-first, one way at a time and in all of them. */
export function weightFindings(weights: LiveRun, flights: Flights): { headline: string; lines: string[] } {
  const [strafe, turn] = ["strafe", "turn"].map((flight) => flightRow(flights, flight, "turn-first"));
  const failures = failureNote([...weights.rows, strafe, turn]);
  if (failures) return { headline: failures, lines: [] };
  const tried = [...new Set(weights.rows.map(({ w }) => Number(w)))];
  const where = (some: readonly Likeness[]): string => {
    const passes = (w: number): boolean =>
      some.every(({ flight, matches }) =>
        matches(weights.row({ case: flight, w }) as Row, flight === "turn" ? turn : strafe),
      );
    return spansText(spansWhere(tried, Number, passes));
  };
  const range = `of the ${tried.length} weights tried, from ${Math.min(...tried)} to ${Math.max(...tried)}`;
  const line = (likeness: Likeness): string => {
    const spans = where([likeness]);
    return `It ${likeness.does}: at ${spans ? `w = ${spans}` : "none of these weights"}.`;
  };
  if (isCutOff(turn)) {
    return {
      headline: `On this ship, turn-first does not finish its turn within ${flights.turns.text("seconds", turn)}, so only the allocator's strafe can be held against it.`,
      lines: LIKENESSES.filter(({ flight }) => flight === "strafe").map(line),
    };
  }
  const everything = where(LIKENESSES);
  return {
    headline: everything
      ? `On this ship, the allocator matches turn-first in all of these ways at w = ${everything}, ${range}.`
      : `On this ship, none ${range}, makes the allocator match turn-first in all of these ways.`,
    lines: LIKENESSES.map(line),
  };
}

/** On the game's own test ship: for how many inputs the allocator's throttles are not turn-first's, at each weight. */
export function gapSummary(run: LiveRun): string {
  const inputs = ["moveX", "moveY", "turn"];
  const under = (name: string): ReturnType<typeof from> =>
    from(run.rows).filter(escape((row: Row) => row.controller === name));
  const keys = [...inputs, "thruster"];
  const counts = under("allocator")
    .lookup(under("turn-first").select(keys, { throttle: "theirs" }), [keys, keys], "theirs")
    .groupby("w", ...inputs)
    .rollup({ differs: `op.max(op.abs(d.throttle - d.theirs)) > ${FIRES} ? 1 : 0` })
    .groupby("w")
    .rollup({ differing: op.sum("differs"), total: op.count() })
    .objects() as Row[];
  const each = listed(counts.map(({ w, differing }) => `${differing} at w = ${w}`));
  return `Over a grid of ${counts[0].total} inputs to the Duel Longinus, the number for which some throttle differs from turn-first's by more than ${FIRES} is ${each}.`;
}
