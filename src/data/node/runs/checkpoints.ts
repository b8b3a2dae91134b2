import { readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { type RecordBatch, tableFromIPC } from "apache-arrow";
import { InputError } from "../../../sim/probe/input-error.js";
import { sha256Hasher } from "../../run/hash.js";
import { chunkRows, type Executor } from "../../sweep/sweep.js";
import { makeFolder } from "../disk/scratch.js";
import { writeFailure } from "../disk/system-error.js";

const CHECKSUM_BYTES = 32;

type Name = string | number;

/** Files of finished work. Each ends with a checksum, so one that is cut, changed or in the wrong place counts as missing. */
export class CheckedFiles {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  #path(name: Name): string {
    return join(this.#folder, `${name}.arrows`);
  }

  #checksum(name: Name, bytes: Uint8Array): Uint8Array {
    const place = Buffer.from(`${basename(this.#folder)}/${name}\n`);
    return sha256Hasher().update(place).update(bytes).digest();
  }

  read(name: Name): Uint8Array | undefined {
    try {
      const file = readFileSync(this.#path(name));
      const bytes = file.subarray(0, -CHECKSUM_BYTES);
      return file.subarray(-CHECKSUM_BYTES).equals(this.#checksum(name, bytes)) ? bytes : undefined;
    } catch {
      return undefined;
    }
  }

  /** Reads a file that this command has already found whole. */
  readAgain(name: Name): Uint8Array {
    const bytes = this.read(name);
    if (bytes) return bytes;
    throw new InputError(`${relative("", this.#path(name))} changed during the sweep; run the command again`);
  }

  /** The checksum makes a draft needless: a chunk that a kill or a full disk cuts short is never taken for whole. */
  write(name: Name, bytes: Uint8Array): void {
    try {
      makeFolder(this.#folder);
      writeFileSync(this.#path(name), Buffer.concat([bytes, this.#checksum(name, bytes)]));
    } catch (error) {
      throw writeFailure(this.#path(name), error);
    }
  }

  async discard(): Promise<void> {
    await rm(this.#folder, { recursive: true, force: true });
  }
}

/** The finished chunks of one sweep. The folder is named for the sweep's key, which covers its code and its inputs. */
export class Checkpoints {
  readonly #files: CheckedFiles;
  readonly #rows: number;

  constructor(folder: string, rows: number) {
    this.#files = new CheckedFiles(folder);
    this.#rows = rows;
  }

  #indices(): number[] {
    return Array.from({ length: Math.ceil(this.#rows / chunkRows(this.#rows)) }, (_, index) => index);
  }

  rowsKept(): number {
    const size = chunkRows(this.#rows);
    const kept = this.#indices().filter((index) => this.#files.read(index));
    return kept.reduce((rows, index) => rows + Math.min(size, this.#rows - index * size), 0);
  }

  /** An executor that does only what is missing, and keeps what it does. */
  around(executor: Executor): Executor {
    return {
      // A queue's width grows as workers join.
      get width(): number {
        return executor.width;
      },
      run: async (task) => {
        const kept = this.#files.read(task.index);
        if (kept) return kept;
        const bytes = await executor.run(task);
        this.#files.write(task.index, bytes);
        return bytes;
      },
    };
  }

  *batches(): Generator<RecordBatch> {
    for (const index of this.#indices()) yield* tableFromIPC(this.#files.readAgain(index)).batches;
  }

  discard(): Promise<void> {
    return this.#files.discard();
  }
}
