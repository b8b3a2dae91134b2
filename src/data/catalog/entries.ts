/** Files that hold several named entries, as a study's sweeps.yaml and published.yaml do. */
import * as z from "zod";
import { isInputError, refuse } from "../../sim/probe/input-error.js";
import { parse } from "../../sim/probe/schema.js";
import { readStructured } from "../read/structured.js";
import type { CatalogFile } from "./catalog.js";

const entries = z.record(z.string(), z.unknown());

/** One catalog entry for each key at the top of the file. */
export function entriesOf(file: Omit<CatalogFile, "name">): CatalogFile[] {
  const keys = readStructured(file.path, file.text, (data) => Object.keys(parse(entries, data)));
  return keys.map((key) => ({ ...file, name: key, key }));
}

/** Parses a catalog file, or its one entry, and hands that to `read`. */
export function readEntry<T>({ path, text, key }: CatalogFile, read: (data: unknown) => T): T {
  if (key === undefined) return readStructured(path, text, read);
  return readStructured(path, text, (data) => {
    try {
      return read(parse(entries, data)[key]);
    } catch (error) {
      if (!isInputError(error)) throw error;
      const faults = error.faults.length > 0 ? error.faults : [{ path: [], message: error.message }];
      return refuse(faults.map((fault) => ({ ...fault, path: [key, ...fault.path] })));
    }
  });
}
