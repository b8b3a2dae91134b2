import { writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join, relative } from "node:path";
import { preview } from "@observablehq/framework/dist/preview.js";
import { watch } from "chokidar";
import { Workspace } from "../data/node/workspace.js";
import { messageOf } from "../sim/probe/input-error.js";
import { forbidNetwork } from "./offline.js";
import { fillOutline } from "./outlines.js";
import { prepareRoot, type RootOptions } from "./source-root.js";

const WATCHED = /^($|(experiments|docs|probes|catalog|src|runs|ledger)([\\/]|$))/;
/** An editor's save is often several events. */
const SETTLE_MS = 100;
/** The other pages' sweeps take every core, so they wait for the first page to load. */
const FIRST_LOAD_MS = 8000;

export interface ServeOptions extends RootOptions {
  readonly host: string;
  readonly port?: number;
}

/** Serves the live site and keeps it in step with the workspace. Gives its address as soon as it can be opened. */
export async function serveSite(folder: string, { host, port, resultsFor, ...options }: ServeOptions): Promise<string> {
  forbidNetwork();
  const workspace = new Workspace(folder);
  const [root, configFile] = [workspace.scratch("serve"), join(workspace.scratch(), "serve.config.mjs")];
  let configText = "";

  async function refresh(partial?: readonly string[]): Promise<void> {
    const { config, written } = await prepareRoot(new Workspace(folder), root, { ...options, resultsFor: partial });
    const text = `export default ${JSON.stringify(config)};\n`;
    // Framework patches an open page when its prose changes, and reloads it when this file does, as new code needs.
    if (text !== configText || written.some((path) => path.startsWith("modules/"))) writeFileSync(configFile, text);
    configText = text;
  }

  await refresh(resultsFor);
  // Framework logs every message that it exchanges with a page, and every bundle that a newer one replaces.
  const { error: logError } = console;
  console.log = (): void => {};
  console.error = (first: unknown, ...rest: unknown[]): void => {
    if (!String(first).startsWith("file no longer exists")) logError(first, ...rest);
  };
  const { server } = await preview({ config: relative("", configFile), hostname: host, port, verbose: false });
  server.prependListener("request", (request, response) => {
    const { pathname } = new URL(request.url as string, "http://localhost");
    if (!/^\/_(import|npm)\/.*\.js$/.test(pathname)) return;
    // Framework sends a module whole, or streams it from its cache. Either may be an outline.
    const [end, parts] = [response.end.bind(response), [] as string[]];
    response.write = (part: unknown): boolean => parts.push(String(part)) > 0;
    response.end = (last: unknown = ""): typeof response => {
      response.removeHeader("Content-Length");
      return end(fillOutline(workspace.scratch("bundles"), parts.join("") + String(last)));
    };
  });

  let [work, waiting] = [Promise.resolve(), false];
  const schedule = (): void => {
    if (waiting) return;
    waiting = true;
    work = work.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      waiting = false;
      await refresh().then(
        () => options.say("up to date"),
        (error: unknown) => options.say(`error: ${messageOf(error)}\nstill serving the last site that built`),
      );
    });
  };
  const ignored = (path: string): boolean => !WATCHED.test(relative(workspace.root, path));
  watch(workspace.root, { ignored, ignoreInitial: true }).on("all", schedule);
  setTimeout(schedule, FIRST_LOAD_MS);
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
