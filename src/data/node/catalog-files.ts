/** Finds the catalog's files in one folder: those that studies share, and each study's own. */
import { basename, dirname, join, parse } from "node:path";
import type { CatalogFile } from "../catalog/catalog.js";
import { entriesOf } from "../catalog/entries.js";
import { MAX_CHARACTERS } from "../read/structured.js";
import { findFiles, readText } from "./files.js";

const STRUCTURED = "{yaml,yml,json}";
/** A vehicle may also be a matrix or a PX4 file. The name of a PX4 airframe script starts with its number. */
const OTHER_FORMATS = "vehicles/{*.csv,*.params,[0-9]*}";

/** `catalog/KIND/NAME.yaml` is one entry. `experiments/STUDY/KIND.yaml` holds that study's entries of the kind. */
export function catalogFiles(root: string): CatalogFile[] {
  const found = (top: string, pattern: string): { parent: string; stem: string; path: string; text: string }[] =>
    findFiles(root, `${top}/${pattern}`).map((file) => {
      const parent = basename(dirname(file));
      const path = join(top, parent, basename(file));
      return { parent, stem: parse(file).name, path, text: readText(file, MAX_CHARACTERS) };
    });
  return [
    ...[...found("catalog", OTHER_FORMATS), ...found("catalog", `*/*.${STRUCTURED}`)].map(
      ({ parent, stem, ...file }) => ({ folder: parent, name: stem, ...file }),
    ),
    // A checks file goes by the name of the page that shows it.
    ...found("experiments", `*/checks.${STRUCTURED}`).map(({ parent, path, text }) => ({
      folder: "checks",
      name: parent,
      path,
      text,
    })),
    ...found("experiments", `*/{sweeps,published,tables}.${STRUCTURED}`).flatMap(({ stem, path, text }) =>
      entriesOf({ folder: stem.toLowerCase(), path, text }),
    ),
  ];
}
