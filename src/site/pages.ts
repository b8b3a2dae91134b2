/** Reads one page, and fits its code for Framework. */
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { parsePlaceholder } from "@observablehq/framework/dist/placeholder.js";
import type { Loader } from "esbuild";
import * as z from "zod";
import { hashText } from "../data/run/hash.js";
import { PACKAGE_ROOT } from "../data/node/disk/files.js";
import { cacheFolder } from "../data/node/disk/scratch.js";
import { readStructured } from "../data/read/structured.js";
import { InputError, isInputError } from "../sim/probe/input-error.js";
import { fields, parse, text } from "../sim/probe/schema.js";
import { allOrSome, lookKeys } from "./config.js";
import { offlineSpecifier } from "./offline.js";
import { joinCode, KIT, parseCode, type ParsedCode, parseModule } from "./parse-code.js";
import { routeOf, type Sources } from "./sources.js";
import { fromTop, placeOfTarget, replaceAttachments, replaceImports } from "./specifiers.js";

export const HOME = "index";

const names = z.union([z.array(text), text.transform((name) => [name])], "expected a list of names").default([]);

/** What a page needs beyond that which its code names. `files` and `methods` also say whether it offers a choice. */
const declaredNeeds = fields({
  probes: names,
  sweeps: names,
  runs: names,
  files: allOrSome.optional(),
  methods: allOrSome.optional(),
});

const frontMatter = z.looseObject({
  ...lookKeys,
  title: text.nullish(),
  section: text.optional(),
  order: z.number().default(100),
  draft: z.boolean().default(false),
  needs: declaredNeeds.prefault({}),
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
  /** Its cells, and the modules that they import from beside it. */
  readonly code: ParsedCode;
  /** The exports of `wrenchbench/page` that its cells take. A `*` among them stands for all. */
  readonly kit: readonly string[];
  /** The source file of each module that it imports, by that module's name in the site. */
  readonly modules: ReadonlyMap<string, string>;
  /** The places of the files that its code attaches. */
  readonly attachments: readonly string[];
}

const FRONT_MATTER = /^---\n([^]*?)(?<=\n)---(?:\n|$)/;
/** A comment, a fenced block, or a paragraph from its first `${…}` expression on. */
const CODE =
  /^[ \t]*<!--[^]*?-->|^[ \t]*(?<fence>`{3,}|~{3,})(?<info>.*)\n(?<inside>[^]*?)^[ \t]*\k<fence>[ \t]*$|\$\{.*(?:\n(?![ \t]*(?:$|`{3}|~{3})).*)*/gm;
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

/** Each of these modules, and each that they import by path, by its file. Our library is left out. */
async function reachedFrom(files: Iterable<string>, cache: string | undefined): Promise<Map<string, ParsedCode>> {
  const [pending, reached] = [new Set(files), new Map<string, ParsedCode>()];
  for (const file of pending) {
    if (file.startsWith(join(PACKAGE_ROOT, "src")) || !/\.[jt]s$/.test(file)) continue;
    const code = await parseModule(file, cache);
    reached.set(file, code);
    for (const { from } of code.imports) {
      const imported = from.startsWith(".") && moduleFile(resolve(dirname(file), from));
      if (imported) pending.add(imported);
    }
  }
  return reached;
}

/** The code that runs in one match of `CODE`: a cell, or the expressions in prose or in a block of markup. */
async function codeIn({ 0: whole, groups: { info, inside = whole } = {} }: RegExpMatchArray): Promise<ParsedCode> {
  const isRun = info === undefined ? whole.startsWith("${") : LIVE.test(info.trim());
  const [loader] = /(?<=^\s*)[jt]sx?\b/.exec(info ?? "") ?? [];
  const cells = !isRun ? [] : loader ? [inside] : expressionsIn(inside);
  return joinCode(await Promise.all(cells.map((cell) => parseCode(cell, (loader ?? "js") as Loader, true))));
}

function attachmentsIn({ uses }: ParsedCode): string[] {
  return uses.flatMap(({ name, argument }) => (name === "FileAttachment" ? (argument ?? []) : []));
}

/** `source` is the Markdown in `file`, or that it prints. */
export async function pageOf(place: string, file: string, source: string, sources: Sources): Promise<Page> {
  const markdown = source.replaceAll("\r\n", "\n");
  const [head = "", yaml = ""] = FRONT_MATTER.exec(markdown) ?? [];
  const matter = /^\s*[^#\s]/m.test(yaml)
    ? readStructured(place, `\n${yaml}`, (data) => parse(frontMatter, data))
    : frontMatter.parse({});
  const [modules, content] = [new Map<string, string>(), markdown.slice(head.length)];
  // The manual is plain Markdown, whose code is there to be read and not run.
  const cells = joinCode(isManual(place) ? [] : await Promise.all(Array.from(content.matchAll(CODE), codeIn)));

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
  const imported = (specifier: string): string =>
    cells.imports.some(({ from }) => from === specifier) ? bundled(specifier) : specifier;
  const body = content.replace(CODE, (code, _fence, info?: string) => {
    if (info !== undefined && !LIVE.test(info.trim())) return code;
    if (isManual(place)) return info === undefined ? code : code.replace("\n", " run=false\n");
    try {
      const fitted = /^\s*[jt]s/.test(info ?? "") ? replaceImports(code, imported) : code;
      return replaceAttachments(fitted, (name) => fromTop(place, name));
    } catch (error) {
      throw isInputError(error) ? new InputError(`${place}: ${error.message}`) : error;
    }
  });

  const reached = await reachedFrom(modules.values(), cacheFolder(sources.root, "parsed"));
  const attachments = [
    [place, cells] as const,
    ...[...reached].map(([module, code]) => [sources.placeOf(module) ?? "", code] as const),
  ].flatMap(([from, code]) => attachmentsIn(code).map((name) => placeOfTarget(from, name) ?? name));
  const kit = cells.imports.flatMap(({ from, name }) => (from === KIT ? (name ?? []) : []));
  const name = nameOf(place);
  const title = matter.title ?? /^# (.+)$/m.exec(body)?.[1] ?? name;
  const code = joinCode([cells, ...reached.values()]);
  return { path: routeOf(place), name, place, file, title, matter, body, code, kit, modules, attachments };
}
