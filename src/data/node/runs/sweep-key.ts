import { resolve } from "node:path";
import { hashText } from "../../run/hash.js";
import type { Code } from "../../run/run.js";
import type { Plan } from "../../sweep/plan.js";
import { keptBundle } from "../bundle/bundle-cache.js";
import { bundleToUrl, codeOf, inputsOf, keyOf, sourceText } from "../bundle/bundle-probe.js";
import { PACKAGE_ROOT } from "../disk/files.js";

/** The way in to the code that lays out points, reads their files and stores results. A probe's hash covers none of it. */
const RUNNER = `export { planSweep } from "./src/data/sweep/plan.ts";
  export { evaluate } from "./src/data/sweep/evaluate.ts";
  export { makeRun } from "./src/data/run/run.ts";
  export { encodeRun } from "./src/data/run/run-file.ts";`;

let runner: Promise<Code> | undefined;

/** Every file and package that the bundler finds behind `RUNNER`. */
export function runnerCode(): Promise<Code> {
  return (runner ??= keptBundle(PACKAGE_ROOT, "runner", import.meta.url, async () => {
    const stdin = { contents: RUNNER, resolveDir: PACKAGE_ROOT };
    const { metafile } = await bundleToUrl("runner", { stdin, absWorkingDir: PACKAGE_ROOT, minify: true });
    const value = codeOf(PACKAGE_ROOT, "runner", metafile, (input) => {
      const path = resolve(PACKAGE_ROOT, input);
      return { key: keyOf(PACKAGE_ROOT, path), text: sourceText(path), carried: false };
    });
    return { value, inputs: inputsOf(PACKAGE_ROOT, metafile) };
  }));
}

/** Two sweeps with one key have the same rows. */
export async function sweepKey(code: Code, { spec, files }: Plan): Promise<string> {
  // A file's name may say what format it is in.
  const contents = files.map(({ folder, name, path, text }) => [folder, name, path, text]);
  const { hash } = await runnerCode();
  return hashText(JSON.stringify([hash, code.hash, spec.grid, spec.cases, spec.sampling, contents]));
}
