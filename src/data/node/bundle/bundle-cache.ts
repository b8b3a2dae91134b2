import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cached, type Made, packageCache } from "../../../../bin/cache.js";
import { hashText, shortHash } from "../../run/hash.js";
import { PACKAGE_ROOT, packageFolder } from "../disk/files.js";
import { cacheFolder } from "../disk/scratch.js";

/** How a bundle is made counts among its inputs too. */
const RECIPE = ["bundle-probe.ts", "../threads/threads.ts", "../../run/code.ts"].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);

/** The bundle called `label` in the folder `root`. `make` runs only if a file that went into the last one has changed. */
export function keptBundle<T>(root: string, label: string, make: () => Promise<Made<T>>): Promise<T> {
  const folder = root === PACKAGE_ROOT ? packageCache() : cacheFolder(root, "bundles");
  const file = folder && join(folder, `bundle-${shortHash(hashText(label))}.json`);
  return cached(file, JSON.stringify([PACKAGE_ROOT, root, label]), async () => {
    const { value, inputs } = await make();
    return { value, inputs: [...inputs, ...RECIPE, join(packageFolder("esbuild"), "package.json")] };
  });
}
