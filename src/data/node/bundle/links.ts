/** The bundler lists real files. What an import means also depends on the symbolic links that led to them. */
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Metafile } from "esbuild";

/** The paths by which an import in the file `from` may have been found. */
function spellings(from: string, specifier: string): string[] {
  if (!specifier.startsWith(".") && !isAbsolute(specifier)) {
    const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
    return (createRequire(from).resolve.paths(name) ?? []).map((modules) => join(modules, name, "package.json"));
  }
  const path = resolve(dirname(from), specifier);
  const endings = ["", ".ts", ".js", ".json", "/index.ts", "/index.js"];
  return [path.replace(/\.(m|c)?js$/, ".$1ts"), ...endings.map((ending) => join(path + ending))];
}

/** Each path that a bundle made in `root` reached through a link, with the file that it leads to. */
export function linksOf(root: string, { inputs }: Metafile): Map<string, string> {
  const links = new Map<string, string>();
  for (const [input, { imports }] of Object.entries(inputs)) {
    const from = resolve(root, input);
    // A package's own package.json stands for all that is in it.
    if (from.split(sep).includes("node_modules") && !from.startsWith(root + sep)) continue;
    if (input.includes("node_modules/")) continue;
    for (const { path, original = path, external } of imports) {
      const real = resolve(root, path.replace(/ with \{.*\}$/, ""));
      const tried = external || /^wrenchbench(\/|:|$)/.test(original) ? [] : spellings(from, original);
      if (tried.includes(real)) continue;
      const isWay = (each: string): boolean =>
        existsSync(each) && (each.endsWith("package.json") || realpathSync(each) === real);
      const link = tried.find(isWay);
      if (link && realpathSync(link) !== link) links.set(link, realpathSync(link));
    }
  }
  return links;
}

/** The source of a module that, at the path `link`, gives all that the module `real` does. */
export function forwarder(link: string, real: string): string {
  const specifier = JSON.stringify(`./${relative(dirname(link), real).split(sep).join("/")}`);
  return `import * as linked from ${specifier};\nexport * from ${specifier};\nexport default linked.default;\n`;
}
