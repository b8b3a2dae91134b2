/** Keeps the sweep at a base revision from reading the working tree, which would compare a file with itself. */
import { existsSync, lstatSync, readlinkSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { CatalogFile } from "../../catalog/catalog.js";
import type { Plan } from "../../sweep/plan.js";
import type { Setting, Settings, SweepSpec } from "../../sweep/spec.js";
import { git } from "../disk/git.js";

export interface Place {
  /** The repository's folder. */
  readonly top: string;
  /** The workspace's folder. */
  readonly root: string;
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** An absolute path as it is spelt inside the repository, whatever links led there. Undefined if it lies outside. */
export function inRepository({ top }: Pick<Place, "top">, path: string): string | undefined {
  const above = dirname(path) === path ? undefined : inRepository({ top }, dirname(path));
  // From the repository's folder down, a link is one of its files, and may differ between revisions.
  if (above !== undefined) return join(above, relative(dirname(path), path));
  const real = existsSync(path) ? realpathSync(path) : path;
  return isInside(top, real) ? real : undefined;
}

/** The input files that were given by a path, and not by a name in the catalog. */
export function givenPaths(files: readonly CatalogFile[]): string[] {
  return files.filter(({ name, path }) => name === path).map(({ path }) => path);
}

/** A path that means the same file from a copy of the repository: relative if it is the repository's, or else absolute. */
function portablePath(place: Place, typed: string): string {
  const whole = resolve(place.root, typed);
  const own = inRepository(place, whole);
  if (own === undefined) return whole;
  const way = relative(place.root, own);
  return join(typed) === way ? typed : `./${way.replaceAll(sep, "/")}`;
}

/** The plan's sweep with such paths. Both sides run it, so that their rows still match. */
export function portableSweep(place: Place, { spec, files, probe }: Plan): SweepSpec {
  const paths = new Map(givenPaths(files).map((typed) => [typed, portablePath(place, typed)]));
  const moved = (text: unknown): string => paths.get(String(text).trim()) ?? String(text);
  const one = (setting: Setting): Setting =>
    Array.isArray(setting) ? setting.map(moved) : String(setting).split(",").map(moved).join();
  const all = (settings: Settings): Settings =>
    Object.fromEntries(
      Object.entries(settings).map(([name, given]) => [name, probe.params[name].type === "file" ? one(given) : given]),
    );
  const cases = spec.cases?.map((each) => ({ ...each, settings: all(each.settings) }));
  return { ...spec, grid: all(spec.grid), ...(cases && { cases }) };
}

/** Points each of the commit's symbolic links, in its copy `tree`, at the copy's file and not the working tree's. */
export function repointLinks(place: Place, commit: string, tree: string): void {
  const entries = git(place.top, "ls-tree", "-rz", commit)?.split("\0") ?? [];
  for (const entry of entries.filter((line) => line.startsWith("120000 "))) {
    const name = entry.slice(entry.indexOf("\t") + 1);
    const link = join(tree, name);
    if (!lstatSync(link).isSymbolicLink()) continue;
    const target = resolve(place.top, dirname(name), readlinkSync(link));
    const own = inRepository(place, target);
    rmSync(link);
    symlinkSync(own === undefined ? target : join(tree, relative(place.top, own)), link);
  }
}
