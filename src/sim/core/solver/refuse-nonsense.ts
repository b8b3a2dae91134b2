import { InputError } from "../../probe/input-error.js";
import type { Problem } from "./problem.js";

function refuseLength(name: string, values: Float64Array, length: number): void {
  if (values?.length !== length) throw new InputError(`${name}: expected ${length} values, not ${values?.length}`);
}

function refuseUnlessFinite(name: string, values: Float64Array): void {
  for (let k = 0; k < values.length; k++) {
    if (!Number.isFinite(values[k])) throw new InputError(`${name}[${k}]: expected a finite number, not ${values[k]}`);
  }
}

/** Refuses a problem that has no answer. The solvers trust their input, so one that a user has filled comes here first. */
export function refuseNonsense({ rows, columns, A, b, lo, hi, ridge }: Problem, x: Float64Array): void {
  refuseLength("x", x, columns);
  refuseLength("A", A, rows * columns);
  refuseLength("b", b, rows);
  refuseLength("lo", lo, columns);
  refuseLength("hi", hi, columns);
  refuseUnlessFinite("A", A);
  refuseUnlessFinite("b", b);
  if (!(Number.isFinite(ridge) && ridge >= 0)) {
    throw new InputError(`ridge: expected a finite number of at least 0, not ${ridge}`);
  }
  for (let j = 0; j < columns; j++) {
    if (lo[j] <= hi[j] && lo[j] < Infinity && hi[j] > -Infinity) continue;
    throw new InputError(`lo[${j}] is ${lo[j]} and hi[${j}] is ${hi[j]}; expected bounds with a number between them`);
  }
}
