/** Reads one page, and fits its code for Framework. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { parsePlaceholder } from "@observablehq/framework/dist/placeholder.js";
import * as z from "zod";
import { hashText } from "../data/run/hash.js";
import { PACKAGE_ROOT } from "../data/node/disk/files.js";
import { readStructured } from "../data/read/structured.js";
import { InputError, isInputError } from "../sim/probe/input-error.js";
import { parse, text } from "../sim/probe/schema.js";
import { lookKeys } from "./config.js";
import { offlineSpecifier } from "./offline.js";
import { routeOf, type Sources } from "./sources.js";
import { fromTop, importsIn, placeOfTarget, replaceAttachments, replaceImports } from "./specifiers.js";

export const HOME = "index";

const frontMatter = z.looseObject({
  ...lookKeys,
  title: text.nullish(),
  section: text.optional(),
  order: z.number().default(100),
  draft: z.boolean().default(false),
});

export interface Page {
  /** Its route, with no extension: `/experiments/yaw-weight`. */
  readonly path: string;
  /** What `--only` and the catalog call it: `yaw-weight`, or `docs/commands`. */
  readonly name: string;
  /** Where its source lies: `experiments/yaw-weight/index.md`. */
  readonly place: string;
  readonly file: string;
  readonly title: string;
  readonly matter: z.output<typeof frontMatter>;
  /** Its Markdown for Framework, without the front matter. */
  readonly body: string;
  /** Its cells, and the source of the modules that they import from beside it. This says what the page needs. */
  readonly code: string;
  /** The source file of each module that it imports, by that module's name in the site. */
  readonly modules: ReadonlyMap<string, string>;
  /** The places of the files that its code attaches. */
  readonly attachments: readonly string[];
}

const FRONT_MATTER = /^---\n([^]*?)(?<=\n)---(?:\n|$)/;
/** A fenced block, or a paragraph from its first `${…}` expression on. */
const CODE =
  /^[ \t]*(?<fence>`{3,}|~{3,})(?<info>.*)\n[^]*?^[ \t]*\k<fence>[ \t]*$|\$\{.*(?:\n(?![ \t]*(?:$|`{3}|~{3})).*)*/gm;
const LIVE = /^(?:jsx?|tsx?|sql|html|svg|dot|mermaid)\b(?!.*\brun=["']?false)/;

function expressionsIn(prose: string): string[] {
  return [...parsePlaceholder(prose)].filter(({ type }) => type === "placeholder").map(({ content }) => content);
}

/** Whether a page belongs in a list of the site's pages: the home page, the 404 page and one with parameters do not. */
export function isListed({ path }: Page): boolean {
  return !/^\/(index|404)$|\[/.test(path);
}

export function nameOf(place: string): string {
  return routeOf(place).replace(/^\/(experiments\/)?/, "");
}

export function isManual(place: string): boolean {
  return place.startsWith("docs/");
}

/** The folder of the study that a page belongs to, with its closing slash, if it lies in one. */
export function studyOf({ place }: Pick<Page, "place">): string | undefined {
  return /^experiments\/[^/]+\//.exec(place)?.[0];
}

/** The file that a relative import means. As in TypeScript, `./x.js` may be `x.ts`. */
function moduleFile(path: string): string | undefined {
  return [path.replace(/\.js$/, ".ts"), path].find((each) => existsSync(each) && statSync(each).isFile());
}

function libraryFile(specifier: string): string | undefined {
  const [, entry = "index"] = specifier.split("/");
  return moduleFile(join(PACKAGE_ROOT, entry === "page" ? "src/view/page.ts" : `src/library/${entry}.ts`));
}

/** The text of each of these modules and of those that they import by path, by its file. Our library is left out. */
function reachedFrom(files: Iterable<string>): Map<string, string> {
  const [pending, texts] = [new Set(files), new Map<string, string>()];
  for (const file of pending) {
    if (file.startsWith(join(PACKAGE_ROOT, "src")) || !/\.[jt]s$/.test(file)) continue;
    texts.set(file, readFileSync(file, "utf8"));
    for (const specifier of importsIn(texts.get(file) as string).filter((each) => each.startsWith("."))) {
      const imported = moduleFile(resolve(dirname(file), specifier));
      if (imported) pending.add(imported);
    }
  }
  return texts;
}

/** `source` is the Markdown in `file`, or that it prints. */
export function pageOf(place: string, file: string, source: string, sources: Sources): Page {
  const markdown = source.replaceAll("\r\n", "\n");
  const [head = "", yaml = ""] = FRONT_MATTER.exec(markdown) ?? [];
  const matter = /^\s*[^#\s]/m.test(yaml)
    ? readStructured(place, `\n${yaml}`, (data) => parse(frontMatter, data))
    : frontMatter.parse({});
  const [modules, cells, attachments] = [new Map<string, string>(), [] as string[], [] as string[]];

  const bundled = (specifier: string): string => {
    const isLibrary = /^wrenchbench(\/|$)/.test(specifier);
    if (!isLibrary && !/^\.{0,2}\//.test(specifier)) return offlineSpecifier(specifier, dirname(file));
    if (!isLibrary && !/\.[jt]s$/.test(specifier)) return fromTop(place, specifier);
    const path = join(specifier.startsWith("/") ? sources.top : dirname(file), specifier);
    const module = isLibrary ? libraryFile(specifier) : moduleFile(path);
    if (module === undefined) throw new InputError(`there is no module "${specifier}" to import`);
    const key = `${basename(module).replace(/\W.*/, "")}-${hashText(relative(PACKAGE_ROOT, module)).slice(0, 6)}`;
    modules.set(key, module);
    return `/modules/${key}.js`;
  };
  const attach = (code: string, from: string): string =>
    replaceAttachments(code, (name) => {
      attachments.push(placeOfTarget(from, name) ?? name);
      return fromTop(from, name);
    });
  const body = markdown.slice(head.length).replace(CODE, (code, _fence, info?: string) => {
    if (info !== undefined && !LIVE.test(info.trim())) return code;
    // The manual is plain Markdown, whose code is there to be read and not run.
    if (isManual(place)) return info === undefined ? code : code.replace("\n", " run=false\n");
    cells.push(...(info === undefined ? expressionsIn(code) : [code]));
    try {
      return attach(/^\s*[jt]s/.test(info ?? "") ? replaceImports(code, bundled) : code, place);
    } catch (error) {
      throw isInputError(error) ? new InputError(`${place}: ${error.message}`) : error;
    }
  });

  const reached = reachedFrom(modules.values());
  for (const [module, code] of reached) attach(code, sources.placeOf(module) ?? "");
  const name = nameOf(place);
  const title = matter.title ?? /^# (.+)$/m.exec(body)?.[1] ?? name;
  const code = [...cells, ...reached.values()].join("\n");
  return { path: routeOf(place), name, place, file, title, matter, body, code, modules, attachments };
}
