/** Framework's preview server, with what it does not know of in front of it: results, bundles and downloads. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { normalizeConfig } from "@observablehq/framework/dist/config.js";
import { preview } from "@observablehq/framework/dist/preview.js";
import { downloadsOf, FACTS_MODULE, UPDATES } from "./downloads.js";
import { libraryCache } from "./offline.js";
import type { Page } from "./pages.js";
import { usesOf } from "./parse-code.js";
import type { Site } from "./site.js";
import { routeOf } from "./sources.js";

const TYPES: Partial<Record<string, string>> = { ".js": "text/javascript", ".json": "application/json" };

export interface PreviewOptions {
  readonly host: string;
  readonly port?: number;
  /** The folder that Framework reads. */
  readonly root: string;
  /** Open pages reload when this file is written. */
  readonly reloadFile: string;
  /** The site as it is now. */
  readonly site: () => Site;
}

/** Lets `change` see and alter the text that Framework is about to send, whole or as a stream. */
function filter(response: ServerResponse, change: (text: string) => string): void {
  const [end, parts] = [response.end.bind(response), [] as Buffer[]];
  response.write = (part: string | Uint8Array): boolean => parts.push(Buffer.from(part)) > 0;
  response.end = (last?: unknown): ServerResponse => {
    const text = Buffer.concat(parts).toString() + (typeof last === "string" ? last : "");
    if (!response.headersSent) response.removeHeader("Content-Length");
    return end(response.statusCode === 200 && text ? change(text) : text);
  };
}

export async function startPreview({ host, port, root, reloadFile, site }: PreviewOptions): Promise<Server> {
  const framework = await preview({ hostname: host, port, verbose: false });
  framework._readConfig = async (): Promise<object> => normalizeConfig(site().framework, undefined, reloadFile);
  const { server } = framework;
  const [delegate] = server.listeners("request") as RequestListener[];
  // Framework would bundle its own client anew for every request. What is kept here goes when a library changes.
  const clients = join(libraryCache(root), ".client");

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const url = new URL(request.url as string, "http://localhost");
    const path = decodeURI(url.pathname).slice(1);
    const send = (contents: string | Uint8Array): unknown => {
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      return response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(contents);
    };
    const { pages, results, outlines } = site();
    const pageAt = (place: string): Page | undefined => pages.find((each) => each.path === routeOf(place));
    if (path === `_import/${FACTS_MODULE}`) return send(downloadsOf(site(), true).factsModule);
    if (path === UPDATES) {
      const { checks, ledger, runs } = results.facts();
      const asking = pageAt(decodeURI(url.searchParams.get("page") ?? "/").slice(1));
      const showsRuns = asking && ["siteRuns", "savedRun"].some((name) => usesOf(asking.code, name).length > 0);
      return send(JSON.stringify({ checks, ledger, runs: showsRuns ? runs : [] }));
    }
    const download = path.startsWith("_file/") && downloadsOf(site(), true).files.get(path);
    if (download) return send(download());

    if (/^_observablehq\/[\w/-]+\.js$/.test(path)) {
      const kept = join(clients, encodeURIComponent(path));
      if (existsSync(kept)) return send(readFileSync(kept));
      mkdirSync(clients, { recursive: true });
      filter(response, (text) => (writeFileSync(kept, text), text));
    } else if (/^_(import|npm)\/.*\.js$/.test(path)) filter(response, (text) => outlines.fill(text));
    // If a page's results cannot be made, the terminal says why, and so does the page when it tries for itself.
    const page = pageAt(path);
    if (page) await results.makeFor(page).catch(() => {});
    return delegate(request, response);
  }

  return server.removeAllListeners("request").on("request", (request, response) => {
    respond(request, response).catch((error: Error) => response.writeHead(400).end(error.message));
  });
}
