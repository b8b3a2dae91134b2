/** The exit code when there is no answer. 1 is kept for an answer of no: a difference, a failed check or a failed point. */
export const REFUSED = 2;

/** Ends the process. `process.exit` itself is taken away at the start, so that a user's probe cannot fake a success. */
export const exit: (code?: number) => never = process.exit.bind(process);
