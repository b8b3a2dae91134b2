/** Rewrites the names that code gives: of the modules that it imports, and of the files that it attaches. */
import { isAbsolute, posix, relative } from "node:path";

const IMPORT = /(\bfrom\s*|\bimport\s*|\bimport(?:\.meta\.resolve)?\s*\(\s*)(["'])([^"'\s]+)\2/g;
const ATTACHMENT = /(\bFileAttachment\s*\(\s*)(["'`])([^"'`$\n]+)\2/g;

function replacer(pattern: RegExp): (code: string, replace: (name: string) => string) => string {
  return (code, replace) =>
    code.replace(pattern, (_, opening: string, quote: string, name: string) => opening + quote + replace(name) + quote);
}

export const replaceImports: ReturnType<typeof replacer> = replacer(IMPORT);
export const replaceAttachments: ReturnType<typeof replacer> = replacer(ATTACHMENT);

/** `@scope/name` of `@scope/name@1/file.js`. */
export function packageNameOf(specifier: string): string {
  return /^@?[^@/]*(?:(?<=^@.*)\/[^@/]+)?/.exec(specifier)?.[0] ?? specifier;
}

/** The language of a source file, as esbuild names it. */
export function loaderOf(file: string): "ts" | "js" {
  return file.endsWith("ts") ? "ts" : "js";
}

/** A file as an entry point for esbuild, which would read a `*` in the path of its working folder `root` as a pattern. */
export function entryPath(root: string, file: string): string {
  const path = relative(root, file);
  return isAbsolute(path) ? path : `./${path}`;
}

/** A link's path, and the query and anchor that follow it. */
export function splitLink(href: string): [path: string, suffix: string] {
  const end = href.search(/[#?]|$/);
  return [href.slice(0, end), href.slice(end)];
}

/** Where a reference in the file at `place` points, from the top of the site. Undefined for a URL or a bare `#anchor`. */
export function placeOfTarget(place: string, target: string): string | undefined {
  if (/^([a-z][\w+.-]*:|\/\/|[#?]|$)/i.test(target)) return undefined;
  return posix.join("/", target.startsWith("/") ? "" : posix.dirname(place), target).slice(1);
}

/** The same reference, written so that it holds wherever the file at `place` is moved. */
export function fromTop(place: string, target: string): string {
  const found = placeOfTarget(place, target);
  return found === undefined ? target : `/${found}`;
}
