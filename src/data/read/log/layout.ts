/** Chooses which of a log's columns is read for what. */
import { InputError } from "../../../sim/probe/input-error.js";
import { findName, matchName, unknownName } from "../../../sim/probe/names.js";
import { isGap } from "../table/numbers.js";
import { RADIANS, unitIn } from "../units.js";
import {
  type Candidate,
  candidatesOf,
  type Group,
  GROUPS,
  PLAIN_TIME_RANK,
  type Role,
  ROLES,
  splitUnit,
  WITNESSES,
} from "./roles.js";

/** For each role that the user sets, a heading, a column's number from 1, or "none". A unit may follow in brackets. */
export type ColumnChoices = Readonly<Partial<Record<Role, string>>>;

type Picks = Partial<Record<Role, Candidate>>;

/** The columns of one craft. A file has several layouts if it has a position for each of several craft side by side. */
export interface Layout {
  /** What its position's headings start with. */
  readonly prefix: string;
  readonly picks: Picks;
}

/** The columns that a table of numbers with no header is taken to have, by its width. Eight is the TUM format. */
const BY_WIDTH: Readonly<Record<number, readonly Role[]>> = {
  3: ["time", "x", "y"],
  4: ["time", "x", "y", "z"],
  8: ["time", "x", "y", "z", "qx", "qy", "qz", "qw"],
};

/** How many of a group's roles it cannot do without. They come first in it. */
const NEEDED: Readonly<Record<Group, number>> = {
  position: 2,
  geodetic: 2,
  forward: 1,
  up: 1,
  quaternion: 4,
  angles: 1,
  velocity: 2,
  pace: 1,
};
/** Of each list, only one group is read: the first that is there, unless the user chose a column of another. */
const RIVALS: readonly (readonly Group[])[] = [
  ["position", "geodetic"],
  ["forward", "quaternion", "angles"],
];

/** PX4 counts the resets of its velocity and its height above ground too, and those move nothing that is measured. */
const RESET_COUNTER = /(^|[^a-z_])((xy|z|lat_lon|alt|heading|quat)_)?reset_count(er)?$/i;

/** Reads `time=stamp,x=2,z=alt(ft)`. */
export function parseColumnChoices(text: string): ColumnChoices {
  const items = text.split(/,(?=[^,=]*=)/).filter((item) => item.trim() !== "");
  return Object.fromEntries(
    items.map((item) => {
      const [, role, column] = /^([^=]+)=(.+)$/.exec(item.trim()) ?? [];
      if (role === undefined) throw new InputError(`columns: expected role=heading, such as x=east, not "${item}"`);
      return [matchName("role", role.trim().replace(/^heading$/i, "yaw"), ROLES), column.trim()];
    }),
  );
}

/** How likely a line is to be a log's header: the number of roles that it suggests, or that the user gave to it. */
export function headerScore(cells: readonly string[], choices: ColumnChoices): number {
  const roles = new Set(cells.flatMap(candidatesOf).flatMap(({ role }) => (WITNESSES.includes(role) ? [] : role)));
  const chosen = Object.values(choices).filter((typed) => !/^\d+$/.test(typed) && findName(typed, cells));
  // One word that happens to be a role's does not make a title a header.
  return roles.size + chosen.length > 1 ? roles.size + chosen.length : 0;
}

function chosenColumn(role: Role, typed: string, header: readonly string[]): Candidate | undefined {
  const whole = findName(typed, header);
  if (whole === undefined && /^none$/i.test(typed)) return undefined;
  const { name, unit } = whole === undefined ? splitUnit(typed) : { name: whole, unit: undefined };
  const bare = header.map((heading) => splitUnit(heading).name);
  const named = [header, bare].map((names) => names.indexOf(findName(name, names) ?? "\n")).find((at) => at >= 0);
  const index = named ?? Number(name) - 1;
  if (header[index] === undefined) throw new InputError(`${role}: ${unknownName("column", name, header)}`);
  const stated = candidatesOf(header[index], index)[0]?.unit ?? splitUnit(header[index]).unit;
  return { role, index, prefix: "", rank: -1, unit: unit ?? stated };
}

/** Respells the headings whose meaning depends on the others. */
function withUsualNames(header: readonly string[]): readonly string[] {
  // A quaternion that is numbered from 1 has its scalar first too.
  const fromOne = findName("q4", header) && !findName("q0", header);
  // Theta is the pitch beside a yaw, and the heading of a craft in a plane.
  const planar = !header.flatMap(candidatesOf).some(({ role }) => role === "yaw");
  return header
    .map((heading) => (fromOne ? heading.replace(/^q_?([1-4])$/i, (_, place) => `q${place - 1}`) : heading))
    .map((heading) => heading.replace(/(?<=gps.?)coord\[([01])\]/i, (_, place) => (place === "0" ? "lat" : "lon")))
    .map((heading) => (planar ? heading.replace(/theta/i, "yaw") : heading));
}

