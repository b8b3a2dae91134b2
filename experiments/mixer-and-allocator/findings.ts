/** Every number and verdict on the page that compares two controllers on undamaged ships. */
import { escape, from } from "arquero";
import { counted, failureNote, listed, type LiveRun, type Row, valueText } from "wrenchbench/findings";

/** The names of the two controllers: the one that players know, and the one that is held against it. */
export interface Pair {
  readonly before: string;
  readonly after: string;
}

/** Gives the label of a ship or a controller from its name. */
export type Namer = (name: string) => string;

/** One axis of one input, under both controllers. */
export interface Difference extends Row {
  ship: string;
  input: string;
  measure: string;
  before: number | null;
  after: number | null;
  /** `after` less `before`, in per cent of full scale. */
  difference: number | null;
  class: string;
}

/** Q1's limit, in per cent of full scale. */
const LIMIT = 2;
export const WITHIN = `within ${LIMIT} %`;
export const ACCEPTED = "accepted divergence";
export const FIX = "intended fix";
export const UNCOVERED = "not covered by the ruling";
export const DIFFERS = `over ${LIMIT} %`;
export const FAILED = "failed";

/** The three axes: each result's column, and that of its full scale. */
export const AXES = [
  { measure: "accelRight", scale: "scaleRight", label: "To starboard (m/s²)" },
  { measure: "accelForward", scale: "scaleForward", label: "Forward (m/s²)" },
  { measure: "yawRate", scale: "scaleYaw", label: "Yaw rate (°/s)" },
] as const;

/** The published table's inputs, in plain words. */
export const INPUTS: Readonly<Record<string, string>> = {
  "move 0,1": "forward",
  "move 0,-1": "backward",
  "move 1,0": "sideways to starboard",
  "move -1,0": "sideways to port",
  "look +90°": "face 90° to starboard",
  "look -90°": "face 90° to port",
  "look +30°": "face 30° to starboard",
  "look 180°": "face backward",
  "move 0.707,0.707": "diagonal (forward and to starboard)",
};

/** The controller's own parameters in a form's value, under their long names, which no other controller's can share. */
export function ownSettings({ controller, ...own }: Row): Row {
  return Object.fromEntries(
    Object.entries(own).map(([name, value]) => [`${controller}.${name.split(".").at(-1)}`, value]),
  );
}

/** Q1 is about differences from the mixer. It says nothing of any other pair. */
export function isRuled({ before }: Pair): boolean {
  return before === "mixer";
}

/** The classes that can occur for a pair, in the order of the key. */
export function classesFor(pair: Pair, all: readonly Difference[]): string[] {
  const failed = all.some((each) => each.class === FAILED) ? [FAILED] : [];
  return [WITHIN, ...(isRuled(pair) ? [ACCEPTED, FIX, UNCOVERED] : [DIFFERS]), ...failed];
}

/** Classes a difference by its size and sign: the ruling covers it only within the limits that `reading` gives. */
function classOf({ ship, input, measure, difference }: Row, pair: Pair, reading: readonly Row[]): string {
  if (typeof difference !== "number") return FAILED;
  if (Math.abs(difference) <= LIMIT) return WITHIN;
  if (!isRuled(pair)) return DIFFERS;
  const allowed = reading.find((row) => row.ship === ship && row.input === input && row.measure === measure);
  const rounded = Number(difference.toFixed(2));
  const isCovered = allowed && rounded >= Number(allowed.least) && rounded <= Number(allowed.most);
  return isCovered ? String(allowed.class) : UNCOVERED;
}

/** Every axis of every input in a run of `one_tick`, in the run's order. */
export function differences(run: LiveRun, pair: Pair, reading: readonly Row[]): Difference[] {
  const under = (row: Row, controller: string): Row => run.row({ ship: row.ship, case: row.case, controller }) ?? {};
  return from(run.rows)
    .dedupe("ship", "case")
    .select("ship", "case")
    .cross(from([...AXES]))
    .objects()
    .map((place) => {
      const { ship, case: input, measure, scale } = place as Record<string, string>;
      const rows = [pair.before, pair.after].map((controller) => under(place as Row, controller));
      const [before, after] = rows.map((row) => (row[measure] ?? null) as number | null);
      const full = Number(rows[0][scale]);
      const difference = before === null || after === null ? null : full > 0 ? (100 * (after - before)) / full : 0;
      const values = { ship, input, measure, before, after, difference };
      return { ...values, class: classOf(values, pair, reading) };
    });
}

