import { CommanderError } from "commander";
import { forbidExit } from "../data/node/threads/forbid-exit.js";
import { systemCause } from "../data/node/disk/system-error.js";
import { isInputError, messageOf } from "../sim/probe/input-error.js";
import { exit, REFUSED } from "./exit.js";
import { reserveOutput } from "./output.js";
import { programFor } from "./program.js";
import { say } from "./say.js";

/** One line for a fault of the user's or of the machine. Only a fault in Wrenchbench itself gets a stack trace. */
function describe(error: unknown): string {
  if (isInputError(error) || !(error instanceof Error)) return messageOf(error);
  const cause = systemCause(error);
  const { path, syscall, stack = error.message } = error as NodeJS.ErrnoException;
  if (cause) return `${path ?? `cannot ${syscall}`}: ${cause}`;
  const [, bundle] = /\bwrenchbench:([^\s:]+):\d/.exec(stack) ?? [];
  return bundle ? `${decodeURIComponent(bundle)}: ${error.message}` : stack;
}

/** Runs the command line. `build` is the folder of the compiled code that is running, if there is one. */
export async function main(build?: string): Promise<void> {
  reserveOutput();
  forbidExit();
  process.on("uncaughtException", (error) => {
    say(`error: ${describe(error)}`);
    exit(REFUSED);
  });
  try {
    await (await programFor(process.argv.slice(2), build)).parseAsync();
  } catch (error) {
    // Commander has printed its help or its complaint already.
    if (!(error instanceof CommanderError)) say(`error: ${describe(error)}`);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : REFUSED;
  }
}
