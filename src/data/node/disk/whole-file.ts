/** Writes files that appear whole or not at all, even if the disk fills or the process is killed. */
import { link, mkdtemp, open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { makeFolder } from "./scratch.js";
import { writeFailure } from "./system-error.js";

export interface WholeFileOptions {
  /** The error to throw if the file exists. Without it, the file is replaced. */
  readonly ifTaken?: Error;
}

/** A draft's folder is named for the process that writes it, so that a later one can tell that it was abandoned. */
const DRAFT = /^\.wrenchbench-(.*)-(\d+)-\w{6}$/;
/** We cannot ask another machine whether its process is alive, so its draft goes once it is this old. */
const ABANDONED_MS = 24 * 3600 * 1000;
const HOST = hostname().replace(/\W/g, "");

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

const cleared = new Set<string>();

/** Removes the drafts that killed processes left in `folder`, the first time that this process writes there. */
async function clearDrafts(folder: string): Promise<void> {
  if (cleared.has(folder)) return;
  cleared.add(folder);
  const clear = async (name: string): Promise<void> => {
    const [path, [, host, pid]] = [join(folder, name), DRAFT.exec(name) ?? []];
    const isLeft = host === HOST ? !isRunning(Number(pid)) : Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS;
    if (isLeft) await rm(path, { recursive: true });
  };
  // A draft may be another user's, or be gone by now.
  await Promise.allSettled((await readdir(folder)).filter((name) => DRAFT.test(name)).map(clear));
}

/** Gives a draft its name, and fails with EEXIST if another process took the name meanwhile. */
async function renameIfFree(draft: string, path: string): Promise<void> {
  try {
    await link(draft, path);
  } catch {
    // Some file systems, such as exFAT, have no hard links. An empty file then holds the name for the rename.
    await (await open(path, "wx")).close();
    await rename(draft, path);
  }
}

/**
 * Has `fill` write a draft, and then moves that to `path`. The draft is in a folder of its own beside `path`, which is
 * removed afterwards with anything else that `fill` put there.
 */
export async function makeWholeFile(
  path: string,
  fill: (draft: string) => Promise<unknown>,
  { ifTaken }: WholeFileOptions = {},
): Promise<void> {
  let drafts: string | undefined;
  try {
    makeFolder(dirname(path));
    await clearDrafts(dirname(path));
    drafts = await mkdtemp(join(dirname(path), `.wrenchbench-${HOST}-${process.pid}-`));
    const draft = join(drafts, "draft");
    await fill(draft);
    await (ifTaken ? renameIfFree(draft, path) : rename(draft, path));
  } catch (error) {
    if (ifTaken && codeOf(error) === "EEXIST" && (error as NodeJS.ErrnoException).path === path) throw ifTaken;
    throw writeFailure(path, error);
  } finally {
    if (drafts) await rm(drafts, { recursive: true, force: true });
  }
}

/** Writes `data`, which may come in parts, and has it reach the disk before the file gets its name. */
export function writeWholeFile(
  path: string,
  data: string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  options?: WholeFileOptions,
): Promise<void> {
  return makeWholeFile(path, (draft) => writeFile(draft, data, { flush: true }), options);
}
