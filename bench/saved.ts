import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { inNewFolder, medianSeconds, runNode, savedSweep } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

const [WEIGHTS, LOOKS] = [200, 1000];

/**
 * Compiled, and in a process of its own, as the sweep is. In this one, where other sections have given the solver
 * problems of every size, the same loop takes up to twice as long, which would flatter the ratio.
 */
function bareLoop(): { seconds: number } {
  return inNewFolder((folder) => {
    const [source, outfile] = [fileURLToPath(new URL("bare-flights.ts", import.meta.url)), join(folder, "loop.mjs")];
    buildSync({ entryPoints: [source], outfile, bundle: true, platform: "node", format: "esm" });
    return { seconds: Number(runNode(folder, [outfile, String(WEIGHTS), String(LOOKS)]).stderr) };
  });
}

export default function* saved(): Generator<Figure> {
  const words = ["hold", "moveX=0.5", `w=0.5:8:${WEIGHTS}`, `look=-180:180:${LOOKS}`, "--jobs", "1"];
  const [bare, sweep] = medianSeconds(5, [bareLoop, () => savedSweep(...words)]);
  yield {
    work: "200,000 one-second flights, saved, on one thread, against a bare loop",
    measured: `${rounded(sweep)} s against ${rounded(bare)} s`,
    ...atMost(sweep / bare, 1.6, "×"),
  };
}
