/** Finds the catalog's files in one folder: those that studies share, and each study's own. */
import { basename, dirname, parse, relative } from "node:path";
import type { UnreadFiles } from "../../catalog/catalog.js";
import { entriesOf } from "../../catalog/entries.js";
import { findFiles, readCatalogText } from "../disk/files.js";

const STRUCTURED = "{yaml,yml,json}";
/** A vehicle may also be a matrix or an autopilot's file. The name of a PX4 airframe script starts with its number. */
const OTHER_FORMATS = "vehicles/{*.csv,*.param,*.params,*.parm,*.ulg,[0-9]*}";

/** `catalog/KIND/NAME.yaml` is one entry. `experiments/STUDY/KIND.yaml` holds that study's entries of the kind. */
export function catalogFiles(root: string): UnreadFiles[] {
  const found = (pattern: string): { parent: string; stem: string; read(): { path: string; text: string } }[] =>
    findFiles(root, pattern).map((file) => ({
      parent: basename(dirname(file)),
      stem: parse(file).name,
      read: () => ({ path: relative(root, file), text: readCatalogText(file) }),
    }));
  const ofStudies = (kind: string): ReturnType<typeof found> => found(`experiments/*/${kind}.${STRUCTURED}`);
  // Where the folder is known beforehand, the search too is left until something asks about that folder.
  return [
    {
      folder: "vehicles",
      read: () =>
        found(`catalog/${OTHER_FORMATS}`).map(({ stem: name, read }) => ({ folder: "vehicles", name, ...read() })),
    },
    ...found(`catalog/*/*.${STRUCTURED}`).map(({ parent: folder, stem: name, read }) => ({
      folder,
      read: () => [{ folder, name, ...read() }],
    })),
    // A checks file goes by the name of the page that shows it.
    {
      folder: "checks",
      read: () => ofStudies("checks").map(({ parent: name, read }) => ({ folder: "checks", name, ...read() })),
    },
    ...["sweeps", "published", "tables"].map((folder) => ({
      folder,
      read: () => ofStudies(folder).flatMap(({ read }) => entriesOf({ folder, ...read() })),
    })),
  ];
}
