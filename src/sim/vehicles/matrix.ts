/** A matrix whose columns turn with gimbals, kept flat and row by row for the inner loops. */
import { cosSin, type Gimbal } from "../actuation/gimbal.js";
import { gimbalsByColumn } from "./gimbals.js";
import type { Vehicle } from "./vehicle.js";

export class TurningMatrix {
  /** At the angles last given, which are at first the gimbals' rests. */
  readonly entries: Float64Array;
  readonly #width: number;
  readonly #gimbals: readonly Gimbal[];
  readonly #parts: readonly Float64Array[];
  readonly #unit: Float64Array = new Float64Array(2);

  constructor(vehicle: Pick<Vehicle, "B" | "turning" | "columns" | "gimbals">) {
    const { B, turning, columns } = vehicle;
    this.entries = Float64Array.from(B.flat());
    this.#width = columns.length;
    this.#gimbals = turning ? gimbalsByColumn(vehicle) : [];
    this.#parts = turning ? [turning.fixed, turning.along, turning.across].map((m) => Float64Array.from(m.flat())) : [];
  }

  /** `angles` has one for each gimbal, in degrees. */
  turnTo(angles: Float64Array): void {
    const { entries } = this;
    const unit = this.#unit;
    for (let g = 0; g < this.#gimbals.length; g++) {
      const [fixed, along, across] = this.#parts;
      cosSin(angles, g, unit);
      for (const member of this.#gimbals[g].members) {
        for (let k = member; k < entries.length; k += this.#width) {
          entries[k] = fixed[k] + (along[k] * unit[0] + across[k] * unit[1]);
        }
      }
    }
  }

  /** What these values, one for each column, give on one row. */
  effect(row: number, values: Float64Array): number {
    let sum = 0;
    for (let j = 0, at = row * this.#width; j < values.length; j++) sum += this.entries[at + j] * values[j];
    return sum;
  }
}
