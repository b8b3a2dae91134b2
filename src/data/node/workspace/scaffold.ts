/** The files that `init` and `new` write, from templates/. Neither writes over anything, nor needs a network. */
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, parse, relative, sep } from "node:path";
import { InputError } from "../../../sim/probe/input-error.js";
import { type MethodKind, ofKind } from "../../../sim/probe/method.js";
import { findName } from "../../../sim/probe/names.js";
import { STOCK_METHODS } from "../../../sim/stock-methods.js";
import { PUBLISHED_PREFIX } from "../../catalog/published.js";
import { findFiles, PACKAGE_ROOT } from "../disk/files.js";
import { writeFailure } from "../disk/system-error.js";
import type { Workspace } from "./workspace.js";

const NAME = /^[a-z][a-z\d]*([-_][a-z\d]+)*$/i;
const MAX_NAME = 60;

/** A template's text, with each `__KEY__` in it replaced from `values`. */
function template(path: string, values: Readonly<Record<string, string>> = {}): string {
  const text = readFileSync(join(PACKAGE_ROOT, "templates", path), "utf8");
  return text.replace(/__([A-Z]+)__/g, (_, key: string) => values[key]);
}

/** Writes them all, or leaves nothing: no file that a full disk cut short, and no empty folder. */
function writeNew(root: string, files: readonly (readonly [path: string, text: string])[]): string[] {
  const made: string[] = [];
  for (const [path, text] of files) {
    const file = join(root, path);
    try {
      made.push(...[mkdirSync(dirname(file), { recursive: true }) ?? []].flat());
      const handle = openSync(file, "wx");
      made.push(file);
      try {
        writeFileSync(handle, text);
      } finally {
        closeSync(handle);
      }
    } catch (error) {
      for (const each of made) rmSync(each, { recursive: true, force: true });
      throw writeFailure(file, error);
    }
  }
  return files.map(([path]) => path);
}

/** Where the copy that is running came from, if that is a place that others can install from too; else its folder. */
function dependency(root: string): string {
  const manifest = join(PACKAGE_ROOT, "../../package.json");
  const installer = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {};
  const source: string = { ...installer.devDependencies, ...installer.dependencies }.wrenchbench ?? "";
  if (source !== "" && !source.startsWith("file:")) return source;
  const tarball = join(dirname(manifest), source.slice("file:".length));
  const path = tarball.endsWith(".tgz") && existsSync(tarball) ? tarball : PACKAGE_ROOT;
  return `file:${relative(root, path).split(sep).join("/")}`;
}

/** Whether `npx wrenchbench` works in this folder. */
export function isInstalled(folder: string): boolean {
  return realpathSync(folder) === PACKAGE_ROOT || existsSync(join(folder, "node_modules/wrenchbench"));
}

/** What `npm install` would do for a folder on this disk, so that `npx` and the editor find Wrenchbench at once. */
function linkPackage(root: string): string[] {
  const modules = join(root, "node_modules");
  // Windows runs a command through a shim that only npm can make.
  if (isInstalled(root) || process.platform === "win32") return [];
  mkdirSync(join(modules, ".bin"), { recursive: true });
  // The package's link comes last, since it says that the work is done.
  rmSync(join(modules, ".bin/wrenchbench"), { force: true });
  symlinkSync("../wrenchbench/bin/wrenchbench.js", join(modules, ".bin/wrenchbench"));
  symlinkSync(PACKAGE_ROOT, join(modules, "wrenchbench"));
  return ["node_modules/wrenchbench"];
}

/** Whether a workspace has this file, or another that does its job. */
function isThere(root: string, path: string): boolean {
  const patterns: Partial<Record<string, string>> = {
    "observablehq.config.ts": "observablehq.config.{ts,js,mts,mjs}",
    "experiments/index.md": "{,experiments/,src/}index.md{,.*}",
  };
  return existsSync(join(root, path)) || findFiles(root, patterns[path] ?? path).length > 0;
}

