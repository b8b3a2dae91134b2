/** Writes tables as Arrow, Parquet or CSV, a batch at a time. A file appears whole or not at all. */
import { appendFileSync, existsSync, rmSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, extname, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { AsyncByteQueue, type RecordBatch, RecordBatchFileWriter, Table } from "apache-arrow";
import { InputError } from "../../../sim/probe/input-error.js";
import type { Row } from "../../../sim/probe/probe.js";
import { csvHeader, csvRows } from "../../text/cell-text.js";
import { allTraceColumns, type Traced } from "../../compare/trace-pairs.js";
import { RUN_ROW } from "../../compare/trace-file.js";
import { stamper } from "../../run/run-file.js";
import { rowsOf, tableOfRows } from "../../run/table.js";
import { cleaningUpIfStopped } from "../disk/if-stopped.js";
import { makeWholeFile } from "../disk/whole-file.js";

const TICKS_A_BATCH = 8192;
const TRACES_FORMAT = 1;

type Batches = Iterable<RecordBatch> | AsyncIterable<RecordBatch>;
type Writer = (path: string, batches: Batches) => Promise<void>;

/** Arrow's own streams would take a long run into memory faster than the disk takes it out. */
class FileSink extends AsyncByteQueue {
  constructor(private readonly path: string) {
    super();
  }

  override write(bytes: Uint8Array): void {
    appendFileSync(this.path, bytes);
  }
}

async function writeArrow(path: string, batches: Batches): Promise<void> {
  const writer = new RecordBatchFileWriter().reset(new FileSink(path));
  for await (const batch of batches) writer.write(batch);
  writer.finish();
}

async function writeCsv(path: string, batches: Batches): Promise<void> {
  for await (const batch of batches) {
    const names = batch.schema.fields.map(({ name }) => name);
    appendFileSync(path, (existsSync(path) ? "" : csvHeader(names)) + csvRows(names, rowsOf(batch)));
  }
}

/** The rows gather in a database beside the draft, so that memory does not have to hold them. */
async function writeParquet(path: string, batches: Batches): Promise<void> {
  const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;
  const engine = await (await import("../sql/duckdb.js")).openDuckDb();
  await engine.query(`ATTACH ${literal(`${path}.db`)} AS spool`);
  let metadata: string[] | undefined;
  for await (const batch of batches) {
    await engine.create("part", new Table(batch));
    await engine.query(
      `${metadata ? "INSERT INTO spool.rows" : "CREATE TABLE spool.rows AS"} FROM part; DROP TABLE part`,
    );
    metadata ??= [...batch.schema.metadata].map(([key, value]) => `${literal(key)}: ${literal(value)}`);
  }
  const extra = metadata?.length ? `, KV_METADATA {${metadata.join(", ")}}` : "";
  await engine.query(`COPY spool.rows TO ${literal(path)} (FORMAT parquet${extra}); DETACH spool`);
}

const WRITERS: Readonly<Record<string, Writer>> = { ".arrow": writeArrow, ".parquet": writeParquet, ".csv": writeCsv };

function taken(path: string): InputError {
  return new InputError(`${path} exists; choose another name, or replace it with --force`);
}

/** Refuses a file that cannot be written, before any work is done for it. */
export function claimFile(path: string, replace: boolean): Writer {
  const writer = WRITERS[extname(path).toLowerCase()];
  if (!writer) throw new InputError(`${path}: expected a name that ends in .arrow, .parquet or .csv`);
  if (existsSync(path) && !statSync(path).isFile()) throw new InputError(`${path} is not a file`);
  if (existsSync(path) && !replace) throw taken(path);
  return writer;
}

/** Gives how many rows it wrote. The format is the one that the name's ending says. */
export async function exportBatches(path: string, batches: Batches, replace: boolean): Promise<number> {
  const write = claimFile(path, replace);
  let rows = 0;
  async function* counting(): AsyncGenerator<RecordBatch> {
    for await (const batch of batches) {
      rows += batch.numRows;
      yield batch;
      // A signal is heard only between turns of the event loop.
      await setImmediate();
    }
  }
  async function fill(draft: string): Promise<void> {
    await cleaningUpIfStopped(write(draft, counting()), () => rmSync(dirname(draft), { recursive: true, force: true }));
    const file = await open(draft, "r+");
    await file.sync().finally(() => file.close());
  }
  await makeWholeFile(resolve(path), fill, { ifTaken: replace ? undefined : taken(path) });
  return rows;
}

/**
 * A row a tick, after the number of its row in the run, with the run's provenance and the columns' labels and units.
 * The traces are made twice: first, to learn their columns.
 */
export async function traceBatches(traced: Traced, rows: readonly number[]): Promise<AsyncIterable<RecordBatch>> {
  const own = await allTraceColumns(traced, rows);
  if (RUN_ROW in own)
    throw new InputError(`the trace has a column named ${RUN_ROW}, which the export needs; rename it`);
  const columns = { [RUN_ROW]: { label: "Row" }, ...own };
  const { provenance } = traced.side;
  const stamp = provenance ? stamper(provenance, { format: TRACES_FORMAT, columns }) : (batch: RecordBatch) => batch;
  return (async function* () {
    const ticks: Row[] = [];
    for (const index of rows) {
      for (const tick of await traced.traceAt(index)) {
        ticks.push({ [RUN_ROW]: index + 1, ...tick });
        if (ticks.length === TICKS_A_BATCH) yield* tableOfRows(ticks.splice(0), columns).batches.map(stamp);
      }
    }
    if (ticks.length > 0) yield* tableOfRows(ticks, columns).batches.map(stamp);
  })();
}
