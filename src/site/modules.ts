/** Bundles what the pages import. A wrong specifier or a missing package then fails the build, and not the page. */
import { basename, join, relative, sep } from "node:path";
import { build, type Plugin } from "esbuild";
import { bundleCode, bundlingError, methodModule, ownLibrary } from "../data/node/bundle-probe.js";
import { PACKAGE_ROOT } from "../data/node/files.js";
import type { Workspace } from "../data/node/workspace.js";
import { methodId } from "../data/probe-id.js";
import { methodsModule } from "./methods-module.js";
import { VENDORED } from "./offline.js";
import { outline } from "./outlines.js";

const BUILT_IN = new Set([...VENDORED, "@observablehq/inputs"]);

/** Supplies the modules that src/view/site.d.ts declares. */
async function siteModules(workspace: Workspace): Promise<Plugin> {
  const names = workspace.probeNames();
  const probes = await Promise.all(
    names.map((name) => bundleCode(workspace.root, workspace.probeFiles.get(name) as string)),
  );
  const { loaded: methods, faults } = await workspace.methods.loadAll();
  for (const fault of faults) console.warn(fault);
  const codes = new Map([
    ...probes.map(({ code }, i) => [names[i], code] as const),
    ...methods.map(({ code, method }) => [methodId(method), code] as const),
  ]);
  const table = (keys: Iterable<string>, target: (key: string) => string): string => {
    const entries = [...keys].map((key) => `[${JSON.stringify(key)}, () => import(${JSON.stringify(target(key))})]`);
    return `export default new Map([${entries.join()}]);`;
  };
  const generated = new Map([
    ["wrenchbench:probes", table(names, (name) => workspace.probeFiles.get(name) as string)],
    ["wrenchbench:codes", table(codes.keys(), (key) => `wrenchbench:code-${key}`)],
    ["wrenchbench:methods", methodsModule(methods.map(({ method }) => method))],
    ...[...codes].map(([key, code]) => [`wrenchbench:code-${key}`, `export default ${JSON.stringify(code)};`] as const),
    ...methods.map(
      ({ method }) =>
        [`wrenchbench:method-${methodId(method)}`, methodModule(workspace.methods.fileOf(method))] as const,
    ),
  ]);
  return {
    name: "site",
    setup(bundler): void {
      bundler.onResolve({ filter: /^wrenchbench:site$/ }, () => ({ path: "/site.js", external: true }));
      bundler.onResolve({ filter: /^observablehq:/ }, ({ path }) => ({ path, external: true, sideEffects: false }));
      bundler.onResolve({ filter: /^wrenchbench:/ }, ({ path }) => ({ path, namespace: "site" }));
      bundler.onLoad({ filter: /./, namespace: "site" }, ({ path }) => ({
        contents: generated.get(path),
        resolveDir: PACKAGE_ROOT,
      }));
      bundler.onResolve({ filter: /^wrenchbench\/page$/ }, () => ({ path: join(PACKAGE_ROOT, "src/view/page.ts") }));
      bundler.onResolve({ filter: /^[@a-z]/ }, ({ path }) =>
        BUILT_IN.has(path) ? { path: `npm:${path}`, external: true, sideEffects: false } : undefined,
      );
    },
  };
}

/** The files of the site's `modules/` folder. `entries` gives each module's source file by its name. */
export async function bundleModules(
  workspace: Workspace,
  entries: ReadonlyMap<string, string>,
): Promise<Map<string, string>> {
  const { outputFiles, metafile } = await build({
    entryPoints: { ...Object.fromEntries(entries), worker: join(PACKAGE_ROOT, "src/view/live/worker.ts") },
    absWorkingDir: workspace.root,
    outdir: "modules",
    chunkNames: "[hash]",
    loader: { ".csv": "text", ".wasm": "binary" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    metafile: true,
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [await siteModules(workspace), ownLibrary],
  }).catch((error: unknown) => Promise.reject(bundlingError(error)));
  const store = workspace.scratch("bundles");
  return new Map(
    outputFiles.map(({ path, text }) => {
      const place = relative(workspace.root, path).split(sep).join("/");
      // Framework itself must see these calls, to publish what they name.
      if (/FileAttachment|import\.meta\.resolve/.test(text)) return [place, text];
      const imports = metafile.outputs[place].imports.map((each) =>
        each.external ? each : { ...each, path: `./${basename(each.path)}` },
      );
      return [place, outline(store, text, imports)];
    }),
  );
}