/** Makes a folder a workspace. Files that are there already are kept. */
export function initWorkspace(folder: string): { written: string[]; kept: string[] } {
  mkdirSync(folder, { recursive: true });
  const root = realpathSync(folder);
  const manifest = {
    private: true,
    type: "module",
    scripts: { start: "wrenchbench serve --open", build: "wrenchbench build", test: "wrenchbench checks --run" },
    dependencies: { wrenchbench: dependency(root) },
  };
  // The site is named after its folder until its author names it.
  const words = basename(root).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["Experiments"];
  const title = words.join(" ").replace(/^./u, (letter) => letter.toUpperCase());
  const names = { TITLE: title };
  const files = Object.entries({
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "tsconfig.json": template("workspace/tsconfig.json"),
    // npm leaves a file named .gitignore out of a package.
    ".gitignore": template("workspace/gitignore"),
    ".gitattributes": template("workspace/gitattributes"),
    "README.md": template("workspace/README.md", names),
    "observablehq.config.ts": template("workspace/observablehq.config.ts", names),
    "experiments/index.md": template("workspace/home.md", names),
    ".github/workflows/publish.yml": template("workspace/workflows/publish.yml"),
    ".github/workflows/compare.yml": template("workspace/workflows/compare.yml"),
  });
  const kept = files.map(([path]) => path).filter((path) => isThere(root, path));
  const missing = files.filter(([path]) => !kept.includes(path));
  return { written: [...writeNew(root, missing), ...linkPackage(root)], kept };
}

/** A name has to serve as a file's, a page's and a table's. */
function refuseBadName(noun: string, name: string): void {
  if (name.toLowerCase().replaceAll("-", "_").startsWith(PUBLISHED_PREFIX)) {
    throw new InputError(`names that start with "published" are kept for the tables of published figures`);
  }
  if (NAME.test(name) && name.length <= MAX_NAME && !/^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name)) return;
  const words =
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const near = words.join("-");
  const example = near !== name && NAME.test(near) && near.length <= MAX_NAME ? near : "step-response";
  throw new InputError(
    `${JSON.stringify(name)} will not do as a ${noun}'s name; expected up to ${MAX_NAME} letters, digits and hyphens, starting with a letter, such as ${example}`,
  );
}

/** `taken` lists the names in use, by the kind of thing that has each. */
function refuseTakenName(name: string, taken: Readonly<Record<string, readonly string[]>>): void {
  for (const [noun, names] of Object.entries(taken)) {
    const other = findName(name, names);
    if (other !== undefined) throw new InputError(`a ${noun} named "${other}" exists; choose another name`);
  }
}

/**
 * Writes a working study in one folder: a probe, with its sweep, its check, its findings and its page; or `own` files
 * in their place, each by its path in the workspace. Gives their paths.
 */
export function newStudy(workspace: Workspace, name: string, own?: Parameters<typeof writeNew>[1]): string[] {
  refuseBadName("study", name);
  // A file of the user's takes the place of one of ours of the same name, which would break the pages that use ours.
  refuseTakenName(name, {
    probe: workspace.probeNames(),
    page: workspace
      .find("experiments/{*,*/index}.md")
      .map((path) => parse(path.replace(/(?<!experiments)[\\/]index\.md$/, "")).name),
    sweep: workspace.catalog.names({ folder: "sweeps" }),
    "checks file": workspace.catalog.names({ folder: "checks" }),
  });
  if (own) return writeNew(workspace.root, own);
  const values = { NAME: name, TABLE: name.replaceAll("-", "_") };
  const files = ["probe.ts", "sweeps.yaml", "checks.yaml", "findings.ts", "figures.ts", "index.md"];
  return writeNew(
    workspace.root,
    files.map((file) => [
      `experiments/${name}/${file.replace(/^probe/, `${name}.probe`)}`,
      template(`study/${file}`, values),
    ]),
  );
}

/** Writes a working solver or controller. Gives its path. */
export function newMethod({ root, methods }: Workspace, kind: MethodKind, name: string): string[] {
  refuseBadName(kind, name);
  refuseTakenName(name, { [kind]: ofKind(kind, [...STOCK_METHODS, ...methods.names]).map((method) => method.name) });
  return writeNew(root, [[`${kind}s/${name}.${kind}.ts`, template(`methods/${kind}.ts`, { NAME: name })]]);
}
