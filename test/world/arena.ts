import { fileURLToPath } from "node:url";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { presetKind } from "../../src/sim/ships/combat/preset.js";
import { stepWorld } from "../../src/sim/ships/world/world.js";

export const { catalog } = new Workspace(fileURLToPath(new URL("../..", import.meta.url)));

/** A catalog name, or a preset file's contents. */
export const preset = (given) =>
  typeof given === "string" ? catalog.read(presetKind, given) : presetKind.read(given, catalog.read.bind(catalog));

export function run(world, seconds, afterTick?) {
  for (let k = 0; k < Math.round(seconds / 0.02); k++) {
    stepWorld(world, 0.02);
    afterTick?.();
  }
}
