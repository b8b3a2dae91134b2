/** Bundles the source that a run carries, over the installed package. It is all done in memory. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join, posix } from "node:path";
import type { Loader, Plugin } from "esbuild";
import type { MethodName } from "../../../sim/probe/method.js";
import type { Code } from "../../run/run.js";
import { bundleToUrl, codeOf, entryModule, LINKER, sourceText } from "../bundle/bundle-probe.js";
import { PACKAGE_ROOT } from "../disk/files.js";
import { type Bundle, importMethod, importProbe, linkProbe, type LoadedProbe } from "../bundle/load-probe.js";

const OURS = "wrenchbench/";
/** What the bundler calls the generated entry. */
const ENTRY = "<stdin>";
const LOADERS: Readonly<Record<string, Loader>> = {
  ".json": "json",
  ".js": "js",
  ".mjs": "js",
  ".cjs": "js",
  ".txt": "text",
  ".wasm": "binary",
};

/** The text under a key: the run's own, or else the installed package's. */
function textOf({ sources }: Code, key: string): string | undefined {
  if (Object.hasOwn(sources, key)) return sources[key];
  const installed = /^wrenchbench\/(src|catalog)\/.+\.(ts|json|yaml)$/.test(posix.normalize(key));
  const path = join(PACKAGE_ROOT, key.slice(OURS.length));
  return installed && existsSync(path) ? sourceText(path) : undefined;
}

/** The keys that an import may mean. A user's folder is the root of its own keys, which may start with `..`. */
function candidates(path: string, importer: string): string[] {
  if (/^wrenchbench(\/[a-z-]+)?$/.test(path)) return [`${OURS}src/library/${path.split("/")[1] ?? "index"}.ts`];
  if (importer === ENTRY) return [path];
  const [top, ...within] = importer.split("/");
  const key = `${top}/${posix.join(...within, "..", path)}`;
  const endings = [".ts", ".js", ".json", "/index.ts", "/index.js"];
  const spellings = [key, key.replace(/\.(m|c)?js$/, ".$1ts"), ...endings.map((ending) => key + ending)];
  // A probe in a checkout's own probes/ may import the core by its path.
  return [...spellings, ...spellings.map((spelling) => spelling.replace(/^workspace\//, OURS))];
}

function carried(code: Code, root: string): Plugin {
  return {
    name: "carried source",
    setup(bundler) {
      bundler.onResolve({ filter: /^(\.|wrenchbench(\/|$)|workspace\/)/ }, ({ path, importer, namespace }) => {
        if (namespace !== "run" && importer !== ENTRY) return undefined;
        const key = candidates(path, importer).find((candidate) => textOf(code, candidate) !== undefined);
        if (key !== undefined) return { path: key, namespace: "run", sideEffects: !key.startsWith(OURS) };
        return { errors: [{ text: `neither the run nor this version of Wrenchbench has ${path}` }] };
      });
      bundler.onLoad({ filter: /./, namespace: "run" }, ({ path }) => ({
        contents: Buffer.from(textOf(code, path) as string, path.endsWith(".wasm") ? "base64" : "utf8"),
        loader: LOADERS[extname(path)] ?? "ts",
        resolveDir: path.startsWith(OURS) ? PACKAGE_ROOT : root,
      }));
    },
  };
}

async function bundleCarried(root: string, then: Code, entry: string): Promise<Bundle> {
  const { url, metafile } = await bundleToUrl(entry, {
    stdin: { contents: entryModule(entry, OURS + LINKER), resolveDir: root },
    absWorkingDir: root,
    nodePaths: createRequire(import.meta.url).resolve.paths("zod") ?? [],
    plugins: [carried(then, root)],
  });
  const code = codeOf(root, entry, metafile, (input) => {
    const key = input.replace(/^run:/, "");
    return { key, text: textOf(then, key) as string, carried: Object.hasOwn(then.sources, key) };
  });
  return { label: entry, url, code };
}

/** Runs code from the run's file: only for a user who has said that they trust it. `root` has their packages. */
export async function loadCarried(root: string, then: Code, uses: readonly MethodName[] = []): Promise<LoadedProbe> {
  const { entry, methods = [] } = then;
  const [probe, ...loaded] = await Promise.all([
    bundleCarried(root, then, entry).then(importProbe),
    ...methods.map((key) => bundleCarried(root, then, key).then(importMethod)),
  ]);
  return linkProbe(probe, loaded, uses);
}
