/** Lays out the folder that Framework reads: pages, bundled modules, runs, and the facts that tie them together. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { hashText, shortHash } from "../data/hash.js";
import { PACKAGE_ROOT, packageFolder } from "../data/node/files.js";
import type { Workspace } from "../data/node/workspace.js";
import { encodeRun } from "../data/run/run-file.js";
import type { SiteFacts } from "../data/site-facts.js";
import { matchName } from "../sim/probe/names.js";
import { frameworkConfig } from "./config.js";
import { gatherFacts } from "./facts.js";
import { resolveLinks } from "./links.js";
import { bundleModules } from "./modules.js";
import { fillLibraryCache } from "./offline.js";
import { findPages, HOME, type Page } from "./pages.js";

export interface RootOptions {
  /** Build these pages alone, with the home page. */
  readonly only?: readonly string[];
  /** Build every page, but make results for these alone. The others then compute theirs in the browser. */
  readonly resultsFor?: readonly string[];
  readonly say: (message: string) => void;
}

type Files = Map<string, string | Uint8Array>;
const DUCKDB = { wasm: "duckdb-eh.wasm", worker: "duckdb-browser-eh.worker.js" };

/** The module `wrenchbench:site`. Framework finds a site's files by reading these calls, so each is spelt out. */
function siteModule(facts: SiteFacts, runFiles: readonly string[]): string {
  const href = (path: string): string => `FileAttachment("/${path}").href`;
  return `import { FileAttachment } from "observablehq:stdlib";
export const facts = JSON.parse(${JSON.stringify(JSON.stringify(facts))});
export const urls = {
  root: new URL("..", import.meta.url).href,
  worker: import.meta.resolve("./modules/worker.js"),
  duckdbWasm: ${href(`duckdb/${DUCKDB.wasm}`)},
  duckdbWorker: ${href(`duckdb/${DUCKDB.worker}`)},
  runs: [${runFiles.map(href).join(", ")}],
};
`;
}

/** Makes the folder hold just these files, touching only those that differ. Gives the paths that it wrote. */
function mirror(root: string, files: Files): string[] {
  const written = [...files].filter(([path, contents]) => {
    const target = join(root, path);
    if (existsSync(target) && readFileSync(target).equals(Buffer.from(contents))) return false;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, contents);
    return true;
  });
  for (const path of globSync("**", { cwd: root })) if (!files.has(path)) rmSync(join(root, path));
  return written.map(([path]) => path);
}

/** Every stylesheet of the kit and of our studies, the theme first, and then the user's. */
function stylesheet(workspace: Workspace): string {
  const ours = globSync("{src/view,experiments/*}/**/*.css", { cwd: PACKAGE_ROOT, absolute: true }).sort();
  const first = join(PACKAGE_ROOT, "src/view/theme.css");
  const sheets = new Set([first, ...ours, ...workspace.find("experiments/style.css")]);
  return [...sheets].map((path) => readFileSync(path, "utf8")).join("\n");
}

function named(pages: readonly Page[], names: readonly string[]): Page[] {
  const known = pages.map(({ name }) => name);
  const wanted = names.map((name) => matchName("page", name, known));
  return pages.filter(({ name }) => name === HOME || wanted.includes(name));
}

export async function prepareRoot(
  workspace: Workspace,
  root: string,
  options: RootOptions,
): Promise<{ config: object; written: string[] }> {
  const found = findPages(workspace);
  const pages = options.only ? named(found.pages, options.only) : found.pages;
  const partial = options.only ?? options.resultsFor;
  const modules = await bundleModules(workspace, new Map(pages.flatMap((page) => [...page.modules])));
  const { facts, runs } = await gatherFacts(workspace, pages, partial && named(pages, partial), options.say);
  const runFiles = facts.runs.map(
    ({ name, saved }) => `runs/${name.replace(/[^\w-]+/g, "_")}-${shortHash(hashText(`${saved} ${name}`))}.arrow`,
  );
  const duckdb = join(packageFolder("@duckdb/duckdb-wasm"), "dist");
  const targets = { routes: new Set(pages.map(({ path }) => path)), files: found.assets };
  const files: Files = new Map<string, string | Uint8Array>([
    ...modules,
    ...runs.map((run, i) => [runFiles[i], encodeRun(run)] as const),
    ...Object.values(DUCKDB).map((file) => [`duckdb/${file}`, readFileSync(join(duckdb, file))] as const),
    ...[...found.assets].map(([place, file]) => [place, readFileSync(file)] as const),
    ["style.css", stylesheet(workspace)],
    ["site.js", siteModule(facts, runFiles)],
    ...pages.map(
      ({ path, place, markdown }) => [`${path.slice(1)}.md`, resolveLinks(markdown, place, targets)] as const,
    ),
  ]);
  await fillLibraryCache(root, workspace.scratch("bundles"));
  return { config: frameworkConfig(root, pages, facts.revision), written: mirror(root, files) };
}
