/** The words for how a flight ended. A pass must be earned: the faults happened, were put to work, and it came to rest. */
import type { ActuatorFault, Verb } from "../../actuation/fault.js";
import { times } from "../../core/math/mat3.js";
import { hypot } from "../../core/math/portable.js";
import { add, norm, sub } from "../../core/math/vec3.js";
import { FX, FZ } from "../axes.js";
import { netWeight } from "../body.js";
import { effectRows, roomOn } from "../control-axes.js";
import { inCondition } from "../damage.js";
import type { FlightPlan, FlyingVehicle } from "./flight.js";
import { tuningOf } from "./pid.js";
import { type FlightRecord, HEADING_KEPT, LAST_PART } from "./record.js";

export type Outcome =
  "held" | "recovered" | "arrived" | "untested" | "drifting" | "drifted" | "missed" | "fell" | "tumbled";

/** An axis had work to do if it needed this share of its authority. Less may be rounding. */
const LOADED = 1e-6;
/** A direction is lost once it has less than this share of the room that it had. */
const LOST = 0.01;
/** It is still moving away if it ends this many times further off than it had been, and by this share of the radius. */
const GROWTH = 1.01;
const MEASURABLE = 0.01;
/** A fault has had time to tell after this many of the position loop's time constants. */
const TO_TELL = 3;

const MENDS: readonly Verb[] = ["repair", "enable", "cool"];
export const harms = ({ verb }: ActuatorFault): boolean => !MENDS.includes(verb);

export function isSent({ target }: Pick<FlightPlan, "target">): boolean {
  return norm(target.position) > 0 || target.heading !== 0;
}

/** Whether a body that is heavier than its buoyancy has ended well below its place, and is not on its way back. */
function hasFallen({ airframe, state }: FlyingVehicle, { target, radius, worstTilt }: FlightRecord): boolean {
  const { x, y, z } = sub(state.position, target.position);
  if (netWeight(airframe.body) <= 0 || z <= radius) return false;
  return worstTilt > 90 || (state.momentum.z > 0 && z > 0.25 * hypot(x, y));
}

/** Each steered axis, with the sign of a side of the trim that the faults have left it unable to reach. */
function lostDirections({ vehicle, airframe, thrust }: FlyingVehicle): { axis: number; sign: number }[] {
  const { steered, trim } = airframe;
  const held = [...steered.keys()].filter((axis) => steered[axis]);
  const hurt = inCondition(vehicle, thrust.condition);
  return held.flatMap((axis) => {
    const [had, has] = [vehicle, hurt].map((each) => roomOn(each, trim, axis, held));
    const floor = LOST * airframe.authority[axis];
    return [0, 1].flatMap((side) => (has[side] < floor && had[side] >= floor ? [{ axis, sign: 2 * side - 1 }] : []));
  });
}

/** Whether some faulty actuator acts only on axes that had no work to do. */
function hasIdleFault(
  { vehicle, airframe }: FlyingVehicle,
  faults: readonly ActuatorFault[],
  load: Float64Array,
): boolean {
  const { actuators, gimbals, columns } = vehicle;
  const rows = effectRows(vehicle, 1).filter(
    (_, axis) => load[axis] > LOADED * airframe.authority[axis] && airframe.steered[axis],
  );
  const largest = rows.map((row) => Math.max(...row.map(Math.abs)));
  return faults.some(({ part }) => {
    const members = gimbals.find(({ name }) => name === part)?.members ?? [actuators.indexOf(part)];
    const acts = (j: number): boolean => rows.some((row, i) => Math.abs(row[j]) > LOST * largest[i]);
    return !columns.some(({ actuator }, j) => members.includes(actuator) && acts(j));
  });
}

/** Why a flight that ended in its place has not passed, if it has not. */
function doubtOf(craft: FlyingVehicle, plan: FlightPlan, record: FlightRecord): "drifting" | "untested" | null {
  const { airframe, state, motion, needed } = craft;
  const { target, radius, seconds, lastFault, atEnd, beforeEnd } = record;
  const faults = [...plan.startsWith, ...plan.faults].filter(harms);
  const lost = faults.length > 0 ? lostDirections(craft) : [];
  const isLoaded = (axis: number, size: number): boolean => size > LOADED * airframe.authority[axis];
  const response = 1 / tuningOf(airframe)[FX].bandwidth;

  const coasting = add(sub(state.position, target.position), times(motion.rotation, motion.velocity), response);
  const isGrowing = atEnd > GROWTH * beforeEnd && atEnd > MEASURABLE * radius;
  // A vehicle that tilts gives up its heading first, and the flight shows whether that was enough.
  const isPushedOff = lost.some(
    ({ axis, sign }) => axis <= FZ && !airframe.tilts && isLoaded(axis, sign * (needed[axis] - airframe.trim[axis])),
  );
  if (isGrowing || norm(coasting) > radius || isPushedOff) return "drifting";
  if (faults.length === 0) return null;

  const isLate = seconds - lastFault < Math.min(LAST_PART * seconds, TO_TELL * response);
  const isUntried = lost.some(({ axis }) => !isLoaded(axis, record.excursion[axis]));
  const isCalm = norm(plan.disturbance) === 0 && !isSent(plan);
  return isLate || isUntried || (isCalm && hasIdleFault(craft, faults, record.load)) ? "untested" : null;
}

export function outcomeOf(craft: FlyingVehicle, plan: FlightPlan, record: FlightRecord): Outcome {
  const { radius, distance, worstDrift } = record;
  if (hasFallen(craft, record)) return "fell";
  if (record.time < plan.seconds * (1 - 1e-9)) return "tumbled";
  if (isSent(plan)) return record.arrived === null ? "missed" : (doubtOf(craft, plan, record) ?? "arrived");
  if (!(distance <= radius)) return "drifted";
  return doubtOf(craft, plan, record) ?? (worstDrift <= radius ? "held" : "recovered");
}

export function attitudeOf({ worstTilt, worstHeading, spun }: FlightRecord, outcome: Outcome): string {
  if (worstTilt > 90) return "overturned";
  if (spun) return "spun";
  return worstHeading > HEADING_KEPT ? "wandered" : outcome === "untested" ? "untested" : "kept";
}
