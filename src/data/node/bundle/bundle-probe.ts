/** Bundles a probe or a method with its imports, so that the code that is hashed is the code that runs. */
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { BuildFailure, BuildOptions, Metafile, Plugin } from "esbuild";
import { definerOf, type MethodKind } from "../../../sim/probe/method-kind.js";
import { bundleInputs } from "../../../../bin/cache.js";
import { InputError } from "../../../sim/probe/input-error.js";
import { decodeText } from "../../read/text.js";
import { hashText } from "../../run/hash.js";
import { methodOf } from "../../run/probe-id.js";
import { codeFrom } from "../../run/code.js";
import type { Code } from "../../run/run.js";
import { keptBundle } from "./bundle-cache.js";
import { PACKAGE_ROOT, packageVersion } from "../disk/files.js";
import { changedSince } from "../disk/git.js";
import { type Bundle, dataUrl } from "./load-probe.js";
import { forwarder, linksOf } from "./links.js";

export type { LoadedProbe } from "./load-probe.js";

/** In a user's code, "wrenchbench" is the very copy that is running, installed in their folder or not. */
export const ownLibrary: Plugin = {
  name: "wrenchbench",
  setup(bundler): void {
    // The bundler would take a * in a folder's name for a wildcard.
    bundler.onResolve({ filter: /\*/ }, ({ path }) => (isAbsolute(path) && existsSync(path) ? { path } : undefined));
    bundler.onResolve({ filter: /^wrenchbench(\/[a-z-]+)?$/ }, ({ path }) => {
      const file = join(PACKAGE_ROOT, "src/library", `${path.split("/")[1] ?? "index"}.ts`);
      return existsSync(file) ? { path: file, sideEffects: false } : undefined;
    });
  },
};

/** The bundler's complaints about the user's code, a line each with its place. */
export function bundlingError(error: unknown): unknown {
  const lines = (error as Partial<BuildFailure>).errors?.map(({ location, text }) =>
    location ? `${location.file}:${location.line}: ${text}` : text,
  );
  return lines ? new InputError(lines.join("\n")) : error;
}

/** Bundles one module into a URL that `import` takes, with no file left behind. */
export async function bundleToUrl(label: string, options: BuildOptions): Promise<{ url: string; metafile: Metafile }> {
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    // The user's tsconfig.json could change what the same source means.
    tsconfigRaw: {},
    logLevel: "silent",
    format: "esm",
    loader: { ".wasm": "binary" },
    supported: { "from-base64": false },
    ...options,
    footer: { js: `//# sourceURL=wrenchbench:${encodeURIComponent(label)}` },
    bundle: true,
    write: false,
    metafile: true,
  }).catch((error: unknown) => Promise.reject(bundlingError(error)));
  return { url: dataUrl(outputFiles[0].contents), metafile };
}

/** Generated code whose default export is the method in a file. A bare WebAssembly module is declared by its file's name. */
export function methodModule(path: string): string {
  const [file, { kind, name } = { kind: "", name: "" }] = [JSON.stringify(path), methodOf(path)];
  if (!path.endsWith(".wasm")) return `import * as module from ${file}; export default module.default;`;
  const define = definerOf(kind as MethodKind);
  const [key, adapt] = [kind === "solver" ? "solve" : "create", define.replace("define", "wasm")];
  const facts = `name: ${JSON.stringify(name)}, doc: "${kind === "autopilot" ? "An" : "A"} ${kind} in WebAssembly."`;
  return `import bytes from ${file}; import { ${define}, ${adapt} } from "wrenchbench";
    export default ${define}({ ${facts}, ${key}: ${adapt}(bytes) });`;
}

/** The entry of a bundle. A probe's also exports the means to link it with methods: `linker` is the path of that code. */
export function entryModule(path: string, linker: string): string {
  if (methodOf(path)) return methodModule(path);
  return `import * as module from ${JSON.stringify(path)}; export default module.default;
    export { link } from ${JSON.stringify(linker)};`;
}

export const LINKER = "src/library/parts/declared.ts";

/** One of a bundle's source files. */
export interface Source {
  /** Its path in a run's `code`. */
  readonly key: string;
  readonly text: string;
  /** Whether an install of Wrenchbench lacks it, so that a run must carry its text. */
  readonly carried: boolean;
}

/** The package that one of the bundler's inputs is part of. Ours is none, and nor is one that the workspace lies in. */
function packageOf(root: string, input: string): { name: string; folder: string } | undefined {
  const path = resolve(root, input);
  const [, folder, name] = /^(.*\/node_modules\/((?:@[^/]+\/)?[^/]+))\//.exec(path.split(sep).join("/")) ?? [];
  const isAround = folder !== undefined && !within(folder, root).startsWith("..");
  return folder === undefined || isAround || isOurs(path) ? undefined : { name, folder };
}

