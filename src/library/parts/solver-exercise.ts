import * as study from "../../sim/core/solver/study.js";
import { declared } from "./declared.js";

/** A function that solves each of the `solve` probe's demands once, for timing one of our solvers or a declared one. */
export function solverExercise(solver: string, options: study.StudyOptions): () => void {
  return study.solverExercise(solver, options, declared);
}
