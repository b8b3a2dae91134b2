import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../support/cli.js";

export const DESCENT = join(ROOT, "examples/wasm/descent.c");

/** Builds a C file with the flags of the manual's own command. */
export function buildWasm(source, output) {
  const [, flags] = /^clang (.*) \\\n/m.exec(readFileSync(join(ROOT, "docs/methods.md"), "utf8"))!;
  mkdirSync(dirname(output), { recursive: true });
  execFileSync("clang", [...flags.split(" "), "-o", output, source]);
}
