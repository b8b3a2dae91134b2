import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { systemCause } from "./system-error.js";

/** Makes a folder and those above it. Node's recursive `mkdir` reports a read-only disk as "no such file or directory". */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!existsSync(path)) throw error;
  }
}

/** A folder under `root` for what can be made again. It keeps itself out of git. */
export function scratchFolder(root: string, ...path: string[]): string {
  const [top, folder] = [join(root, ".wrenchbench"), join(root, ".wrenchbench", ...path)];
  makeFolder(folder);
  if (!existsSync(join(top, ".gitignore"))) writeFileSync(join(top, ".gitignore"), "*\n");
  return folder;
}

/** The same folder, for a cache. Undefined where the disk is read-only or full, and the work must do without. */
export function cacheFolder(root: string, ...path: string[]): string | undefined {
  try {
    return scratchFolder(root, ...path);
  } catch (error) {
    if (systemCause(error)) return undefined;
    throw error;
  }
}
