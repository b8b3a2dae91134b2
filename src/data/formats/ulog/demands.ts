/** What PX4's controllers asked of its allocator during a flight, in newtons and newton-metres. */
import { clamp } from "../../../sim/core/math/portable.js";
import { InputError } from "../../../sim/probe/input-error.js";
import { BODY_AXES } from "../../../sim/vehicles/axes.js";
import { Mixer } from "../../../sim/vehicles/px4/desaturation.js";
import { gainsOf, leastOutputs, type Mix, mixOf, placesOf, px4Refusal } from "../../../sim/vehicles/px4/mix.js";
import type { Vehicle } from "../../../sim/vehicles/vehicle.js";
import type { Demands } from "../../read/demands.js";
import { counted, listed } from "../../text/words.js";
import type { Compile } from "../format.js";
import { readPx4 } from "../px4/airframe.js";
import { lastBefore, readUlog, timesOf, type Topic } from "./messages.js";
import { parameterText } from "./parameter-text.js";

const [THRUST, TORQUE, MOTORS] = ["vehicle_thrust_setpoint", "vehicle_torque_setpoint", "actuator_motors"];
const LANDED = "vehicle_land_detected";

export interface LoggedDemands extends Demands {
  /** Those of the notes that say how the file was read. */
  readonly reading?: readonly string[];
  /** For each rotor, the output from 0 to 1 that PX4 logged for each demand. NaN where it logged none. */
  readonly logged?: readonly Float64Array[];
  /** 1 for each demand made in the air, if the log says when that was. */
  readonly airborne?: Uint8Array;
}

const isSameMix = (a: Mix, b: Mix): boolean =>
  a.columns[0].length === b.columns[0].length &&
  a.columns.every((column, i) => column.every((entry, j) => Math.abs(entry - b.columns[i][j]) < 1e-4));

/**
 * The mix whose scales turn the log's demands into newtons. The same airframe at other sizes has the same mix, and
 * then the sizes are the given vehicle's, since a log's own are often placeholders.
 */
function mixFor(flown: Vehicle, given: Vehicle): { mix: Mix; isOwn: boolean } {
  const [logged, mix] = [mixOf(flown), px4Refusal(given) === null && mixOf(given)];
  return mix && isSameMix(mix, logged) ? { mix, isOwn: true } : { mix: logged, isOwn: false };
}

function loggedOutputs(motors: Topic, times: Float64Array, rotors: number): Float64Array[] {
  const logged = timesOf(motors);
  const rows = lastBefore(times, logged);
  return Array.from({ length: rotors }, (_, j) => {
    const outputs = motors.column("control", j);
    return times.map((time, k) => (outputs && logged[rows[k]] === time ? outputs[rows[k]] : NaN));
  });
}

/** The log holds its own check: whether our model of PX4 turns its demands into its motors' outputs. */
function matchNote(flown: Vehicle, logged: readonly Float64Array[], demandAt: (k: number) => number[]): string[] {
  const { airmode = 0, desaturates = true } = flown.px4 ?? {};
  const least = leastOutputs(flown);
  const mixer = new Mixer(mixOf(flown).columns, least);
  let [count, worst] = [0, 0];
  for (const k of logged[0].keys()) {
    if (logged.every((outputs) => Number.isNaN(outputs[k]))) continue;
    const modelled = mixer.mix(demandAt(k), desaturates ? airmode : null);
    logged.forEach(
      (outputs, j) => (worst = Math.max(worst, Math.abs(clamp(modelled[j], least[j], 1) - outputs[k]) || 0)),
    );
    count++;
  }
  const within = `to within ${Number(worst.toPrecision(2))}, on their scale of 0 to 1`;
  return count === 0
    ? []
    : [
        `In its own airmode, ${airmode}, our model of PX4 gives its ${counted(count, "logged set")} of motor outputs ${within}.`,
      ];
}

