/** Framework fetches its built-in libraries from a CDN unless its cache has them, so we fill that from node_modules. */
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { hashText } from "../data/hash.js";
import { packageFolder, packageVersion } from "../data/node/files.js";
import { InputError } from "../sim/probe/input-error.js";
import { outline } from "./outlines.js";

/** The built-ins that work in a page. Our own modules share these copies. */
export const VENDORED: readonly string[] = [
  "@observablehq/plot",
  "apache-arrow",
  "arquero",
  "d3",
  "d3-dsv",
  "htl",
  "isoformat",
  "katex",
];
/** Those that others among them import. Arrow above all must exist once: its tables do not cross between copies. */
const SHARED = ["d3", "apache-arrow"];
/** Framework asks for a version of each of these on every page, used or not. An empty folder answers it. */
const ABSENT = `@duckdb/duckdb-wasm@1.29.0 @observablehq/sample-datasets@0.0.0 echarts@0.0.0 leaflet@0.0.0 lodash@0.0.0
  mapbox-gl@0.0.0 parquet-wasm@0.0.0 react@0.0.0 react-dom@0.0.0 topojson-client@0.0.0`.split(/\s+/);

const versioned = (name: string): string => `${name}@${packageVersion(packageFolder(name))}`;

async function vendor(name: string, folder: string, store: string): Promise<void> {
  const up = "../".repeat(name.split("/").length);
  const others = SHARED.filter((other) => other !== name);
  const alias = Object.fromEntries(others.map((other) => [other, `${up}${versioned(other)}/_esm.js`]));
  const contents = `export * from "${name}"; ${name === "katex" ? 'export { default } from "katex";' : ""}`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: packageFolder(name) },
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: "esm",
    alias,
    external: Object.values(alias),
    logLevel: "error",
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "_esm.js"),
    outline(store, outputFiles[0].text, Object.values(metafile.outputs)[0].imports),
  );
  if (name !== "katex") return;
  for (const asset of ["dist/katex.min.css", "dist/fonts"]) {
    cpSync(join(packageFolder(name), asset), join(folder, asset), { recursive: true });
  }
}

export async function fillLibraryCache(root: string, store: string): Promise<void> {
  const cache = join(root, ".observablehq/cache/_npm");
  const stamp = join(cache, hashText([...VENDORED.map(versioned), ...ABSENT, store].join()));
  if (existsSync(stamp)) return;
  rmSync(cache, { recursive: true, force: true });
  for (const name of ABSENT) mkdirSync(join(cache, name), { recursive: true });
  await Promise.all(VENDORED.map((name) => vendor(name, join(cache, versioned(name)), store)));
  writeFileSync(stamp, "");
}

/** From here on, a page that needs anything else from the network fails the build, and does not quietly get it. */
export function forbidNetwork(): void {
  process.env.OBSERVABLE_TELEMETRY_DISABLE = "1";
  globalThis.fetch = async (url: unknown): Promise<never> => {
    throw new InputError(
      `a page needs ${String(url)}, but the site is built with no network; install the package and import it from a module of your own`,
    );
  };
}
