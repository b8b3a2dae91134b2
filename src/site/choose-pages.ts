/** Decides which pages a site has. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Workspace } from "../data/node/workspace.js";
import { decodeText } from "../data/read/text.js";
import { InputError } from "../sim/probe/input-error.js";
import { findName, matchName, unknownName } from "../sim/probe/names.js";
import type { Config } from "./config.js";
import { interpretersOf, runPageLoader } from "./loaders.js";
import { HOME, isManual, nameOf, type Page, pageOf } from "./pages.js";
import type { Sources } from "./sources.js";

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
  const listed = pages.filter(({ path }) => !/^\/404$|\[/.test(path));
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
  const interpreters = interpretersOf(options);
  const isPage = (place: string): boolean => {
    const match = /\.md(\.\w+)?$/.exec(place);
    return match !== null && (match[1] === undefined || Boolean(interpreters[match[1]]));
  };
  // Of two pages with one name the later stands, so that the user's comes before ours in either layout.
  const found = new Map(
    [...sources.files]
      .filter(([place]) => isPage(place))
      .sort(([, a], [, b]) => Number(sources.isOwn(a)) - Number(sources.isOwn(b)))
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
  const ours = [...asked("studies", ""), ...asked("manual", "docs/")];
  const isWanted = (name: string, file: string): boolean => {
    if (name === HOME) return sources.isOwn(file) || configFile === undefined;
    return named.includes(name) || (!only && (sources.isOwn(file) || ours.includes(name)));
  };

  const read: Page[] = [];
  for (const [name, { place, file }] of found) {
    if (!isWanted(name, file)) continue;
    const isLoader = !place.endsWith(".md");
    const source = isLoader ? await runPageLoader(workspace, file, options) : decodeText(place, readFileSync(file));
    read.push(pageOf(place, file, source, sources));
  }
  const drafts = isPreview ? [] : read.filter(({ matter }) => matter.draft);
  const refused = drafts.find(({ name }) => named.includes(name));
  if (refused) throw new InputError(`${refused.place} is a draft; remove its "draft: true" to publish it`);
  const pages = read.filter((page) => !drafts.includes(page));
  if (!pages.some(({ name }) => name === HOME)) {
    const source = contents(options.title ?? basename(workspace.root), pages);
    pages.unshift(pageOf("index.md", join(workspace.root, "index.md"), source, sources));
  }
  return { pages, drafts };
}