/** What went into a bundle. `sourceOf` takes each of the bundler's inputs that is not part of a package. */
export function codeOf(root: string, entry: string, metafile: Metafile, sourceOf: (input: string) => Source): Code {
  const kept = Object.values(metafile.outputs)[0].inputs;
  const [files, packages, sources]: Record<string, string>[] = [{}, {}, {}];
  for (const input of Object.keys(metafile.inputs).filter((name) => name !== "<stdin>")) {
    const path = input.replace(/ with \{.*\}$/, "");
    const installed = packageOf(root, path);
    if (installed) {
      if (input in kept) packages[installed.name] = packageVersion(installed.folder);
      continue;
    }
    const { key, text, carried } = sourceOf(path);
    if (input in kept || key.startsWith("workspace/")) files[key] = hashText(text);
    if (carried) sources[key] = text;
  }
  return codeFrom(entry, { files, packages, sources });
}

function within(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/");
}

function isOurs(path: string): boolean {
  return /^(src|catalog)\//.test(within(PACKAGE_ROOT, path));
}

export function keyOf(root: string, path: string): string {
  return isOurs(path) ? `wrenchbench/${within(PACKAGE_ROOT, path)}` : `workspace/${within(root, path)}`;
}

/** A file as a run carries it: text with one line ending, since git may check out either; or WebAssembly in base64. */
export function sourceText(path: string): string {
  if (path.endsWith(".wasm")) return readFileSync(path, "base64").replace(/.{76}/g, "$&\n");
  const bytes = readFileSync(path);
  // Decoded only to refuse what is not UTF-8. A byte-order mark is kept, because stored runs have hashed it.
  decodeText(path, bytes);
  return bytes.toString().replaceAll("\r\n", "\n");
}

/** The files that a bundle made in `root` depends on. */
export function inputsOf(root: string, metafile: Metafile): string[] {
  const files = Object.keys(metafile.inputs).filter((input) => input !== "<stdin>");
  const paths = files.map((input) => resolve(root, input.replace(/ with \{.*\}$/, "")));
  return bundleInputs([...paths, ...linksOf(root, metafile).keys()]);
}

let uncommitted: Set<string> | undefined;

/**
 * Adds the text of each of our own files that a checkout has changed, since no install of Wrenchbench has that.
 * Git is asked only if the sources are wanted, as they are when a run is saved.
 */
function withUncommitted(code: Code, ours: readonly string[]): Code {
  return {
    ...code,
    get sources(): Code["sources"] {
      uncommitted ??= new Set(existsSync(join(PACKAGE_ROOT, ".git")) ? changedSince(PACKAGE_ROOT, "HEAD") : []);
      const changed = ours.filter((path) => uncommitted?.has(path));
      const texts = changed.map((path) => [`wrenchbench/${path}`, sourceText(join(PACKAGE_ROOT, path))]);
      return Object.fromEntries([...Object.entries(code.sources), ...texts].sort());
    },
  };
}

/** `workspace` is the workspace's folder, and `entry` the file of a probe or a method. */
export async function bundleCode(workspace: string, entry: string): Promise<Bundle> {
  // One of our own probes is the same in every workspace, so they all share its bundle.
  const root = isOurs(entry) ? PACKAGE_ROOT : workspace;
  const label = relative(root, entry);
  const { url, code, ours } = await keptBundle(root, label, import.meta.url, async () => {
    const { url, metafile } = await bundleToUrl(label, {
      stdin: { contents: entryModule(entry, join(PACKAGE_ROOT, LINKER)), resolveDir: root },
      absWorkingDir: root,
      plugins: [ownLibrary],
      // A smaller bundle loads sooner. A user's names are kept, since they show in the messages of errors.
      minifyWhitespace: true,
      minifyIdentifiers: isOurs(entry),
    });
    const ours: string[] = [];
    const bundled = codeOf(root, keyOf(root, entry), metafile, (input) => {
      const path = resolve(root, input);
      if (isOurs(path)) ours.push(within(PACKAGE_ROOT, path));
      return { key: keyOf(root, path), text: sourceText(path), carried: !isOurs(path) };
    });
    // A run has no links, so each becomes a source file of its own.
    const linked = [...linksOf(root, metafile)]
      .filter(([link]) => !packageOf(root, link) && !isOurs(link))
      .map(([link, real]) => [keyOf(root, link), /\.m?[jt]s$/.test(link) ? forwarder(link, real) : sourceText(real)]);
    const code = codeFrom(bundled.entry, {
      packages: bundled.packages,
      files: { ...bundled.files, ...Object.fromEntries(linked.map(([key, text]) => [key, hashText(text)])) },
      sources: { ...bundled.sources, ...Object.fromEntries(linked) },
    });
    return { value: { url, code, ours }, inputs: [...inputsOf(root, metafile), join(root, "package.json")] };
  });
  return { label, url, code: withUncommitted(code, ours) };
}
