/** Reads a flight log as people's tools write it: see docs/measure.md. */
import { fromLocalLevel } from "../../../sim/core/measure/frames.js";
import { type Log, type Rate, RATES } from "../../../sim/core/measure/log.js";
import { isInputError } from "../../../sim/probe/input-error.js";
import { fold } from "../../../sim/probe/names.js";
import type { Content } from "../../formats/format.js";
import { logTable } from "../../formats/log.js";
import { counted } from "../../text/words.js";
import { lineError, shown } from "../table/cell.js";
import type { TableColumn } from "../table/column.js";
import { type Heading, listed } from "../table/header.js";
import { TableSource } from "../table/source.js";
import { type AttitudeOptions, attitudeRoles, readAttitude, rowsWith } from "./attitude.js";
import { firstOfEachTick, type Timing, timingOf } from "./clocks.js";
import { type ColumnChoices, headerScore, type Layout, layoutsOf } from "./layout.js";
import { placedRows, readPosition } from "./position.js";
import { type Candidate, type Role, WITNESSES } from "./roles.js";
import { numberOrGap, TimeReader, type TimeUnit } from "./time.js";
import { type Tool, toolOf } from "./tools.js";
import { type Account, Track } from "./track.js";
import { fleetOf, looksInterleaved } from "./vehicles.js";
import { checkVelocity, resetsIn } from "./witnesses.js";

export interface LogOptions extends AttitudeOptions {
  /** Columns to read in place of those that the headings suggest. */
  readonly columns?: ColumnChoices;
  /** The unit of a time that is a number. By default, what the file states or shows, and otherwise seconds. */
  readonly timeUnit?: TimeUnit;
}

export interface LogFile {
  /** A log for each craft. Where there are several, each has its `vehicle`. */
  readonly logs: readonly Log[];
  /** How the file was read, a sentence each: which column was taken for what, in which unit, and what was skipped. */
  readonly reading: readonly string[];
  /** What had to be assumed. */
  readonly warnings: readonly string[];
}

const SAMPLED_ROWS = 50;
const TEXT_ROLES: readonly Role[] = ["vehicle", "phase"];
/** In metres. */
const GPS_WANDER = 1;

function open(file: string, text: string, choices: ColumnChoices = {}): TableSource {
  const search = { score: (cells: readonly string[]) => headerScore(cells, choices), wanted: "time, x and y" };
  return new TableSource(file, text, { ...search, optional: true });
}

/** A name for each column, by which messages call it. No two are the same. */
function namesOf(source: TableSource): string[] {
  const header = source.header ?? source.sample(SAMPLED_ROWS)[0].map((_, i) => `column ${i + 1}`);
  const first = new Map(header.map((text, i) => [text, i] as const).reverse());
  return header.map((text, i) => (text === "" || first.get(text) === i ? text : `${text} (column ${i + 1})`));
}

/** The columns of a log, for someone to choose from. */
export function logHeadings(file: string, content: Content): string[] {
  return namesOf(open(file, logTable(file, content).text)).filter(Boolean);
}

function checkLayout(source: TableSource, names: readonly string[], { picks }: Layout): void {
  const placed = (picks.x && picks.y) ?? (picks.latitude && picks.longitude);
  const attitudeOnly = !picks.x && !picks.latitude && (picks.qw ?? picks.yaw ?? picks.fx);
  if (picks.time && (placed ?? attitudeOnly)) return;
  const lone = ["x", "y"].filter((axis) => names.some((name) => name.toLowerCase() === axis));
  const missing = !picks.time ? "time" : lone.length === 1 && lone[0] === "x" ? "y" : "x";
  const found = source.header
    ? `the header has ${listed(names.filter(Boolean).map(shown))}`
    : `there are ${names.length} columns and no header`;
  const needs = "A log needs a time, and x and y, or latitude and longitude, or an attitude";
  const fix = `Say which column is which, by heading or by number (--columns time=1,x=2,y=3)`;
  throw lineError(source.file, source.line, `missing column "${missing}"; ${found}. ${needs}. ${fix}`);
}

