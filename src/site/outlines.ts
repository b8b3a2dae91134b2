/**
 * Framework parses every module several times to find its imports, which for our bundles would be most of a build's
 * time. So it is given an outline of each bundle, which holds only the imports. When Framework has resolved those, the
 * outline is swapped for the bundle.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { hashText } from "../data/hash.js";

type Imports = Metafile["outputs"][string]["imports"];

const HEADER = /^\/\/ outline of (\w+) (.*)\n/;
const SPECIFIER = /(\bfrom ?|\bimport ?\(?)"([^"]+)"/g;

/** Keeps the bundle `code` in `store`, and returns its outline. Each import's path is as the code spells it. */
export function outline(store: string, code: string, imports: Imports): string {
  const key = hashText(code);
  if (!existsSync(join(store, key))) writeFileSync(join(store, key), code);
  const lines = imports.map(({ path, kind }) =>
    kind === "dynamic-import" ? `import("${path}");` : `import "${path}";`,
  );
  return `// outline of ${key} ${JSON.stringify(imports.map(({ path }) => path))}\n${lines.join("\n")}\n`;
}

/** The bundle that an outline stands for, with its imports as Framework resolved them. Other text is unchanged. */
export function fillOutline(store: string, text: string): string {
  const header = HEADER.exec(text);
  if (!header) return text;
  const resolved = Array.from(text.slice(header[0].length).matchAll(SPECIFIER), (match) => match[2]);
  const targets = new Map((JSON.parse(header[2]) as string[]).map((specifier, i) => [specifier, resolved[i]]));
  return readFileSync(join(store, header[1]), "utf8").replace(SPECIFIER, (whole, opening: string, specifier: string) =>
    targets.has(specifier) ? `${opening}"${targets.get(specifier)}"` : whole,
  );
}
