/** A craft's attitude: forward and up vectors, a quaternion, or a heading with or without pitch and roll. */
import { dot, unit as direction } from "../../../sim/core/math/vec3.js";
import { type Attitude, type BodyAxis, fromAngles, fromQuaternions } from "../../../sim/core/measure/frames.js";
import { type Rate, type Series, vectorAt } from "../../../sim/core/measure/log.js";
import { shown } from "../table/cell.js";
import { RADIANS, unitIn } from "../units.js";
import { alongTurns, medianAlong, travel } from "./path.js";
import { GROUPS, type Role } from "./roles.js";
import type { Tool } from "./tools.js";
import { type Account, type Clock, resample, type Track } from "./track.js";

export interface AttitudeOptions {
  /** The unit of yaw, pitch and roll. By default, what the file states or shows. */
  readonly angleUnit?: "deg" | "rad" | "cdeg";
  /** Which of a quaternion's body axes points forward. By default "x", unless the flight shows that it is "z". */
  readonly nose?: BodyAxis;
}

/** What is known of a craft when its attitude is read. `time` and `position` are at the rows that will be measured. */
export interface Context extends AttitudeOptions {
  readonly clock: Clock;
  readonly time: Float64Array;
  readonly position?: Series;
  readonly tool?: Tool;
  readonly account: Account;
  /** Withholds figures that the file contradicts, and says why. */
  deny(rates: readonly Rate[], why: string): void;
}

const TURN = 2 * Math.PI;
/** What MAVLink writes for a heading that it does not know. */
const NO_HEADING = 65_535;

type AngleUnit = keyof typeof RADIANS;
const ANGLE_UNITS = Object.keys(RADIANS) as AngleUnit[];

/** The unit in which the yaw turns as the path does, if the path turns and there is one. */
function unitByPath(track: Track, { clock, time, position }: Context): AngleUnit | undefined {
  if (!position) return undefined;
  const yaw = resample(track.values("yaw"), clock(track), time);
  const radiansEach = alongTurns(time, position, (i, reach, turn) => turn / Math.abs(yaw[i + reach] - yaw[i - reach]));
  const agreeing = (unit: AngleUnit): number =>
    radiansEach.filter((each) => Math.abs(each / RADIANS[unit] - 1) < 0.25).length;
  return ANGLE_UNITS.find((unit) => agreeing(unit) > Math.max(4, radiansEach.length / 2));
}

/** The unit of angles that state none: by where the yaw wraps round, by how the path turns, or else by their size. */
function inferAngleUnit(track: Track, roles: readonly Role[], context: Context): [AngleUnit, string] {
  const { tool, account } = context;
  if (tool?.angle) return [tool.angle, `as ${tool.name} writes them`];
  const yaw = track.values("yaw");
  const within = (unit: AngleUnit): boolean =>
    roles.every((role) => track.values(role).every((angle) => Math.abs(angle) * RADIANS[unit] <= 1.001 * TURN));
  const size = (["rad", "°", "c°"] as const).find(within);
  const wraps = (unit: AngleUnit): boolean =>
    yaw.some((angle, i) => Math.abs((Math.abs(angle - yaw[i - 1]) * RADIANS[unit]) / TURN - 1) < 0.1);
  if (size && wraps(size)) return [size, "by where the yaw wraps round"];
  const matching = unitByPath(track, context);
  if (matching) return [matching, "by how the path turns"];
  if (/ATTITUDE\./.test(track.headings(["yaw"])) && size === "rad") return ["rad", "as MAVLink writes them"];
  const hundredths = yaw.every(Number.isInteger) && size && (size === "c°" || /hdg/.test(track.headings(["yaw"])));
  if (hundredths && (tool?.name === "MAVLink" || Math.abs(yaw[0]) > 360)) return ["c°", "as MAVLink writes them"];
  if (size !== "rad") return ["°", "assumed, as some are over 2π"];
  if (roles.some((role) => track.values(role).some(Boolean))) {
    account.warnings.add(
      `nothing says what unit ${track.headings(roles)} is in, so it was read as radians. In degrees, the turn and roll rates would be 57.3 times lower. Set the angles' unit (--angle-unit), or if this is not the attitude, leave it out (--columns yaw=none)`,
    );
  }
  return ["rad", "assumed"];
}

