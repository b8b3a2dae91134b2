/** Runs on a worker, so that a million rows do not freeze the page. */
import { type LogFile, logHeadings, type LogOptions, type LogReport, measureLog, readLog } from "wrenchbench/measure";
import type { Method } from "./findings.js";

/** A log as the page holds it. A Blob reaches the worker without being copied. */
export interface Source {
  readonly name: string;
  /** Differs for every file that is chosen. */
  readonly id: string;
  readonly file: Blob;
}

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** The last log that was read, since the window is changed far more often than the file. */
let last: { key: string; log: LogFile } | undefined;

/** The log's report, or why it was refused. The page stays up either way, so that the reader can set the columns. */
async function report(
  { name, id, file }: Source,
  options: LogOptions,
  method: Method,
): Promise<{ report?: LogReport; refusal?: string }> {
  const key = JSON.stringify([id, options]);
  try {
    if (last?.key !== key) last = { key, log: readLog(name, await bytesOf(file), options) };
    return { report: measureLog(last.log, method) };
  } catch (error) {
    if (error instanceof Error && error.name === "InputError") return { refusal: error.message };
    throw error;
  }
}

/** A file with no table in it has no headings; `report` says why. */
async function headings({ name, file }: Source): Promise<string[]> {
  try {
    return logHeadings(name, await bytesOf(file));
  } catch {
    return [];
  }
}

export default { url: import.meta.url, report, headings };
