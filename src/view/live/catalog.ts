import { facts, urls } from "wrenchbench:site";
import { Catalog, type CatalogFile } from "../../data/catalog/catalog.js";
import { type Published, publishedKind } from "../../data/catalog/published.js";
import type { FileKind } from "../../sim/probe/file-kind.js";
import { keptAt } from "./kept.js";
import { ownMethods } from "./methods.js";

/** The site's catalog, and the files that the reader has dropped on any of its pages. */
export const catalog: Catalog = new Catalog(facts.files, undefined, ownMethods);

const isSameFile = (a: Pick<CatalogFile, "folder" | "name">, b: CatalogFile): boolean =>
  a.folder === b.folder && a.name === b.name;
const openKept = (): ReturnType<typeof keptAt<CatalogFile[]>> => keptAt(`${urls.root} files`, []);
let own: CatalogFile[] = [];

/** Resolves once the files that the reader dropped before a reload are back in the catalog. */
export const restored: Promise<void> = openKept().then(({ value }) => {
  own = [...value.filter((file) => !own.some((newer) => isSameFile(newer, file))), ...own];
  for (const file of own) catalog.add(file);
});

let saving = restored;

/** Applies a change to what is stored now, since another tab may have added files of its own. */
function changeOwn(change: (files: CatalogFile[]) => CatalogFile[]): void {
  own = change(own);
  saving = saving.then(openKept).then((slot) => slot.set(change(slot.value)));
}

/** Resolves once every file that has been added is stored, so that another page will find it. */
export function filesStored(): Promise<void> {
  return saving;
}

/** The catalog with more files, which the site does not keep. */
export function catalogWith(files?: readonly Omit<CatalogFile, "path">[]): Catalog {
  return files ? new Catalog([...catalog.files(), ...files.map((file) => ({ path: file.name, ...file }))]) : catalog;
}

/** A table of published figures, by its name in a `published.yaml`. */
export function published(name: string): Published {
  return catalog.read(publishedKind, name);
}

/** The names of the reader's own files of one kind. */
export function ownFiles({ folder }: FileKind<unknown>): string[] {
  return own.filter((file) => file.folder === folder).map(({ name }) => name);
}

/** Takes a reader's file into the catalog under its own name, and keeps it. A faulty one is refused and changes nothing. */
export function addFile<T>(kind: FileKind<T>, name: string, text: string): T {
  const added = { folder: kind.folder, name, path: name, text };
  new Catalog([...catalog.files(), added], undefined, ownMethods).read(kind, name);
  catalog.add(added);
  changeOwn((files) => [...files.filter((file) => !isSameFile(added, file)), added]);
  return catalog.read(kind, name);
}

/** Stops keeping one of the reader's files. Whatever uses it now can go on doing so until the page is left. */
export function forgetFile({ folder }: FileKind<unknown>, name: string): void {
  changeOwn((files) => files.filter((file) => !isSameFile({ folder, name }, file)));
}

/** The names to offer for a kind of file: the site's, then the reader's. */
export function offeredFiles(kind: FileKind<unknown>): string[] {
  const shipped = catalog.names(kind).filter((name) => facts.files.some((file) => file.name === name));
  return [...new Set([...shipped, ...ownFiles(kind)])];
}