/** Refuses a heading that is read and stands twice, unless the user said which of the two is meant. */
function checkTwins({ file, line, header = [] }: TableSource, picks: readonly Candidate[]): void {
  const folded = header.map(fold);
  for (const { index, role, rank } of header.length > 0 ? picks : []) {
    const twin = folded.findIndex((name, i) => i !== index && name === folded[index]);
    if (twin < 0 || rank < 0) continue;
    const both = `as columns ${index + 1} and ${twin + 1}; keep one, or choose (--columns ${role}=${index + 1})`;
    throw lineError(file, line, `the column ${shown(header[index])} is given twice, ${both}`);
  }
}

/** One craft: all of its rows that have a time, and those of them that can be measured. */
interface Craft {
  readonly vehicle?: string;
  readonly all: Track;
  readonly used: Track;
}

function craftOf(track: Track, vehicle: string | undefined, account: Account): Craft {
  const all = rowsWith(track, track.has("nanoseconds") ? ["time", "nanoseconds"] : ["time"]);
  const placed = all.has("x") || all.has("latitude");
  const roles = placed ? [] : attitudeRoles(all);
  const used = placed ? placedRows(all) : rowsWith(all, roles, roles.length === 0 || all.has("qw"));
  const skipped = track.lines.length - used.lines.length;
  if (skipped > 0) {
    const whose = vehicle === undefined ? "" : ` for ${shown(vehicle)}`;
    account.reading.add(
      `skipped: ${counted(skipped, "row")} with no time or no ${placed ? "position" : "attitude"}${whose}`,
    );
  }
  return { vehicle, all, used };
}

/** `resets` are the columns that count an estimator's jumps. */
function logOf(
  { vehicle, all, used: rows }: Craft,
  timing: Timing,
  resets: readonly string[],
  context: AttitudeOptions & { tool?: Tool; account: Account },
): Log {
  const { tool, account } = context;
  const denied = new Set<Rate>();
  const deny = (rates: readonly Rate[], why: string): void => {
    for (const rate of rates) denied.add(rate);
    const what = rates.length === 1 ? "speed is" : rates.includes("speed") ? "figure is" : "turn or roll rate is";
    account.warnings.add(`${vehicle ? `${vehicle}: ` : ""}no ${what} given, since ${why}`);
  };
  const clock = timing.clockOf(all);
  const placed = all.has("x") || all.has("latitude");
  const mixed = placed && looksInterleaved(rows);
  const used = mixed ? rows : firstOfEachTick(rows, clock(rows), account);
  const time = clock(used);
  const { position, unit, geodetic } = placed ? readPosition(all, used, clock, tool, account) : {};
  if (!position) {
    account.warnings.add("no position was found, so there is no speed; if there is one, name it (--columns x=…,y=…)");
  }
  if (mixed) {
    const why = "the position jumps back and forth from row to row, as if the rows were of several craft";
    deny(RATES, `${why}; name the column that tells them apart (--columns vehicle=…)`);
  }
  const known = { ...context, clock, time, position, deny };
  const velocity =
    position && !mixed ? checkVelocity(all, { ...known, position, unit, geodetic }, timing.assumed) : undefined;
  if (timing.doubt && !velocity?.confirms) deny(RATES, timing.doubt);
  const moments = clock(all);
  const jumps = new Set([...resetsIn(all, moments, resets, known), ...(velocity?.jumps ?? [])]);
  const attitude = readAttitude(all, known);
  const [forward, up] = [attitude.forward, attitude.up].map((vectors) =>
    vectors && geodetic ? fromLocalLevel(vectors, geodetic) : vectors,
  );
  const phase = used.labels("phase");
  if (phase) account.reading.add(`phase: ${used.headings(["phase"])}`);
  return {
    vehicle,
    time,
    position,
    forward,
    up,
    phase: phase?.some(Boolean) ? phase : undefined,
    lines: used.lines,
    unit,
    origin: timing.origin,
    extent: [moments[0], moments[moments.length - 1]],
    wander: geodetic && !velocity?.confirms ? GPS_WANDER : undefined,
    jumps,
    denied,
  };
}

