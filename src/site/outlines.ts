import { createHash } from "node:crypto";
import type { Metafile } from "esbuild";

export type Imports = Metafile["outputs"][string]["imports"];

const HEADER = /^\/\/ outline of (\w+) (.*)\n/;
const SPECIFIER = /(\bfrom ?|\bimport ?\(?)"([^"]+)"/g;

/**
 * Framework parses every module several times to find its imports, which for our bundles would be most of a build's
 * time. So it is given an outline of each bundle, which holds only the imports. When Framework has resolved those, the
 * outline is swapped for the bundle.
 */
export class Outlines {
  readonly #bundles = new Map<string, string>();

  /** Keeps a bundle, and returns its outline. Each import's path is as the code spells it. */
  add(code: string, imports: Imports = []): string {
    const key = createHash("sha256").update(code).digest("hex");
    this.#bundles.set(key, code);
    const lines = imports.map(({ path, kind }) =>
      kind === "dynamic-import" ? `import("${path}");` : `import "${path}";`,
    );
    return `// outline of ${key} ${JSON.stringify(imports.map(({ path }) => path))}\n${lines.join("\n")}\n`;
  }

  /** The bundle that an outline stands for, with its imports as Framework resolved them. Other text is unchanged. */
  fill(text: string): string {
    const header = HEADER.exec(text);
    const code = header && this.#bundles.get(header[1]);
    if (!header || typeof code !== "string") return text;
    const resolved = Array.from(text.slice(header[0].length).matchAll(SPECIFIER), (match) => match[2]);
    const targets = new Map((JSON.parse(header[2]) as string[]).map((specifier, i) => [specifier, resolved[i]]));
    return code.replace(SPECIFIER, (whole, opening: string, specifier: string) =>
      targets.has(specifier) ? `${opening}"${targets.get(specifier)}"` : whole,
    );
  }
}
