/** A craft's position: coordinates in any unit of length, or latitude, longitude and altitude. */
import { earthCentred } from "../../../sim/core/measure/frames.js";
import type { Series } from "../../../sim/core/measure/log.js";
import { shown } from "../table/cell.js";
import { METRES, RADIANS, unitIn } from "../units.js";
import { GROUPS, type Role } from "./roles.js";
import type { Tool } from "./tools.js";
import { type Account, type Clock, resample, type Track } from "./track.js";

export interface Position {
  readonly position: Series;
  /** Undefined if the file does not say. */
  readonly unit?: string;
  /** Latitude and longitude in radians, and altitude in metres, if that is how it was given. */
  readonly geodetic?: Series;
}

function scaled(values: Float64Array, factor: number): Float64Array {
  return factor === 1 ? values : values.map((value) => value * factor);
}

/** The rows that have a position. A receiver with no fix writes 0° N, 0° E, far from all its other positions. */
export function placedRows(track: Track): Track {
  const roles = track.has("latitude") ? GROUPS.geodetic : GROUPS.position;
  const [a, b] = [track.values(roles[0], roles), track.values(roles[1], roles)];
  const isZero = (i: number): boolean => a[i] === 0 && b[i] === 0;
  const far = (i: number): boolean => Math.abs(a[i]) + Math.abs(b[i]) > (Number.isInteger(a[i] + b[i]) ? 1e6 : 0.1);
  const noFix =
    track.has("latitude") &&
    a.some((_, i) => far(i)) &&
    a.every((_, i) => far(i) || !(Math.abs(a[i]) + Math.abs(b[i]) > 0));
  return track.where((i) => !Number.isNaN(a[i] + b[i]) && !(noFix && isZero(i)));
}

/** A craft's first two coordinates as the file has them, in whatever unit. */
export function flatPlaces(track: Track): Series {
  const [a, b] = track.has("latitude") ? GROUPS.geodetic : GROUPS.position;
  return [track.values(a), track.values(b), new Float64Array(track.lines.length)];
}

/** The third coordinate at the placed rows. It may come from another sensor, on rows of its own. */
function heights(role: Role, all: Track, placed: Track, clock: Clock): Float64Array | undefined {
  if (!all.has(role)) return undefined;
  const own = placed.values(role);
  if (!own.includes(NaN)) return own;
  const values = all.values(role);
  const known = all.where((i) => !Number.isNaN(values[i]));
  return known.lines.length > 0 ? resample(known.values(role), clock(known), clock(placed)) : undefined;
}

function readCoordinates(all: Track, placed: Track, clock: Clock, tool: Tool | undefined, account: Account): Position {
  const z = heights("z", all, placed, clock);
  const roles = GROUPS.position.slice(0, z ? 3 : 2);
  const level = placed.unit("x") ?? placed.unit("y") ?? tool?.length;
  const stated = roles.map((role) => placed.unit(role) ?? level);
  const known = stated.map((unit) => unitIn(METRES, unit ?? "m"));
  const names = [...new Set(stated.flatMap((unit) => unit ?? []))];
  const metric = names.length > 0 && known.every(Boolean);
  if (!metric && new Set(names.map((unit) => unit.toLowerCase())).size > 1) {
    throw placed.headerError(`positions are in ${names.join(" and ")}; give them all in one unit`);
  }
  if (metric && level === undefined) {
    account.warnings.add(`${placed.headings(["x", "y"])} state no unit, and were taken to be in metres`);
  }
  const converted = metric && known.some((unit) => unit !== "m") ? ", converted to m" : "";
  const unit = names.length > 0 ? `in ${names.join(" and ")}${converted}` : "in the log's own unit";
  account.reading.add(`position: ${placed.headings(roles)}, ${unit}${z ? "" : "; there is no third axis"}`);
  const columns = [placed.values("x"), placed.values("y"), z ?? new Float64Array(placed.lines.length)];
  const [x, y, height] = columns.map((values, i) => scaled(values, METRES[known[i] ?? "m"]));
  return { position: [x, y, height], unit: metric ? "m" : names[0] };
}

function readGeodetic(all: Track, placed: Track, clock: Clock, tool: Tool | undefined, account: Account): Position {
  const [latitude, longitude] = [placed.values("latitude"), placed.values("longitude")];
  // PX4's receivers and MAVLink write whole numbers of 1e-7°, with the altitude in millimetres.
  const whole = [latitude, longitude].every((values) => values.every(Number.isInteger));
  const fixedPoint = whole && latitude.some((value, i) => Math.abs(value) > 90 || Math.abs(longitude[i]) > 360);
  const angleUnit = unitIn(RADIANS, placed.unit("latitude") ?? "°") ?? "°";
  const factor = RADIANS[angleUnit] * (fixedPoint ? 1e-7 : 1);
  const outside = latitude.findIndex(
    (value, i) => Math.max(4 * Math.abs(value), Math.abs(longitude[i])) * factor > 6.2832,
  );
  if (outside >= 0) {
    const found = `latitude ${latitude[outside]}, longitude ${longitude[outside]} is not on Earth`;
    throw placed.error(outside, `${found}; expected decimal degrees, with the latitude from -90 to 90`);
  }

  const altitude = heights("altitude", all, placed, clock);
  const stated = altitude && placed.unit("altitude");
  const millimetres = fixedPoint && altitude?.every(Number.isInteger);
  const unit = unitIn(METRES, stated ?? (millimetres ? "mm" : "m"));
  if (!unit)
    throw placed.headerError(`altitude is in ${shown(stated ?? "")}; expected ${Object.keys(METRES).join(", ")}`);
  const height = altitude
    ? `altitude: ${placed.headings(["altitude"])}, in ${unit}${(stated ?? tool?.length) ? "" : " (assumed)"}`
    : "there is no altitude";
  const angles = fixedPoint ? "1e-7 degrees" : angleUnit === "rad" ? "radians" : "degrees";
  account.reading.add(`position: ${placed.headings(["latitude", "longitude"])}, in ${angles} on WGS 84; ${height}`);
  const metres = altitude ? scaled(altitude, METRES[unit]) : new Float64Array(latitude.length);
  const geodetic = [scaled(latitude, factor), scaled(longitude, factor), metres] as const;
  return { position: earthCentred(geodetic), unit: "m", geodetic };
}

/** `all` is every row of a craft, and `placed` those of them that have a position. */
export function readPosition(
  all: Track,
  placed: Track,
  clock: Clock,
  tool: Tool | undefined,
  account: Account,
): Position {
  return (all.has("latitude") ? readGeodetic : readCoordinates)(all, placed, clock, tool, account);
}
