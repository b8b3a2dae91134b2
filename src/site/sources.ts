/** Finds the files that a site is made from. A file's "place" is its path from the top of the site's sources. */
import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { findFiles, PACKAGE_ROOT } from "../data/node/disk/files.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { InputError } from "../sim/probe/input-error.js";
import type { Config } from "./config.js";

/** The path of `file` within `folder`, with forward slashes. Undefined if it lies outside. */
export function pathWithin(folder: string, file: string): string | undefined {
  const path = relative(folder, file);
  return path.split(sep)[0] === ".." || isAbsolute(path) ? undefined : path.split(sep).join("/");
}

/** The route of a page's place: `experiments/NAME/index.md` is `/experiments/NAME`. */
export function routeOf(place: string): string {
  const route = place
    .replace(/\.(md(\.\w+)?|html)$/, "")
    .replace(/(?<=[^/])\/$/, "/index")
    .replace(/(?<=^experiments\/.+)\/index$/, "");
  return /^(experiments\/)?(index)?$/.test(route) ? "/index" : `/${route}`;
}

/** The folder that Framework's `root` option adds to the site, if it adds one. */
function pagesFolder({ root }: Workspace, { file, options }: Config): string | undefined {
  const name = options.root ?? (file && existsSync(join(root, "src/index.md")) ? "src" : ".");
  const folder = resolve(root, name);
  if (!existsSync(folder)) throw new InputError(`${file}: root: there is no folder ${JSON.stringify(name)}`);
  return [root, join(root, "experiments")].includes(folder) ? undefined : folder;
}

export class Sources {
  /** Each file by its place. A file of the user's takes the place of ours. */
  readonly files: ReadonlyMap<string, string>;
  /** The folder whose files lie at the top of the site. */
  readonly top: string;
  /** The workspace's folder. */
  readonly root: string;

  constructor(workspace: Workspace, config: Config) {
    const folder = pagesFolder(workspace, config);
    this.root = workspace.root;
    this.top = folder ?? workspace.root;
    const topFiles = folder ? "**" : config.file && "{index,404}.md{,.*}";
    const files = [...workspace.find("{experiments,docs}/**"), ...(topFiles ? findFiles(this.top, topFiles) : [])];
    this.files = new Map(files.map((file) => [this.placeOf(file) as string, file]));
  }

  /** Whether a file comes with Wrenchbench. In a checkout, such a file is the workspace's own as well. */
  isOurs(file: string): boolean {
    return /^(experiments|docs|examples|src)\//.test(pathWithin(PACKAGE_ROOT, file) ?? "");
  }

  isOwn(file: string): boolean {
    return this.root === PACKAGE_ROOT || !this.isOurs(file);
  }

  placeOf(file: string): string | undefined {
    if (!this.isOwn(file)) return pathWithin(PACKAGE_ROOT, file);
    return pathWithin(this.top, file) ?? pathWithin(this.root, file);
  }

  /** The file or folder at a place, which may lie outside the folders of pages. */
  find(place: string): string | undefined {
    return this.files.get(place) ?? [this.root, PACKAGE_ROOT].map((root) => join(root, place)).find(existsSync);
  }
}
