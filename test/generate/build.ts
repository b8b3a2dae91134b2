/** Writes generated folders, and builds and runs them as a user would. */
import { spawnSync } from "node:child_process";
import { csvParse } from "d3-dsv";
import { expect } from "vitest";
import { generate } from "../../src/data/generate/generate.js";
import { readTemplates } from "../../src/data/node/disk/generated-folder.js";
import { folderWith } from "../support/cli.js";

export const WARNINGS = "-Wall -Wextra -Wpedantic -Werror";
export const SANITIZED = `-std=c99 -O0 ${WARNINGS} -fsanitize=address,undefined -fno-sanitize-recover=all`;

export function generated(subject, language, options = {}) {
  return generate(subject, { language, file: "made", ...options }, readTemplates(language));
}

export function folderFor(subject, language, options = {}, more = {}) {
  return folderWith({ ...generated(subject, language, options).files, ...more });
}

export function attempt(cwd, line, input = "") {
  // The leak checker cannot run under a tracer, as in some containers. The library takes no memory that could leak.
  const env = { ...process.env, ASAN_OPTIONS: "detect_leaks=0" };
  return spawnSync("sh", ["-c", line], { cwd, input, env, encoding: "utf8", maxBuffer: Infinity });
}

/** What a command prints. It must succeed with no warning. */
export function run(cwd, line, input = "") {
  const { status, stdout, stderr } = attempt(cwd, line, input);
  expect({ status, stderr }, stdout.slice(0, 2000)).toEqual({ status: 0, stderr: "" });
  return stdout;
}

/** C is built with the sanitizers. The C# Makefile takes no notice of these variables. */
export function make(folder, target = "") {
  return run(folder, `make -s ${target} CC=clang CFLAGS="${SANITIZED}"`);
}

export function replay(folder, csv) {
  return csvParse(run(folder, "./replay", csv));
}
