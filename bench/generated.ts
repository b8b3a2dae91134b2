/** The generated C and C#, through the call that a user makes, beside DAQP's own clock. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";
import { Catalog } from "../src/data/catalog/catalog.js";
import { generate } from "../src/data/generate/generate.js";
import { readTemplates, writeGenerated } from "../src/data/node/disk/generated-folder.js";
import { vehicleKind } from "../src/sim/vehicles/file/vehicle-file.js";
import type { Vehicle } from "../src/sim/vehicles/vehicle.js";
import { atLeast, type Figure, micros } from "./figure.js";
import { PYTHON, pythonPeers } from "./peers/python.js";
import { COLD_8, dense, WARM_8, type Workload } from "./workloads.js";

const AGREEMENT = 1e-6;
const CC = process.env.CC ?? "clang";
const harness = (name: string): string => fileURLToPath(new URL(`generated/${name}`, import.meta.url));

function vehicleOf({ problem: { rows, columns, A, lo, hi, ridge } }: Workload): Vehicle {
  const B = Array.from({ length: rows }, (_, i) => [...A.subarray(i * columns, (i + 1) * columns)]);
  const text = JSON.stringify({ name: "bench", B, umin: [...lo], umax: [...hi], ridge });
  return new Catalog([{ folder: vehicleKind.folder, name: "bench", path: "bench.json", text }]).read(
    vehicleKind,
    "bench",
  );
}

/** Builds the timer with the flags of the folder's own Makefile, and gives the command that runs it. */
async function build(workload: Workload, language: "c" | "csharp", folder: string): Promise<string[]> {
  const { files } = generate(
    { vehicle: vehicleOf(workload) },
    { language, file: "bench.json" },
    readTemplates(language),
  );
  await writeGenerated(folder, files);
  if (language === "csharp") {
    const sources = ["Allocator.cs", "Solver.cs", "Maths.cs", "Model.cs", harness("Time.cs")];
    execFileSync("mcs", ["-optimize+", "-out:time.exe", ...sources], { cwd: folder });
    return ["mono", join(folder, "time.exe")];
  }
  const flags = [...files.Makefile.matchAll(/^(?:CFLAGS|MATHS) = (.*)/gm)].flatMap(([, words]) => words.split(" "));
  execFileSync(CC, [...flags, "-I.", "-o", "time", harness("time.c"), "allocator.c", "solver.c", "-lm"], {
    cwd: folder,
  });
  return [join(folder, "time")];
}

/** Microseconds a call. A time counts for nothing if the answers differ, so that ends the section. */
function timeOf([program, ...words]: string[], { name, demands, warm }: Workload, theirs: readonly number[]): number {
  const output = execFileSync(program, [...words, warm ? "warm" : "cold"], {
    input: demands.join(" "),
    encoding: "utf8",
  });
  const [time, ...answers] = output.trim().split("\n").map(Number);
  const gap = theirs.reduce((most, x, k) => Math.max(most, Math.abs(x - answers[k])), 0);
  if (!(gap < AGREEMENT)) throw new Error(`${name}: the generated answers differ from DAQP's by ${gap}`);
  return time;
}

export default async function* generated(): AsyncGenerator<Figure> {
  const sizes = [dense.bind(null, 4, 6), dense.bind(null, 6, 8), dense.bind(null, 6, 16)];
  const pairs = [[COLD_8, WARM_8], ...sizes.map((make) => [make("random"), make("smooth")])];
  const folder = mkdtempSync(join(tmpdir(), "wrenchbench-"));
  try {
    for (const pair of pairs) {
      const c = await build(pair[0], "c", join(folder, "c"));
      const csharp = which.sync("mcs", { nothrow: true }) && (await build(pair[0], "csharp", join(folder, "csharp")));
      for (const workload of pair) {
        const name = workload.warm ? "DAQP, workspace kept" : "DAQP";
        const [peer] = pythonPeers(workload, name);
        if (!peer?.inside) {
          yield { work: "Generated C", measured: `not measured: \`${PYTHON}\` has no daqp; set PYTHON`, result: "" };
          return;
        }
        const ours = timeOf(c, workload, peer.answers);
        const beside = csharp
          ? `${micros(timeOf(csharp, workload, peer.answers))} on Mono`
          : "not measured, with no mcs";
        yield {
          work: `Generated C, ${workload.name}, against ${name}`,
          measured: `${micros(ours)} a call, and ${micros(peer.inside)} by DAQP's own clock; the C#: ${beside}`,
          ...atLeast(peer.inside / ours, workload.warm ? 1.5 : 2, "×"),
        };
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
