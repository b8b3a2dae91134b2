import type { FileKind, Find } from "../../sim/probe/file-kind.js";
import { InputError } from "../../sim/probe/input-error.js";
import { type MethodName, methodNamer, type NameMethod } from "../../sim/probe/method.js";
import { findName, unknownName } from "../../sim/probe/names.js";
import { type CatalogFile, readEntry } from "./entries.js";

export type { CatalogFile };

/** Files of one folder that are read only when something asks about that folder. */
export interface UnreadFiles {
  readonly folder: string;
  read(): CatalogFile[];
}

interface Loaded {
  readonly value: unknown;
  readonly uses: ReadonlySet<CatalogFile>;
  readonly methods: readonly MethodName[];
}

/** Fetches a file that is not in the catalog, or gives undefined if `name` does not look like a path. */
export type ReadPath = (name: string) => string | undefined;

/**
 * Turns names into values. It is made from texts alone, so the same class serves a folder on disk, a site,
 * and the files that a run carries.
 */
export class Catalog {
  readonly #folders = new Map<string, Map<string, CatalogFile>>();
  readonly #unread = new Map<string, (CatalogFile | UnreadFiles)[]>();
  /** Two kinds may read one file differently, as a ship and a vehicle do. */
  readonly #values = new Map<FileKind<unknown>["read"], Map<CatalogFile, Loaded>>();
  readonly #readPath?: ReadPath;
  readonly nameMethod: NameMethod;

  /** Of two files with one name, the later stands. `methods` are the user's, which files may name. */
  constructor(files: Iterable<CatalogFile | UnreadFiles>, readPath?: ReadPath, methods?: readonly MethodName[]) {
    this.nameMethod = methodNamer(methods);
    this.#readPath = readPath;
    for (const file of files) {
      const unread = this.#unread.get(file.folder) ?? [];
      unread.push(file);
      this.#unread.set(file.folder, unread);
    }
  }

  #folder(name: string): Map<string, CatalogFile> {
    const known = this.#folders.get(name);
    if (known) return known;
    const files = (this.#unread.get(name) ?? []).flatMap((item) => ("read" in item ? item.read() : item));
    const folder = new Map(files.map((file) => [file.name, file]));
    this.#folders.set(name, folder);
    return folder;
  }

  add(file: CatalogFile): void {
    this.#folder(file.folder).set(file.name, file);
    this.#values.clear();
  }

  /** Every file, or those of one folder. */
  files(folder?: string): CatalogFile[] {
    const folders = folder === undefined ? new Set([...this.#unread.keys(), ...this.#folders.keys()]) : [folder];
    return [...folders].flatMap((name) => [...this.#folder(name).values()]);
  }

  /** The names in the kind's own folder, and then those in each other folder that it takes. */
  names({ folder, otherFolders = [] }: Pick<FileKind<unknown>, "folder" | "otherFolders">): string[] {
    return [...new Set([folder, ...otherFolders].flatMap((one) => [...this.#folder(one).keys()].sort()))];
  }

  /** The file that `name` means, in any letter case. */
  file(kind: FileKind<unknown>, name: string): CatalogFile {
    for (const folder of [kind.folder, ...(kind.otherFolders ?? [])]) {
      const exact = this.#folder(folder).get(name);
      if (exact) return exact;
    }
    const known = findName(name, this.names(kind));
    if (known !== undefined) return this.file(kind, known);
    const text = this.#readPath?.(name);
    if (text === undefined) throw new InputError(unknownName(kind.noun, name, this.names(kind)));
    this.add({ folder: kind.folder, name, path: name, text });
    return this.file(kind, name);
  }

  read<T>(kind: FileKind<T>, name: string): T {
    return this.#load(kind, name, []).value as T;
  }

  /** Every file that reading `name` touches: itself, and those that it names in turn. */
  uses(kind: FileKind<unknown>, name: string): ReadonlySet<CatalogFile> {
    return this.#load(kind, name, []).uses;
  }

  /** The methods that the file names, or that those which it names do. */
  methodsIn(kind: FileKind<unknown>, name: string): readonly MethodName[] {
    return this.#load(kind, name, []).methods;
  }

  #load(kind: FileKind<unknown>, name: string, within: CatalogFile[]): Loaded {
    const file = this.file(kind, name);
    const cached = this.#values.get(kind.read)?.get(file);
    if (cached) return cached;
    if (within.includes(file)) throw new InputError(`${kind.noun} ${JSON.stringify(name)} refers to itself`);
    const uses = new Set([file]);
    const methods: MethodName[] = [];
    const find: Find = <U>(otherKind: FileKind<U>, otherName: string): U => {
      const other = this.#load(otherKind, otherName, [...within, file]);
      for (const used of other.uses) uses.add(used);
      methods.push(...other.methods);
      return other.value as U;
    };
    find.method = (methodKind, typed, ours): string => {
      const known = this.nameMethod(methodKind, typed, ours);
      methods.push({ kind: methodKind, name: known });
      return known;
    };
    const loaded = { value: readEntry(file, (data) => kind.read(data, find)), uses, methods };
    this.#values.set(kind.read, (this.#values.get(kind.read) ?? new Map<CatalogFile, Loaded>()).set(file, loaded));
    return loaded;
  }
}
