/** Framework's loaders: `data.json.ts` is a program that prints `data.json`, and `page.md.ts` one that prints a page. */
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { promisify } from "node:util";
import { hashText } from "../data/run/hash.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { InputError, messageOf } from "../sim/probe/input-error.js";
import type { Options } from "./config.js";
import { bundleForNode } from "./node-bundle.js";

const MAX_PAGE_BYTES = 20e6;

/** Whether a file is a data loader in JavaScript or TypeScript, and not another file with two endings. */
export function isScriptLoader(place: string): boolean {
  return /\.(?!(md|probe|solver|controller|test|d|config|min)\.)\w+\.[jt]s$/.test(place);
}

/** A data loader as Framework is to run it. One that does not compile fails only if a page asks for its file. */
export function dataLoader({ root }: Workspace, file: string): Promise<string> {
  return bundleForNode(root, file).catch(
    (error: unknown) => `console.error(${JSON.stringify(messageOf(error))}); process.exitCode = 1;`,
  );
}

async function commandOf(workspace: Workspace, file: string, options: Options): Promise<string[] | undefined> {
  if (/\.[jt]s$/.test(file)) {
    const bundle = join(workspace.scratch("loaders"), `${hashText(file)}.mjs`);
    writeFileSync(bundle, await bundleForNode(workspace.root, file));
    return [process.execPath, bundle];
  }
  const { defaultInterpreters } = await import("@observablehq/framework/dist/loader.js");
  const interpreter = { ...defaultInterpreters, ...options.interpreters }[extname(file)];
  return interpreter ? [...interpreter, file] : undefined;
}

/**
 * The Markdown that a page loader prints, or undefined for a file that no interpreter runs, such as `page.md.bak`. We run
 * these ourselves, since a page's imports must be bundled before Framework reads it.
 */
export async function runPageLoader(workspace: Workspace, file: string, options: Options): Promise<string | undefined> {
  const label = relative(workspace.root, file);
  if (/\[\w+\]/.test(label))
    throw new InputError(`${label}: a page loader cannot take parameters; use a Markdown page`);
  const command = await commandOf(workspace, file, options);
  if (command === undefined) return undefined;
  const running = promisify(execFile)(command[0], command.slice(1), { cwd: workspace.root, maxBuffer: MAX_PAGE_BYTES });
  const { stdout } = await running.catch((error: Error & { stderr?: string }) => {
    const cause = /^\w*Error\b.*/m.exec(error.stderr ?? "")?.[0] ?? (error.stderr?.trim() || error.message);
    throw new InputError(`${label}: the loader failed: ${cause}`);
  });
  return stdout;
}
