import { getSystemErrorMap } from "node:util";

/** What the system said, in its own words: "no space left on device". Undefined for any other error. */
export function systemCause(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException | undefined)?.errno ?? 0)?.[1];
}
