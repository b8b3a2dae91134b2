/** A ship or a vehicle as a file of its own, with some of its values changed. */
import type { FileKind } from "../../sim/probe/file-kind.js";
import { isInputError } from "../../sim/probe/input-error.js";
import type { Catalog, CatalogFile } from "../catalog/catalog.js";
import { type Edit, editedData } from "../catalog/edit.js";
import { readEntry } from "../catalog/entries.js";
import { readStructured } from "../read/structured.js";
import { rewritten } from "./rewrite.js";
import { yamlText } from "./yaml-text.js";

/** The file's own text if that is YAML or JSON. Another program's format, such as a PX4 airframe, becomes YAML. */
export function editableText(file: CatalogFile): string {
  const data = readEntry(file, (keys) => keys as Record<string, unknown>);
  try {
    const isOwn = readStructured(file.path, file.text, (keys) => JSON.stringify(keys) === JSON.stringify(data));
    return isOwn ? file.text : yamlText(data);
  } catch (error) {
    if (isInputError(error)) return yamlText(data);
    throw error;
  }
}

/** The file's text with the edits made in it. Its comments and its layout stay. */
export function editedText(catalog: Catalog, kind: FileKind<unknown>, name: string, edits: readonly Edit[]): string {
  return rewritten(editableText(catalog.file(kind, name)), editedData(catalog, kind, name, edits));
}
