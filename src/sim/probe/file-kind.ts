import type { NameMethod } from "./method-kind.js";

/**
 * A kind of YAML or JSON file, such as a ship. The data layer finds the file, by path or by name in
 * `catalog/<folder>/`, parses it, and keeps its text in every run that used it.
 */
export interface FileKind<T> {
  readonly noun: string;
  readonly folder: string;
  /** Folders of other kinds whose files this kind can read too, as a vehicle can a ship. Its own names come first. */
  readonly otherFolders?: readonly string[];
  /** True if the data layer also reads other programs' formats for it, so that its files may have any name. */
  readonly anyFormat?: boolean;
  /** Other names that may end the path of a swept number, each with the keys that it stands for. */
  readonly shorthands?: Readonly<Record<string, string>>;
  /** Turns parsed data into the value that a probe is handed, or calls `refuse` with every fault. */
  read(data: unknown, find: Find): T;
}

export interface Find {
  /** Reads another catalog file by name. Throws an InputError if it is unknown or faulty. */
  <T>(kind: FileKind<T>, name: string): T;
  /** Checks a method's name that the file holds. A run that reads the file then has that method. */
  method?: NameMethod;
}