/** An everyday word may head something else: a `heading` of "NE", a `roll` of "left", a `yaw (deg/s)`. */
function isPlausible({ role, index, unit }: Candidate, sample: readonly string[][]): boolean {
  const isAngle = GROUPS.angles.some((angle) => angle === role);
  if (!isAngle && role !== "altitude" && !WITNESSES.includes(role)) return true;
  const cells = sample.map((row) => row[index] ?? "").filter((cell) => !isGap(cell));
  return (cells.length === 0 || cells.some((cell) => /\d/.test(cell))) && !(isAngle && unit && !unitIn(RADIANS, unit));
}

function sharedWords(a: string, b: string): number {
  const [first, second] = [a.split(" "), b.split(" ")];
  const differs = first.findIndex((word, i) => word !== second[i]);
  return differs < 0 ? first.length : differs;
}

/** Each whole set of a group's columns that share a prefix, the likeliest first. */
function setsOf(group: Group, candidates: readonly Candidate[]): (Layout & { rank: number })[] {
  const roles: readonly Role[] = GROUPS[group];
  const sets = new Map<string, Picks>();
  for (const candidate of candidates.filter(({ role }) => roles.includes(role))) {
    sets.set(candidate.prefix, { [candidate.role]: candidate, ...sets.get(candidate.prefix) });
  }
  // A compass's heading may stand beside a plain pitch and roll.
  const loose = group === "angles" && !sets.get("")?.yaw ? sets.get("") : undefined;
  return [...sets]
    .filter(([, picks]) => has(picks, group))
    .map(([prefix, picks]) => ({ prefix, picks: { ...loose, ...picks }, rank: picks[roles[0]]?.rank ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
}

function has(picks: Picks, group: Group): boolean {
  return GROUPS[group].slice(0, NEEDED[group]).every((role) => picks[role]);
}

/** A plain `time` or `timestamp` is the time. Among other names, the one whose first cells change most often is. */
function timeOf(candidates: readonly Candidate[], header: readonly string[], sample: readonly string[][]): Picks {
  const distinct = ({ index }: Candidate): number => new Set(sample.map((cells) => cells[index])).size;
  const times = candidates.filter(({ role }) => role === "time");
  // ROS's own time is when a message arrived. Its header's stamp, if it has one, is when it was measured.
  const stamp = times.find((time) => time.prefix === "field header" && distinct(time) > 1);
  const plain = times.find(({ prefix, rank }) => prefix === "" && rank <= PLAIN_TIME_RANK);
  const finest = times.toSorted((a, b) => distinct(b) - distinct(a) || Number(!a.unit) - Number(!b.unit))[0];
  const time = stamp ?? plain ?? finest;
  const others = times.filter((other) => other !== time && distinct(other) > 1 && !nanosecondsAfter(other, candidates));
  const clock = others.find(({ index }) => isOnBoard(header[index])) ?? others[0];
  return { time, clock: clock && { ...clock, role: "clock" } };
}

function nanosecondsAfter(time: Candidate | undefined, candidates: readonly Candidate[]): Candidate | undefined {
  if (!time || !/^sec/.test(time.unit ?? "sec")) return undefined;
  return candidates.find(({ role, index }) => role === "nanoseconds" && Math.abs(index - time.index) === 1);
}

/** Whether a heading names the craft's own clock, as against that of whatever received its messages. */
export function isOnBoard(heading: string): boolean {
  return /time.?(boot|usec)|header.stamp|sim.?time/i.test(heading);
}

/** The layouts that the headings suggest, each with every group that it might read. */
function suggested(candidates: readonly Candidate[], header: readonly string[], sample: readonly string[][]): Layout[] {
  const [local, geodetic] = [setsOf("position", candidates), setsOf("geodetic", candidates)];
  const places = local.length > 0 && (local[0].rank < 2 || geodetic.length === 0) ? local : geodetic;
  // A column with no prefix is the craft's own, whatever else the file has.
  const own = places.filter(({ prefix, rank }) => (places[0].prefix === "" ? prefix === "" : rank === places[0].rank));
  const filled = ({ index }: Candidate): boolean => sample.some((cells) => !isGap(cells[index] ?? ""));
  const altitudes = candidates.filter(({ role }) => role === "altitude");
  const heights = [...altitudes.filter(filled), ...altitudes].map((altitude) => ({ ...altitude, picks: { altitude } }));
  const [forwards, ups, quaternions, angles, ...speeds] = (
    ["forward", "up", "quaternion", "angles", "velocity", "pace"] as const
  ).map((group) => setsOf(group, candidates));
  const whole = angles.filter(({ picks }) => picks.roll);
  const shared = { ...timeOf(candidates, header, sample), phase: candidates.find(({ role }) => role === "phase") };

  return (own.length > 0 ? own : [{ prefix: "", picks: {} }]).map(({ prefix, picks }) => {
    const nearness = (set: Layout, to: string = prefix): number => sharedWords(set.prefix, to);
    // A set whose name is nearer to another craft's is that craft's.
    const isOurs = (set: Layout): boolean => own.every((other) => nearness(set, other.prefix) <= nearness(set));
    // A velocity checks a position only if it is plainly the same craft's.
    const isWitness = (set: Layout): boolean => nearness(set) > 0 || /^(gps|gnss|osd|vfr hud|$)/.test(set.prefix);
    const attitudes = [forwards, ups, quaternions, whole.some(isOurs) ? whole : angles];
    const others = [heights, ...attitudes, ...speeds.map((sets) => sets.filter(isWitness))];
    const nearest = others.map((sets) => sets.filter(isOurs).sort((a, b) => nearness(b) - nearness(a))[0]?.picks);
    return { prefix, picks: Object.assign({}, shared, geodetic[0]?.picks, picks, ...nearest) as Picks };
  });
}

/** Keeps one group of each list of rivals. `chosen` are the roles that the user gave a column. */
function withoutRivals(all: Picks, chosen: Picks): Picks {
  const picks = { ...all };
  const isChosen = (group: Group): boolean => GROUPS[group].some((role) => role !== "altitude" && chosen[role]);
  for (const rivals of RIVALS) {
    const kept = rivals.find(isChosen) ?? rivals.find((group) => has(all, group));
    for (const role of rivals.flatMap((group) => (group === kept ? [] : GROUPS[group]))) picks[role] = undefined;
  }
  if (picks.x && !("z" in chosen) && (!picks.z || chosen.altitude)) picks.z = all.altitude;
  if (picks.qw || picks.yaw) for (const role of GROUPS.up) picks[role] = undefined;
  return picks;
}

/**
 * The layouts of a log. `header` is undefined if the file has none. `sample` is its first rows.
 * `vehicles` are the columns that may say which craft a row is of, and `resets` those that count an estimator's jumps.
 */
export function layoutsOf(
  header: readonly string[] | undefined,
  sample: readonly string[][],
  choices: ColumnChoices,
): { layouts: Layout[]; vehicles: Candidate[]; resets: number[] } {
  const names = header ?? sample[0].map((_, i) => `column ${i + 1}`);
  const assumed = header
    ? withUsualNames(header)
    : choices.x || choices.latitude
      ? ["time"]
      : (BY_WIDTH[names.length] ?? []);
  const chosen: Picks = {};
  for (const role of ROLES) if (choices[role]) chosen[role] = chosenColumn(role, choices[role], names);
  const taken = new Set(Object.values(chosen).map((pick) => pick?.index));
  const all = assumed.flatMap(candidatesOf).sort((a, b) => a.rank - b.rank);
  const isFree = ({ index, role }: Candidate): boolean => !taken.has(index) || chosen[role]?.index === index;
  const free = all.filter((candidate) => isFree(candidate) && isPlausible(candidate, sample));

  const found = suggested(free, names, sample);
  const place = chosen.x ?? chosen.latitude;
  const named = place && (found.find(({ picks }) => picks[place.role]?.index === place.index) ?? found[0]);
  // Columns with plain names count even where the rest of their group had to be chosen by the user.
  const plain = Object.fromEntries(free.filter(({ prefix }) => /^q?$/.test(prefix)).map((c) => [c.role, c]));
  const layouts = (named ? [named] : found).map(({ prefix, picks }) => {
    const loose = Object.values(GROUPS).flatMap((roles) => (roles.some((role) => chosen[role]) ? roles : []));
    const merged = { ...Object.fromEntries(loose.map((role) => [role, plain[role]])), ...picks, ...chosen };
    if (!("nanoseconds" in chosen)) merged.nanoseconds = nanosecondsAfter(merged.time, free);
    if (chosen.time && !chosen.clock) delete merged.clock;
    return { prefix, picks: withoutRivals(merged, chosen) };
  });
  const vehicles = "vehicle" in chosen ? [chosen.vehicle ?? []].flat() : free.filter(({ role }) => role === "vehicle");
  const resets = names.flatMap((name, index) => (RESET_COUNTER.test(name) && !taken.has(index) ? index : []));
  return { layouts, vehicles, resets };
}
