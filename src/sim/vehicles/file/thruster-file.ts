/** Reads one of the `thrusters` of a vehicle file. */
import * as z from "zod";
import { responseKeys } from "../../actuation/file-keys.js";
import { respondsAs } from "../../actuation/response.js";
import { cross, norm, unit, vec, type Vec3 } from "../../core/math/vec3.js";
import { type Faults, later } from "../../probe/faults.js";
import { fields, text } from "../../probe/schema.js";
import { isMapping } from "../../probe/mapping.js";
import type { Curve } from "../curve.js";
import type { Thruster } from "../thruster.js";
import { figure, point, positive, withoutBlanks } from "./values.js";

const MAX_CURVE_ROWS = 2000;
/** A measured curve may turn back by this share of its range, which is taken for noise. */
const CURVE_NOISE = 0.02;
const FORWARD = vec(1, 0, 0);
export const DOWN: Vec3 = vec(0, 0, 1);

export const direction: z.ZodType<Vec3> = point.refine(
  (d) => norm(d) > 0,
  "expected a direction, but its length is zero",
);
const shape = {
  name: text.optional(),
  position: point,
  direction: direction.optional(),
  force: later,
  torqueRatio: figure.default(0),
  ...responseKeys,
  azimuth: later,
  curve: later,
  effort: positive.default(1),
  preferred: figure.default(0),
};

const pair = (what: string): z.ZodType<[number, number]> => z.tuple([figure, figure], `expected ${what}`);
const forcePair = pair("[least, most] in newtons");
const curveRows = z
  .array(pair("[command, force]"))
  .min(2, "expected at least 2 rows of [command, force]")
  .max(MAX_CURVE_ROWS, `expected at most ${MAX_CURVE_ROWS} rows`);
const curveColumns = fields({ command: z.array(figure), force: z.array(figure) })
  .refine(({ command, force }) => command.length === force.length, "expected as many forces as commands")
  .transform(({ command, force }) => command.map((value, i) => [value, force[i]]))
  .pipe(curveRows as z.ZodType<[number, number][], number[][]>);

function readCurve(data: unknown, faults: Faults): Curve | undefined {
  const curve = faults.check(isMapping(data) ? curveColumns : curveRows, data)?.toSorted(([a], [b]) => a - b);
  if (!curve) return undefined;
  const range = curve[curve.length - 1][1] - curve[0][1];
  if (range === 0) return faults.add("expected the force to rise, or to fall, from the first command to the last");
  let furthest = 0;
  for (const [k, [command, force]] of curve.entries()) {
    if (command === curve[k - 1]?.[0]) return faults.add(`the command ${command} is given twice`);
    const progress = (force - curve[0][1]) / range;
    if (progress < furthest - CURVE_NOISE) return faults.add(`the force turns back at the command ${command}`);
    furthest = Math.max(furthest, progress);
  }
  return curve;
}

/** The limits given, which must be within the curve if there is one, or else the curve's own. */
function readForce(data: unknown, curve: Curve | null, swivels: boolean, faults: Faults): [number, number] | undefined {
  const forces = curve?.map(([, force]) => force);
  const least = forces ? Math.min(...forces) : -Infinity;
  const most = forces ? Math.max(...forces) : Infinity;
  const typed = data ?? (curve ? [swivels ? 0 : least, most] : undefined);
  if (typed === undefined) return faults.add("missing; expected [least, most] in newtons, or a curve");
  const force = faults.check(forcePair, swivels && typeof typed === "number" ? [0, typed] : typed);
  if (!force) return undefined;
  if (force[0] > force[1]) return faults.add(`expected [least, most], but ${force[0]} is above ${force[1]}`);
  if (swivels && (force[0] > 0 || -force[0] > force[1])) {
    return faults.add(
      "an azimuth thruster gives any force from 0 up to its most, in every direction; expected [0, most]",
    );
  }
  return (force[0] < least && !swivels) || force[1] > most
    ? faults.add(`the curve gives only ${least} to ${most} N`)
    : force;
}

/** `true` swivels about the vertical. A direction is the axis to swivel about. */
function readAzimuth(data: unknown, faults: Faults): Vec3 | null | undefined {
  if (data === undefined || typeof data === "boolean") return data ? DOWN : null;
  return Array.isArray(data)
    ? faults.check(direction, data)
    : faults.add("expected true, or the axis that it swivels about");
}

export type ThrusterEntry = Thruster & { readonly effort: number; readonly preferred: number };

/** `index` is its place in the list, which names it if the file does not. */
export function readThruster(data: unknown, index: number, faults: Faults): ThrusterEntry | undefined {
  const keys = faults.keys(shape, withoutBlanks(data));
  if (!keys) return undefined;
  const { typed, sound, whole } = keys;
  const azimuth = readAzimuth(typed.azimuth, faults.at("azimuth"));
  const curve = typed.curve === undefined ? null : readCurve(typed.curve, faults.at("curve"));
  const force = curve !== undefined && readForce(typed.force, curve, azimuth !== null, faults.at("force"));
  const pushes = typed.direction === undefined && azimuth ? FORWARD : sound.direction;
  if (typed.direction === undefined && azimuth === null) {
    faults.at("direction").add("missing; expected the way that it pushes the vehicle: forward, right and down");
  }
  if (pushes && azimuth && norm(cross(unit(pushes), unit(azimuth))) < 1e-6) {
    return faults.at("direction").add("expected a direction across the axis that it swivels about, not along it");
  }
  if (!whole || !pushes || !force || azimuth === undefined) return undefined;
  const { name = `t${index + 1}`, position, torqueRatio, effort, preferred } = whole;
  const { lag, minPulse } = respondsAs(whole);
  if (minPulse !== null && azimuth) {
    return faults.at("minPulse").add("an azimuth thruster cannot be on/off; put it on a gimbal instead");
  }
  if (minPulse !== null && (force[0] > 0 || force[1] < 0)) {
    return faults.at("force").add("an on/off thruster gives nothing when it is off; expected limits that include 0");
  }
  return { name, position, direction: pushes, force, torqueRatio, lag, minPulse, azimuth, curve, effort, preferred };
}
