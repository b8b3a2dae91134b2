import { relative } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../../../sim/probe/input-error.js";

/** What the system said, in its own words: "no space left on device". Undefined for any other error. */
export function systemCause(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException | undefined)?.errno ?? 0)?.[1];
}

/** What to throw when `path` could not be written. An error that is not the system's is left as it is. */
export function writeFailure(path: string, error: unknown): unknown {
  const cause = systemCause(error);
  return cause ? new InputError(`cannot write ${relative("", path)}: ${cause}`) : error;
}
