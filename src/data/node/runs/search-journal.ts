/** The finished generations of one search. The same command replays them, and goes on from where they end. */
import { type RecordBatch, tableFromIPC } from "apache-arrow";
import { hashText } from "../../run/hash.js";
import type { Journal } from "../../search/search.js";
import { CheckedFiles } from "./checkpoints.js";

/** Each chunk follows its length. */
function packed(chunks: readonly Uint8Array[]): Uint8Array {
  return Buffer.concat(chunks.flatMap((bytes) => [new Uint8Array(Float64Array.of(bytes.length).buffer), bytes]));
}

function unpacked(bytes: Uint8Array): Uint8Array[] {
  const [view, chunks] = [new DataView(bytes.buffer, bytes.byteOffset), [] as Uint8Array[]];
  for (let at = 0; at < bytes.length; at += 8 + chunks[chunks.length - 1].length) {
    chunks.push(bytes.subarray(at + 8, at + 8 + view.getFloat64(at, true)));
  }
  return chunks;
}

export class SearchJournal {
  readonly files: CheckedFiles;
  /** Each generation's file is named for its candidates, so it can stand for no others. */
  readonly #names: string[] = [];
  /** How many candidates were found done. */
  replayed = 0;

  constructor(folder: string) {
    this.files = new CheckedFiles(folder);
  }

  readonly keep: Journal = async (candidates, run) => {
    const name = hashText(JSON.stringify(candidates));
    this.#names.push(name);
    const kept = this.files.read(name);
    if (kept) this.replayed += candidates.length;
    if (kept) return unpacked(kept);
    const chunks = await run();
    this.files.write(name, packed(chunks));
    return chunks;
  };

  *batches(): Generator<RecordBatch> {
    for (const name of this.#names)
      for (const bytes of unpacked(this.files.readAgain(name))) yield* tableFromIPC(bytes).batches;
  }
}
