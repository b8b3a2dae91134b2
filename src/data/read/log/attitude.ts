/** A craft's attitude: forward and up vectors, a quaternion, or a heading with or without pitch and roll. */
import { quantile } from "../../../sim/core/math/statistics.js";
import { dot, norm, sub, unit as direction, type Vec3 } from "../../../sim/core/math/vec3.js";
import { type Attitude, type BodyAxis, fromAngles, fromQuaternions } from "../../../sim/core/measure/frames.js";
import { type Series, vectorAt } from "../../../sim/core/measure/log.js";
import { turnBetween } from "../../../sim/core/measure/turning.js";
import { shown } from "../table/cell.js";
import { RADIANS, unitIn } from "../units.js";
import type { Clock } from "./position.js";
import { GROUPS, type Role } from "./roles.js";
import type { Tool } from "./tools.js";
import { type Account, resample, type Track } from "./track.js";

export interface AttitudeOptions {
  /** The unit of yaw, pitch and roll. By default, what the file states or shows. */
  readonly angleUnit?: "deg" | "rad";
  /** Which of a quaternion's body axes points forward. "x" by default. */
  readonly nose?: BodyAxis;
}

/** What is known of a craft when its attitude is read. `time` and `position` are at the rows that will be measured. */
export interface Context extends AttitudeOptions {
  readonly clock: Clock;
  readonly time: Float64Array;
  readonly position?: Series;
  readonly tool?: Tool;
  readonly account: Account;
}

const TURN = 2 * Math.PI;
/** At how many places the attitude is compared with the path. */
const PLACES = 100;

/** The median of what `at` gives at places spread along a log. It is handed a sample, and how many make half a second. */
function medianAlong(time: Float64Array, at: (i: number, reach: number) => number): number {
  const last = time.length - 1;
  const reach = Math.max(1, Math.round(last / (time[last] - time[0]) / 2));
  const places = last >= 4 * reach ? Array.from({ length: PLACES }, (_, k) => k / (PLACES - 1)) : [];
  const values = places.map((share) => at(2 * reach + Math.round(share * (last - 4 * reach)), reach));
  return quantile(values.filter(Number.isFinite), 0.5) ?? NaN;
}

function travel(position: Series, from: number, to: number): Vec3 {
  return direction(sub(vectorAt(position, to), vectorAt(position, from)));
}

/** The radians by which the path turns from `reach` samples before sample `i` to as many after. */
function pathTurn(position: Series, i: number, reach: number): number {
  return norm(turnBetween(travel(position, i - 2 * reach, i), travel(position, i, i + 2 * reach)));
}

/** The unit of angles that state none: by where the yaw wraps round, by how the path turns, or else by their size. */
function inferAngleUnit(track: Track, roles: readonly Role[], context: Context): ["°" | "rad", string] {
  const { clock, time, position, tool, account } = context;
  if (tool?.angle === "°" || tool?.angle === "rad") return [tool.angle, `as ${tool.name} writes them`];
  const yaw = track.values("yaw");
  const wraps = (turn: number): boolean =>
    yaw.some((angle, i) => Math.abs(Math.abs(angle - yaw[i - 1]) / turn - 1) < 0.1);
  const small = roles.every((role) => track.values(role).every((angle) => Math.abs(angle) <= 1.001 * TURN));
  if (small ? wraps(TURN) : wraps(360)) return [small ? "rad" : "°", "by where the yaw wraps round"];

  const timed = resample(yaw, clock(track), time);
  const radiansEach = medianAlong(time, (i, reach) => {
    if (!position) return NaN;
    return pathTurn(position, i, reach) / Math.abs(timed[i + reach] - timed[i - reach]);
  });
  const matching = (["°", "rad"] as const).find((unit) => Math.abs(radiansEach / RADIANS[unit] - 1) < 0.25);
  if (matching) return [matching, "by how the path turns"];
  if (!small) return ["°", "assumed, as some are over 2π"];
  if (roles.some((role) => track.values(role).some(Boolean))) {
    account.warnings.add(
      `nothing says what unit ${track.headings(roles)} is in, so it was read as radians. In degrees, the turn and roll rates would be 57.3 times lower. Set the angles' unit (--angle-unit), or if this is not the attitude, leave it out (--columns yaw=none)`,
    );
  }
  return ["rad", "assumed"];
}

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
  const unit = `${usual === "°" ? "deg" : usual}${because && ` (${because})`}`;
  context.account.reading.add(`attitude: ${track.headings(roles)}, as ${roles.join(", ")}, in ${unit}`);
  return fromAngles(yaw as Float64Array, pitch, roll);
}

