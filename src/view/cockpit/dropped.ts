/** Tells a dropped file's kind from its keys, and reads it. A faulty one is refused, and changes nothing. */
import { facts } from "wrenchbench:site";
import { readStructured } from "../../data/read/structured.js";
import { presetKind } from "../../sim/ships/combat/preset.js";
import type { FileKind } from "../../sim/probe/file-kind.js";
import { findName } from "../../sim/probe/names.js";
import { isMapping } from "../../sim/probe/mapping.js";
import { recordingKind } from "../../sim/ships/scenario/recording.js";
import { scenarioKind } from "../../sim/ships/scenario/scenario-file.js";
import { shipKind } from "../../sim/ships/design/ship-file.js";
import { addFile, catalog, ownFiles } from "../live/catalog.js";
import type { Replay } from "./live-flight.js";

export function readReplay(name: string, text: string): Replay {
  const read = (data: unknown): Replay["recording"] =>
    recordingKind.read(data, (kind, other) => catalog.read(kind, other));
  return { recording: readStructured(name, text, read), text };
}

/** A scenario or a ship joins the page's catalog under its file's name. */
export function readDropped(name: string, text: string): Replay | "scenario" | "ship" {
  const keys = readStructured(name, text, (data) => (isMapping(data) ? Object.keys(data) : []));
  const has = (...some: string[]): boolean => some.some((key) => findName(key, keys));
  if (has("inputs")) return readReplay(name, text);
  if (has("player") || !has("shape", "mounts", "mass", "actuators", "ship", "weapons")) {
    addFile(scenarioKind, name, text);
    return "scenario";
  }
  const isShip = !has("ship", "weapons");
  if (isShip) addFile(shipKind, name, text);
  addFile(presetKind, name, text);
  addStems();
  return "ship";
}

/** Lets a scenario call the reader's ship `tug.yaml` by its stem, `tug`, as it would in a workspace. */
export function addStems(): void {
  for (const kind of [shipKind, presetKind] as FileKind<unknown>[]) {
    for (const name of ownFiles(kind)) {
      const stem = name.replace(/\.\w+$/, "");
      const taken = facts.files.some((file) => file.folder === kind.folder && findName(stem, [file.name]));
      if (!taken) catalog.add({ ...catalog.file(kind, name), name: stem });
    }
  }
}
