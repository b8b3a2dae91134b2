import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { InputError } from "../../../sim/probe/input-error.js";
import { catalogText, MAX_BYTES, plainText } from "../../formats/formats.js";
import { systemCause } from "./system-error.js";

/** The folder that Wrenchbench is installed or checked out in. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL("../../../..", import.meta.url)).replace(/[\\/]$/, "");

/** Reads a file that the user named. One past `mostBytes` is refused before it is read. */
export function readBytes(path: string, mostBytes: number): Uint8Array {
  try {
    if (statSync(path).size > mostBytes) throw new InputError(`${path}: too large; the limit is ${mostBytes / 1e6} MB`);
    return readFileSync(path);
  } catch (error) {
    const cause = systemCause(error);
    throw cause ? new InputError(`${path}: ${cause}`) : error;
  }
}

export function readText(path: string, mostBytes: number): string {
  return plainText(path, readBytes(path, mostBytes));
}

/** A file as a catalog holds it. Of a flight log, that is only its vehicle. */
export function readCatalogText(path: string): string {
  return catalogText(path, readBytes(path, MAX_BYTES));
}

export function packageVersion(folder: string): string {
  return (JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) as { version: string }).version;
}

/** Where one of our dependencies is installed. Not every package lets its package.json be resolved. */
export function packageFolder(name: string): string {
  const folders = createRequire(import.meta.url)
    .resolve.paths(name)
    ?.map((modules) => join(modules, name));
  const found = folders?.find((folder) => existsSync(join(folder, "package.json")));
  if (found === undefined) throw new InputError(`${name} is not installed; run npm install`);
  return found;
}

/** The absolute paths under `folder` that match a glob, in any letter case, sorted. */
export function findFiles(folder: string, pattern: string): string[] {
  // The folder is joined on afterwards, so that no character in its own path is read as part of the glob.
  return globSync(pattern, { cwd: folder, caseSensitiveMatch: false, expandDirectories: false })
    .map((path) => resolve(folder, path))
    .sort();
}
