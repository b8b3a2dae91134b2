import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { cached, type Made, packageCache } from "../../../../bin/cache.js";
import { hashText, shortHash } from "../../run/hash.js";
import { PACKAGE_ROOT, packageFolder } from "../disk/files.js";
import { cacheFolder } from "../disk/scratch.js";

/** How a bundle is made counts among its inputs too: the module at the URL `maker`, all that it imports, and esbuild. */
export async function recipeOf(maker: string): Promise<string[]> {
  const { build } = await import("esbuild");
  const { metafile } = await build({
    entryPoints: [`./${relative(PACKAGE_ROOT, fileURLToPath(maker))}`],
    absWorkingDir: PACKAGE_ROOT,
    packages: "external",
    format: "esm",
    bundle: true,
    write: false,
    metafile: true,
    tsconfigRaw: {},
    logLevel: "silent",
  });
  const files = Object.keys(metafile.inputs).map((input) => join(PACKAGE_ROOT, input.replace(/ with \{.*\}$/, "")));
  return [...files, join(packageFolder("esbuild"), "package.json")];
}

const recipes = new Map<string, Promise<string[]>>();

/**
 * The bundle called `label` in the folder `root`. `make` runs only if a file that went into the last one has changed.
 * `maker` is the caller's `import.meta.url`.
 */
export function keptBundle<T>(root: string, label: string, maker: string, make: () => Promise<Made<T>>): Promise<T> {
  const folder = root === PACKAGE_ROOT ? packageCache() : cacheFolder(root, "bundles");
  const file = folder && join(folder, `bundle-${shortHash(hashText(label))}.json`);
  return cached(file, JSON.stringify([PACKAGE_ROOT, root, label]), async () => {
    if (!recipes.has(maker)) recipes.set(maker, recipeOf(maker));
    const [{ value, inputs }, recipe = []] = await Promise.all([make(), recipes.get(maker)]);
    return { value, inputs: [...inputs, ...recipe] };
  });
}
