import type { Blueprint, Datum } from "./blueprint.js";

/** What a language needs besides the blueprint. */
export interface Source {
  /** What the names in the code start with, in snake_case. */
  readonly prefix: string;
  /** The file name of the WebAssembly module in which it flies here. */
  readonly module: string;
  /** Whether it works in 32-bit floats. */
  readonly single: boolean;
  readonly replayData: readonly Datum[];
  /** One of the language's templates, with its features settled. */
  template(name: string): string;
}

export interface Language {
  readonly label: string;
  /** A comment for the top of a source file. */
  banner(lines: readonly string[]): string;
  /** The sources and the Makefile, by name. */
  files(blueprint: Blueprint, source: Source): Record<string, string>;
  /** For the README: which files to take, and how to call them. */
  library(blueprint: Blueprint): string;
  example(blueprint: Blueprint, source: Source): string;
}
