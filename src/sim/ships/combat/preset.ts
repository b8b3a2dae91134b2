/** A preset: a ship, and the weapons fitted to it. */
import * as z from "zod";
import { collect, type Faults, later } from "../../probe/faults.js";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { findName, fold, unknownName } from "../../probe/names.js";
import { text } from "../../probe/schema.js";
import { isMapping } from "../../probe/mapping.js";
import { isColumnShip } from "../design/column-ship.js";
import type { Design } from "../design/design.js";
import { amount, format } from "../design/parts.js";
import { shipKind } from "../design/ship-file.js";
import { type Weapon, weaponKind } from "./weapon.js";

export interface Fitting {
  /** Unique within its preset. */
  readonly name: string;
  readonly weapon: Weapon;
  /** The middle of its arc, in degrees clockwise from the bow. */
  readonly facing: number;
}

export interface Preset {
  readonly name: string;
  readonly design: Design;
  readonly weapons: readonly Fitting[];
  /** The damage that destroys it. */
  readonly hull: number;
  /** It never moves or turns, whatever its inputs. */
  readonly immobile: boolean;
}

const MAX_WEAPONS = 64;

/** A ship with nothing fitted, and a hull point for each of its cells. */
export function unarmed(design: Design): Preset {
  return { name: design.name, design, weapons: [], hull: design.cells.length, immobile: false };
}

const FACINGS: Readonly<Record<string, number>> = {
  bow: 0,
  forward: 0,
  starboard: 90,
  stern: 180,
  aft: 180,
  port: -90,
};

const facing = z
  .unknown()
  .optional()
  .transform((given, context) => {
    if (given === undefined || given === null) return 0;
    const known = Object.keys(FACINGS);
    const name = typeof given === "string" ? findName(given, known) : undefined;
    if (name) return FACINGS[name];
    const angle = typeof given === "string" && /\d/.test(given) ? Number(given.replace(/°|deg(rees)?/i, "")) : given;
    if (typeof angle === "number" && Math.abs(angle) <= 360) return angle;
    context.addIssue(
      typeof angle === "string"
        ? unknownName("direction", angle, known)
        : `expected bow, starboard, stern, port, or -360 to 360 degrees clockwise from the bow, not ${JSON.stringify(given)}`,
    );
    return z.NEVER;
  });

const PRESET = {
  format,
  name: text.nullish(),
  ship: later,
  hull: amount(0.001, 1e9, "hull points").nullish(),
  immobile: z.boolean().nullish(),
  weapons: z.array(z.unknown()).max(MAX_WEAPONS, `a preset has at most ${MAX_WEAPONS} weapons`).nullish(),
};

const FITTING = { name: text.nullish(), weapon: later, facing };

function readPreset(data: unknown, faults: Faults, find: Find): Preset | undefined {
  if (isColumnShip(data) || (isMapping(data) && findName("shape", Object.keys(data))))
    return unarmed(shipKind.read(data, find));
  const file = faults.keys(PRESET, data)?.sound;
  if (!file) return undefined;
  const design = faults.at("ship").part(shipKind, file.ship, find);
  const taken = new Set<string>();
  const weapons = (file.weapons ?? []).flatMap((item, i): Fitting[] => {
    const keys = faults.at("weapons", i).keys(FITTING, item)?.sound;
    const weapon = keys && faults.at("weapons", i, "weapon").part(weaponKind, keys.weapon, find);
    if (!weapon) return [];
    const { name: given, facing = 0 } = keys;
    const wanted = given ?? weapon.name;
    let name = wanted;
    for (let copy = 2; taken.has(fold(name)); copy++) name = `${wanted} ${copy}`;
    taken.add(fold(name));
    return [{ name, weapon, facing }];
  });
  if (!design) return undefined;
  const bare = unarmed(design);
  return {
    ...bare,
    name: file.name ?? bare.name,
    hull: file.hull ?? bare.hull,
    immobile: file.immobile ?? false,
    weapons,
  };
}

/** A ship's own file reads as an unarmed preset. */
export const presetKind: FileKind<Preset> = {
  noun: "preset",
  folder: "presets",
  read: (data, find) => collect((faults) => readPreset(data, faults, find)),
};
