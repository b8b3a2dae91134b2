/** What one column of a vehicle's matrix stands for. */
export interface MatrixColumn {
  /** Its place in `actuators`. */
  readonly actuator: number;
  /** The cosine and sine of the angle from the actuator's own direction to this column's: 1 and 0, but for an azimuth. */
  readonly along: number;
  readonly across: number;
  /** This column's value when the actuator gives one unit along its own direction. */
  readonly share: number;
  /** What the actuator's effort weight is multiplied by, so that several columns cost what one would. */
  readonly price: number;
}

/** The one column of an ordinary actuator. */
export function singleColumn(actuator: number): MatrixColumn {
  return { actuator, along: 1, across: 0, share: 1, price: 1 };
}
