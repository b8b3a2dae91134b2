/** Objectives and requirements written in SQL, worked out for every row of a run. */
import type { Table } from "apache-arrow";
import { InputError, messageOf } from "../../sim/probe/input-error.js";
import { findName, unknownName } from "../../sim/probe/names.js";
import type { Cell, Columns } from "../../sim/probe/probe.js";
import type { Side } from "../compare/side.js";
import { tableOfColumns } from "../run/table.js";
import type { Answer } from "../sql/database.js";
import { quoteName } from "../sql/sql.js";
import { withColumns, withDesignColumns } from "./design-columns.js";
import { readingOf, withQuotedNames } from "./sql-text.js";

/** Runs a query that names this table. */
export type Ask = (sql: string, name: string, table: Table) => Promise<Answer>;

const ROLES = {
  objective: {
    type: /INT|DOUBLE|FLOAT|DECIMAL|BOOLEAN/,
    form: "a column, or a SQL expression such as least(forward, aft)",
    gives: "an expression that gives a number",
  },
  requirement: {
    type: /^BOOLEAN$/,
    form: "a SQL condition such as worstError < 2",
    gives: "a condition that is true or false, such as worstError < 2",
  },
} as const;

/** An expression that has been checked against a run's columns. */
export interface Expression {
  /** As it was typed. */
  readonly text: string;
  readonly role: keyof typeof ROLES;
  /** The columns that it reads. */
  readonly columns: readonly string[];
  readonly sql: string;
}

const TABLE = "rows to choose from";
const INDEX = "row index";

/** DuckDB's complaint on one line. It quotes our whole query, and knows only the columns that were loaded. */
function causeOf(error: unknown, { text, role }: Expression, known: readonly string[]): string {
  const [first] = messageOf(error).split("\n");
  const [, column] = /Referenced (?:column|table) "?(.+?)"? (?:was )?not found/.exec(first) ?? [];
  if (column !== undefined) {
    const isText = text.includes(quoteName(column));
    return unknownName("column", column, known) + (isText ? " (text goes in 'single quotes')" : "");
  }
  if (/aggregate|window function/i.test(first)) {
    return "it is worked out a row at a time, so it cannot hold an aggregate; least and greatest compare columns";
  }
  if (/volatile|subquer/i.test(first)) return "it may depend only on its own row";
  // DuckDB takes a stray operator, as in `a <<`, for a call to a function of that name.
  if (!/Parser Error|Function with name [^\w\s]/.test(first)) return first.replace(/^[\w ]+ Error: /, "");
  const hint = /(?<!")\bcase\s*[=<!]/i.test(text) ? '; the column "case" needs its double quotes' : "";
  return `not ${ROLES[role].form}${hint}`;
}

function refusal({ role, text }: Expression, cause: string): InputError {
  return new InputError(`${role} ${JSON.stringify(text)}: ${cause}`);
}

function tableOf({ columns, cells, length }: Omit<Side, "name" | "params">, names: readonly string[]): Table {
  const loaded: Columns = { [INDEX]: { label: INDEX }, ...Object.fromEntries(names.map((n) => [n, columns[n]])) };
  return tableOfColumns(loaded, (name) => (name === INDEX ? Array.from({ length }, (_, i) => i) : cells(name)));
}

/**
 * Checks an expression. An objective is NULL wherever a column that it reads is, unless it deals with NULL itself. So
 * is a requirement, for a column inside `least` or `greatest`, which would otherwise pass over it.
 */
export async function compile(columns: Columns, text: string, role: Expression["role"], ask: Ask): Promise<Expression> {
  const known = Object.keys(columns);
  const quoted = withQuotedNames(text, known);
  const { read, handled, skipped } = readingOf(quoted, known);
  const needed = [...(role === "objective" ? read : skipped)].filter((name) => !handled.has(name));
  // TRY gives NULL for a row in which an objective has no value, such as the root of a negative number.
  const body = `${role === "objective" ? "TRY" : ""}(${quoted}\n)`;
  const present = needed.map((name) => `${quoteName(name)} IS NOT NULL`).join(" AND ");
  const expression = { text, role, columns: [...read], sql: present ? `CASE WHEN ${present} THEN ${body} END` : body };
  const blankRow = tableOf({ columns, length: 1, cells: () => [null] }, expression.columns);
  const check = `SELECT typeof(${body}) AS type FROM ${quoteName(TABLE)} WHERE ${body} IS NULL OR true`;
  const { rows } = await ask(check, TABLE, blankRow).catch((error: unknown) => {
    throw refusal(expression, causeOf(error, expression, known));
  });
  const type = String(rows[0]?.type);
  if (!ROLES[role].type.test(type) || /[[\]]|STRUCT|MAP|INTERVAL/.test(type)) {
    throw refusal(expression, `expected ${ROLES[role].gives}`);
  }
  return expression;
}

/** Each expression's value in every row: 1 or 0 for true or false, and null for what is NULL or not finite. */
export async function valuesOf(side: Side, expressions: readonly Expression[], ask: Ask): Promise<Cell[][]> {
  if (expressions.length === 0) return [];
  const table = tableOf(side, [...new Set(expressions.flatMap(({ columns }) => columns))]);
  // One text of numbers crosses from the database far quicker than a million rows do.
  const lists = expressions.map(
    ({ sql }, j) =>
      `string_agg(coalesce((${sql})::DOUBLE::VARCHAR, 'nan'), ',' ORDER BY ${quoteName(INDEX)}) AS "list ${j}"`,
  );
  const { rows } = await ask(`SELECT ${lists.join(", ")} FROM ${quoteName(TABLE)}`, TABLE, table).catch(
    async (error: unknown) => {
      if (expressions.length > 1) for (const one of expressions) await valuesOf(side, [one], ask);
      throw refusal(expressions[0], causeOf(error, expressions[0], Object.keys(side.columns)));
    },
  );
  const cellOf = (text: string): Cell => (Number.isFinite(Number(text)) ? Number(text) + 0 : null);
  return expressions.map((_, j) => (side.length === 0 ? [] : String(rows[0][`list ${j}`]).split(",").map(cellOf)));
}

/** The column that an objective names, or undefined if it is an expression. `-speed` is an expression. */
export function columnNamed(typed: string, columns: Columns): string | undefined {
  return /^\s*-/.test(typed) && !Object.hasOwn(columns, typed) ? undefined : findName(typed, Object.keys(columns));
}

/** Checks those of `objectives` that are expressions. A lone word is left to be refused as a column's name. */
export function compileObjectives(columns: Columns, objectives: readonly string[], ask: Ask): Promise<Expression[]> {
  const texts = objectives.filter((typed) => !/^\w*$/.test(typed) && columnNamed(typed, columns) === undefined);
  return Promise.all(texts.map((text) => compile(columns, text, "objective", ask)));
}

/** The side with one more column for each expression, headed by its text. */
export function withValues(side: Side, expressions: readonly Expression[], values: readonly Cell[][]): Side {
  const columns = Object.fromEntries(expressions.map(({ text }) => [text, { label: text }]));
  return withColumns(side, columns, (name) => values[expressions.findIndex(({ text }) => text === name)]);
}

/**
 * The side with a column for each of `objectives` that is not one already, headed by its text. Each may be a SQL
 * expression, and may use the design's `mass` and `totalThrust`. The database is asked only if there is an expression.
 */
export async function withObjectives(side: Side, objectives: readonly string[], ask: Ask): Promise<Side> {
  const wide = withDesignColumns(side, objectives);
  const expressions = await compileObjectives(wide.columns, objectives, ask);
  return withValues(wide, expressions, await valuesOf(wide, expressions, ask));
}