const unitName = (unit: string): string => ({ "°": "deg", "c°": "cdeg" })[unit] ?? unit;

function readAngles(track: Track, roles: readonly Role[], context: Context): Attitude {
  const stated = context.angleUnit ?? roles.map((role) => track.unit(role)).find(Boolean);
  const [usual, because] = stated ? [stated, ""] : inferAngleUnit(track, roles, context);
  const [yaw, pitch, roll] = GROUPS.angles.map((role) => {
    if (!roles.includes(role)) return undefined;
    const typed = context.angleUnit ?? track.unit(role) ?? usual;
    const unit = unitIn(RADIANS, typed);
    if (unit) return track.values(role).map((angle) => angle * RADIANS[unit]);
    throw track.headerError(
      `${role} is in ${shown(typed)}; expected deg or rad, or leave it out (--columns ${role}=none)`,
    );
  });
  const unit = `${unitName(usual)}${because && ` (${because})`}`;
  const shownByPath = context.angleUnit ? undefined : unitByPath(track, context);
  if (shownByPath && shownByPath !== unitIn(RADIANS, track.unit("yaw") ?? usual)) {
    const [read, better] = [unitName(track.unit("yaw") ?? usual), unitName(shownByPath)];
    const why = `${track.headings(["yaw"])} was read in ${read}, but the path turns as if it were in ${better}`;
    context.deny(["turnRate", "rollRate"], `${why}; set its unit (--angle-unit ${better})`);
  }
  context.account.reading.add(`attitude: ${track.headings(roles)}, as ${roles.join(", ")}, in ${unit}`);
  return fromAngles(yaw as Float64Array, pitch, roll);
}

function readQuaternion(track: Track, context: Context, timed: (series: Series) => Series): Attitude {
  const roles = GROUPS.quaternion;
  const parts = roles.map((role) => track.values(role, roles));
  const usual = fromQuaternions(parts, context.nose ?? "x");
  // Beside a latitude, or from an autopilot, the body's axes are an aircraft's.
  const known = context.nose ?? (track.has("latitude") || context.tool?.name === "PX4" ? "x" : undefined);
  const [nose, because] = known ? [known, ""] : inferNose(timed(usual.forward), timed(usual.up as Series), context);
  context.account.reading.add(
    `attitude: ${track.headings(roles)}, as a quaternion's w, x, y, z, with the nose along body ${nose}${because}`,
  );
  return nose === (known ?? "x") ? usual : fromQuaternions(parts, nose);
}

/** A forward or an up vector. In a log with no third axis, a forward vector needs none either. */
function readVector(track: Track, group: "forward" | "up", account: Account): Series {
  const roles = GROUPS[group];
  const flat = group === "forward" && !track.has("z") && !track.has("fz");
  const [x, y] = [track.values(roles[0], roles), track.values(roles[1], roles)];
  const z = flat ? new Float64Array(x.length) : track.values(roles[2], roles);
  for (let i = 0; i < x.length; i++) {
    if (x[i] === 0 && y[i] === 0 && z[i] === 0)
      throw track.error(i, `${roles.join(", ")} are all zero, which is no direction`);
  }
  account.reading.add(`${group} vector: ${track.headings(roles)}`);
  return [x, y, z];
}

/** The rows on which all of `roles` have values, and `nonZero` says whether one of them must be other than zero. */
export function rowsWith(track: Track, roles: readonly Role[], nonZero: boolean = false): Track {
  const columns = roles.map((role) => track.values(role));
  return track.where((i) => {
    let size = 0;
    for (const values of columns) size += Math.abs(values[i]);
    return nonZero ? size > 0 : size >= 0;
  });
}

