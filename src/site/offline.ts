/** Framework fetches its built-in libraries from a CDN unless its cache has them, so we fill that from node_modules. */
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { hashText } from "../data/run/hash.js";
import { packageFolder, packageVersion } from "../data/node/disk/files.js";
import { InputError } from "../sim/probe/input-error.js";
import type { Outlines } from "./outlines.js";
import { packageNameOf } from "./specifiers.js";

/** The built-ins that work in a page. Our own modules share these copies. */
const VENDORED: readonly string[] = [
  "@observablehq/plot",
  "apache-arrow",
  "arquero",
  "d3",
  "d3-dsv",
  "htl",
  "isoformat",
  "katex",
];
/** Those that are part of Framework. */
const FRAMEWORKS_OWN = ["inputs", "runtime", "stdlib", "tex"].map((name) => `@observablehq/${name}`);
/** The bundle that a library's `_esm.js` is the outline of. */
const BUNDLE = "bundle.js";
/** Those that others among them import. Arrow above all must exist once: its tables do not cross between copies. */
const SHARED = ["d3", "apache-arrow"];
/** Framework asks for a version of each of these on every page, used or not. An empty folder answers it. */
const ABSENT = `@duckdb/duckdb-wasm@1.29.0 @observablehq/sample-datasets@0.0.0 echarts@0.0.0 leaflet@0.0.0 lodash@0.0.0
  mapbox-gl@0.0.0 parquet-wasm@0.0.0 react@0.0.0 react-dom@0.0.0 topojson-client@0.0.0`.split(/\s+/);

const versioned = (name: string): string => `${name}@${packageVersion(packageFolder(name))}`;

async function vendor(name: string, folder: string, outlines: Outlines): Promise<void> {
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
  const [{ text }, { imports }] = [outputFiles[0], Object.values(metafile.outputs)[0]];
  writeFileSync(join(folder, BUNDLE), text);
  writeFileSync(join(folder, "_esm.js"), outlines.add(text, imports));
  if (name !== "katex") return;
  for (const asset of ["dist/katex.min.css", "dist/fonts"]) {
    cpSync(join(packageFolder(name), asset), join(folder, asset), { recursive: true });
  }
}

/** `root` is the folder that Framework reads. */
export function libraryCache(root: string): string {
  return join(root, ".observablehq/cache/_npm");
}

export async function fillLibraryCache(root: string, outlines: Outlines): Promise<void> {
  const cache = libraryCache(root);
  const stamp = join(cache, hashText([...[...VENDORED, "@observablehq/framework"].map(versioned), ...ABSENT].join()));
  if (existsSync(stamp)) {
    for (const name of VENDORED) outlines.add(readFileSync(join(cache, versioned(name), BUNDLE), "utf8"));
    return;
  }
  rmSync(cache, { recursive: true, force: true });
  for (const name of ABSENT) mkdirSync(join(cache, name), { recursive: true });
  await Promise.all(VENDORED.map((name) => vendor(name, join(cache, versioned(name)), outlines)));
  writeFileSync(stamp, "");
}

function notShipped(name: string): InputError {
  return new InputError(
    `${name} is not one of the libraries that Wrenchbench ships, and a site is built with no network; install the package and import it by its name`,
  );
}

/**
 * How to import a library with no network, from a file in `folder`: as `npm:NAME` if we ship it, whatever version is
 * asked for, and by its bare name if it is installed.
 */
export function offlineSpecifier(specifier: string, folder: string): string {
  const bare = specifier.replace(/^npm:(@?[^@]+)@[^/]+/, "$1").replace(/^npm:|\/\+esm$/g, "");
  if (VENDORED.includes(bare) || FRAMEWORKS_OWN.includes(bare)) return `npm:${bare}`;
  if (!/^(npm|jsr):/.test(specifier)) return specifier;
  const folders = createRequire(join(folder, "page.js")).resolve.paths(bare) ?? [];
  if (folders.some((modules) => existsSync(join(modules, packageNameOf(bare))))) return bare;
  throw notShipped(specifier);
}

/** From here on, a page that needs anything else from the network fails the build, and does not quietly get it. */
export function forbidNetwork(): void {
  process.env.OBSERVABLE_TELEMETRY_DISABLE = "1";
  globalThis.fetch = async (url: unknown): Promise<never> => {
    throw notShipped(packageNameOf(new URL(String(url)).pathname.replace(/^\/(npm\/)?/, "")));
  };
}
