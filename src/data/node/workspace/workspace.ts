import { existsSync, realpathSync } from "node:fs";
import { basename, relative } from "node:path";
import { InputError } from "../../../sim/probe/input-error.js";
import { type MethodKind, methodNamer, type Methods, ofKind } from "../../../sim/probe/method.js";
import { matchName } from "../../../sim/probe/names.js";
import { Catalog } from "../../catalog/catalog.js";
import { parseProbeId, probeId } from "../../run/probe-id.js";
import type { Code, Origin } from "../../run/run.js";
import { methodsUsed } from "../../sweep/methods-used.js";
import type { SweepSpec } from "../../sweep/spec.js";
import { bundleCode } from "../bundle/bundle-probe.js";
import { catalogFiles } from "./catalog-files.js";
import { findFiles, PACKAGE_ROOT, packageFolder, packageVersion, readCatalogText } from "../disk/files.js";
import { revisionOf } from "../disk/git.js";
import { importProbe, linkProbe, type LoadedProbe } from "../bundle/load-probe.js";
import { OwnMethods } from "../bundle/own-methods.js";
import { scratchFolder } from "../disk/scratch.js";

const PROBE_SUFFIX = ".probe.ts";

/** A folder of the user's probes, methods, catalog, pages and stores, laid over those that come with Wrenchbench. */
export class Workspace {
  readonly root: string;
  readonly catalog: Catalog;
  /** Each probe's file, by the probe's name. */
  readonly probeFiles: ReadonlyMap<string, string>;
  /** The user's solvers and controllers. */
  readonly methods: OwnMethods;
  readonly #probes = new Map<string, Promise<LoadedProbe>>();
  #revision?: string;

  constructor(root: string = process.cwd()) {
    this.root = realpathSync(root);
    const files = [...new Set([PACKAGE_ROOT, this.root])].flatMap(catalogFiles);
    const readPath = (name: string): string | undefined =>
      /[\\/]|\.(ya?ml|json)$/i.test(name) || existsSync(name) ? readCatalogText(name) : undefined;
    this.methods = new OwnMethods(this.root);
    this.catalog = new Catalog(files, readPath, this.methods.names);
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

  /**
   * A probe, by its name or by a `probeId`. Given the sweep that it is wanted for, it comes linked with the user's
   * methods that the sweep uses.
   */
  async probe(typed: string, spec?: Partial<SweepSpec>): Promise<LoadedProbe> {
    const { name, methods: named } = parseProbeId(typed);
    const plain = await this.#plainProbe(matchName("probe", name, this.probeNames()));
    const used = spec ? methodsUsed(plain.probe, spec, this.methods.names, this.catalog) : named;
    if (used.length === 0) return plain;
    const id = probeId({ name: plain.probe.name, methods: used });
    const linking =
      this.#probes.get(id) ??
      Promise.all(used.map((method) => this.methods.load(method))).then((methods) => linkProbe(plain, methods, used));
    this.#probes.set(id, linking);
    return linking;
  }

  async #plainProbe(name: string): Promise<LoadedProbe> {
    const file = this.probeFiles.get(name) as string;
    const loading = this.#probes.get(name) ?? bundleCode(this.root, file).then(importProbe);
    this.#probes.set(name, loading);
    const loaded = await loading;
    if (loaded.probe.name === name) return loaded;
    throw new InputError(
      `${relative(this.root, file)}: the probe is named "${loaded.probe.name}"; expected "${name}", as its file is`,
    );
  }

  /** A method's name as it is spelt, for code that runs outside any probe. `methods` has it, if it is the user's. */
  async useMethod(kind: MethodKind, typed: string): Promise<{ name: string; methods: Methods }> {
    const { STOCK_METHODS } = await import("../../../sim/stock-methods.js");
    const ours = ofKind(kind, STOCK_METHODS).map(({ name }) => name);
    const name = methodNamer(this.methods.names)(kind, typed, ours);
    return {
      name,
      methods: this.methods.has({ kind, name }) ? [(await this.methods.load({ kind, name })).method] : [],
    };
  }

  /** All of the user's methods of one kind, and a message for each that is broken. */
  async useMethods(kind: MethodKind): Promise<{ methods: Methods; faults: string[] }> {
    const { loaded, faults } = await this.methods.loadAll(ofKind(kind, this.methods.names));
    return { methods: loaded.map(({ method }) => method), faults };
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
    return scratchFolder(this.root, ...path);
  }
}

export function libraryVersions(): Record<string, string> {
  return { wrenchbench: packageVersion(PACKAGE_ROOT), "apache-arrow": packageVersion(packageFolder("apache-arrow")) };
}
