import { type Content, type LogTable, textOf } from "./format.js";
import { readerFor } from "./formats.js";

/** A flight log of any format, as CSV text. */
export function logTable(path: string, content: Content): LogTable {
  return readerFor("log", path, content)?.(content, path) ?? { text: textOf(content, path), reading: [], warnings: [] };
}
