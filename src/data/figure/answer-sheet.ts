/** A query's answer declares nothing, so which of its columns say which row is which is read from the rows. */
import { InputError } from "../../sim/probe/input-error.js";
import type { Column } from "../../sim/probe/probe.js";
import type { Run } from "../run/run.js";
import type { Answer } from "../sql/database.js";
import { listed } from "../text/words.js";
import { isNumeric, rowsSheet, runSheet, runStamp, type Sheet } from "./sheet.js";

const MAX_SQL_SHOWN = 300;

/** The leading columns that tell the rows apart, as those of a GROUP BY do. */
function keysOf(sheet: Sheet, names: readonly string[]): Pick<Sheet, "params" | "free" | "scattered"> {
  const [params, free]: [string[], string[]] = [[], []];
  let [groups, count] = [new Int32Array(sheet.length), 1];
  for (const name of names.slice(0, -1)) {
    const { values, codes } = sheet.coded(name);
    if (count === sheet.length || (free.length > 0 && isNumeric(sheet, name) && values.length > sheet.length / 2))
      break;
    const finer = new Map<number, number>();
    groups = groups.map((group, i) => {
      const key = group * values.length + codes[i];
      return finer.get(key) ?? finer.set(key, finer.size).size - 1;
    });
    params.push(name);
    if (finer.size > count) free.push(name);
    count = finer.size;
  }
  const isUnordered = (name: string): boolean => {
    const { codes } = sheet.coded(name);
    return [1, -1].every((way) => codes.some((code, i) => i > 0 && way * (code - codes[i - 1]) < 0));
  };
  const isScatter = count < sheet.length || (free.length === 1 && isNumeric(sheet, free[0]) && isUnordered(free[0]));
  return { params, free, scattered: isScatter ? free : [] };
}

/** `runs` are those that the query read, by name. A column keeps its label and unit if its values are a run's own. */
export function answerSheet(sql: string, { names, rows }: Answer, runs: ReadonlyMap<string, Run>): Sheet {
  if (rows.length === 0) throw new InputError("the query's answer has no rows to draw");
  const bare = rowsSheet(rows, { params: [], free: [], scattered: [], stamp: "" });
  const sources = [...runs].map(([name, run]) => runSheet(name, run));
  const declared = names.flatMap((name): [string, Column][] => {
    const source = sources.find((sheet) => {
      if (!Object.hasOwn(sheet.columns, name)) return false;
      const known = new Set<unknown>(isNumeric(sheet, name) ? sheet.numbers(name) : sheet.coded(name).values);
      return rows.every((row) => row[name] === null || known.has(row[name]));
    });
    return source ? [[name, source.columns[name]]] : [];
  });
  const text = sql.trim().replace(/\s+/g, " ");
  const from = listed([...runs].map(([name, { provenance }]) => runStamp(name, provenance.digest)));
  const stamp = `${text.length > MAX_SQL_SHOWN ? `${text.slice(0, MAX_SQL_SHOWN)}…` : text}${from && ` (${from})`}`;
  return rowsSheet(rows, { ...keysOf(bare, names), stamp }, Object.fromEntries(declared));
}