/** "the Longinus's “forward” and “backward”; the Djinni's …" */
function placesOf(some: readonly Difference[], shipName: Namer): string {
  const byShip = from(some)
    .derive({ words: escape((each: Difference) => `“${INPUTS[each.input] ?? each.input}”`) })
    .groupby("ship")
    .rollup({ inputs: "op.array_agg_distinct(d.words)" })
    .objects() as { ship: string; inputs: string[] }[];
  return byShip.map(({ ship, inputs }) => `the ${shipName(ship)}'s ${listed(inputs)}`).join("; ");
}

export function answer(
  run: LiveRun,
  all: readonly Difference[],
  pair: Pair,
  shipName: Namer,
): { headline: string; detail: string } {
  if (pair.before === pair.after) return { headline: "Both sides are the same controller.", detail: "Choose another." };
  const failures = failureNote(run.rows);
  if (failures) return { headline: "It cannot be said.", detail: failures };
  if (all.every(({ before, after }) => before === 0 && after === 0))
    return { headline: "It cannot be said.", detail: "Neither controller moves or turns this ship at all." };
  const beyond = all.filter((each) => each.class === UNCOVERED || each.class === DIFFERS);
  const total = counted(all.length, "result");
  if (beyond.length === 0) {
    const allowance = all.some((each) => each.class !== WITHIN) ? ", or differ only as the ruling allows" : "";
    return { headline: "Yes.", detail: `All ${total} are within ${LIMIT} % of full scale${allowance}.` };
  }
  const largest = Math.max(...beyond.map(({ difference }) => Math.abs(difference ?? 0)));
  const how = isRuled(pair) ? " in a way that the ruling does not allow" : "";
  return {
    headline: "No.",
    detail:
      `Of ${total}, ${beyond.length} ${beyond.length === 1 ? "differs" : "differ"} by more than ${LIMIT} % of full scale${how}. ` +
      `The inputs are ${placesOf(beyond, shipName)}. The largest of these differences is ${valueText(largest, { unit: "%", digits: 1 })}.`,
  };
}

/** How hard the Longinus is pushed forward as it starts a turn, beside the figure on which Q1 was accepted. */
export function creep(run: LiveRun, { after }: Pair, published: Row, label: Namer): string {
  const row = run.row({ ship: published.ship, case: "look +90°", controller: after });
  const theirs = valueText(published.accelForward, { unit: "m/s²", digits: 1 });
  return `Q1 was accepted on a published forward push of about ${theirs} in the Longinus's turn. Under ${label(after)}, its first tick gives ${run.text("accelForward", row)}.`;
}

/** The Djinni's 90° turn under one controller, in a run of `intact_flights`. */
export function djinniTurn(flights: LiveRun, controller: string): Row {
  return flights.row({ ship: "djinni", case: "turn", controller }) as Row;
}

export function sternAgainstBow(flights: LiveRun, pair: Pair, label: Namer): string {
  const said = [pair.after, pair.before].map((controller) => {
    const row = djinniTurn(flights, controller);
    if (row.error !== null) return `Under ${label(controller)} the turn failed: ${row.error}.`;
    const stern =
      row.mainPeak === 0
        ? "no stern thruster fires"
        : `a stern thruster peaks at a throttle of ${flights.text("mainPeak", row)}`;
    const time =
      row.alignTime === null
        ? `is not finished within ${flights.text("seconds", row)}`
        : `takes ${flights.text("alignTime", row)}`;
    return `Under ${label(controller)}, ${stern}, and the turn ${time}.`;
  });
  return [...new Set(said)].join(" ");
}

/** The throttles through a trace of the Djinni's stern and bow thrusters, for those that fire at all. */
export function foreAndAftThrottles(trace: readonly Row[]): Row[] {
  const columns = Object.keys(trace[0] ?? {}).filter((column) => /^u:(Stern|Bow)/.test(column));
  const firing = columns.filter((column) => trace.some((row) => Number(row[column]) > 0.01));
  if (firing.length === 0) return [];
  return from(trace.slice(1))
    .fold(firing, { as: ["column", "throttle"] })
    .derive({ thruster: "op.substring(d.column, 2)" })
    .select("time", "thruster", "throttle")
    .objects() as Row[];
}

/** Our figure beside each published one, as text, and whether the two read the same. */
export function besidePublished(flights: LiveRun, published: readonly Row[]): Row[] {
  return published.map(({ ship, flight, controller, measure, value }) => {
    const column = String(measure);
    const [theirs, ours] = [value, flights.row({ ship, case: flight, controller })].map((each) =>
      flights.text(column, each),
    );
    return { ship, flight, controller, measure: flights.columns[column].label, theirs, ours, agrees: theirs === ours };
  });
}
