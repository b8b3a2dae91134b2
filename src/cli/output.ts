/** Standard output, which carries a command's results and nothing else. */
import { fstatSync, writeFileSync } from "node:fs";
import { systemCause } from "../data/node/disk/system-error.js";
import { InputError, messageOf } from "../sim/probe/input-error.js";

const writeToStream = process.stdout.write.bind(process.stdout);
let hasReader = true;

/** Sends whatever else is written to stdout, such as a probe's `console.log`, to stderr. */
export function reserveOutput(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // `write` reports its own errors. A message that nobody can read is no reason to stop the work.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}

/** False once the reader has stopped early, as `head` does. The command still ends with its true exit code. */
export function outputIsRead(): boolean {
  return hasReader;
}

/** Writes results, and waits if their reader is slow. */
export async function write(text: string): Promise<void> {
  if (!hasReader) return;
  try {
    // Node's stream does not notice when a full disk takes only part of a write to a file.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else await new Promise<void>((done, fail) => writeToStream(text, (error) => (error ? fail(error) : done())));
  } catch (error) {
    hasReader = false;
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    throw new InputError(`cannot write the output: ${systemCause(error) ?? messageOf(error)}`);
  }
}
