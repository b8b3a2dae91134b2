/** DuckDB in WebAssembly, on a worker of its own. */
import { RecordBatchReader, Table, tableToIPC } from "apache-arrow";
import { urls } from "wrenchbench:site";
import type { Answer, Engine } from "../../data/sql/database.js";
import { OFFLINE, quoteName } from "../../data/sql/sql.js";
import { messageOf } from "../../sim/probe/input-error.js";
import { fetchBytes } from "./fetch-bytes.js";

/** A page holds an answer's values as objects. */
const MAX_VALUES = 5_000_000;

/** A few of DuckDB's errors come as JSON, among them that for a type which it cannot hand to a page. */
function plainError(error: unknown): Error {
  const [, type] = /Unsupported Arrow type ([^"]+)/.exec(messageOf(error)) ?? [];
  return new Error(type ? `A page cannot show the type ${type}. Cast the value to VARCHAR.` : messageOf(error));
}

/** The worker would neither report a failed fetch nor try it again, so the page fetches for it. */
async function localUrl(parts: readonly string[], type: string): Promise<string> {
  return URL.createObjectURL(new Blob([await fetchBytes(parts, "DuckDB")], { type }));
}

/** Starts DuckDB. It is stopped, whatever it is doing, when `closing` aborts. */
export async function openDuckDb(closing: AbortSignal): Promise<Engine> {
  const [script, wasm] = await Promise.all([
    localUrl(urls.duckdbWorker, "text/javascript"),
    localUrl(urls.duckdbWasm, "application/wasm"),
  ]);
  const [{ AsyncDuckDB, VoidLogger }, { answerOf }] = await Promise.all([
    import("@duckdb/duckdb-wasm"),
    import("./arrow-answer.js"),
  ]);
  closing.throwIfAborted();
  const worker = new Worker(script);
  closing.addEventListener("abort", () => worker.terminate());
  const database = new AsyncDuckDB(new VoidLogger(), worker);
  await database.instantiate(wasm);
  for (const url of [script, wasm]) URL.revokeObjectURL(url);
  await database.open({ arrowLosslessConversion: true });
  const connection = await database.connect();
  await connection.query(OFFLINE);

  async function query(sql: string): Promise<Answer> {
    const bytes = await connection
      .useUnsafe((_, id) => database.runQuery(id, sql))
      .catch((error: unknown) => Promise.reject(plainError(error)));
    const table = new Table(RecordBatchReader.from(bytes));
    if (table.numRows * table.numCols <= MAX_VALUES) return answerOf(table);
    throw new Error(
      `The answer has more than ${MAX_VALUES.toLocaleString("en")} values. Add a LIMIT, or run it in a terminal.`,
    );
  }

  const create: Engine["create"] = async (name, table) => {
    await query(`DROP TABLE IF EXISTS ${quoteName(name)}`);
    // Given Arrow's file format, DuckDB inserts nothing and says nothing.
    await connection.insertArrowFromIPCStream(tableToIPC(table, "stream"), { name });
  };
  return { query, create };
}