function airborneAt(detector: Topic | undefined, times: Float64Array): Uint8Array | undefined {
  const landed = detector?.column("landed");
  return (
    detector && landed && Uint8Array.from(lastBefore(times, timesOf(detector)), (k) => Number(!landed[Math.max(0, k)]))
  );
}

export function loggedDemands(path: string, bytes: Uint8Array, vehicle: Vehicle, compile: Compile): LoggedDemands {
  const log = readUlog(path, bytes, [THRUST, TORQUE, MOTORS, LANDED]);
  const [thrust, torque, motors] = [THRUST, TORQUE, MOTORS].map((name) => log.topics.get(name));
  if (!thrust?.column("xyz", 2) || !torque?.column("xyz", 2)) {
    throw new InputError(
      `${path}: this log has no demands to replay: it lacks the allocator's topics ${TORQUE} and ${THRUST}, which PX4 logs from 1.14 on`,
    );
  }
  const places = placesOf(vehicle).map(({ place }) => place);
  if (places.includes(-1)) {
    throw new InputError(`${path}: a log's demands are on ${BODY_AXES.join(", ")}, but ${vehicle.name} has other axes`);
  }
  const flown = compile(readPx4(path, parameterText(log)));
  const refusal = px4Refusal(flown);
  if (refusal !== null) throw new InputError(`${path}: its demands cannot be turned into newtons, since ${refusal}`);
  const { mix, isOwn } = mixFor(flown, vehicle);

  // The topics are thinned separately, so only those messages that were made from one sample belong together.
  const [torqueTimes, thrustTimes] = [timesOf(torque), timesOf(thrust)];
  const partner = lastBefore(torqueTimes, thrustTimes);
  const parts = [thrust, torque].flatMap((topic) => [0, 1, 2].map((i) => topic.column("xyz", i) as Float64Array));
  const valueAt = (axis: number, row: number): number => parts[axis][axis < 3 ? partner[row] : row];
  const whole = Int32Array.from(partner.keys()).filter((row) =>
    parts.every((_, i) => Number.isFinite(valueAt(i, row))),
  );
  const paired = whole.filter((row) => thrustTimes[partner[row]] === torqueTimes[row]);
  const isPaired = 20 * paired.length >= Math.min(whole.length, thrust.count);
  const rows = isPaired ? paired : whole;
  if (rows.length === 0) throw new InputError(`${path}: this log has no moment with both a torque and a thrust demand`);

  const times = Float64Array.from(rows, (row) => torqueTimes[row]);
  const series = gainsOf(vehicle, mix).map((gain, i) =>
    Float64Array.from(rows, (row) => (gain === 0 ? 0 : valueAt(places[i], row) / gain + 0)),
  );
  const unserved = BODY_AXES.filter(
    (_, axis) => (mix.scales[axis] === 0 || !places.includes(axis)) && rows.some((row) => valueAt(axis, row) !== 0),
  );
  const reading = [
    ...log.damage,
    `${path} gives ${counted(rows.length, "demand")}, turned into N and N·m by the sizes of ${isOwn ? vehicle.name : "the vehicle that flew it"}.`,
    !isPaired &&
      "Its thrust and torque were logged at different moments, so each torque has the last thrust before it.",
    rows.length < torque.count &&
      `Skipped for want of a thrust demand: ${counted(torque.count - rows.length, "torque demand")}.`,
    unserved.length > 0 && `Its demands on ${listed(unserved)} are left out, since no rotor is used for that.`,
  ].filter((note) => note !== false);
  const logged = motors && loggedOutputs(motors, times, flown.actuators.length);
  const demandAt = (k: number): number[] => parts.map((_, axis) => valueAt(axis, rows[k]));
  return {
    series,
    times: Array.from(times, (time) => String(time / 1e6)),
    notes: [...reading, ...(logged ? matchNote(flown, logged, demandAt) : [])],
    reading,
    logged,
    airborne: airborneAt(log.topics.get(LANDED), times),
  };
}
