/** A name as SQL spells it, whatever it holds. */
export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Those of `names` that stand in `text` as whole words. Only their tables need loading before a query. */
export function mentioned(text: string, names: Iterable<string>): string[] {
  const lower = text.toLowerCase();
  const stands = (word: string): boolean => {
    for (let at = lower.indexOf(word); at >= 0; at = lower.indexOf(word, at + 1)) {
      if (!/\w/.test((lower[at - 1] ?? "") + (lower[at + word.length] ?? ""))) return true;
    }
    return false;
  };
  return [...names].filter((name) => [name, name.replaceAll('"', '""')].some((form) => stands(form.toLowerCase())));
}

/** A comment, a text, a quoted name, a word, or any other mark. */
const TOKEN = /--.*|\/\*[^]*?\*\/|'[^']*'|"(?:[^"]|"")*"|[\p{L}\p{N}_]+|\S/gu;
const ENDS_FROM = /^(select|where|group|order|having|limit|qualify|window|union|except|intersect|on|using|[();])$/i;

/** The tables after FROM and JOIN in what may be SQL. With no SELECT before it, a small "from" is plain English. */
export function tablesRead(text: string): string[] {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^(--|\/\*)/.test(token));
  let [hasSelected, isInFrom] = [false, false];
  return tokens.flatMap((token, i) => {
    hasSelected ||= token.toLowerCase() === "select";
    const opens = ["FROM", "JOIN"].includes(hasSelected ? token.toUpperCase() : token);
    isInFrom = opens || (isInFrom && !ENDS_FROM.test(token));
    const next = opens || (isInFrom && token === ",") ? (tokens[i + 1] ?? "") : "";
    return next.startsWith('"') ? next.slice(1, -1).replaceAll('""', '"') : /^[\p{L}\p{N}_]/u.test(next) ? next : [];
  });
}

/** DuckDB's time zones are an extension, which a page lacks. So in a terminal too, its clock gives UTC with no zone. */
const MACROS = {
  "now()": "make_timestamp(epoch_us(system.main.now()))",
  "get_current_timestamp()": "now()",
  "transaction_timestamp()": "now()",
  "current_localtimestamp()": "now()",
  '"current_date"()': "now()::DATE",
  "today()": "now()::DATE",
  "get_current_time()": "now()::TIME",
  "current_localtime()": "now()::TIME",
  "ago(span)": "now() - span::INTERVAL",
  "to_timestamp(seconds)": "make_timestamp(epoch_us(system.main.to_timestamp(seconds)))",
  "timezone(zone, moment)": "error('times are in UTC, and there are no other zones; add an INTERVAL')",
  // Before version 1.5, which a page does not have, a whole day or more gave a DATE. The sum is a TIMESTAMP.
  "date_trunc(part, moment)": "system.main.date_trunc(part, moment) + INTERVAL 0 DAY",
  "datetrunc(part, moment)": "date_trunc(part, moment)",
};

/** What every database starts with: it fetches no extension, and has the same dates in a page as in a terminal. */
export const SETUP: string = [
  "SET autoinstall_known_extensions = false",
  "SET autoload_known_extensions = false",
  ...Object.entries(MACROS).map(([call, body]) => `CREATE TEMP MACRO ${call} AS ${body}`),
].join("; ");

/** Whether a query asks what tables there are, and so needs them all loaded. */
export function listsTables(sql: string): boolean {
  return mentioned(sql, ["tables", "information_schema", "duckdb_tables", "duckdb_columns"]).length > 0;
}
