/** A ship or a vehicle that a page can change: its text, its keys as the text gives them, and its compiled model. */
import { catalogText } from "../../data/formats/formats.js";
import { readStructured } from "../../data/read/structured.js";
import { editableText } from "../../data/write/edited-file.js";
import { rewritten } from "../../data/write/rewrite.js";
import { yamlText } from "../../data/write/yaml-text.js";
import type { Design } from "../../sim/ships/design/design.js";
import { thrusterKind } from "../../sim/ships/design/parts.js";
import { shipKind } from "../../sim/ships/design/ship-file.js";
import { isShip, vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import { addFile, catalog, catalogWith, filesStored, offeredFiles, restored } from "./catalog.js";

type Keys = Readonly<Record<string, unknown>>;

/** With its `folder`, `name` and `text`, it can be one of the `files` of a sweep. */
export type DesignFile = {
  readonly name: string;
  readonly text: string;
  readonly data: Keys;
  /** The file with other keys. Its text changes no more than it must, so comments stay. Invalid keys are refused. */
  with(data: Keys): DesignFile;
  /** Offers it on every page of the site, as a dropped file is offered, under its name or under `name`. */
  keep(name?: string): Promise<void>;
} & ({ readonly folder: "ships"; readonly model: Design } | { readonly folder: "vehicles"; readonly model: Vehicle });

/** Reads a ship or a vehicle from YAML or JSON text, or from keys. Its faults are thrown, each with its line. */
export function designFile(name: string, source: string | Keys): DesignFile {
  const text = typeof source === "string" ? source : yamlText(source);
  const data = readStructured(name, text, (keys) => keys as Keys);
  const kind = isShip(data) ? shipKind : vehicleKind;
  return {
    folder: kind.folder,
    name,
    text,
    data,
    model: catalogWith([{ folder: kind.folder, name, text }]).read<unknown>(kind, name),
    with: (next) => designFile(name, rewritten(text, next)),
    keep(as: string = name): Promise<void> {
      addFile<unknown>(kind, as, text);
      return filesStored();
    },
  } as DesignFile;
}

/** One of the site's ships or vehicles, by its name, or a dropped file. Another program's format becomes YAML. */
export function designFrom(source: string | { readonly name: string; readonly bytes: Uint8Array }): DesignFile {
  const file =
    typeof source === "string"
      ? catalog.file(vehicleKind, source)
      : {
          folder: vehicleKind.folder,
          name: source.name,
          path: source.name,
          text: catalogText(source.name, source.bytes),
        };
  const text = editableText(file);
  const extension = /^\s*\{\s*"/.test(text) ? "json" : "yaml";
  return designFile(`${file.name.replace(/\.[a-z]\w*$/i, "")}.${extension}`, text);
}

/** The names of the ships, vehicles and thrusters that the site has, with those that the reader has dropped. */
export async function stockDesigns(): Promise<Record<"ships" | "vehicles" | "thrusters", string[]>> {
  await restored;
  return {
    ships: offeredFiles(shipKind),
    vehicles: offeredFiles({ ...vehicleKind, otherFolders: [] }),
    thrusters: catalog.names(thrusterKind).map((name) => catalog.read(thrusterKind, name).name ?? name),
  };
}