function readQuaternion(track: Track, { nose = "x", account }: Context): Attitude {
  const roles = GROUPS.quaternion;
  account.reading.add(
    `attitude: ${track.headings(roles)}, as a quaternion's w, x, y, z, with the nose along body ${nose}`,
  );
  return fromQuaternions(
    roles.map((role) => track.values(role, roles)),
    nose,
  );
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

/** Cameras and some game engines point along z, and then a roll would read as a turn. */
function checkNose({ up }: Attitude, { position, time, nose, account }: Context): void {
  if (!up || !position || nose) return;
  const along = medianAlong(time, (i, reach) =>
    dot(direction(vectorAt(up, i)), travel(position, i - reach, i + reach)),
  );
  if (Math.abs(along) > 0.9) {
    account.warnings.add(
      "the craft travels along its body z axis, but x was taken for its nose; if z is, set it (--nose z)",
    );
  }
}

/** A source that knows no attitude often writes a constant in its place. */
function checkChanges([x, y, z]: Series, role: Role, { position, time, account }: Context): void {
  if (!position || time.some((_, i) => x[i] !== x[0] || y[i] !== y[0] || z[i] !== z[0])) return;
  if (medianAlong(time, (i, reach) => pathTurn(position, i, reach)) > RADIANS["°"]) {
    const fix = `if it is only a placeholder, leave it out (--columns ${role}=none)`;
    account.warnings.add(`the path turns but the attitude never changes, so the turn rate is 0; ${fix}`);
  }
}

/** The attitude at `context.time`. Where it is on other rows than the position, it is interpolated. */
export function readAttitude(all: Track, context: Context): Partial<Attitude> {
  const { clock, time, account } = context;
  const roles = attitudeRoles(all);
  const track = rowsWith(all, roles, all.has("qw"));
  const own = roles.length > 0 ? clock(track) : new Float64Array();
  if (own.length === 0 || own[own.length - 1] - own[0] < (time[time.length - 1] - time[0]) / 2) {
    if (own.length > 0) account.warnings.add(`${all.headings(roles)} cover under half of the log, and were left out`);
    account.reading.add("attitude: none, so the turn rate is that of the path");
    return {};
  }
  const vector = (group: "forward" | "up"): Series | undefined =>
    GROUPS[group].some((role) => roles.includes(role)) ? readVector(track, group, account) : undefined;
  const read: Partial<Attitude> = all.has("qw")
    ? readQuaternion(track, context)
    : all.has("yaw")
      ? readAngles(track, roles, context)
      : { forward: vector("forward"), up: vector("up") };
  const aligned = own.length === time.length && own.every((moment, i) => moment === time[i]);
  if (!aligned) account.reading.add("the attitude has rows of its own, and was interpolated to the position's times");
  const [forward, up] = [read.forward, read.up].map((series): Series | undefined =>
    series && !aligned
      ? [resample(series[0], own, time), resample(series[1], own, time), resample(series[2], own, time)]
      : series,
  );
  if (all.has("qw") && !all.has("latitude") && forward) checkNose({ forward, up }, context);
  if (forward && (all.has("qw") || all.has("yaw"))) checkChanges(forward, roles[0], context);
  return { forward, up };
}