/** What tells a layout from the others: its first position heading, without the axis. */
function layoutName({ picks }: Layout, names: readonly string[]): string {
  const [first, second] = [picks.x ?? picks.latitude, picks.y ?? picks.longitude].map(
    (pick) => names[pick?.index ?? 0],
  );
  const shared = first.slice(
    0,
    [...first].findIndex((letter, i) => letter !== second[i]),
  );
  return shared.replace(/[\W_]+l?$/i, "") || first;
}

/** `content` is the file's text or its bytes. Throws an InputError that names the line. */
export function readLog(file: string, content: Content, options: LogOptions = {}): LogFile {
  const { columns: choices = {}, timeUnit } = options;
  const converted = logTable(file, content);
  const source = open(file, converted.text, choices);
  const names = namesOf(source);
  const { layouts, vehicles, resets } = placing(source, () =>
    layoutsOf(source.header, source.sample(SAMPLED_ROWS), choices),
  );
  checkLayout(source, names, layouts[0]);

  const times = { time: new TimeReader(file), clock: new TimeReader(file) };
  const picks = [...layouts.flatMap((layout) => Object.values(layout.picks)), ...vehicles].filter(Boolean);
  checkTwins(
    source,
    picks.filter(({ role }) => !WITNESSES.includes(role)),
  );
  const picked = new Map<number, Candidate>(picks.map((pick) => [pick.index, pick]));
  const table = source.read(
    names.map((name, index): Heading => {
      const { role, unit } = picked.get(index) ?? {};
      const type = role && TEXT_ROLES.includes(role) ? "text" : "number";
      const lenient = resets.includes(index) || (role && WITNESSES.includes(role));
      const parse = role === "time" ? times.time.parse : role === "clock" ? times.clock.tryParse : undefined;
      const column: TableColumn = { name, type, gaps: true, parse: parse ?? (lenient ? numberOrGap : undefined) };
      return { text: name, index, unit, column: role || lenient ? column : undefined };
    }),
  );

  const account: Account = { reading: new Set(), warnings: new Set() };
  const fleet = fleetOf(
    table,
    vehicles.map(({ index }) => names[index]),
    "vehicle" in choices,
  );
  const everyCraft = layouts.flatMap((layout) =>
    [...(fleet?.rows ?? [[undefined, undefined] as const])].map(([label, rows]) => {
      const name = [layouts.length > 1 ? layoutName(layout, names) : [], label ?? []].flat().join(" ");
      return craftOf(new Track(table, names, layout, rows && Uint32Array.from(rows)), name || undefined, account);
    }),
  );
  const craft = everyCraft.filter(({ used }) => used.lines.length > 0);
  if (craft.length === 0) throw lineError(file, source.line, "no row has both a time and a position");
  const skippedRows = [...account.reading];
  account.reading.clear();

  const tool = toolOf(file, source.header ?? []);
  const longest = craft.reduce((best, one) => (one.used.lines.length > best.used.lines.length ? one : best));
  const timing = timingOf(longest.used, times, tool, timeUnit, account);
  if (!source.header && !choices.x && !choices.latitude) {
    account.warnings.add(
      "the file has no header, so its columns were taken by their order; check them, or set them (--columns)",
    );
  }
  if (fleet) account.reading.add(`vehicle: ${shown(fleet.column)}, which names ${fleet.rows.size}`);
  const counters = resets.map((index) => names[index]);
  const logs = craft.map((one) => logOf(one, timing, counters, { ...options, tool, account }));

  const mentioned = [...account.reading].join();
  const unused = names.filter((name) => name !== "" && !mentioned.includes(JSON.stringify(name)));
  const skippedColumns =
    unused.length > 0 ? [`skipped: ${counted(unused.length, "column")}: ${listed(unused.map(shown))}`] : [];
  return {
    logs,
    reading: [...converted.reading, ...account.reading, ...skippedRows, ...skippedColumns],
    warnings: [...converted.warnings, ...account.warnings],
  };
}

/** Runs `choose`, and puts the file and its header's line before what it refuses. */
function placing<T>({ file, line }: TableSource, choose: () => T): T {
  try {
    return choose();
  } catch (error) {
    throw isInputError(error) ? lineError(file, line, error.message) : error;
  }
}
