/** Decides which pages a site has. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { decodeText } from "../data/read/text.js";
import { InputError } from "../sim/probe/input-error.js";
import { findName, matchName, unknownName } from "../sim/probe/names.js";
import type { Config } from "./config.js";
import { runPageLoader } from "./loaders.js";
import { HOME, isListed, isManual, nameOf, type Page, pageOf } from "./pages.js";
import type { Sources } from "./sources.js";

/** It is a tool for the site's author, so a preview has it whatever the config says. */
const EXPLORE = "explore";

export interface PageChoice {
  /** These pages alone, with the home page. */
  readonly only?: readonly string[];
  /** A page to have even if the config leaves it out. */
  readonly also?: string;
  /** The site is for its author's eyes, and so has their drafts. */
  readonly isPreview?: boolean;
}

/** The home page of a workspace that has written none. */
function contents(title: string, pages: readonly Page[]): string {
  const plain = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
  const listed = pages.filter(isListed);
  return `# ${plain(title)}\n\n${listed.map((page) => `- [${plain(page.title)}](<${page.path}>)\n`).join("")}`;
}

/** The site's pages, and the drafts that it leaves out. */
export async function choosePages(
  workspace: Workspace,
  { file: configFile, options }: Config,
  sources: Sources,
  { only, also, isPreview }: PageChoice,
  say: (message: string) => void,
): Promise<{ pages: Page[]; drafts: Page[] }> {
  // Of two pages with one name the later stands: the user's and not ours, and a page and not a loader.
  const rank = (file: string): number => 2 * Number(sources.isOwn(file)) + Number(file.endsWith(".md"));
  const found = new Map(
    [...sources.files]
      .filter(([place]) => /\.md(\.\w+)?$/.test(place))
      .sort(([, a], [, b]) => rank(a) - rank(b))
      .map(([place, file]) => [nameOf(place), { place, file }]),
  );
  const names = [...found.keys()];
  const named = [...(only ?? []), ...(also ? [also] : [])].map((name) => matchName("page", name, names));

  const asked = (key: "studies" | "manual", prefix: string): string[] => {
    const value = options.wrenchbench[key];
    const known = names.filter((name) => isManual(name) === (key === "manual") && name !== HOME);
    if (typeof value === "boolean") return value ? known : [];
    return value.flatMap((typed) => {
      const name = findName(prefix + typed, known);
      if (name === undefined) say(`${configFile}: wrenchbench.${key}: ${unknownName("page", prefix + typed, known)}`);
      return name ?? [];
    });
  };
  const ours = [...asked("studies", ""), ...asked("manual", "docs/"), ...(isPreview ? [EXPLORE] : [])];
  const isWanted = (name: string, file: string): boolean => {
    if (name === HOME) return sources.isOwn(file) || configFile === undefined;
    return named.includes(name) || (!only && (sources.isOwn(file) || ours.includes(name)));
  };

  const read: Page[] = [];
  for (const [name, { place, file }] of found) {
    if (!isWanted(name, file)) continue;
    const isLoader = !place.endsWith(".md");
    const source = isLoader ? await runPageLoader(workspace, file, options) : decodeText(place, readFileSync(file));
    if (source !== undefined) read.push(await pageOf(place, file, source, sources));
  }
  const drafts = isPreview ? [] : read.filter(({ matter }) => matter.draft);
  const refused = drafts.find(({ name }) => named.includes(name));
  if (refused) throw new InputError(`${refused.place} is a draft; remove its "draft: true" to publish it`);
  const pages = read.filter((page) => !drafts.includes(page));
  if (!pages.some(({ name }) => name === HOME)) {
    const source = contents(options.title ?? basename(workspace.root), pages);
    pages.unshift(await pageOf("index.md", join(workspace.root, "index.md"), source, sources));
  }
  return { pages, drafts };
}
