/** What CA_AIRFRAME makes of the rotors' parameters, as in PX4's src/modules/control_allocator. */
import { lengthOf } from "../../../sim/core/attainable/set.js";
import type { Parameters } from "../parameters.js";

type Axis = readonly number[];

export interface Airframe {
  readonly id: number;
  readonly name: string;
  /** The way that every rotor points, whatever its AX, AY and AZ say. */
  readonly axis?: Axis;
  /** Whether it has tilt servos. */
  readonly tilts?: boolean;
  /** Whether PX4 counts on the reaction torque, KM, of a rotor that points this way and is one of `count`. */
  reacts(axis: Axis, count: number): boolean;
  /** Whether PX4 eases saturated outputs when CA_METHOD leaves it the choice. Otherwise it only clips them. */
  readonly desaturates: boolean;
}

export const UP: Axis = [0, 0, -1];
const [always, never] = [(): boolean => true, (): boolean => false];

function pointsUp(axis: Axis): boolean {
  const [x, y, z] = axis.map((part) => part / lengthOf(axis));
  return Math.abs(x) < 0.1 && Math.abs(y) < 0.1 && z < -0.5;
}

const AIRFRAMES: readonly Airframe[] = [
  { id: 0, name: "multirotor", reacts: always, desaturates: true },
  { id: 1, name: "fixed wing", axis: [1, 0, 0], reacts: never, desaturates: false },
  { id: 2, name: "standard VTOL", reacts: pointsUp, desaturates: true },
  { id: 3, name: "tiltrotor", tilts: true, reacts: always, desaturates: true },
  { id: 4, name: "tailsitter", reacts: (_, count) => count > 3, desaturates: true },
  { id: 7, name: "six-axis vehicle", reacts: always, desaturates: true },
  { id: 8, name: "multirotor with tilts", axis: UP, tilts: true, reacts: always, desaturates: true },
  { id: 9, name: "custom airframe", reacts: never, desaturates: false },
  { id: 14, name: "spacecraft", reacts: never, desaturates: false },
  { id: 15, name: "spacecraft", reacts: never, desaturates: false },
];

const [ROVER, HELICOPTER] = ["a rover or boat, which steers by", "a helicopter, which steers by its swashplate"];
const REFUSED: Readonly<Record<number, string>> = {
  5: `${ROVER} its wheels or rudder`,
  6: `${ROVER} its wheels or propellers`,
  13: `${ROVER} its wheels`,
  10: HELICOPTER,
  11: HELICOPTER,
  12: HELICOPTER,
};

/** PX4's own defaults for a class of vehicle, which set no rotor's position. */
export const CLASS_DEFAULTS: RegExp = /^rc\.\w+_defaults$/;
/** Those of them that stand for a CA_AIRFRAME other than 0. */
const CLASSES: readonly (readonly [RegExp, number])[] = [
  [/^rc\.rover_ackermann_/, 5],
  [/^rc\.rover_mecanum_/, 13],
  [/^rc\.(rover|boat|ugv)_/, 6],
  [/^rc\.heli_/, 10],
  [/^rc\.(sc|spacecraft)_/, 14],
];

/** The file's type of airframe. One whose actuators are not rotors is refused under its name. */
export function airframeOf(parameters: Parameters): Airframe {
  const ofClass = CLASSES.find(([pattern]) => parameters.includes.some(({ file }) => pattern.test(file)));
  const id = parameters.whole("CA_AIRFRAME", ofClass?.[1] ?? 0);
  const airframe = AIRFRAMES.find((known) => known.id === id);
  if (airframe) return airframe;
  const what = REFUSED[id] ? `this is ${REFUSED[id]}; PX4 gives it no rotors to read` : `${id} is no type that we know`;
  return parameters.refuse(
    "CA_AIRFRAME",
    `${what}. Write its actuators as a matrix, or as thrusters in a vehicle file`,
  );
}
