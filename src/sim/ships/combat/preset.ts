/** A preset: a ship, and the weapons fitted to it. */
import * as z from "zod";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { isInputError } from "../../probe/input-error.js";
import { findName, fold, unknownName } from "../../probe/names.js";
import { fields, isMapping, parse, text } from "../../probe/schema.js";
import type { Design } from "../hull/design.js";
import { amount, format } from "../hull/parts.js";
import { shipKind } from "../hull/ship-file.js";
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

/** A catalog name, or the file's contents written in place. */
function part<T>(kind: FileKind<T>, find: Find): z.ZodType<T> {
  return z
    .unknown()
    .optional()
    .transform((given, context) => {
      try {
        if (typeof given === "string") return find(kind, given);
        if (isMapping(given)) return kind.read(given, find);
        context.addIssue(
          `${given === undefined ? "missing; " : ""}expected the name of a ${kind.noun}, or its own keys`,
        );
      } catch (error) {
        if (!isInputError(error)) throw error;
        const faults = isMapping(given) ? error.faults : [{ path: [], message: error.message }];
        for (const { path, message } of faults) context.addIssue({ code: "custom", path: [...path], message });
      }
      return z.NEVER;
    });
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

function readPreset(data: unknown, find: Find): Preset {
  if (isMapping(data) && findName("shape", Object.keys(data))) return unarmed(shipKind.read(data, find));
  const file = parse(
    fields({
      format,
      name: text.nullish(),
      ship: part(shipKind, find),
      hull: amount(0.001, 1e9, "hull points").nullish(),
      immobile: z.boolean().nullish(),
      weapons: z
        .array(fields({ name: text.nullish(), weapon: part(weaponKind, find), facing }))
        .max(MAX_WEAPONS, `a preset has at most ${MAX_WEAPONS} weapons`)
        .nullish(),
    }),
    data,
  );
  const bare = unarmed(file.ship);
  const taken = new Set<string>();
  const weapons = (file.weapons ?? []).map(({ weapon, facing, name: given }) => {
    const wanted = given ?? weapon.name;
    let name = wanted;
    for (let copy = 2; taken.has(fold(name)); copy++) name = `${wanted} ${copy}`;
    taken.add(fold(name));
    return { name, weapon, facing };
  });
  return {
    ...bare,
    name: file.name ?? bare.name,
    hull: file.hull ?? bare.hull,
    immobile: file.immobile ?? false,
    weapons,
  };
}

/** A ship's own file reads as an unarmed preset. */
export const presetKind: FileKind<Preset> = { noun: "preset", folder: "presets", read: readPreset };
