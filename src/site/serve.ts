import { writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { hashText } from "../data/run/hash.js";
import { Workspace } from "../data/node/workspace/workspace.js";
import { messageOf } from "../sim/probe/input-error.js";
import { findName } from "../sim/probe/names.js";
import { FACTS_MODULE } from "./downloads.js";
import { forbidNetwork } from "./offline.js";
import { HOME } from "./pages.js";
import { quietenFramework } from "./quieten.js";
import { prepareSite, type Site, type SiteOptions } from "./site.js";
import { mirror } from "./source-root.js";
import { pathWithin } from "./sources.js";

const WATCHED =
  /^($|(experiments|docs|data|probes|solvers|controllers|autopilots|catalog|src|runs|ledger)(\/|$)|(observablehq\.config|index|404)\.[^/]+$)/;
/** An editor's save is often several events. */
const SETTLE_MS = 100;
/** The other pages' sweeps take every core, so they wait for the first page to load. */
const FIRST_LOAD_MS = 5000;

export interface ServeOptions extends Omit<SiteOptions, "isPreview"> {
  readonly host: string;
  readonly port?: number;
}

/**
 * Serves the live site and keeps it in step with the workspace. Gives the address of the page `also`, or of the home
 * page, as soon as it can be opened. Only a change to code, the catalog or the config reloads a page: new results and
 * ledger entries reach it as it stands.
 */
export async function serveSite(folder: string, { host, port, ...options }: ServeOptions): Promise<string> {
  const workspace = new Workspace(folder);
  const [root, reloadFile] = [workspace.scratch("serve"), join(workspace.scratch(), "reload")];
  const report = (error: unknown): void => options.say(`error: ${messageOf(error)}`);

  async function prepare(current: Workspace): Promise<Site> {
    const next = await prepareSite(current, root, { ...options, isPreview: true });
    // The server supplies the facts. Their file holds a hash of those that a page cannot follow without a reload.
    const inputs = hashText(JSON.stringify([next.config.key, next.framework.pages, next.publication.files]));
    const written = mirror(root, new Map([...next.files, [FACTS_MODULE, `// ${inputs}\n`]]));
    // Framework patches an open page when its prose changes, but new code needs a reload.
    if (written.some((path) => path === FACTS_MODULE || path.startsWith("modules/"))) writeFileSync(reloadFile, "");
    return next;
  }

  // Node loads Framework while esbuild, in its own process, bundles the pages.
  const [first, { startPreview }] = await Promise.all([prepare(workspace), import("./preview-server.js")]);
  let site = first;
  const opened = site.pages.find(({ name }) => findName(options.also ?? HOME, [name])) ?? site.pages[0];
  site.results.makeFor(opened).catch(() => {});
  forbidNetwork();
  quietenFramework(report);
  writeFileSync(reloadFile, "");
  const server = await startPreview({ host, port, root, reloadFile, site: () => site });

  /** Makes every page's results, unless a newer site takes this one's place. */
  async function complete(current: Site): Promise<void> {
    for (const page of current.pages) if (site === current) await current.results.makeFor(page).catch(report);
    if (site === current) options.say("up to date");
  }

  let [work, isWaiting] = [Promise.resolve(), false];
  const refresh = async (): Promise<void> => {
    await sleep(SETTLE_MS);
    isWaiting = false;
    try {
      site = await prepare(new Workspace(folder));
      void complete(site);
    } catch (error) {
      report(`${messageOf(error)}\nstill serving the last site that built`);
    }
  };
  const ignored = (path: string): boolean => {
    const isInTop = site.sources.top !== workspace.root && pathWithin(site.sources.top, path) !== undefined;
    return !isInTop && !WATCHED.test(pathWithin(workspace.root, path) ?? "..");
  };
  watch(workspace.root, { ignored, ignoreInitial: true }).on("all", () => {
    if (!isWaiting) work = work.then(refresh);
    isWaiting = true;
  });
  setTimeout(() => void complete(first), FIRST_LOAD_MS);

  const address = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  return address + (opened.name === HOME ? "/" : `${encodeURI(opened.path)}.html`);
}