/** The attitude's columns that the log has, and that are not empty throughout. */
export function attitudeRoles(track: Track): Role[] {
  const roles = [...GROUPS.forward, ...GROUPS.up, ...GROUPS.quaternion, ...GROUPS.angles];
  const filled = roles.filter((role) => track.has(role) && track.values(role).some(Number.isFinite));
  return track.has("yaw") && !filled.includes("yaw") ? [] : filled;
}

/** Cameras and some game engines point along z, and then a roll would read as a turn. `x` and `z` are those body axes. */
function inferNose(x: Series, z: Series, { position, time, account }: Context): [BodyAxis, string] {
  if (!position) return ["x", ""];
  const travelAlong = (axis: Series): number =>
    Math.abs(
      medianAlong(time, (i, reach) => dot(direction(vectorAt(axis, i)), travel(position, i - reach, i + reach))),
    );
  const upright = (axis: Series): number => medianAlong(time, (i) => Math.abs(direction(vectorAt(axis, i)).z));
  if (travelAlong(x) > 0.7) return ["x", ""];
  if (upright(x) > 0.8) return ["z", ", since x points up"];
  if (!(travelAlong(z) > 0.9)) return ["x", ""];
  const swing = (i: number): number => 1 - dot(direction(vectorAt(z, i)), direction(vectorAt(z, 0)));
  if (medianAlong(time, swing) > 0.1) return ["z", ", since the craft travels along it"];
  // A straight run along z is a camera going forward, or a drone going straight up.
  account.warnings.add(
    "the craft travels along its body z axis, but x was taken for its nose; if z is, set it (--nose z)",
  );
  return ["x", ""];
}

/** A source that knows no attitude often writes a constant in its place. */
function checkChanges([x, y, z]: Series, role: Role, { position, time, deny }: Context): void {
  if (!position || time.some((_, i) => x[i] !== x[0] || y[i] !== y[0] || z[i] !== z[0])) return;
  if (alongTurns(time, position, () => 1).length > 0) {
    const fix = `if it is only a placeholder, leave it out (--columns ${role}=none)`;
    deny(["turnRate", "rollRate"], `the path turns but the attitude never changes; ${fix}`);
  }
}

/** The attitude at `context.time`. Where it is on other rows than the position, it is interpolated. */
export function readAttitude(all: Track, context: Context): Partial<Attitude> {
  const { clock, time, account } = context;
  const roles = attitudeRoles(all);
  const yaw = roles.includes("yaw") ? all.values("yaw") : [];
  const track = rowsWith(
    all.where((i) => yaw[i] !== NO_HEADING),
    roles,
    all.has("qw"),
  );
  const own = roles.length > 0 ? clock(track) : new Float64Array();
  if (own.length === 0 || own[own.length - 1] - own[0] < (time[time.length - 1] - time[0]) / 2) {
    if (own.length > 0) account.warnings.add(`${all.headings(roles)} cover under half of the log, and were left out`);
    account.reading.add("attitude: none, so the turn rate is that of the path");
    return {};
  }
  const vector = (group: "forward" | "up"): Series | undefined =>
    GROUPS[group].some((role) => roles.includes(role)) ? readVector(track, group, account) : undefined;
  const aligned = own.length === time.length && own.every((moment, i) => moment === time[i]);
  const timed = ([x, y, z]: Series): Series =>
    aligned ? [x, y, z] : [resample(x, own, time), resample(y, own, time), resample(z, own, time)];
  const read: Partial<Attitude> = all.has("qw")
    ? readQuaternion(track, context, timed)
    : all.has("yaw")
      ? readAngles(track, roles, context)
      : { forward: vector("forward"), up: vector("up") };
  if (!aligned) account.reading.add("the attitude has rows of its own, and was interpolated to the position's times");
  const [forward, up] = [read.forward, read.up].map((series) => series && timed(series));
  if (forward && (all.has("qw") || all.has("yaw"))) checkChanges(forward, roles[0], context);
  return { forward, up };
}
