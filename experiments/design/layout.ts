/** A ship or a vehicle as the drawing shows it: from above, with x to the right and y forward. */
import type { Keys } from "./keys.js";

export type Point = readonly [x: number, y: number];

export interface Placed {
  readonly name: string;
  readonly centre: Point;
  readonly size: Point;
  /** The way that it pushes, in degrees clockwise from forward. */
  readonly bearing: number;
  /** How much of its push lies in the drawing's plane, from 0 to 1. */
  readonly level: number;
  /** A mark for what an arrow cannot show, such as a rotor's spin. */
  readonly mark?: string;
}

/** One of a thruster's values, for a form. `set` gives the file's keys with another value there. */
export interface Field {
  readonly label: string;
  readonly value: number | string;
  /** Makes it a choice. */
  readonly options?: readonly string[];
  set(value: never): Keys;
}

/** Each method gives the file's keys after that change. */
export interface Layout {
  /** The key that lists the thrusters. */
  readonly list: string;
  readonly thrusters: readonly Placed[];
  /** A ship's hull, in cells. */
  readonly cells?: readonly Point[];
  readonly centreOfMass: Point;
  /** What the drawing covers: its lower left corner, and its width and height. */
  readonly view: readonly [x: number, y: number, width: number, height: number];
  /** How far a thruster moves at a time, and in what unit. */
  readonly step: number;
  readonly unit: string;
  moved(index: number, by: Point): Keys;
  turned(index: number, bearing: number): Keys;
  /** With one more thruster, like the one at `like`, in the free place nearest to `near`. */
  added(near: Point, like: number): Keys;
  painted?(cells: readonly Point[], isHull: boolean): Keys;
  fields(index: number): Field[];
}

/** From −180, not included, to 180. */
export const wrapped = (bearing: number): number => 180 - ((((180 - bearing) % 360) + 360) % 360);
export const bearingOf = ([x, y]: Point): number => (Math.atan2(x, y) * 180) / Math.PI;
