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

/** Keeps DuckDB from fetching extensions, so that a query never needs the network. */
export const OFFLINE = "SET autoinstall_known_extensions = false; SET autoload_known_extensions = false";

/** Whether a query asks what tables there are, and so needs them all loaded. */
export function listsTables(sql: string): boolean {
  return mentioned(sql, ["tables", "information_schema", "duckdb_tables", "duckdb_columns"]).length > 0;
}
