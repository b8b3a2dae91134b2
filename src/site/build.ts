import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build, FileBuildEffects } from "@observablehq/framework/dist/build.js";
import { normalizeConfig } from "@observablehq/framework/dist/config.js";
import pLimit from "p-limit";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { InputError, isInputError, messageOf } from "../sim/probe/input-error.js";
import { downloadsOf, FACTS_MODULE, MAX_FILE_BYTES } from "./downloads.js";
import { forbidNetwork } from "./offline.js";
import { quietenFramework } from "./quieten.js";
import { prepareSite, type Site, type SiteOptions } from "./site.js";
import { mirror } from "./source-root.js";
import { summaryOf } from "./summary.js";

/** Marks a folder as a site of ours, which a later build may replace. */
const MARK = ".wrenchbench-site";

/** Has Framework write the site whose sources are in `root` to the new folder `out`. Gives the files that pages attach. */
async function render(site: Site, root: string, out: string, say: SiteOptions["say"]): Promise<string[]> {
  const cache = join(root, ".observablehq/cache");
  // Framework would reuse a loader's last output, even after the code or the data that it reads has changed.
  for (const name of readdirSync(cache).filter((each) => each !== "_npm"))
    rmSync(join(cache, name), { recursive: true });
  const { files, factsModule } = downloadsOf(site, false);
  mirror(root, new Map([...site.files, [FACTS_MODULE, site.outlines.add(factsModule)]]));

  // Framework lists every step. Only its word on links is news, and the loader that it was running when one fails.
  let loading = "";
  const log = (line: unknown): void => {
    const text = stripVTControlCharacters(String(line));
    if (text.startsWith("↳")) say(`broken link: ${text.slice(2)}`);
  };
  const write = (text: string): void =>
    void (loading = /^load \/(.+) →/.exec(stripVTControlCharacters(text))?.[1] ?? loading);
  const effects = new FileBuildEffects(out, cache, { logger: { log, warn: log, error: say }, output: { write } });
  const [writeFile, attached] = [effects.writeFile.bind(effects), [] as string[]];
  // The output is a new folder, so there is nothing for Framework to clear.
  effects.prepare = async (): Promise<void> => {};
  effects.writeFile = (path, contents): Promise<void> => {
    const place = /^\/_file\/(.+)/.exec(path)?.[1].replace(/\.[\da-f]{8}(?=(\.[^./]+)?$)/, "");
    if (place !== undefined) attached.push(place);
    if (contents.length > MAX_FILE_BYTES) say(`${place ?? path} is over 25 MiB, which Cloudflare Pages refuses`);
    return writeFile(path, typeof contents === "string" ? site.outlines.fill(contents) : contents);
  };
  // An error that matters is thrown as well.
  const restore = quietenFramework(() => {});
  try {
    await build({ config: normalizeConfig({ ...site.framework, output: out }) }, effects);
  } catch (error) {
    if (isInputError(error)) throw error;
    const cause = messageOf(error).replace(/^loader/, `the loader of ${loading}`);
    throw new InputError(`the site does not build: ${cause}`);
  } finally {
    restore();
  }
  for (const [path, read] of files) await writeFile(path, read());
  return attached;
}

/** Builds the static site, and says what it published. The folder `out` changes only once the new site is whole. */
export async function buildSite(workspace: Workspace, out: string | undefined, options: SiteOptions): Promise<void> {
  const root = workspace.scratch("build");
  const site = await prepareSite(workspace, root, options);
  const folder = out ?? site.config.options.output;
  const target = resolve(out === undefined ? workspace.root : "", folder);
  if (existsSync(target) && readdirSync(target).length > 0 && !existsSync(join(target, MARK))) {
    throw new InputError(`${folder} holds files that no build made; give --out an empty or new folder`);
  }
  // A short sweep runs on this thread alone, so a second page's keeps the other cores busy.
  const limit = pLimit(2);
  await Promise.all(site.pages.map((page) => limit(() => site.results.makeFor(page)))).finally(limit.clearQueue);

  forbidNetwork();
  mkdirSync(dirname(target), { recursive: true });
  const beside = mkdtempSync(join(dirname(target), `.${basename(target)}-`));
  try {
    const draft = join(beside, "site");
    const attached = await render(site, root, draft, options.say);
    // Without .nojekyll, GitHub Pages leaves out the folders whose names start with an underscore.
    for (const name of [MARK, ".nojekyll"]) writeFileSync(join(draft, name), "");
    if (existsSync(target)) renameSync(target, join(beside, "old"));
    renameSync(draft, target);
    for (const line of [...summaryOf(workspace, site, attached), `built ${folder}`]) options.say(line);
  } finally {
    rmSync(beside, { recursive: true, force: true });
  }
}
