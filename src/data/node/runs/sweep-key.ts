import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { hashText } from "../../run/hash.js";
import type { Code } from "../../run/run.js";
import type { Plan } from "../../sweep/plan.js";
import { PACKAGE_ROOT } from "../disk/files.js";

/** The code that lays out points and turns results into chunks, which a probe's own hash does not cover. */
const RUNNER = [
  "src/data/sweep/*.ts",
  "src/data/catalog/{catalog,edit,entries}.ts",
  "src/data/read/structured.ts",
  "src/data/run/*.ts",
];

let runner: string | undefined;

export function runnerHash(): string {
  const read = (path: string): string => readFileSync(join(PACKAGE_ROOT, path), "utf8").replaceAll("\r\n", "\n");
  return (runner ??= hashText(globSync(RUNNER, { cwd: PACKAGE_ROOT }).sort().map(read).join()));
}

/** Two sweeps with one key have the same rows. */
export function sweepKey(code: Code, { spec, files }: Plan): string {
  const contents = files.map(({ folder, name, text }) => [folder, name, text]);
  return hashText(JSON.stringify([runnerHash(), code.hash, spec.grid, spec.cases, spec.sampling, contents]));
}
