import { type Table, tableToIPC, type Vector } from "apache-arrow";
import { facts, urls } from "wrenchbench:site";
import { type Answer, Database, type Engine, typedSources, type Sources } from "../../data/database.js";
import { listsTables, OFFLINE } from "../../data/sql.js";
import type { Cell } from "../../sim/probe/probe.js";
import { catalog } from "./catalog.js";
import { fetchRun } from "./shipped-run.js";

function cellOf(value: unknown): Cell {
  if (value === null || value === undefined) return null;
  return typeof value === "number" || typeof value === "boolean" ? value : String(value);
}

function answerOf(table: Table): Answer {
  const typed = table.schema.fields.map(({ name }) => name);
  const names = typed.map((name, j) => (typed.indexOf(name) === j ? name : `${name}:${j}`));
  const columns = names.map((_, j) => Array.from(table.getChildAt(j) as Vector, cellOf));
  const rows = Array.from({ length: table.numRows }, (_, i) =>
    Object.fromEntries(names.map((name, j) => [name, columns[j][i]])),
  );
  return { names, rows };
}

async function openDuckDb(): Promise<Engine> {
  const { AsyncDuckDB, VoidLogger } = await import("@duckdb/duckdb-wasm");
  const database = new AsyncDuckDB(new VoidLogger(), new Worker(urls.duckdbWorker));
  await database.instantiate(urls.duckdbWasm);
  await database.open({ query: { castBigIntToDouble: true, castDecimalToDouble: true } });
  const connection = await database.connect();
  await connection.query(OFFLINE);
  return {
    // Given Arrow's file format, DuckDB inserts nothing and says nothing.
    create: (name, table) => connection.insertArrowFromIPCStream(tableToIPC(table, "stream"), { name }),
    query: async (sql) => answerOf((await connection.query(sql)) as unknown as Table),
  };
}

const shipped: Sources = new Map([
  ...typedSources(catalog),
  ...facts.runs.map((run) => [run.name, async (): Promise<Table> => (await fetchRun(run)).table] as const),
]);

/** The name of every table that the site carries. */
export const tableNames: readonly string[] = [...shipped.keys()];

/** Runs that a page has made, by their names in SQL. */
export type Tables = Readonly<Record<string, { readonly table: Table }>>;

const sourceOfTable = new WeakMap<Table, () => Table>();
let database: Promise<Database> | undefined;

/** Runs SQL over the site's tables, with `live` ones in place of any of the same name. DuckDB loads at the first call. */
export async function query(sql: string, live: Tables = {}): Promise<Answer> {
  const sources = new Map(shipped);
  for (const [name, { table }] of Object.entries(live)) {
    // The same source for the same table, so that it is not loaded again.
    if (!sourceOfTable.has(table)) sourceOfTable.set(table, () => table);
    sources.set(name, sourceOfTable.get(table) as () => Table);
  }
  database ??= openDuckDb().then((engine) => new Database(engine));
  return (await database).query(sql, sources, listsTables(sql) ? [...sources.keys()] : []);
}
