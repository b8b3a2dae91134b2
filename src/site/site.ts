/** Puts a site together, for `build` and `serve` alike. */
import { join, relative } from "node:path";
import { RunStore } from "../data/node/runs/run-store.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { choosePages, type PageChoice } from "./choose-pages.js";
import { type Config, type Options, readConfig } from "./config.js";
import { SITE_MODULE } from "./downloads.js";
import { linkPlugin, type MarkdownIt } from "./links.js";
import { bundleModules } from "./modules.js";
import { fillLibraryCache } from "./offline.js";
import { Outlines } from "./outlines.js";
import type { Page } from "./pages.js";
import { type Publication, publicationOf } from "./publication.js";
import { Results } from "./results.js";
import { sidebarOf } from "./sidebar.js";
import { attachableFiles, type Files, pageFile } from "./source-root.js";
import { routeOf, Sources } from "./sources.js";
import { stylesheets } from "./styles.js";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M8 0l5 12H3z" fill="#4f7fe8"/><path d="M6 13h4l-2 3z" fill="#e8833a"/></svg>`;

export interface SiteOptions extends PageChoice {
  readonly say: (message: string) => void;
}

export interface Site {
  readonly config: Config;
  readonly sources: Sources;
  readonly pages: readonly Page[];
  readonly drafts: readonly Page[];
  readonly publication: Publication;
  /** None is made yet. */
  readonly results: Results;
  /** What Framework's source folder is to hold, but for the module of facts. */
  readonly files: Files;
  readonly outlines: Outlines;
  /** Whether a page can run SQL. Only then does the site have DuckDB. */
  readonly runsSql: boolean;
  /** The configuration that Framework is given. */
  readonly framework: { readonly pages: unknown } & Record<string, unknown>;
}

/** The config's `head`, with an icon if it has none, so that no browser asks the host for one. */
function headOf({ head }: Options): (page: object) => string {
  return (page) => {
    const html = (typeof head === "function" ? head(page) : head) || "";
    if (/\brel=["']?(shortcut )?icon/.test(html)) return html;
    return `${html}<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">`;
  };
}

async function dynamicPathsOf({ dynamicPaths = [] }: Options): Promise<string[]> {
  const paths: string[] = [];
  for await (const path of typeof dynamicPaths === "function" ? dynamicPaths() : dynamicPaths) paths.push(path);
  return paths;
}

/** `root` is the folder that Framework is to read. */
export async function prepareSite(workspace: Workspace, root: string, { say, ...choice }: SiteOptions): Promise<Site> {
  const config = await readConfig(workspace);
  const { options } = config;
  const sources = new Sources(workspace, config);
  const { pages, drafts } = await choosePages(workspace, config, sources, choice, say);
  const publication = await publicationOf(workspace, { pages, drafts, config, isPreview: choice.isPreview }, say);

  const outlines = new Outlines();
  const [modules, styles, attachable] = await Promise.all([
    bundleModules(workspace, {
      sources,
      publication,
      outlines,
      isPreview: choice.isPreview,
      cacheFile: join(root, ".observablehq/modules.json"),
    }),
    stylesheets(pages, config, sources),
    attachableFiles(workspace, sources, pages),
    fillLibraryCache(root, outlines),
  ]);
  const files: Files = new Map([
    ...attachable,
    ...modules.files,
    ...styles.files,
    ["_site.js", SITE_MODULE],
    ...pages.map((page, i) => pageFile(page, styles.paths[i])),
  ]);

  const dynamicPaths = choice.only ? [] : await dynamicPathsOf(options);
  const routes = new Set([...pages.map(({ path }) => path), ...dynamicPaths.map((path) => routeOf(path.slice(1)))]);
  const withLinks = linkPlugin(sources, pages, routes, say);
  const framework = {
    footer: `Built by Wrenchbench at revision ${workspace.revision}.`,
    search: !choice.only,
    toc: false,
    typographer: true,
    // Links keep their .html, so that the site works on a host that does not guess it.
    preserveExtension: true,
    globalStylesheets: [],
    ...options,
    // Framework hands this to esbuild, which would read a `*` in the workspace's path as a pattern.
    root: relative("", root),
    dynamicPaths,
    pages: sidebarOf(config, sources, pages, routes),
    head: headOf(options),
    markdownIt: (md: MarkdownIt): MarkdownIt => withLinks(options.markdownIt?.(md) ?? md),
    interpreters: { ".js": [process.execPath], ...options.interpreters },
    duckdb: { extensions: { json: null, parquet: null } },
  };
  const saved = await new RunStore(workspace.root).openAll(
    (error) => say(`left out of the site: ${error.message}`),
    (name) => publication.savedRuns.includes(name),
  );
  const results = new Results(workspace, publication, saved, say);
  return { config, sources, pages, drafts, publication, results, files, outlines, framework, runsSql: modules.runsSql };
}
