/** Reads the values that native DuckDB gives. */
import {
  DuckDBArrayValue,
  DuckDBDecimalValue,
  DuckDBListValue,
  DuckDBMapValue,
  DuckDBStructValue,
  type DuckDBType,
  DuckDBTypeId,
  DuckDBUnionValue,
  type DuckDBValue,
  type DuckDBVector,
} from "@duckdb/node-api";
import type { Cell } from "../../../sim/probe/probe.js";
import { cellOfValue, endless, list, mapping, member, numeral, type SqlValue, tuple } from "../../sql/sql-value.js";

/** Starts the stand-in name of a field that has none. No name in SQL can hold it. */
const UNNAMED = "\0";

/** The library keys a struct's fields by their names, and so would keep only the last of `(1, 2)`. */
function nameFields(type: DuckDBType): void {
  if (type.typeId === DuckDBTypeId.STRUCT)
    Object.assign(type, { entryNames: type.entryNames.map((name, i) => name || `${UNNAMED}${i}`) });
  for (const part of Object.values(type).flat()) if (part?.typeId !== undefined) nameFields(part);
}

function valueOf(value: DuckDBValue): SqlValue {
  if (typeof value === "bigint" || value instanceof DuckDBDecimalValue) return numeral(String(value));
  if (value === null || typeof value !== "object") return value;
  if (value instanceof DuckDBListValue || value instanceof DuckDBArrayValue) return list(value.items.map(valueOf));
  if (value instanceof DuckDBMapValue)
    return mapping(value.entries.map((entry) => [valueOf(entry.key), valueOf(entry.value)]));
  if (value instanceof DuckDBUnionValue) return member(valueOf(value.value));
  if (value instanceof DuckDBStructValue) {
    const entries = Object.entries(value.entries).map(([name, item]) => [name, valueOf(item)] as const);
    return entries[0]?.[0].startsWith(UNNAMED) ? tuple(entries.map(([, item]) => item)) : mapping(entries);
  }
  // Each kind of date or timestamp holds one count, of days or of parts of a second.
  if ("isFinite" in value && !value.isFinite) return endless(Object.values(value)[0] > 0);
  return { shown: String(value) };
}

export function cellsOfVector(vector: DuckDBVector): Cell[] {
  nameFields(vector.type);
  return vector.toArray().map((value) => cellOfValue(valueOf(value)));
}
