/** Bundles what the pages import. A wrong specifier or a missing package then fails the build, and not the page. */
import { readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { build, type Plugin } from "esbuild";
import { cached, type Made } from "../../bin/cache.js";
import { recipeOf } from "../data/node/bundle/bundle-cache.js";
import { bundleCode, bundlingError, inputsOf, methodModule, ownLibrary } from "../data/node/bundle/bundle-probe.js";
import { PACKAGE_ROOT } from "../data/node/disk/files.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { methodId } from "../data/run/probe-id.js";
import { InputError, messageOf } from "../sim/probe/input-error.js";
import { loaderSource, methodsModule } from "./methods-module.js";
import { offlineSpecifier } from "./offline.js";
import type { Imports, Outlines } from "./outlines.js";
import { KIT } from "./parse-code.js";
import type { Publication } from "./publication.js";
import { pathWithin, type Sources } from "./sources.js";
import { entryPath, fromTop, loaderOf, replaceAttachments } from "./specifiers.js";

export interface BundleOptions {
  readonly sources: Sources;
  readonly publication: Publication;
  readonly outlines: Outlines;
  /** A preview has the whole kit, so that an edit to a cell's imports bundles nothing anew. */
  readonly isPreview?: boolean;
  /** Where the last bundles are kept. */
  readonly cacheFile: string;
}

interface Bundle {
  readonly place: string;
  readonly text: string;
  readonly imports: Imports;
  /** Whether it holds the code that starts DuckDB. */
  readonly runsSql: boolean;
}

const KIT_FILE = join(PACKAGE_ROOT, "src/view/page.ts");
const DUCKDB_FILE = join(PACKAGE_ROOT, "src/view/live/duckdb.ts");
/** The entry through which cells reach the kit. It has only what they import, so a site leaves out the rest. */
const KIT_ENTRY = "wrenchbench:kit";

function kitModule({ publication, isPreview }: BundleOptions): string {
  const names = [...new Set([...publication.needs.keys()].flatMap(({ kit }) => kit))].sort();
  return `export ${isPreview || names.includes("*") ? "*" : `{ ${names.join()} }`} from "${KIT}";`;
}

/** The bundler blames `KIT_ENTRY` for a name that the kit lacks. This blames the page that imports it. */
function withPage(error: unknown, { needs }: Publication): unknown {
  const [, name] = new RegExp(`${KIT_ENTRY}:.* for import "(.+)"`).exec(messageOf(error)) ?? [];
  const page = [...needs.keys()].find(({ kit }) => kit.includes(name));
  return page ? new InputError(`${page.place}: ${KIT} has no export named "${name}"`) : error;
}

/** The source of each module that src/view/site.d.ts declares, by its name. */
async function generatedModules(workspace: Workspace, options: BundleOptions): Promise<Map<string, string>> {
  const names = options.publication.probes;
  const fileOf = (name: string): string => workspace.probeFiles.get(name) as string;
  const probes = await Promise.all(names.map((name) => bundleCode(workspace.root, fileOf(name))));
  const { loaded: methods } = await workspace.methods.loadAll(options.publication.methods);
  const codes = new Map([
    ...probes.map(({ code }, i) => [names[i], code] as const),
    ...methods.map(({ code, method }) => [methodId(method), code] as const),
  ]);
  const table = (keys: Iterable<string>, target: (key: string) => string): string => {
    const entries = [...keys].map((key) => `[${JSON.stringify(key)}, ${loaderSource(target(key))}]`);
    return `export default new Map([${entries.join()}]);`;
  };
  return new Map([
    [KIT_ENTRY, kitModule(options)],
    ["wrenchbench:probes", table(names, fileOf)],
    ["wrenchbench:codes", table(codes.keys(), (key) => `wrenchbench:code-${key}`)],
    ["wrenchbench:methods", methodsModule(methods.map(({ method }) => method))],
    ...[...codes].map(([key, code]) => [`wrenchbench:code-${key}`, `export default ${JSON.stringify(code)};`] as const),
    ...methods.map(
      ({ method }) =>
        [`wrenchbench:method-${methodId(method)}`, methodModule(workspace.methods.fileOf(method))] as const,
    ),
  ]);
}

function siteModules(generated: ReadonlyMap<string, string>): Plugin {
  return {
    name: "site",
    setup(bundler): void {
      bundler.onResolve({ filter: /^wrenchbench:site$/ }, () => ({ path: "/_site.js", external: true }));
      bundler.onResolve({ filter: /^wrenchbench:/ }, ({ path }) => ({ path, namespace: "site" }));
      bundler.onLoad({ filter: /./, namespace: "site" }, ({ path }) => ({
        contents: generated.get(path),
        resolveDir: PACKAGE_ROOT,
      }));
      bundler.onResolve({ filter: /^wrenchbench\/page$/ }, () => ({ path: KIT_FILE, sideEffects: false }));
    },
  };
}

/** Lets a module import libraries and attach files as it would in a plain Framework project. */
function asInFramework(sources: Sources): Plugin {
  return {
    name: "framework",
    setup(bundler): void {
      bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, resolveDir, kind }) => {
        let offline: string;
        try {
          offline = offlineSpecifier(path, resolveDir);
        } catch (error) {
          return { errors: [{ text: messageOf(error) }] };
        }
        if (/^(npm|observablehq):/.test(offline)) return { path: offline, external: true, sideEffects: false };
        return offline === path ? undefined : bundler.resolve(offline, { resolveDir, kind });
      });
      const attaching = [...sources.files].filter(([place]) => /\.[jt]s$/.test(place));
      const places = new Map(attaching.map(([place, file]) => [file, place]));
      // A bundle does not lie where its sources do, so their files are named from the top of the site.
      bundler.onLoad({ filter: /\.[jt]s$/, namespace: "file" }, ({ path }) => {
        const place = places.get(path);
        if (place === undefined) return undefined;
        const contents = replaceAttachments(readFileSync(path, "utf8"), (name) => fromTop(place, name));
        return { contents, loader: loaderOf(path) };
      });
    },
  };
}

