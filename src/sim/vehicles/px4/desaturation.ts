/** PX4's sequential desaturation: it mixes, and then slides the outputs along one column after another until they fit. */
import { FX, FY, FZ, MX, MY, MZ } from "../axes.js";
import type { Mix } from "./mix.js";

/** An output that a column moves by less than this has no say in how far to slide along it. */
const WEAK = 0.2;
/** Yaw may overrun each upper limit by this share of the range, which thrust then gives back. */
const YAW_MARGIN = 0.15;

export class Mixer {
  /** The last answer, before it is clipped. */
  readonly outputs: Float64Array;
  columns: Mix["columns"];
  readonly #least: readonly number[];

  /** `least` is each rotor's lowest output: 0, or −1 if it reverses. The highest is 1. */
  constructor(columns: Mix["columns"], least: readonly number[]) {
    this.columns = columns;
    this.#least = least;
    this.outputs = new Float64Array(least.length);
  }

  /** `demand` is unitless, on the six body axes. An `airmode` of null mixes and eases nothing. */
  mix(demand: ArrayLike<number>, airmode: number | null): Float64Array {
    this.outputs.fill(0);
    for (const axis of [MX, MY, FX, FY, FZ]) this.#add(axis, demand[axis]);
    if (airmode === 0) {
      this.#ease(FZ, true);
      this.#ease(MX);
      this.#ease(MY);
    } else if (airmode === 1) this.#ease(FZ);
    this.#add(MZ, demand[MZ]);
    if (airmode === 2) {
      this.#ease(FZ);
      this.#ease(MZ);
    } else if (airmode !== null) {
      this.#ease(MZ, false, YAW_MARGIN);
      this.#ease(FZ, true);
    }
    return this.outputs;
  }

  #add(axis: number, amount: number): void {
    const column = this.columns[axis];
    for (let j = 0; j < column.length; j++) this.outputs[j] += amount * column[j];
  }

  /** Lift is negative, so a gain that is one way only can lower the thrust and never raise it. */
  #ease(axis: number, oneWay: boolean = false, margin: number = 0): void {
    const gain = this.#gain(axis, margin);
    if (oneWay && gain < 0) return;
    this.#add(axis, gain);
    this.#add(axis, this.#gain(axis, margin) / 2);
  }

  /** The two extreme multiples of a column that would put an output back on the limit that it broke, added together. */
  #gain(axis: number, margin: number): number {
    const column = this.columns[axis];
    let [lowest, highest] = [0, 0];
    for (let j = 0; j < column.length; j++) {
      const [output, least] = [this.outputs[j], this.#least[j]];
      const most = 1 + margin * (1 - least);
      if (Math.abs(column[j]) < WEAK || (output >= least && output <= most)) continue;
      const multiple = ((output < least ? least : most) - output) / column[j];
      lowest = Math.min(lowest, multiple);
      highest = Math.max(highest, multiple);
    }
    return lowest + highest;
  }
}
