import { type DuckDBConnection, DuckDBDataChunk, DuckDBInstance } from "@duckdb/node-api";
import type { Table, Vector } from "apache-arrow";
import { InputError, messageOf } from "../../../sim/probe/input-error.js";
import type { Answer, Engine } from "../../sql/database.js";
import { quoteName, SETUP } from "../../sql/sql.js";
import { distinctNames } from "../../sql/sql-value.js";
import { cellsOf, typeOf } from "../../run/table.js";
import { cellsOfVector } from "./duckdb-values.js";

const SQL_TYPES = { number: "DOUBLE", text: "VARCHAR", flag: "BOOLEAN" } as const;
/** The most rows that one of DuckDB's chunks holds. */
const VECTOR_SIZE = 2048;
/**
 * DuckDB would still allow its folder of temporary files, so it gets none. A log to a file is refused too, but then ends
 * the process when the database closes, so a macro stands in its way. The lock keeps a query from undoing the settings.
 */
const SEALED = `
  CREATE MACRO enable_logging(storage := NULL, storage_path := NULL) AS TABLE
    SELECT error('logging is disabled by configuration');
  SET temp_directory = ''; SET enable_external_access = false; SET lock_configuration = true`;

/** A page has no time zones. And `INSTALL` would ask DuckDB's own host, so it is sent to a folder that is not there. */
const NATIVE = "SET TimeZone = 'UTC'; SET custom_extension_repository = './no-extensions'";

/** The native library reads no Arrow, so rows go in through its appender. */
async function create(connection: DuckDBConnection, name: string, table: Table): Promise<void> {
  const { fields } = table.schema;
  const columns = fields.map((field) => `${quoteName(field.name)} ${SQL_TYPES[typeOf(field.type)]}`);
  await connection.run(`CREATE OR REPLACE TABLE ${quoteName(name)} (${columns.join(", ")})`);
  if (table.numRows === 0) return;
  const appender = await connection.createAppender(name);
  const types = fields.map((_, j) => appender.columnType(j));
  for (const batch of table.batches) {
    const cells = fields.map((_, j) => cellsOf(batch.getChildAt(j) as Vector));
    for (let start = 0; start < batch.numRows; start += VECTOR_SIZE) {
      const chunk = DuckDBDataChunk.create(types);
      chunk.setColumns(cells.map((column) => column.slice(start, start + VECTOR_SIZE)));
      appender.appendDataChunk(chunk);
    }
  }
  appender.closeSync();
}

function plainError(error: unknown): InputError {
  const message = messageOf(error)
    .replace(/^Failed to extract statements: /, "")
    .replace(/\n+/g, "\n");
  const isSealed = /disabled (by|through) configuration/.test(message);
  return new InputError(isSealed ? `the SQL of a check or a ruling cannot read or write files. ${message}` : message);
}

async function query(connection: DuckDBConnection, sql: string): Promise<Answer> {
  const result = await connection.run(sql).catch((error: unknown) => Promise.reject(plainError(error)));
  const names = distinctNames(result.columnNames());
  const rows = (await result.fetchAllChunks()).flatMap((chunk) => {
    const columns = names.map((_, j) => cellsOfVector(chunk.getColumnVector(j)));
    return Array.from({ length: chunk.rowCount }, (_, i) =>
      Object.fromEntries(names.map((name, j) => [name, columns[j][i]])),
    );
  });
  return { names, rows };
}

/**
 * A database in memory. It has one thread, so that sums add up in one order and give the same bits each time.
 * A `sealed` one can reach no file, which suits SQL that came with a workspace and was not typed by the user.
 */
export async function openDuckDb({ sealed = false }: { sealed?: boolean } = {}): Promise<Engine> {
  const connection = await (await DuckDBInstance.create(":memory:", { threads: "1" })).connect();
  await connection.run(`${SETUP}; ${NATIVE}; ${sealed ? SEALED : ""}`);
  return { create: (name, table) => create(connection, name, table), query: (sql) => query(connection, sql) };
}
