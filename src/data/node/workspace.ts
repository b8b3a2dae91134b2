import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import { Catalog } from "../catalog/catalog.js";
import { MAX_CHARACTERS } from "../read/structured.js";
import type { Code, Origin } from "../run/run.js";
import { bundleProbe, type LoadedProbe } from "./bundle-probe.js";
import { catalogFiles } from "./catalog-files.js";
import { findFiles, PACKAGE_ROOT, packageFolder, packageVersion, readText } from "./files.js";
import { revisionOf } from "./git.js";

const PROBE_SUFFIX = ".probe.ts";

/** A folder of the user's probes, catalog, pages and stores, laid over those that come with Wrenchbench. */
export class Workspace {
  readonly root: string;
  readonly catalog: Catalog;
  /** Each probe's file, by the probe's name. */
  readonly probeFiles: ReadonlyMap<string, string>;
  readonly #probes = new Map<string, Promise<LoadedProbe>>();
  #revision?: string;

  constructor(root: string = process.cwd()) {
    this.root = realpathSync(root);
    const files = [...new Set([PACKAGE_ROOT, this.root])].flatMap(catalogFiles);
    this.catalog = new Catalog(files, (name) =>
      /[\\/]|\.(ya?ml|json)$/i.test(name) || existsSync(name) ? readText(name, MAX_CHARACTERS) : undefined,
    );
    const probes = [
      ...findFiles(PACKAGE_ROOT, `src/sim/**/*${PROBE_SUFFIX}`),
      ...findFiles(this.root, `{probes,experiments}/**/*${PROBE_SUFFIX}`),
    ];
    this.probeFiles = new Map(probes.map((path) => [basename(path, PROBE_SUFFIX), path]));
  }

  /** Files that match, Wrenchbench's first and then the user's, so that in a Map the user's stand. */
  find(pattern: string): string[] {
    return [...new Set([PACKAGE_ROOT, this.root])].flatMap((folder) => findFiles(folder, pattern));
  }

  probeNames(): string[] {
    return [...this.probeFiles.keys()].sort();
  }

  async probe(typed: string): Promise<LoadedProbe> {
    const name = matchName("probe", typed, this.probeNames());
    const file = this.probeFiles.get(name) as string;
    if (!this.#probes.has(name)) this.#probes.set(name, bundleProbe(this.root, file));
    const loaded = await (this.#probes.get(name) as Promise<LoadedProbe>);
    if (loaded.probe.name === name) return loaded;
    throw new InputError(
      `${relative(this.root, file)}: the probe is named "${loaded.probe.name}"; expected "${name}", as its file is`,
    );
  }

  get revision(): string {
    return (this.#revision ??= revisionOf(this.root));
  }

  origin(code: Code): Origin {
    return {
      code,
      revision: this.revision,
      versions: { ...libraryVersions(), engine: `Node ${process.versions.node}` },
    };
  }

  /** A folder for what can be made again. It keeps itself out of git. */
  scratch(...path: string[]): string {
    const [top, folder] = [join(this.root, ".wrenchbench"), join(this.root, ".wrenchbench", ...path)];
    mkdirSync(folder, { recursive: true });
    if (!existsSync(join(top, ".gitignore"))) writeFileSync(join(top, ".gitignore"), "*\n");
    return folder;
  }
}

export function libraryVersions(): Record<string, string> {
  return { wrenchbench: packageVersion(PACKAGE_ROOT), "apache-arrow": packageVersion(packageFolder("apache-arrow")) };
}
