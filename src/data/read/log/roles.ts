/** What a log's column can stand for, and how each is recognised by its heading. */
import { METRES, PER_SECOND, RADIANS, unitIn } from "../units.js";

/** Roles that are read together, because they make up one quantity. */
export const GROUPS = {
  position: ["x", "y", "z"],
  geodetic: ["latitude", "longitude", "altitude"],
  forward: ["fx", "fy", "fz"],
  up: ["ux", "uy", "uz"],
  quaternion: ["qw", "qx", "qy", "qz"],
  angles: ["yaw", "pitch", "roll"],
  velocity: ["vx", "vy", "vz"],
  pace: ["speed"],
} as const;

export type Group = keyof typeof GROUPS;
export type Role = (typeof GROUPS)[Group][number] | "time" | "nanoseconds" | "clock" | "vehicle" | "phase";

export const ROLES: readonly Role[] = [
  "time",
  "nanoseconds",
  "clock",
  ...Object.values(GROUPS).flat(),
  "vehicle",
  "phase",
];

/** Roles that give no figure, and are read only to check the others. */
export const WITNESSES: readonly Role[] = ["clock", ...GROUPS.velocity, ...GROUPS.pace];

/** A column, and a role that its heading suggests. */
export interface Candidate {
  readonly role: Role;
  readonly index: number;
  /** The words before the role's own, such as "uav1 pose position". A quantity's columns share them. */
  readonly prefix: string;
  /** Of two candidates for a role, the lower rank is the likelier. */
  readonly rank: number;
  /** As the heading states it. */
  readonly unit?: string;
}

/** Words that mark a column as something other than the craft's own state: a rate, an error, a goal, a ground station. */
const OTHER_QUANTITY = new RegExp(
  `\\b(${[
    "vel|velocity|speed|linear|angular|twist|rates?|acc|accel|acceleration|gyro?|mag|magnetic|force|torque|thrust|wind",
    "delta|diff|std|var|variance|cov|covariance|err|error|accuracy|offset|bias|scale|size|max|min",
    "target|goal|setpoint|sp|des|desired|cmd|command|input|stick|rc|joy|mouse",
    "home|ref|origin|appgps|gimbal|turret|aim|camera(?= (yaw|pitch|roll))|ground(?! truth)|terrain|sonar|vps",
  ].join("|")})\\b`,
);

const NOT_OVER_GROUND =
  /\b(air|indicated|true|vert|vertical|climb|rotor|motor|prop|engine|wheel|yaw|pitch|roll|turn|rel)\b/;

/** The last words of a vector's name, for each quantity. A name that is empty, as in plain `x`, is a position. */
const VECTORS: readonly (readonly [RegExp, Group, number])[] = [
  [/^$/, "position", 0],
  [/(^|\s)(pos|position|location|loc|translation|point|pose)$/, "position", 1],
  [/^(t|p|p rs r)$/, "position", 1.5],
  [/(^|\s)(forward|fwd)$|^f$/, "forward", 0],
  [/(^|\s)up$|^u$/, "up", 0],
  [/(^|\s)(q|q rs|quat|quaternion|orientation|ori|rot|rotation|att|attitude)$/, "quaternion", 0],
];

/** Columns that are known by their last words. For each role, the likelier names come first. */
const SCALARS: readonly (readonly [Role, string])[] = [
  ["nanoseconds", "nsecs?|nanosecs?"],
  ["time", "^time|^t"],
  ["time", "^time ?stamp|^elapsed|^seconds"],
  ["time", "time|time ?stamps?|stamp|stamp secs?|^secs?|^ts|^millis|time boot|date ?time|elapsed|utc|clock|^date"],
  ["latitude", "latitude|lat"],
  ["longitude", "longitude|long?|lng"],
  ["altitude", "(altitude|alt)( msl| amsl| asl| above sea ?level)?"],
  ["altitude", "(altitude|alt) \\w+|height( above take ?off)?|elevation|ele|depth|^up|^down|^h"],
  ["yaw", "yaw( angle)?|psi"],
  ["yaw", "heading|hdg"],
  ["pitch", "pitch( angle)?|theta"],
  ["roll", "roll( angle)?|bank|phi"],
  ["phase", "^phase"],
  ["vehicle", "^(vehicle|craft|aircraft|ship|drone|uav|robot|agent|entity|object|player|track|body)( ?(name|id))?"],
  ["vehicle", "^id|^name|^call ?sign|^sys ?id|^icao24|child frame id"],
];
/** The rank of the last of the names that can only mean the time of a sample. */
export const PLAIN_TIME_RANK = 2;
const SCALAR_PATTERNS = SCALARS.map(([role, names]) => [role, new RegExp(`\\b(?:${names})$`)] as const);

/** A velocity's component or a speed, with its owner's words before and perhaps a unit after. */
const SPEED_UNIT = "(?: ?(c?m s|c?mps|ms|km h|kmh|kph|mph|kts?|knots|ft s|fps))?$";
const COMPONENT = new RegExp(
  `^(.*?)\\b(?:(?:v|vel|velocity|speed|v rs r|linear) ?(?:([xyzneud])|(north|east|down|up)|0?([012]))|([xyz]) (?:speed|vel|velocity))${SPEED_UNIT}`,
);
const SPEED = new RegExp(`^(.*?)\\b(?:(?:ground|gnd|horizontal|h) ?)?(?:speed|spd|vel|velocity)${SPEED_UNIT}`);
const AXIS_PLACES: Readonly<Record<string, number>> = { x: 0, n: 0, y: 1, e: 1, z: 2, d: 2, u: 2 };

