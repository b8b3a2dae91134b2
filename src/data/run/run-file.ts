/** A run on disk: one Arrow IPC file, with its provenance in the schema's metadata. */
import { RecordBatch, RecordBatchFileWriter, Schema, type Table, tableFromIPC } from "apache-arrow";
import { InputError, messageOf, newerFormat } from "../../sim/probe/input-error.js";
import { withoutPackageFiles } from "./code.js";
import { hashText } from "./hash.js";
import { digestOf } from "./digest.js";
import { type Provenance, type Run, RUN_FORMAT } from "./run.js";

const PROVENANCE = "wrenchbench";
/** The hash of the provenance's text. It shows damage and careless edits; it is no signature. */
const SEAL = "wrenchbench.seal";
/** Marks a file of traces, beside the provenance of the run that they are of. */
const TRACES = "wrenchbench.traces";
const MAGIC = "ARROW1";

/** A run's file that is not as it was written. */
export class DamagedRunError extends InputError {
  constructor(name: string, cause: string) {
    super(`${name} is damaged: ${cause}`);
  }
}

/** Gives a function that puts the provenance on a batch, for a writer to take. `traces` describes a file of traces. */
export function stamper(provenance: Provenance, traces?: object): (batch: RecordBatch) => RecordBatch {
  const text = JSON.stringify(provenance);
  const metadata = new Map([
    [PROVENANCE, text],
    [SEAL, hashText(text)],
  ]);
  if (traces) metadata.set(TRACES, JSON.stringify(traces));
  let schema: Schema | undefined;
  return (batch) => new RecordBatch((schema ??= new Schema(batch.schema.fields, metadata)), batch.data);
}

export function encodeRun({ provenance, table }: Run): Uint8Array {
  return RecordBatchFileWriter.writeAll(table.batches.map(stamper(provenance))).toUint8Array(true);
}

/** Opens a run's file, and refuses one that is damaged, edited or from a newer format. `name` is for messages. */
export function decodeRun(name: string, bytes: Uint8Array): Run {
  const damaged = (cause: string): InputError => new DamagedRunError(name, cause);
  const textAt = (start: number, end?: number): string => new TextDecoder().decode(bytes.subarray(start, end));
  if (textAt(0, MAGIC.length) !== MAGIC) throw damaged("it is not an Arrow file");
  if (textAt(-MAGIC.length) !== MAGIC) throw damaged("it is cut short");
  const reading = <T>(cause: string, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      if (!/compression/i.test(messageOf(error))) throw damaged(cause);
      throw new InputError(
        `${name} was saved again with compression, which Wrenchbench cannot read; in pyarrow, write it with compression="uncompressed"`,
      );
    }
  };
  const table = reading("its Arrow data cannot be read", (): Table => tableFromIPC(bytes));
  if (table.schema.metadata.has(TRACES)) throw new InputError(`${name} holds a run's traces; give the run itself`);
  const text = table.schema.metadata.get(PROVENANCE);
  if (text === undefined) throw damaged("it has no provenance, so it is not a run as Wrenchbench wrote it");
  const provenance = reading("its provenance cannot be read", () => ({ ...JSON.parse(text) }) as Provenance);
  if (provenance.format > RUN_FORMAT)
    throw new InputError(`${name}: run ${newerFormat(provenance.format, RUN_FORMAT)}`);
  if (table.schema.metadata.get(SEAL) !== hashText(text)) throw damaged("its provenance was changed after it was made");
  if (
    table.numRows !== provenance.rows ||
    reading("its rows cannot be read", () => digestOf(table)) !== provenance.digest
  ) {
    throw damaged("its rows do not match its digest");
  }
  return { provenance: { ...provenance, code: withoutPackageFiles(provenance.code) }, table };
}
