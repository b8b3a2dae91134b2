import { relative } from "node:path";
import { InputError, isInputError } from "../../../sim/probe/input-error.js";
import { METHOD_KINDS, type MethodName } from "../../../sim/probe/method.js";
import { fold, unknownName } from "../../../sim/probe/names.js";
import { methodId, methodOf } from "../../run/probe-id.js";
import { bundleCode } from "./bundle-probe.js";
import { findFiles } from "../disk/files.js";
import { importMethod, type LoadedMethod } from "./load-probe.js";

const PATTERN = `{${METHOD_KINDS.map((kind) => `${kind}s`)},probes,experiments}/**/*.{${METHOD_KINDS}}.{ts,js,wasm}`;

/**
 * The solvers and controllers in a workspace. They are known by their files' names, and none is read or run until it is
 * wanted, so a broken one harms only the runs that use it.
 */
export class OwnMethods {
  readonly names: readonly MethodName[];
  readonly #root: string;
  readonly #files = new Map<string, string[]>();
  readonly #loaded = new Map<string, Promise<LoadedMethod>>();

  constructor(root: string) {
    this.#root = root;
    const found = findFiles(root, PATTERN);
    // A module beside a declaration of the same name is that declaration's to import.
    const isDeclared = (path: string): boolean =>
      path.endsWith(".wasm") && [".ts", ".js"].some((ending) => found.includes(path.replace(/\.wasm$/, ending)));
    for (const path of found.filter((each) => !isDeclared(each))) {
      const id = methodId(methodOf(path) as MethodName);
      this.#files.set(id, [...(this.#files.get(id) ?? []), path]);
    }
    this.names = [...this.#files.keys()].sort().flatMap((id) => methodOf(id) ?? []);
  }

  has(method: MethodName): boolean {
    return this.#files.has(methodId(method));
  }

  fileOf(method: MethodName): string {
    const { kind, name } = method;
    const known = this.names.filter((each) => each.kind === kind);
    if (!this.has(method))
      throw new InputError(
        unknownName(
          kind,
          name,
          known.map((each) => each.name),
        ),
      );
    const alike = known.filter((each) => fold(each.name) === fold(name));
    const files = alike.flatMap((each) => this.#files.get(methodId(each)) ?? []);
    if (files.length === 1) return files[0];
    const paths = files.map((file) => relative(this.#root, file)).join(" and ");
    throw new InputError(`${paths} would both be the ${kind} "${name}"; rename one`);
  }

  /** Bundles and imports a method. */
  async load(name: MethodName): Promise<LoadedMethod> {
    const loading = this.#loaded.get(methodId(name)) ?? bundleCode(this.#root, this.fileOf(name)).then(importMethod);
    this.#loaded.set(methodId(name), loading);
    return loading;
  }

  /** Those of `names` that load, and a message for each that does not. */
  async loadAll(names: readonly MethodName[]): Promise<{ loaded: LoadedMethod[]; faults: string[] }> {
    const [loaded, faults]: [LoadedMethod[], string[]] = [[], []];
    for (const name of names) {
      try {
        loaded.push(await this.load(name));
      } catch (error) {
        if (!isInputError(error)) throw error;
        faults.push(`the ${name.kind} "${name.name}" is left out: ${error.message}`);
      }
    }
    return { loaded, faults };
  }
}
