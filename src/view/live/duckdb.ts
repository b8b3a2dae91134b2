/** DuckDB in WebAssembly, on a worker of its own. */
import { RecordBatchReader, Table, tableToIPC } from "apache-arrow";
import { urls } from "wrenchbench:site";
import type { Answer, Engine } from "../../data/sql/database.js";
import { quoteName, SETUP } from "../../data/sql/sql.js";
import { messageOf } from "../../sim/probe/input-error.js";
import { fetchBytes } from "./fetch-bytes.js";

/** A page holds an answer's values as objects. */
const MAX_VALUES = 5_000_000;

/**
 * Runs in the worker before DuckDB does. Whatever its settings say, DuckDB asks its makers' host for the extension that
 * a function with a time zone needs, and a query may name any address. Here every such request finds nothing.
 */
const NO_NETWORK = `self.XMLHttpRequest = class {
  status = 404; open() {} send() {} setRequestHeader() {} getResponseHeader() { return null } getAllResponseHeaders() { return "" }
};
self.fetch = ((fetch) => (to, ...rest) =>
  String(to.url ?? to).startsWith("blob:") ? fetch(to, ...rest) : Promise.reject(new Error("no network")))(self.fetch);
self.WebSocket = undefined;
`;

/** A few of DuckDB's errors come as JSON, among them that for a type which it cannot hand to a page. */
function plainError(error: unknown): Error {
  if (/\bicu\b|TIME ZONE/.test(messageOf(error))) {
    return new Error(`A page has no time zones. Cast the value to TIMESTAMP, which gives UTC.\n${messageOf(error)}`);
  }
  const [, type] = /Unsupported Arrow type ([^"]+)/.exec(messageOf(error)) ?? [];
  return new Error(type ? `A page cannot show the type ${type}. Cast the value to VARCHAR.` : messageOf(error));
}

/** The worker would neither report a failed fetch nor try it again, so the page fetches for it. */
async function localUrl(parts: readonly string[], type: string, ...first: string[]): Promise<string> {
  return URL.createObjectURL(new Blob([...first, await fetchBytes(parts, "DuckDB")], { type }));
}

/** Starts DuckDB. It is stopped, whatever it is doing, when `closing` aborts. */
export async function openDuckDb(closing: AbortSignal): Promise<Engine> {
  const [script, wasm] = await Promise.all([
    localUrl(urls.duckdbWorker, "text/javascript", NO_NETWORK),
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
  await connection.query(SETUP);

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
