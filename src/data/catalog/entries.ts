/** Files that hold several named entries, as a study's sweeps.yaml and published.yaml do. */
import { faultsUnder, isInputError, refuse } from "../../sim/probe/input-error.js";
import { isMapping } from "../../sim/probe/mapping.js";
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

function entriesIn(data: unknown): Record<string, unknown> {
  return isMapping(data) ? data : refuse([{ path: [], message: "expected keys with values: a name for each entry" }]);
}

/** One catalog entry for each key at the top of the file. */
export function entriesOf(file: Omit<CatalogFile, "name">): CatalogFile[] {
  const keys = readStructured(file.path, file.text, (data) => Object.keys(entriesIn(data)));
  return keys.map((key) => ({ ...file, name: key, key }));
}

/** Parses a catalog file, or its one entry, and hands that to `read`. */
export function readEntry<T>({ folder, path, text, key }: CatalogFile, read: (data: unknown) => T): T {
  if (key === undefined) return (READERS.get(folder) ?? readStructured)(path, text, read);
  return readStructured(path, text, (data) => {
    // This is `Faults.attempt`, without the schema library that it would load at the start of every command.
    try {
      return read(entriesIn(data)[key]);
    } catch (error) {
      if (!isInputError(error)) throw error;
      return refuse(faultsUnder([key], error));
    }
  });
}
