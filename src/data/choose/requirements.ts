/** Finds the rows of a run that meet a requirement written in SQL. */
import type { Table } from "apache-arrow";
import { InputError, messageOf } from "../../sim/probe/input-error.js";
import { unknownName } from "../../sim/probe/names.js";
import type { Columns } from "../../sim/probe/probe.js";
import type { Side } from "../compare/side.js";
import type { Answer } from "../sql/database.js";
import { mentioned, quoteName } from "../sql/sql.js";
import { tableOfColumns } from "../run/table.js";

export interface Requirement {
  /** As it is shown. */
  readonly text: string;
  /** The columns whose values are shown where it is not met. */
  readonly columns: readonly string[];
  /** 1 for each row that meets it. */
  readonly met: Uint8Array;
}

/** Runs a query that names this table. */
export type Ask = (sql: string, name: string, table: Table) => Promise<Answer>;

const TABLE = "rows to choose from";
const INDEX = "row index";
const QUOTED = /('[^']*'|"[^"]*")/;

/** Puts quotes round names such as `ship.mass`, which SQL would take for a table's column. */
function withQuotedNames(condition: string, columns: readonly string[]): string {
  const awkward = columns.filter((name) => /\W/.test(name)).sort((a, b) => b.length - a.length);
  if (awkward.length === 0) return condition;
  const pattern = new RegExp(awkward.map((name) => name.replace(/\W/g, "\\$&")).join("|"), "gi");
  const parts = condition.split(QUOTED);
  return parts.map((part, i) => (i % 2 === 1 ? part : part.replace(pattern, quoteName))).join("");
}

/** DuckDB's complaint on one line. It quotes our whole query, and knows only the columns that were loaded. */
function causeOf(error: unknown, condition: string, side: Side): string {
  const [first] = messageOf(error).split("\n");
  const [, column] = /Referenced (?:column|table) "?(.+?)"? (?:was )?not found/.exec(first) ?? [];
  if (column !== undefined) {
    const isText = condition.includes(quoteName(column));
    return unknownName("column", column, Object.keys(side.columns)) + (isText ? " (text goes in 'single quotes')" : "");
  }
  // DuckDB takes a stray operator, as in `a <<`, for a call to a function of that name.
  if (!/Parser Error|Function with name [^\w\s]/.test(first)) return first.replace(/^[\w ]+ Error: /, "");
  const hint = /(?<!")\bcase\s*[=<!]/i.test(condition) ? '; the column "case" needs its double quotes' : "";
  return `not a SQL condition such as worstError < 2${hint}`;
}

/** A row whose condition comes out as NULL, as a comparison with "never" does, does not meet it. */
export async function sqlRequirement(side: Side, text: string, ask: Ask): Promise<Requirement> {
  const columns = mentioned(text, Object.keys(side.columns));
  const loaded: Columns = {
    [INDEX]: { label: INDEX },
    ...Object.fromEntries(columns.map((c) => [c, side.columns[c]])),
  };
  const table = tableOfColumns(loaded, (name) =>
    name === INDEX ? Array.from({ length: side.length }, (_, i) => i) : side.cells(name),
  );
  const condition = `(${withQuotedNames(text, columns)}\n)`;
  const refusal = (cause: string): InputError => new InputError(`requirement ${JSON.stringify(text)}: ${cause}`);
  const valueOf = async (sql: string): Promise<string> => {
    const { names, rows } = await ask(sql, TABLE, table).catch((error: unknown) => {
      throw refusal(causeOf(error, text, side));
    });
    return String(rows[0]?.[names[0]] ?? "");
  };
  const from = `FROM ${quoteName(TABLE)}`;
  if ((await valueOf(`SELECT typeof(${condition}) ${from} LIMIT 1`)) !== "BOOLEAN") {
    throw refusal("expected a condition that is true or false, such as worstError < 2");
  }
  // One text of row numbers crosses from the database far quicker than a million rows do.
  const list = await valueOf(`SELECT string_agg(${quoteName(INDEX)}::INTEGER, ',') ${from} WHERE ${condition}`);
  const met = new Uint8Array(side.length);
  if (list !== "") for (const index of list.split(",")) met[Number(index)] = 1;
  return { text, columns, met };
}
