import type { FileKind } from "../../sim/probe/file-kind.js";
import type { Source } from "../../sim/ships/scenario/recording.js";
import { scenarioKind } from "../../sim/ships/scenario/scenario-file.js";
import type { Scenario } from "../../sim/ships/scenario/scenario.js";
import { readStructured } from "../read/structured.js";
import type { Catalog, CatalogFile } from "./catalog.js";

/** A scenario, with the contents of every file behind it, so that a recording of it needs no catalog. */
export interface SourcedScenario {
  readonly scenario: Scenario;
  readonly source: Source;
}

/** `given` is a scenario's name or path, or the contents of its file. A faulty one is refused. */
export function sourceScenario(catalog: Catalog, given: string | Record<string, unknown>): SourcedScenario {
  const used = new Set<CatalogFile>();
  const find = <T>(kind: FileKind<T>, name: string): T => {
    for (const file of catalog.uses(kind, name)) used.add(file);
    return catalog.read(kind, name);
  };
  find.method = catalog.nameMethod;
  const scenario = typeof given === "string" ? find(scenarioKind, given) : scenarioKind.read(given, find);
  const files: Record<string, Record<string, unknown>> = {};
  for (const { folder, name, path, text } of used) {
    files[folder] = { ...files[folder], [name]: readStructured(path, text, (data) => data) };
  }
  return { scenario, source: { scenario: given, files } };
}
