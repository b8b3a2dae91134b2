/** Bundles what the pages import. A wrong specifier or a missing package then fails the build, and not the page. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type Plugin } from "esbuild";
import { cached, type Made } from "../../bin/cache.js";
import { bundleCode, bundlingError, inputsOf, methodModule, ownLibrary } from "../data/node/bundle/bundle-probe.js";
import { PACKAGE_ROOT } from "../data/node/disk/files.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { methodId } from "../data/run/probe-id.js";
import { messageOf } from "../sim/probe/input-error.js";
import { loaderSource, methodsModule } from "./methods-module.js";
import { offlineSpecifier } from "./offline.js";
import type { Imports, Outlines } from "./outlines.js";
import type { Publication } from "./publication.js";
import { pathWithin, type Sources } from "./sources.js";
import { entryPath, fromTop, loaderOf, replaceAttachments } from "./specifiers.js";

export interface BundleOptions {
  readonly sources: Sources;
  readonly publication: Publication;
  readonly outlines: Outlines;
  /** Where the last bundles are kept. */
  readonly cacheFile: string;
}

interface Bundle {
  readonly place: string;
  readonly text: string;
  readonly imports: Imports;
}

/** How the bundles are made counts among their inputs too. */
const RECIPE = ["modules", "offline", "specifiers"].map((name) => join(PACKAGE_ROOT, `src/site/${name}.ts`));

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
      bundler.onResolve({ filter: /^wrenchbench\/page$/ }, () => ({ path: join(PACKAGE_ROOT, "src/view/page.ts") }));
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
    return { place, text, imports };
  });
  const files = Object.entries(metafile.inputs).filter(([name]) => !/^(site|\(disabled\)):/.test(name));
  return { value, inputs: [...inputsOf(root, { ...metafile, inputs: Object.fromEntries(files) }), ...RECIPE] };
}

/** The files of the site's `modules/` folder. They are bundled again only if one of their sources has changed. */
export async function bundleModules(workspace: Workspace, options: BundleOptions): Promise<Map<string, string>> {
  const { sources, publication, outlines, cacheFile } = options;
  const entries = [...publication.needs.keys()].flatMap((page) => [...page.modules]);
  entries.push(["worker", join(PACKAGE_ROOT, "src/view/live/worker.ts")]);
  const entryPoints = Object.fromEntries(entries.map(([name, file]) => [name, entryPath(workspace.root, file)]));
  const generated = await generatedModules(workspace, options);
  const bundles = await cached(cacheFile, JSON.stringify([sources.top, entries, [...generated]]), () =>
    bundle(workspace.root, entryPoints, [siteModules(generated), ownLibrary, asInFramework(sources)]),
  );
  return new Map(
    bundles.map(({ place, text, imports }) => [
      place,
      // Framework itself must see these calls, to publish what they name.
      /FileAttachment|import\.meta\.resolve/.test(text) ? text : outlines.add(text, imports),
    ]),
  );
}
