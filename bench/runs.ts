import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { BIN, inNewFolder, medianSeconds, runNode } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

const COUNTS = [30, 300];
/** A run's summary is kept only once its file is this old. */
const SETTLE_MS = 2100;

/** A workspace for each count, holding that many copies of a run of 1,000 rows. */
function workspacesIn(top: string): string[] {
  runNode(top, [BIN, "sweep", "hold", "w=0.5:8:1000", "--save", "one"]);
  const folders = COUNTS.map((count) => {
    const folder = join(top, String(count));
    mkdirSync(join(folder, "runs"), { recursive: true });
    for (let i = 0; i < count; i++) copyFileSync(join(top, "runs/one.arrow"), join(folder, `runs/run_${i}.arrow`));
    return folder;
  });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SETTLE_MS);
  return folders;
}

export default function runs(): Figure[] {
  return inNewFolder((top) => {
    const folders = workspacesIn(top);
    return [["runs"], ["query", "SHOW TABLES"]].map((args): Figure => {
      const [few, many] = medianSeconds(
        3,
        folders.map((folder) => () => runNode(folder, [BIN, ...args])),
      );
      return {
        work: `\`${args.at(-1)}\` with 300 saved runs, against 30`,
        measured: `${rounded(many)} s against ${rounded(few)} s`,
        ...atMost(many / few, 2, "×"),
      };
    });
  });
}
