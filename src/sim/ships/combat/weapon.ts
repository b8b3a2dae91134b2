/** Weapon designs, as files. The game published the shape of its combat and no figures, so all of these are ours. */
import { collect, type Faults } from "../../probe/faults.js";
import type { FileKind } from "../../probe/file-kind.js";
import { text, word } from "../../probe/schema.js";
import { amount, format } from "../design/parts.js";

/** A gun fires along its mount, a turret along a barrel that slews after the aim, and a guided weapon at what the aim locks. */
const TYPES = ["gun", "turret", "guided"] as const;

/** Angles are whole widths, in degrees: an arc of 90 spans 45° to each side of the mount's direction. */
export interface Weapon {
  readonly name: string;
  readonly type: (typeof TYPES)[number];
  readonly arc: number;
  /** m. */
  readonly range: number;
  /** Hull points a second, while it bears. */
  readonly damage: number;
  /** °/s. 0 unless it is a turret. */
  readonly slew: number;
  /** Around a turret's barrel, or a guided weapon's lock cone around the aim. 360 for a gun, whose arc is all. */
  readonly cone: number;
  /** MW, while it bears. */
  readonly power: number;
}

const width = amount(0.1, 360, "°");

const WEAPON = {
  format,
  name: text.nullish(),
  type: word("type of weapon", TYPES),
  arc: width,
  range: amount(1, 1e6, "m"),
  damage: amount(0, 1e6, "hull points a second"),
  slew: amount(0.1, 1e4, "°/s").optional(),
  spread: width.optional(),
  lockCone: width.optional(),
  power: amount(0, 1e9, "MW").default(0),
};

/** The keys that only one type has. */
const OWNERS = { slew: "turret", spread: "turret", lockCone: "guided" } as const;

function readWeapon(data: unknown, faults: Faults): Weapon | undefined {
  const file = faults.keys(WEAPON, data)?.whole;
  if (!file) return undefined;
  const { type, name, arc, range, damage, power } = file;
  for (const [key, owner] of Object.entries(OWNERS)) {
    const given = file[key as keyof typeof OWNERS] !== undefined;
    if (given === (type === owner)) continue;
    faults.at(key).add(given ? `only type: ${owner} has this` : `missing; type: ${owner} needs it`);
  }
  return {
    name: name ?? type,
    type,
    arc,
    range,
    damage,
    slew: file.slew ?? 0,
    cone: file.spread ?? file.lockCone ?? 360,
    power,
  };
}

export const weaponKind: FileKind<Weapon> = {
  noun: "weapon",
  folder: "weapons",
  read: (data) => collect((faults) => readWeapon(data, faults)),
};
