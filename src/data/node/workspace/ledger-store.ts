/**
 * The folder `ledger/`. Each write is a new file under a name of its own and no file is ever changed,
 * so writers need no lock, a killed one spoils nothing, and branches merge without conflict.
 */
import { randomBytes } from "node:crypto";
import { userInfo } from "node:os";
import { join, relative } from "node:path";
import { isInputError } from "../../../sim/probe/input-error.js";
import { type Ledger, LEDGER_FORMAT, merged, readEntries, type Since } from "../../ledger/entries.js";
import { MAX_CHARACTERS, readStructured } from "../../read/structured.js";
import { findFiles, readText } from "../disk/files.js";
import { changedSince, commitOf, DIRTY, git } from "../disk/git.js";
import { writeWholeFile } from "../disk/whole-file.js";

/** Reads every entry. A file that cannot be read is reported to `warn`, and hides no other. */
export function readLedger(root: string, warn: (message: string) => void): Ledger {
  const paths = findFiles(root, "ledger/*.json");
  return merged(
    paths.flatMap((path) => {
      try {
        return [readStructured(relative(root, path), readText(path, MAX_CHARACTERS), readEntries)];
      } catch (error) {
        if (!isInputError(error)) throw error;
        warn(`left out of the ledger: ${error.message}`);
        return [];
      }
    }),
  );
}

/** Gives the path of the new file. */
export async function appendToLedger(root: string, entries: Partial<Ledger>): Promise<string> {
  const stamp = new Date().toISOString().replace(/[-:.]/g, "");
  const path = join("ledger", `${stamp}-${randomBytes(6).toString("hex")}.json`);
  await writeWholeFile(join(root, path), `${JSON.stringify({ format: LEDGER_FORMAT, ...entries }, null, 2)}\n`);
  return path;
}

export function currentUser(root: string): string {
  return git(root, "config", "user.name") || userInfo().username;
}

export function sinceFinder(root: string): (revision: string) => Since {
  const known = new Map<string, Since>();
  const find = (revision: string): Since => {
    const commit = revision.endsWith(DIRTY) ? undefined : commitOf(root, revision);
    if (commit === undefined) return "unknown";
    return changedSince(root, commit).length > 0 ? "changed" : "same";
  };
  return (revision) => known.get(revision) ?? (known.set(revision, find(revision)).get(revision) as Since);
}
