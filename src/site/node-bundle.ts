/** Bundles the user's code that runs in Node as a site is built: their config, and their data and page loaders. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import { bundlingError, ownLibrary } from "../data/node/bundle/bundle-probe.js";
import { PACKAGE_ROOT } from "../data/node/disk/files.js";
import { entryPath, loaderOf, packageNameOf } from "./specifiers.js";

/** A bundled CommonJS package may ask for Node's own modules. */
const REQUIRE = `import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);`;

/** The code behaves as it would where it lies: `import.meta` is its source's, and its packages are the workspace's. */
function inPlace(root: string): Plugin {
  return {
    name: "in-place",
    setup(bundler): void {
      bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, importer }) => {
        const isInstalled = existsSync(join(root, "node_modules", packageNameOf(path)));
        const isLibrary = importer.startsWith(join(PACKAGE_ROOT, "src")) || importer.includes("node_modules");
        return isInstalled && !isLibrary ? { path, external: true } : undefined;
      });
      bundler.onLoad({ filter: /\.m?[jt]s$/ }, ({ path }) => {
        const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
        const contents = readFileSync(path, "utf8").replace(
          /\bimport\.meta\.(url|filename|dirname)\b/g,
          (_, key: keyof typeof meta) => JSON.stringify(meta[key]),
        );
        return { contents, loader: loaderOf(path) };
      });
    },
  };
}

/** The text of a module that can run from any folder under the workspace `root`. */
export async function bundleForNode(root: string, file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entryPath(root, file)],
    absWorkingDir: root,
    nodePaths: [join(PACKAGE_ROOT, "node_modules")],
    banner: { js: REQUIRE },
    loader: { ".wasm": "binary" },
    supported: { "from-base64": false },
    platform: "node",
    format: "esm",
    bundle: true,
    write: false,
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [ownLibrary, inPlace(root)],
  }).catch((error: unknown) => Promise.reject(bundlingError(error)));
  return outputFiles[0].text;
}
