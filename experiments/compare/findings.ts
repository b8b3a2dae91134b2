import { type Comparable, compareRuns, type LiveRun, type Summary, traceableRows } from "wrenchbench/findings";

/** What the reader has typed. An empty field asks for nothing. */
export interface Terms {
  readonly tolerance: string;
  readonly better?: string;
  readonly over?: string;
}

/** A fault in a reader's file or typing is a value, for the page to show. */
export interface Outcome {
  readonly fault?: unknown;
  /** Absent, with no fault, where one side is a trace. */
  readonly summary?: Summary;
}

/** More than a menu can usefully hold. */
const MAX_OFFERED = 2000;

function given(terms: Terms): [name: string, text: string][] {
  return Object.entries(terms).flatMap(([name, text = ""]) => (text.trim() === "" ? [] : [[name, text.trim()]]));
}

type Compare = (...given: Parameters<typeof compareRuns>) => Summary | undefined | Promise<Summary | undefined>;

/** A page passes `compareResults`, which also takes SQL expressions. */
export async function outcomeOf(
  a: Comparable,
  b: Comparable,
  terms: Terms,
  compare: Compare = compareRuns,
): Promise<Outcome> {
  try {
    return { summary: await compare(a, b, Object.fromEntries(given(terms))) };
  } catch (fault) {
    return { fault };
  }
}

/** The numbers of the rows whose traces can be overlaid, by their labels. A fault gives none: `outcomeOf` reports it. */
export function rowMenu(a: Comparable, b: Comparable): Map<string, number> {
  try {
    return new Map(traceableRows(a, b, MAX_OFFERED).map(({ row, label }) => [`${row}. ${label}`, row]));
  } catch {
    return new Map();
  }
}

/** A report's headline as a sentence. */
export function verdictText({ headline }: Pick<Summary, "headline">): string {
  return `${headline[0].toUpperCase()}${headline.slice(1)}.`;
}

/** Whether the sides are two different files of one name. A browser is not told their folders. */
export function areNamesakes(a: Comparable, b: Comparable): boolean {
  const contents = (side: Comparable): string => ("text" in side ? side.text : side.provenance.digest);
  return a.name === b.name && contents(a) !== contents(b);
}

/** The words of the command that prints the same comparison as Markdown. With `row`, it compares that row's traces. */
export function commandWords(a: Comparable, b: Comparable, terms: Terms, row?: number): string[] {
  const flags = given(terms).flatMap(([name, text]) => [`--${name}`, text]);
  return [
    "compare",
    ...(areNamesakes(a, b) ? [`FOLDER_OF_A/${a.name}`, `FOLDER_OF_B/${b.name}`] : [a.name, b.name]),
    ...(row === undefined ? [] : ["--row", String(row)]),
    ...flags,
    "--format",
    "markdown",
  ];
}

export function runsAmong(a: Comparable, b: Comparable): LiveRun[] {
  return (a.name === b.name && !areNamesakes(a, b) ? [a] : [a, b]).filter((side): side is LiveRun => "rows" in side);
}

/** The controller of each side, if each has just one and they differ. Their colours can then tell the sides apart. */
export function rivalControllers(a: Comparable, b: Comparable): string[] | undefined {
  const used = runsAmong(a, b).map(({ rows }) => [...new Set(rows.map(({ controller }) => controller))]);
  const names = used.flat().filter((name) => typeof name === "string");
  return used.length === 2 && used.every(({ length }) => length === 1) && new Set(names).size === 2 ? names : undefined;
}
