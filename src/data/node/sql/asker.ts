import type { Ask } from "../../choose/expression.js";
import { Database } from "../../sql/database.js";

/** Runs objectives and requirements. DuckDB is loaded at the first of them, since a plain column needs none. */
export function asker(): Ask {
  let database: Promise<Database> | undefined;
  return async (sql, name, table) => {
    database ??= import("./duckdb.js").then(async ({ openDuckDb }) => new Database(await openDuckDb()));
    return (await database).query(sql, new Map([[name, () => table]]));
  };
}
