/** Finds the site's Markdown, and fits it for Framework. */
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import * as z from "zod";
import { hashText } from "../data/hash.js";
import { PACKAGE_ROOT } from "../data/node/files.js";
import type { Workspace } from "../data/node/workspace.js";
import { readStructured } from "../data/read/structured.js";
import { decodeText } from "../data/read/text.js";
import { InputError } from "../sim/probe/input-error.js";
import { parse, text } from "../sim/probe/schema.js";
import { routeOf } from "./links.js";

export const HOME = "index";

export interface Page {
  /** Its route, with no extension: `/experiments/yaw-weight`. */
  readonly path: string;
  /** Its source file, from the top of the workspace: `experiments/yaw-weight/index.md`. */
  readonly place: string;
  /** What `--only` and the catalog call it: `yaw-weight`, or `docs/commands`. */
  readonly name: string;
  readonly title: string;
  readonly section: string;
  readonly order: number;
  readonly markdown: string;
  /** The source file of each module that it imports, by that module's name in the site. */
  readonly modules: ReadonlyMap<string, string>;
}

const frontMatter = z.looseObject({ title: text.optional(), section: text.optional(), order: z.number().default(100) });
const IMPORT = /(\bfrom\s*|\bimport\s*\(\s*)(["'])(wrenchbench(?:\/[a-z-]+)?|\.{1,2}\/[^"'\n]+\.[jt]s)\2/g;

function sourceOf(specifier: string, file: string): string {
  const [, library = "index"] = specifier.split("/");
  const path = specifier.startsWith(".")
    ? resolve(dirname(file), specifier)
    : join(PACKAGE_ROOT, library === "page" ? "src/view/page.ts" : `src/library/${library}.ts`);
  const found = [path.replace(/\.js$/, ".ts"), path].find(existsSync);
  if (found === undefined) throw new InputError(`${relative("", file)}: there is no module "${specifier}" to import`);
  return found;
}

function pageOf(place: string, file: string): Page {
  const source = decodeText(file, readFileSync(file)).replaceAll("\r\n", "\n");
  const isManual = place.startsWith("docs/");
  const path = routeOf(place);
  const name = path.replace(/^\/(experiments\/)?/, "");
  const [head = ""] = /^---\n[^]+?\n(?=---\n)/.exec(source) ?? [];
  const matter = head ? readStructured(place, head, (data) => parse(frontMatter, data)) : frontMatter.parse({});
  const modules = new Map<string, string>();
  const bundled = (_: string, opening: string, _quote: string, specifier: string): string => {
    const module = sourceOf(specifier, file);
    const key = `${basename(module).replace(/\W.*/, "")}-${hashText(relative(PACKAGE_ROOT, module)).slice(0, 6)}`;
    modules.set(key, module);
    return `${opening}"/modules/${key}.js"`;
  };
  // The manual is plain Markdown, whose code is there to be read and not run.
  const code = isManual
    ? source.replace(/^(\s*`{3,}(?:jsx?|tsx?|sql|html|svg|dot|mermaid))$/gm, "$1 run=false")
    : source.replace(IMPORT, bundled);
  return {
    path,
    place,
    name,
    title: matter.title ?? /^# (.+)$/m.exec(source)?.[1] ?? name,
    section: matter.section ?? (place.startsWith("docs/models/") ? "Models" : isManual ? "Manual" : "Your experiments"),
    order: matter.order,
    markdown: code,
    modules,
  };
}

/** The pages, and the other files that lie beside them. A user's file takes the place of ours of the same name. */
export function findPages(workspace: Workspace): { pages: Page[]; assets: Map<string, string> } {
  const placeOf = (file: string): string => {
    const ours = relative(PACKAGE_ROOT, file);
    return (/^(experiments|docs)[\\/]/.test(ours) ? ours : relative(workspace.root, file)).split(sep).join("/");
  };
  const files = new Map(workspace.find("{experiments,docs}/**").map((file) => [placeOf(file), file]));
  return {
    pages: [...files].filter(([place]) => place.endsWith(".md")).map(([place, file]) => pageOf(place, file)),
    assets: new Map(
      [...files].filter(([place]) => !/\.(md|[jt]s)$|\/(sweeps|checks|published|tables)\.yaml$/.test(place)),
    ),
  };
}
