/**
 * Keeps what was made from some files for as long as those files are untouched.
 * It is plain JavaScript because the command needs it before any TypeScript has been compiled.
 */
import { accessSync, constants, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Some file systems keep times no finer than this, so a second edit within it could leave a file's stamp as it was. */
const TIME_STEP_MS = 2000;

/**
 * @template T
 * @typedef {object} Made
 * @property {T} value It must survive JSON.
 * @property {string[]} inputs The files that it was made from.
 * @property {string[]} [outputs] Files that were written with it, and that it is no use without.
 */

/** @param {string} path @returns {import("node:fs").Stats | undefined} */
function statOf(path) {
  return statSync(path, { throwIfNoEntry: false });
}

/** No program can set a file's change time, so even a copy that keeps its dates has a new stamp. So has a link
 * that now leads to another file.
 * @param {string} path @returns {string} */
function stampOf(path) {
  const stat = statOf(path);
  return stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : "missing";
}

/** @param {string} file @param {string} key @returns {{ value: unknown } | undefined} */
function recall(file, key) {
  try {
    const entry = JSON.parse(readFileSync(file, "utf8"));
    const isFresh = entry.key === key && Object.entries(entry.stamps).every(([path, stamp]) => stampOf(path) === stamp);
    return isFresh ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} file @param {object} entry @returns {void} */
function keep(file, entry) {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, JSON.stringify(entry));
    renameSync(draft, file);
  } catch {
    // On a full or read-only disk the value is made again next time.
    if (statOf(draft)) rmSync(draft);
  }
}

/**
 * The value kept in `file`, if it was made for this `key` from files that have not changed. Otherwise a new one.
 * Several processes may call this at once: each finds a whole entry or none. With no `file`, nothing is kept.
 * @template T
 * @param {string | undefined} file
 * @param {string} key
 * @param {() => Promise<Made<T>>} make
 * @returns {Promise<T>}
 */
export async function cached(file, key, make) {
  const entry = file && recall(file, key);
  if (entry) return /** @type {T} */ (entry.value);
  const settled = Date.now() - TIME_STEP_MS;
  const { value, inputs, outputs = [] } = await make();
  const stamps = Object.fromEntries([...inputs, ...outputs].map((path) => [path, stampOf(path)]));
  if (file && inputs.every((path) => (statOf(path)?.ctimeMs ?? 0) < settled)) keep(file, { key, stamps, value });
  return value;
}

/**
 * The files that a bundle depends on: those that went into it, the package.json of each package among them, and the
 * folders of the rest, since a new file there can change what an import means.
 * @param {string[]} paths Absolute.
 * @returns {string[]}
 */
export function bundleInputs(paths) {
  const beside = paths.map((path) => {
    const [folder] = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path) ?? [];
    return folder ? join(folder, "package.json") : dirname(path);
  });
  return [...new Set([...paths, ...beside])];
}

/**
 * Where this copy of Wrenchbench keeps its compiled code: in its own folder or, if that is read-only, in the user's
 * cache. Undefined if neither can be written.
 * @returns {string | undefined}
 */
export function packageCache() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const userCache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const folders = [join(root, ".wrenchbench/compiled"), join(userCache, "wrenchbench", root.replace(/\W+/g, "-"))];
  return folders.find((folder) => {
    try {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
      return true;
    } catch {
      return false;
    }
  });
}