const COMPASS_AXES: Readonly<Record<string, string>> = { north: "x", east: "y", down: "z", up: "z" };

/** What an altitude is measured from, which may follow its unit. */
const DATUM = /[\s_]*(a?msl|agl|asl|hae|above .*)$/i;

/** A heading's name and the unit in its brackets. Brackets with a number in them, as in `q[0]`, are an index. */
export function splitUnit(heading: string): { name: string; unit?: string } {
  const [, name, unit] = /^(.+?)\s*[([（](?!\d+[)\]])([^()[\]）]*)[)\]）]$/.exec(heading) ?? [];
  return name === undefined ? { name: heading } : { name, unit: unit.replace(DATUM, "").trim() || undefined };
}

/** `field.pose.Position_X` as "field pose position x". */
function wordsOf(name: string): string {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return (
    spaced
      .replace(/[^\p{L}\d]+/gu, " ")
      .trim()
      // An altitude's unit goes last, as in `alt_ftmsl`, and an index loses its padding, as in `q.00`.
      .replace(/\b(alt|altitude|height|elevation) ?(ft|feet|m|km|mm|cm) ?(a?msl|agl|asl|hae|baro|gps|rel)$/, "$1 $3 $2")
      .replace(/ 0(\d)$/, " $1")
  );
}

function asVelocity(words: string): Omit<Candidate, "index"> | undefined {
  const [, owner, ...parts] = COMPONENT.exec(words) ?? SPEED.exec(words) ?? [];
  if (owner === undefined) return undefined;
  const unit = parts.pop()?.replace(" ", "/");
  const prefix = owner
    .replace(/\b(twist|linear|velocity)\b/g, "")
    .replace(/ +/g, " ")
    .trim();
  const axis = parts.find(Boolean);
  const role = axis ? GROUPS.velocity[AXIS_PLACES[axis[0]] ?? Number(axis)] : "speed";
  return OTHER_QUANTITY.test(prefix) || NOT_OVER_GROUND.test(prefix) ? undefined : { role, prefix, rank: 0, unit };
}

function asComponent(words: string): Omit<Candidate, "index"> | undefined {
  const axisLast = words
    .replace(/^([xyz]) ?(pos|position|coord|coordinate)$/, "pos $1")
    .replace(/\b(north|east)(?:ing)?$|\b(down|up)$/, (_, level, upright) => `pos ${COMPASS_AXES[level ?? upright]}`);
  const [, prefix, space, axis] = /^(.*?)( ?)([wxyz0-4])$/.exec(axisLast) ?? [];
  if (axis === undefined) return undefined;
  const [name, group, rank = 2] = VECTORS.find(([pattern]) => pattern.test(prefix)) ?? [];
  const numbered = /\d/.test(axis);
  // Any other name of more than a letter or two, such as `drone.x`, may be a position.
  if (!group && (numbered || space === "" || !/\w{3}/.test(prefix))) return undefined;
  if (numbered && prefix.length < 2 && group !== "quaternion") return undefined;
  const place = numbered ? Number(axis) : (group === "quaternion" ? "wxyz" : "xyz").indexOf(axis);
  const role = GROUPS[group ?? "position"][place] as Role | undefined;
  // `forward.x` and `fwdY` are one vector, but `rot_x` may be an Euler angle beside the quaternion's `qx`.
  return role && { role, prefix: name && group !== "quaternion" ? prefix.replace(name, "") : prefix, rank };
}

function asScalar(words: string): Omit<Candidate, "index"> | undefined {
  for (const [rank, [role, pattern]] of SCALAR_PATTERNS.entries()) {
    const found = pattern.exec(words);
    if (found) return { role, prefix: words.slice(0, found.index).trim(), rank };
  }
  return undefined;
}

/** Every role that a heading suggests, with the unit that it states in brackets or as its last word. */
export function candidatesOf(heading: string, index: number): Candidate[] {
  const { name, unit } = splitUnit(heading);
  const words = wordsOf(name);
  const velocity = asVelocity(words);
  if (velocity) return [{ ...velocity, index, unit: unit ?? velocity.unit }];
  if (OTHER_QUANTITY.test(words.replace(/(?<=time|^t) min$/, ""))) return [];
  const read = (text: string, stated?: string): Candidate[] =>
    [asComponent(text), asScalar(text)].flatMap((found) => (found ? { ...found, index, unit: stated } : []));
  const [, stem, suffix] = /^(.+) (\S+)$/.exec(words) ?? /^(time|t|timestamp)([mun]?s)$/.exec(words) ?? [];
  const suffixed = stem && [PER_SECOND, METRES, RADIANS].some((units) => unitIn<string>(units, suffix));
  const whole = read(words, unit);
  if (!suffixed || whole.some(({ role }) => role === "nanoseconds")) return whole;
  const split = read(stem, unit ?? suffix);
  return split.length > 0 ? split : whole;
}
