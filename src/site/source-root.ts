/** Lays out the folder that Framework reads: pages, bundled modules, stylesheets, attached files and loaders. */
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { dataLoader, isScriptLoader } from "./loaders.js";
import type { Page } from "./pages.js";
import type { Sources } from "./sources.js";

export type Files = Map<string, string | Uint8Array>;

/** Makes the folder hold just these files, touching only those that differ. Gives the paths that it wrote. */
export function mirror(root: string, files: Files): string[] {
  for (const path of globSync("**", { cwd: root })) if (!files.has(path)) rmSync(join(root, path));
  const written = [...files].filter(([path, contents]) => {
    const target = join(root, path);
    if (existsSync(target) && readFileSync(target).equals(Buffer.from(contents))) return false;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, contents);
    return true;
  });
  return written.map(([path]) => path);
}

/** What pages may attach. Framework publishes only the files that they do, and runs only the loaders of those. */
export async function attachableFiles(workspace: Workspace, sources: Sources, pages: readonly Page[]): Promise<Files> {
  const files: Files = new Map([["package.json", '{ "type": "module" }']]);
  for (const place of new Set([...sources.files.keys(), ...pages.flatMap(({ attachments }) => attachments)])) {
    const file = sources.find(place);
    if (file === undefined || !statSync(file).isFile()) continue;
    if (isScriptLoader(place)) files.set(place.replace(/ts$/, "js"), await dataLoader(workspace, file));
    else if (!/\.md(\.\w+)?$/.test(place) && !(sources.isOurs(file) && place.endsWith(".ts"))) {
      files.set(place, readFileSync(file));
    }
  }
  return files;
}

/** A page's file for Framework, with the stylesheet at the path `style` in place of any that it asked for. */
export function pageFile({ path, matter, body }: Page, style: string): [path: string, text: string] {
  return [
    `${path.slice(1)}.md`,
    `---\n${JSON.stringify({ ...matter, theme: undefined, needs: undefined, style: `/${style}` })}\n---\n${body}`,
  ];
}
