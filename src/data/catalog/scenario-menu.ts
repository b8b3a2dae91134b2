import { isInputError } from "../../sim/probe/input-error.js";
import { findName } from "../../sim/probe/names.js";
import { respell } from "../../sim/probe/schema.js";
import { isMapping } from "../../sim/probe/mapping.js";
import { scenarioKind } from "../../sim/ships/scenario/scenario-file.js";
import { readStructured } from "../read/structured.js";
import type { Catalog, CatalogFile } from "./catalog.js";
import type { Check } from "./check.js";

/** A scenario as a menu shows it, whether or not it can be staged. */
export interface MenuItem {
  /** Its file's name, by which checks and commands call it. */
  readonly id: string;
  readonly name: string;
  readonly brief: string;
  /** Each with its file and line. Empty if it can be staged. */
  readonly faults: readonly string[];
  /** The live checks that it sets up. */
  readonly checks: readonly Check[];
}

/** What can still be read of a faulty file's name and brief. */
function heading({ name: id, path, text }: CatalogFile): Pick<MenuItem, "name" | "brief"> {
  let data: unknown;
  try {
    data = readStructured(path, text, (contents) => respell(contents, ["name", "brief"]));
  } catch (error) {
    if (!isInputError(error)) throw error;
  }
  const { name, brief } = isMapping(data) ? data : { name: id, brief: "" };
  return { name: typeof name === "string" && name ? name : id, brief: typeof brief === "string" ? brief : "" };
}

/** `typed` is a scenario's file name or a path. */
export function menuItem(catalog: Catalog, typed: string, allChecks: readonly Check[]): MenuItem {
  const file = catalog.file(scenarioKind, typed);
  const id = file.name;
  const checks = allChecks.filter(({ scenario, retired }) => !retired && scenario && findName(scenario, [id]));
  try {
    const { name, brief } = catalog.read(scenarioKind, id);
    return { id, name, brief, faults: [], checks };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { id, ...heading(file), faults: error.message.split("\n"), checks };
  }
}

/** Every scenario, sorted by name. */
export function scenarioMenu(catalog: Catalog, checks: readonly Check[]): MenuItem[] {
  const items = catalog.names(scenarioKind).map((id) => menuItem(catalog, id, checks));
  return items.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