async function bundle(root: string, entryPoints: Record<string, string>, plugins: Plugin[]): Promise<Made<Bundle[]>> {
  const { outputFiles, metafile } = await build({
    entryPoints,
    absWorkingDir: root,
    outdir: "modules",
    chunkNames: "[hash]",
    // A study's stylesheets are on its page already.
    loader: { ".csv": "text", ".wasm": "binary", ".css": "empty" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    metafile: true,
    tsconfigRaw: {},
    logLevel: "silent",
    plugins,
  }).catch((error: unknown) => Promise.reject(bundlingError(error)));
  const value = outputFiles.map(({ path, text }) => {
    const place = pathWithin(root, path) as string;
    const imports = metafile.outputs[place].imports.map((each) =>
      each.external ? each : { ...each, path: `./${basename(each.path)}` },
    );
    const runsSql = metafile.outputs[place].inputs[relative(root, DUCKDB_FILE).replaceAll(sep, "/")]?.bytesInOutput > 0;
    return { place, text, imports, runsSql };
  });
  const files = Object.entries(metafile.inputs).filter(([name]) => !/^(site|\(disabled\)):/.test(name));
  return {
    value,
    inputs: [
      ...inputsOf(root, { ...metafile, inputs: Object.fromEntries(files) }),
      ...(await recipeOf(import.meta.url)),
    ],
  };
}

/** The files of the site's `modules/` folder. They are bundled again only if one of their sources has changed. `runsSql` says whether any page can reach DuckDB. */
export async function bundleModules(
  workspace: Workspace,
  options: BundleOptions,
): Promise<{ files: Map<string, string>; runsSql: boolean }> {
  const { sources, publication, outlines, cacheFile } = options;
  const entries = [...publication.needs.keys()].flatMap((page) => [...page.modules]);
  entries.push(["worker", join(PACKAGE_ROOT, "src/view/live/worker.ts")]);
  const entryPoints = Object.fromEntries(
    entries.map(([name, file]) => [name, file === KIT_FILE ? KIT_ENTRY : entryPath(workspace.root, file)]),
  );
  const generated = await generatedModules(workspace, options);
  const bundles = await cached(cacheFile, JSON.stringify([sources.top, entries, [...generated]]), () =>
    bundle(workspace.root, entryPoints, [siteModules(generated), ownLibrary, asInFramework(sources)]),
  ).catch((error: unknown) => Promise.reject(withPage(error, publication)));
  const files = new Map(
    bundles.map(({ place, text, imports }) => [
      place,
      // Framework itself must see these calls, to publish what they name.
      /FileAttachment|import\.meta\.resolve/.test(text) ? text : outlines.add(text, imports),
    ]),
  );
  const reached = new Set(entries.map(([name]) => `./${name}.js`));
  const byImport = new Map(bundles.map((each) => [`./${basename(each.place)}`, each]));
  for (const name of reached) for (const { path } of byImport.get(name)?.imports ?? []) reached.add(path);
  return { files, runsSql: [...reached].some((name) => byImport.get(name)?.runsSql) };
}
