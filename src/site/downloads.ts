/** The files that pages fetch: runs and DuckDB. Framework never sees them, so a new result reloads no page. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hashText, shortHash } from "../data/run/hash.js";
import { packageFolder, packageVersion } from "../data/node/disk/files.js";
import type { NamedRun } from "../data/node/runs/run-store.js";
import { encodeRun } from "../data/run/run-file.js";
import type { Results } from "./results.js";

/** Cloudflare Pages takes no larger file, so a larger one is published in parts. */
export const MAX_FILE_BYTES = 25 * 1024 * 1024;
const PART_BYTES = 20 * 1024 * 1024;

/** Each file's bytes, by its path in the site. */
type Parts = Map<string, () => Uint8Array>;

function partsOf(stem: string, ending: string, size: number, read: () => Uint8Array): Parts {
  return new Map(
    Array.from({ length: Math.ceil(size / PART_BYTES) }, (_, i) => [
      `_file/${stem}${i > 0 ? `.${i + 1}` : ""}.${ending}`,
      (): Uint8Array => read().subarray(i * PART_BYTES, (i + 1) * PART_BYTES),
    ]),
  );
}

function duckDbParts(name: string, ending: string): Parts {
  const folder = packageFolder("@duckdb/duckdb-wasm");
  const file = join(folder, "dist", `${name}.${ending}`);
  return partsOf(`duckdb/${name}.${packageVersion(folder)}`, ending, statSync(file).size, () => readFileSync(file));
}

const encoded = new WeakMap<NamedRun, Parts>();

function runParts(run: NamedRun): Parts {
  if (!encoded.has(run)) {
    const bytes = encodeRun(run);
    const stem = `runs/${run.name.replace(/[^\w-]+/g, "_")}.${shortHash(hashText(JSON.stringify(run.provenance)))}`;
    encoded.set(
      run,
      partsOf(stem, "arrow", bytes.length, () => bytes),
    );
  }
  return encoded.get(run) as Parts;
}

/** The files, and the source of the module that gives pages the site's facts and the files' paths. */
export function downloadsOf(
  { results, runsSql }: { results: Results; runsSql: boolean },
  isPreview: boolean,
): { files: Parts; factsModule: string } {
  const engine = (name: string, ending: string): Parts => (runsSql ? duckDbParts(name, ending) : new Map());
  const [wasm, worker] = [engine("duckdb-eh", "wasm"), engine("duckdb-browser-eh.worker", "js")];
  const runs = results.runs().map(runParts);
  const paths = (parts: Parts): string[] => [...parts.keys()];
  const data = { facts: results.facts(), isPreview, wasm: paths(wasm), worker: paths(worker), runs: runs.map(paths) };
  return {
    files: new Map([wasm, worker, ...runs].flatMap((parts) => [...parts])),
    factsModule: `export default JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`,
  };
}

export const FACTS_MODULE = "_facts.js";
/** Where a page under `serve` asks for the latest facts. */
export const UPDATES = "_wrenchbench/facts.json";

/** The module `wrenchbench:site`. */
export const SITE_MODULE = `import data from "./${FACTS_MODULE}";
const root = new URL("..", import.meta.url).href;
const at = (paths) => paths.map((path) => root + path);
export const facts = data.facts;
export const urls = {
  root,
  worker: import.meta.resolve("./modules/worker.js"),
  duckdbWasm: at(data.wasm),
  duckdbWorker: at(data.worker),
  runs: data.runs.map(at),
  updates: data.isPreview ? root + "${UPDATES}" : undefined,
};
`;
