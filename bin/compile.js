/** Compiles src/cli into JavaScript, split so that each command loads only the code that it uses. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, transform } from "esbuild";
import { bundleInputs } from "./cache.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SOURCE = join(ROOT, "src");

/** Packages of many small files that most commands need. Compiled in, they load several times faster. */
const COMPILED_IN =
  /^(apache-arrow|commander|fastest-levenshtein|js-yaml|papaparse|pure-rand|string-width|tinyglobby|yaml|zod|@exodus|@foxglove|@noble|@stdlib)(\/|$)/;

/**
 * Entries that load less. Arrow's usual one adds adapters for streams, which we do not use and which keep all of its
 * code in. The ES module of fdir, which tinyglobby uses, loads a second copy of picomatch from the disk.
 */
const LIGHTER = {
  "apache-arrow": "apache-arrow/Arrow",
  fdir: createRequire(import.meta.resolve("tinyglobby")).resolve("fdir"),
};

/** An older build may still be in use by a server or a worker, so the newest few and all recent ones stay. */
const KEPT_BUILDS = 10;
const RECENT_MS = 600_000;

/**
 * Lets compiled code find packages and files just as its source would, wherever the build is kept.
 * @type {import("esbuild").Plugin}
 */
const asFromSource = {
  name: "as from source",
  setup(bundler) {
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, importer }) =>
      importer.startsWith(SOURCE) && !COMPILED_IN.test(path)
        ? { path: import.meta.resolve(path), external: true }
        : undefined,
    );
    bundler.onLoad({ filter: /\.ts$|[\\/]bin[\\/]\w+\.js$/ }, async ({ path }) => {
      const contents = readFileSync(path, "utf8");
      if (!contents.includes("import.meta.url")) return { contents, loader: "ts" };
      const define = { "import.meta.url": JSON.stringify(pathToFileURL(path).href) };
      return { contents: (await transform(contents, { loader: "ts", sourcefile: path, define })).code };
    });
  },
};

/**
 * Every command looks at each watched file before it starts, so a package's own package.json stands for its files.
 * The top folder is left out, since saving a run or building a site changes it.
 * @param {string} path @returns {boolean}
 */
function isWatched(path) {
  const place = relative(ROOT, path);
  return place.includes("node_modules") ? place.endsWith("package.json") : place !== "";
}

/** @param {string} cache @returns {void} */
function removeOldBuilds(cache) {
  const builds = readdirSync(cache)
    .filter((name) => name.startsWith("cli-"))
    .map((name) => join(cache, name))
    .map((path) => ({ path, age: Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) }))
    .sort((a, b) => a.age - b.age);
  for (const { path, age } of builds.slice(KEPT_BUILDS)) {
    if (age > RECENT_MS) rmSync(path, { recursive: true, force: true });
  }
}

/**
 * Writes a build to a new folder under `cache`, so that commands that start together never share a half-written one.
 * @param {string} cache
 * @returns {Promise<import("./cache.js").Made<string>>} Its value is that folder.
 */
export async function compile(cache) {
  removeOldBuilds(cache);
  const folder = mkdtempSync(join(cache, "cli-"));
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: ["src/cli/main.ts"],
      absWorkingDir: ROOT,
      outdir: folder,
      outExtension: { ".js": ".mjs" },
      // The CommonJS packages that are compiled in call `require` for Node's own modules.
      banner: { js: `const require = process.getBuiltinModule;` },
      alias: LIGHTER,
      bundle: true,
      splitting: true,
      // Names are kept, for stack traces.
      minifyWhitespace: true,
      minifySyntax: true,
      platform: "node",
      format: "esm",
      target: "node20",
      tsconfigRaw: {},
      logLevel: "silent",
      metafile: true,
      write: false,
      plugins: [asFromSource],
    });
    for (const { path, contents } of outputFiles) writeFileSync(path, contents);
    const files = Object.keys(metafile.inputs).map((input) => resolve(ROOT, input.replace(/ with \{.*\}$/, "")));
    // A package that is not compiled in is found by its path, which a new install may change.
    const packages = Object.values(metafile.outputs)
      .flatMap(({ imports }) => imports.filter(({ path }) => path.startsWith("file:")))
      .map(({ path }) => fileURLToPath(path));
    const inputs = bundleInputs([...files, ...packages, fileURLToPath(import.meta.url)]).filter(isWatched);
    return { value: folder, inputs, outputs: outputFiles.map(({ path }) => path) };
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}
