/** Files that hold several named entries, as a study's sweeps.yaml and published.yaml do. */
import * as z from "zod";
import { collect } from "../../sim/probe/faults.js";
import { parse } from "../../sim/probe/schema.js";
import { readStructured } from "../read/structured.js";
import { readVehicleText } from "../vehicles/read.js";

/** A file's text, under the name that parameters and other files call it by. */
export interface CatalogFile {
  readonly folder: string;
  readonly name: string;
  /** Where it came from, for messages. */
  readonly path: string;
  readonly text: string;
  /** Where a file holds several entries, as a study's sweeps.yaml does: the key that this one is under. */
  readonly key?: string;
}

/** The folders whose files may be in other programs' formats, besides YAML and JSON. */
const READERS = new Map([["vehicles", readVehicleText]]);

const entries = z.record(z.string(), z.unknown());

/** One catalog entry for each key at the top of the file. */
export function entriesOf(file: Omit<CatalogFile, "name">): CatalogFile[] {
  const keys = readStructured(file.path, file.text, (data) => Object.keys(parse(entries, data)));
  return keys.map((key) => ({ ...file, name: key, key }));
}

/** Parses a catalog file, or its one entry, and hands that to `read`. */
export function readEntry<T>({ folder, path, text, key }: CatalogFile, read: (data: unknown) => T): T {
  if (key === undefined) return (READERS.get(folder) ?? readStructured)(path, text, read);
  return readStructured(path, text, (data) => collect((faults) => faults.at(key).attempt(() => read(parse(entries, data)[key]))));
}
