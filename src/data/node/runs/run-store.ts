import { existsSync, readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { AsyncByteQueue, type RecordBatch, RecordBatchFileWriter } from "apache-arrow";
import { cached } from "../../../../bin/cache.js";
import { InputError, isInputError } from "../../../sim/probe/input-error.js";
import { matchName } from "../../../sim/probe/names.js";
import type { Columns } from "../../../sim/probe/probe.js";
import { probeId } from "../../run/probe-id.js";
import { type Provenance, type Run, runColumns } from "../../run/run.js";
import { decodeRun, stamper } from "../../run/run-file.js";
import { runFileName, runNameOf } from "../../run/run-name.js";
import { readBytes } from "../disk/files.js";
import { cacheFolder } from "../disk/scratch.js";
import { writeWholeFile } from "../disk/whole-file.js";

/** Node reads no larger file whole. */
export const MAX_RUN_BYTES = 2_000_000_000;

export interface NamedRun extends Run {
  readonly name: string;
}

/** What a list of runs needs to know of one. */
export interface RunSummary extends Pick<Provenance, "rows" | "revision" | "created" | "digest"> {
  readonly name: string;
  /** The probe's id, which names any of the user's methods that it ran. */
  readonly probe: string;
  readonly codeHash: string;
  readonly failed: number;
  readonly columns: Columns;
}

/** Change it with `RunSummary`, so that summaries in the old form are made again. */
const SUMMARY_KEY = "run summary 1";

/** Is told of each saved run that cannot be read. The other runs are still given. */
export type OnUnreadable = (error: InputError, name: string) => void;

function readRun(name: string, path: string): NamedRun {
  return { name, ...decodeRun(path, readBytes(path, MAX_RUN_BYTES)) };
}

function summaryOf({ name, provenance, table }: NamedRun): RunSummary {
  const { probe, code, rows, revision, created, digest } = provenance;
  const failed = rows - (table.getChild("error")?.nullCount ?? 0);
  const columns = runColumns(provenance);
  return { name, probe: probeId(probe), codeHash: code.hash, rows, failed, revision, created, digest, columns };
}

/** Arrow's own streams take batches without waiting for the disk, and would hold a long run whole. */
class Tray extends AsyncByteQueue {
  readonly parts: Uint8Array[] = [];

  override write(bytes: Uint8Array): void {
    this.parts.push(bytes);
  }
}

function* runBytes(provenance: Provenance, batches: Iterable<RecordBatch>): Generator<Uint8Array> {
  const [tray, stamp] = [new Tray(), stamper(provenance)];
  const writer = new RecordBatchFileWriter().reset(tray);
  for (const batch of batches) {
    writer.write(stamp(batch));
    // One write for each batch, and not one for each of its buffers.
    yield Buffer.concat(tray.parts.splice(0));
  }
  writer.finish();
  yield* tray.parts;
}

/** The folder `runs/`: one file a run, which appears whole or not at all. */
export class RunStore {
  readonly folder: string;
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
    this.folder = join(root, "runs");
  }

  #files(): Map<string, string> {
    const entries = existsSync(this.folder) ? readdirSync(this.folder).sort() : [];
    const named = entries.map((entry): [string | undefined, string] => [runNameOf(entry), join(this.folder, entry)]);
    return new Map(named.filter((pair): pair is [string, string] => pair[0] !== undefined));
  }

  names(): string[] {
    return [...this.#files().keys()];
  }

  /** Opens a stored run by its name, or any run by the path of its file. */
  open(typed: string): NamedRun {
    const files = this.#files();
    const isPath = !files.has(typed) && /\.arrow$/i.test(typed);
    const name = isPath ? (runNameOf(basename(typed)) ?? basename(typed)) : matchName("run", typed, [...files.keys()]);
    return readRun(name, isPath ? typed : relative("", files.get(name) as string));
  }

  async #each<T>(read: (name: string, path: string) => T | Promise<T>, onUnreadable: OnUnreadable): Promise<T[]> {
    const results: T[] = [];
    for (const [name, path] of this.#files()) {
      try {
        results.push(await read(name, path));
      } catch (error) {
        if (!isInputError(error)) throw error;
        onUnreadable(error, name);
      }
    }
    return results;
  }

  /** Opens every saved run, or those that are `wanted`. */
  async openAll(onUnreadable: OnUnreadable, wanted: (name: string) => boolean = () => true): Promise<NamedRun[]> {
    const open = (name: string, path: string): NamedRun[] => (wanted(name) ? [readRun(name, relative("", path))] : []);
    return (await this.#each(open, onUnreadable)).flat();
  }

  /** A summary of every saved run. A run is opened and checked only if its file has changed since it last was. */
  summaries(onUnreadable: OnUnreadable): Promise<RunSummary[]> {
    const cache = existsSync(this.folder) ? cacheFolder(this.#root, "summaries") : undefined;
    const summary = (name: string, path: string): Promise<RunSummary> =>
      cached(cache && join(cache, `${basename(path)}.json`), `${SUMMARY_KEY} ${path}`, async () => ({
        value: summaryOf(readRun(name, relative("", path))),
        inputs: [path],
      }));
    return this.#each(summary, onUnreadable);
  }

  /** Refuses a name that is taken. SQL and some disks ignore letter case, so that does not make a name new. */
  claim(name: string, replace: boolean): string {
    const path = join(this.folder, runFileName(name));
    const taken = this.names().find((other) => other.toLowerCase() === name.toLowerCase());
    if (taken === undefined || (replace && taken === name)) return path;
    throw nameTaken(taken);
  }

  /** Writes a batch at a time, so that a long run is never in memory whole. */
  async save(name: string, provenance: Provenance, batches: Iterable<RecordBatch>, replace: boolean): Promise<string> {
    const path = this.claim(name, replace);
    await writeWholeFile(path, runBytes(provenance, batches), { ifTaken: replace ? undefined : nameTaken(name) });
    return path;
  }
}

function nameTaken(name: string): InputError {
  return new InputError(
    `a run named ${JSON.stringify(name)} exists; choose another name, or give that one with --force`,
  );
}
