import { loadWasm } from "../wasm.js";
import type { Solver, Status } from "./problem.js";

const STATUSES: readonly Status[] = ["heuristic", "optimal", "capped"];

/**
 * A solver's `solve`, from the bytes of a WebAssembly module that exports
 *
 *     int solve(int rows, int columns, const double *A, const double *b,
 *               const double *lo, const double *hi, double ridge, double *x);
 *
 * It returns 0 to make no claim, 1 for an optimal answer, and 2 if it ran out of iterations.
 */
export function wasmSolver(bytes: Uint8Array): Solver {
  const instantiate = loadWasm(bytes, "solve", 8);
  let instance = instantiate();
  return ({ rows, columns, A, b, lo, hi, ridge }, x) => {
    const arrays = [A, b, lo, hi, x];
    const length = arrays.reduce((sum, array) => sum + array.length, 0);
    const shared = instance.doubles(length);
    let end = 0;
    const [atA, atB, atLo, atHi, atX] = arrays.map((array) => {
      shared.set(array, end);
      end += array.length;
      return shared.byteOffset + 8 * (end - array.length);
    });
    let code: number | undefined;
    try {
      code = instance.call(rows, columns, atA, atB, atLo, atHi, ridge, atX);
    } catch (error) {
      // A trap leaves the module's stack as it was at that moment, which must not reach the next solve.
      instance = instantiate();
      throw error;
    }
    x.set(instance.doubles(length).subarray(length - columns, length));
    const status = STATUSES[code ?? 0];
    if (status === undefined) throw new Error(`solve returned ${code}; expected 0, 1 or 2`);
    return status;
  };
}
