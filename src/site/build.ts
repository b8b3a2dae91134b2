import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build, FileBuildEffects } from "@observablehq/framework/dist/build.js";
import { normalizeConfig } from "@observablehq/framework/dist/config.js";
import type { Workspace } from "../data/node/workspace.js";
import { InputError, isInputError, messageOf } from "../sim/probe/input-error.js";
import { forbidNetwork } from "./offline.js";
import { fillOutline } from "./outlines.js";
import { prepareRoot, type RootOptions } from "./source-root.js";

/** Marks a folder as a site of ours, which a later build may replace. */
const MARK = ".wrenchbench-site";

/** Builds the static site. The folder `out` changes only once the new site is whole. */
export async function buildSite(workspace: Workspace, out: string, options: RootOptions): Promise<void> {
  const target = resolve(out);
  if (existsSync(target) && readdirSync(target).length > 0 && !existsSync(join(target, MARK))) {
    throw new InputError(`${out} holds files that no build made; give --out an empty or new folder`);
  }
  forbidNetwork();
  const root = workspace.scratch("build");
  const { config } = await prepareRoot(workspace, root, options);
  mkdirSync(dirname(target), { recursive: true });
  const beside = mkdtempSync(join(dirname(target), `.${basename(target)}-`));
  const draft = join(beside, "site");
  // Framework lists every file that it writes. Only its word on links is news, and only in a whole site.
  const log = (line: unknown): void => {
    const text = stripVTControlCharacters(String(line));
    if (!options.only && text.startsWith("↳")) options.say(`broken link: ${text.slice(2)}`);
  };
  const reporting = { logger: { log, warn: log, error: options.say }, output: { write: (): void => {} } };
  try {
    const effects = new FileBuildEffects(draft, join(root, ".observablehq/cache"), reporting);
    const [writeFile, store] = [effects.writeFile.bind(effects), workspace.scratch("bundles")];
    // The output is a new folder, so there is nothing for Framework to clear.
    effects.prepare = async (): Promise<void> => {};
    effects.writeFile = (path, contents): Promise<void> =>
      writeFile(path, typeof contents === "string" ? fillOutline(store, contents) : contents);
    await build({ config: normalizeConfig({ ...config, output: draft, search: !options.only }) }, effects).catch(
      (error: unknown) => {
        throw isInputError(error) ? error : new InputError(`the site does not build: ${messageOf(error)}`);
      },
    );
    // Without .nojekyll, GitHub Pages leaves out the folders whose names start with an underscore.
    for (const name of [MARK, ".nojekyll"]) writeFileSync(join(draft, name), "");
    if (existsSync(target)) renameSync(target, join(beside, "old"));
    renameSync(draft, target);
  } finally {
    rmSync(beside, { recursive: true, force: true });
  }
}
