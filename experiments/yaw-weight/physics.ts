/** Whether one weight still keeps the fleet's heading when the physics is not the proposal's. */
import { greatest, groups, max, sort } from "d3";
import { eitherOf, listed, outOf, type Row, sentences, type Span, spansText, spansWhere } from "wrenchbench/findings";
import { flyable, talliesOf, unflyableNote, weightMatters } from "./fleet.js";
import { keepsHeading, type StrafeLimits } from "./strafe.js";

/** The fleet under one kind of physics. */
export interface UnderPhysics {
  readonly name: string;
  readonly conditions: number;
  /** In how many the weight under test keeps the heading. */
  readonly kept: number;
  /** Its worst flight, and its worst among intact ships. */
  readonly worst: Row;
  readonly worstIntact: Row | undefined;
  /** The weights that keep every heading. */
  readonly spans: readonly Span[];
  /** The most headings that any weight keeps. */
  readonly most: number;
  /** The worst flight at each weight, from the lowest. */
  readonly curve: readonly Row[];
}

const worstOf = (rows: readonly Row[]): Row | undefined =>
  rows.find(({ error }) => error !== null) ?? greatest(rows, (row) => Number(row.worstError));

/** `rows` are a run of `yaw_physics` that includes the weight `w`. Physics under which nothing can fly is left out. */
export function underPhysics(rows: readonly Row[], w: number, limits: StrafeLimits): UnderPhysics[] {
  return groups(flyable(rows), (row) => String(row.case)).map(([name, flights]) => {
    const [tested, tallies] = [flights.filter((row) => row.w === w), talliesOf(flights, limits)];
    const curve = groups(flights, (row) => row.w).map(([, each]) => worstOf(each) as Row);
    return {
      name,
      conditions: tested.length,
      kept: tested.filter((row) => keepsHeading(row, limits)).length,
      worst: worstOf(tested) as Row,
      worstIntact: worstOf(tested.filter(({ lost }) => lost === "none")),
      spans: spansWhere(
        tallies,
        (tally) => tally.w,
        (tally) => tally.headingKept === tally.conditions,
      ),
      most: max(tallies, (tally) => tally.headingKept) ?? 0,
      curve: sort(curve, (row) => Number(row.w)),
    };
  });
}

/** The first of the run's cases is the proposal's own physics. */
export function physicsAnswer(
  rows: readonly Row[],
  w: number,
  limits: StrafeLimits,
): { headline: string; detail: string } {
  const all = underPhysics(rows, w, limits);
  const [own, ...others] = all;
  if (!own) return { headline: "It cannot be said.", detail: unflyableNote(rows) };
  const hasWeight = weightMatters(rows, ["worstError"]);
  const holds = ({ kept, conditions }: UnderPhysics): boolean => kept === conditions;
  const names = (some: readonly UnderPhysics[]): string => listed(some.map(({ name }) => name));
  const [holding, failing] = [others.filter(holds), others.filter((each) => !holds(each))];
  const [mended, beyond] = [true, false].map((is) => failing.filter(({ spans }) => spans.length > 0 === is));
  const who = hasWeight ? `w = ${w}` : "Whatever the weight, this controller";
  const share = `${outOf(holding.length, others.length, "change")} to it`;
  return {
    headline: holds(own)
      ? `${who} keeps every heading within ${limits.error}° under ${own.name}, ${failing.length > 0 ? `but under${holding.length > 0 ? " only" : ""}` : "and under"} ${share}.`
      : `${who} keeps ${outOf(own.kept, own.conditions, "heading")} within ${limits.error}° under ${own.name}. It keeps them all under ${share}.`,
    detail: sentences(
      holding.length > 0 && failing.length > 0 && `It holds with ${names(holding)}.`,
      mended.length > 0 &&
        `Another weight keeps them all with ${listed(mended.map(({ name, spans }) => `${name} (w = ${spansText(spans)})`))}.`,
      beyond.length > 0 && `No weight tried keeps them all with ${eitherOf(beyond.map(({ name }) => name))}.`,
      unflyableNote(rows),
    ),
  };
}
