/** Turns the ways in which logs give position and attitude into the plain vectors that `measure` takes. */
import { cos, sin } from "../math/portable.js";
import { add, scale, vec, type Vec3 } from "../math/vec3.js";
import { type Series, vectorAt } from "./log.js";

/** The WGS 84 ellipsoid: its equatorial radius in metres, and its first eccentricity squared. */
const [EQUATOR, ECCENTRICITY_SQUARED] = [6_378_137, 6.694_379_990_14e-3];

export interface Attitude {
  readonly forward: Series;
  readonly up?: Series;
}

export type BodyAxis = "x" | "y" | "z";

function seriesOf(length: number, at: (i: number) => Vec3): Series {
  const [x, y, z] = [new Float64Array(length), new Float64Array(length), new Float64Array(length)];
  for (let i = 0; i < length; i++) ({ x: x[i], y: y[i], z: z[i] } = at(i));
  return [x, y, z];
}

/** Earth-centred coordinates in metres, which have no seam at the date line or the poles. Angles are in radians. */
export function earthCentred([latitude, longitude, altitude]: Series): Series {
  return seriesOf(latitude.length, (i) => {
    const sine = sin(latitude[i]);
    const radius = EQUATOR / Math.sqrt(1 - ECCENTRICITY_SQUARED * sine * sine);
    const fromAxis = (radius + altitude[i]) * cos(latitude[i]);
    const z = (radius * (1 - ECCENTRICITY_SQUARED) + altitude[i]) * sine;
    return vec(fromAxis * cos(longitude[i]), fromAxis * sin(longitude[i]), z);
  });
}

/** North-east-down vectors in Earth-centred axes. Near a pole, a craft that flies straight keeps changing its heading. */
export function fromLocalLevel(vectors: Series, [latitude, longitude]: Series): Series {
  return seriesOf(latitude.length, (i) => {
    const { x: north, y: east, z: down } = vectorAt(vectors, i);
    const [sinLat, cosLat, sinLon, cosLon] = [sin(latitude[i]), cos(latitude[i]), sin(longitude[i]), cos(longitude[i])];
    const level = scale(vec(cosLon, sinLon, 0), -north * sinLat - down * cosLat);
    return add(level, vec(-east * sinLon, east * cosLon, north * cosLat - down * sinLat));
  });
}

/** The body's axes, from quaternions of any length with the scalar first. `nose` is the one that points forward. */
export function fromQuaternions([ws, xs, ys, zs]: readonly ArrayLike<number>[], nose: BodyAxis): Attitude {
  const axis = (name: BodyAxis): Series =>
    seriesOf(ws.length, (i) => {
      const [w, x, y, z] = [ws[i], xs[i], ys[i], zs[i]];
      if (name === "x") return vec(w * w + x * x - y * y - z * z, 2 * (x * y + w * z), 2 * (x * z - w * y));
      if (name === "y") return vec(2 * (x * y - w * z), w * w - x * x + y * y - z * z, 2 * (y * z + w * x));
      return vec(2 * (x * z + w * y), 2 * (y * z - w * x), w * w - x * x - y * y + z * z);
    });
  return { forward: axis(nose), up: axis(nose === "z" ? "y" : "z") };
}

/** The body's axes, from angles in radians that are applied as in aviation: yaw, then pitch, then roll. */
export function fromAngles(yaw: ArrayLike<number>, pitch?: ArrayLike<number>, roll?: ArrayLike<number>): Attitude {
  const pitchAt = (i: number): number => pitch?.[i] ?? 0;
  const forward = seriesOf(yaw.length, (i) =>
    vec(cos(yaw[i]) * cos(pitchAt(i)), sin(yaw[i]) * cos(pitchAt(i)), -sin(pitchAt(i))),
  );
  const up =
    roll &&
    seriesOf(yaw.length, (i) => {
      const [cosYaw, sinYaw, sinPitch] = [cos(yaw[i]), sin(yaw[i]), sin(pitchAt(i))];
      const unrolled = vec(-cosYaw * sinPitch, -sinYaw * sinPitch, -cos(pitchAt(i)));
      return add(scale(unrolled, cos(roll[i])), vec(-sinYaw, cosYaw, 0), sin(roll[i]));
    });
  return { forward, up };
}
