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

/**
 * The finished chunks of one sweep. The folder is named for the sweep's key, which covers its code and its inputs.
 * Each file ends with a checksum, so a chunk that is cut, changed or in the wrong place counts as missing.
 */
export class Checkpoints {
  readonly #folder: string;
  readonly #rows: number;

  constructor(folder: string, rows: number) {
    this.#folder = folder;
    this.#rows = rows;
  }

  #path(index: number): string {
    return join(this.#folder, `${index}.arrows`);
  }

  #indices(): number[] {
    return Array.from({ length: Math.ceil(this.#rows / chunkRows(this.#rows)) }, (_, index) => index);
  }

  #checksum(index: number, bytes: Uint8Array): Uint8Array {
    const place = Buffer.from(`${basename(this.#folder)}/${index}\n`);
    return sha256Hasher().update(place).update(bytes).digest();
  }

  #read(index: number): Uint8Array | undefined {
    try {
      const file = readFileSync(this.#path(index));
      const bytes = file.subarray(0, -CHECKSUM_BYTES);
      return file.subarray(-CHECKSUM_BYTES).equals(this.#checksum(index, bytes)) ? bytes : undefined;
    } catch {
      return undefined;
    }
  }

  /** The checksum makes a draft needless: a chunk that a kill or a full disk cuts short is never taken for whole. */
  #write(index: number, bytes: Uint8Array): void {
    try {
      makeFolder(this.#folder);
      writeFileSync(this.#path(index), Buffer.concat([bytes, this.#checksum(index, bytes)]));
    } catch (error) {
      throw writeFailure(this.#path(index), error);
    }
  }

  rowsKept(): number {
    const size = chunkRows(this.#rows);
    const kept = this.#indices().filter((index) => this.#read(index));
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
        const kept = this.#read(task.index);
        if (kept) return kept;
        const bytes = await executor.run(task);
        this.#write(task.index, bytes);
        return bytes;
      },
    };
  }

  *batches(): Generator<RecordBatch> {
    for (const index of this.#indices()) {
      const bytes = this.#read(index);
      if (bytes) yield* tableFromIPC(bytes).batches;
      else throw new InputError(`${relative("", this.#path(index))} changed during the sweep; run the command again`);
    }
  }

  async discard(): Promise<void> {
    await rm(this.#folder, { recursive: true, force: true });
  }
}
