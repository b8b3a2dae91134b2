/** Each page's stylesheet: Framework's theme, the kit's rules, the site's own, and then its study's. */
import { join } from "node:path";
import { renderTheme, resolveTheme } from "@observablehq/framework/dist/theme.js";
import { build } from "esbuild";
import { hashText } from "../data/run/hash.js";
import { bundlingError } from "../data/node/bundle/bundle-probe.js";
import { findFiles, PACKAGE_ROOT } from "../data/node/disk/files.js";
import { InputError, messageOf } from "../sim/probe/input-error.js";
import type { Config } from "./config.js";
import { type Page, studyOf } from "./pages.js";
import type { Sources } from "./sources.js";
import { entryPath, placeOfTarget } from "./specifiers.js";

const EMBEDDED = ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "woff", "woff2", "ttf", "otf"];

/** The rules that a page or a config asks for with `theme` or `style`, and the file that `style` names. */
function lookOf(page: Page, config: Config, sources: Sources): { theme: string; files: string[] } {
  const isOwnLook = page.matter.style !== undefined || page.matter.theme !== undefined;
  const [{ style, theme }, from] = isOwnLook ? [page.matter, page.place] : [config.options, config.file ?? ""];
  if (style === null) return { theme: "", files: [] };
  if (style !== undefined) {
    const file = sources.find(placeOfTarget(from, style) ?? style);
    if (file === undefined) throw new InputError(`${from}: style: there is no file ${JSON.stringify(style)}`);
    return { theme: "", files: [file] };
  }
  try {
    return { theme: renderTheme(resolveTheme([theme ?? "default"].flat())), files: [] };
  } catch (error) {
    throw new InputError(`${from}: ${messageOf(error)}`);
  }
}

async function bundleSheet(folder: string, contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, loader: "css", resolveDir: folder },
    absWorkingDir: folder,
    external: ["observablehq:*"],
    loader: Object.fromEntries(EMBEDDED.map((ending) => [`.${ending}`, "dataurl"])),
    bundle: true,
    write: false,
    logLevel: "silent",
  }).catch((error: unknown) => Promise.reject(bundlingError(error)));
  return outputFiles[0].text;
}

/** The path of each page's stylesheet, in the order of `pages`, and each stylesheet's text by that path. */
export async function stylesheets(
  pages: readonly Page[],
  config: Config,
  sources: Sources,
): Promise<{ paths: string[]; files: Map<string, string> }> {
  const kit = new Set([join(PACKAGE_ROOT, "src/view/theme.css"), ...findFiles(PACKAGE_ROOT, "src/view/**/*.css")]);
  const sheets = [...sources.files].filter(([place]) => place.endsWith(".css"));
  const entries = new Map<string, string>();
  const paths = pages.map((page) => {
    const { theme, files } = lookOf(page, config, sources);
    const study = studyOf(page);
    const inStudy = sheets.filter(([place]) => study && place.startsWith(study)).map(([, file]) => file);
    const all = [...kit, ...files, sources.files.get("experiments/style.css") ?? [], ...inStudy].flat();
    const contents = [theme, ...all.map((file) => `@import ${JSON.stringify(entryPath(sources.top, file))};`)].join(
      "\n",
    );
    const path = `styles/${hashText([theme, ...all.map((file) => sources.placeOf(file))].join()).slice(0, 8)}.css`;
    entries.set(path, contents);
    return path;
  });
  const bundled = [...entries].map(async ([path, text]) => [path, await bundleSheet(sources.top, text)] as const);
  return { paths, files: new Map(await Promise.all(bundled)) };
}
