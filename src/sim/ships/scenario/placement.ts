/** Reads one ship of a scenario file. Each part is checked on its own, so that one fault never hides another. */
import * as z from "zod";
import { type Preset, presetKind, unarmed } from "../combat/preset.js";
import { type Faults, type Keys, later } from "../../probe/faults.js";
import type { Find } from "../../probe/file-kind.js";
import { InputError, messageOf } from "../../probe/input-error.js";
import { findName, unknownName } from "../../probe/names.js";
import { text, word } from "../../probe/schema.js";
import { isMapping } from "../../probe/mapping.js";
import type { Design } from "../design/design.js";
import { shipParams } from "../manoeuvre/params.js";
import { reactorKind } from "../design/parts.js";
import { shipKind } from "../design/ship-file.js";
import { type PilotName, PILOTS } from "../world/pilots.js";
import { cargo, controllerKey, direction, pair, place, share, withoutBlanks, yawWeight, yesOrNo } from "./keys.js";
import { type Other, type Placement, STANCES } from "./scenario.js";

const PLAYER = {
  name: text.optional(),
  preset: later,
  ship: later,
  position: place.default([0, 0]),
  direction: direction.default(0),
  velocity: pair(1e4, "m/s").default([0, 0]),
  cargo: cargo.default(0),
  damage: later,
  reactor: later,
  controller: controllerKey().default("allocator"),
  w: yawWeight.default(shipParams.w.default),
};

const PILOT_NAMES = Object.keys(PILOTS) as PilotName[];

const OTHER = {
  ...PLAYER,
  position: place,
  stance: word("stance", STANCES).default("neutral"),
  piloted: z.preprocess((data) => String(yesOrNo(data)), word("pilot", ["true", "false", ...PILOT_NAMES])).optional(),
  objective: place.optional(),
};

const withController = <S extends Pick<typeof PLAYER, "controller">>(shape: S, { method }: Find): S => ({
  ...shape,
  controller: controllerKey(method).default("allocator"),
});

/** Names of what is destroyed, or each name with the share that it has lost. With no design, names go unchecked. */
function readDamage(data: unknown, design: Design | undefined, faults: Faults): Pick<Placement, "wear" | "hullLost"> {
  const items = isMapping(data)
    ? Object.entries(data).map(([name, lost]) => ({ here: faults.at(name), name, lost }))
    : [data ?? []].flat().map((name, i) => ({ here: faults.at(i), name, lost: 1 }));
  const losses = new Map<string, number>();
  for (const { here, name: typed, lost: typedShare } of items) {
    const [name, lost] = [here.check(text, typed), here.check(share, typedShare)];
    if (!design || name === undefined || (data === typed && yesOrNo(typed) === false)) continue;
    const known = findName(name, [...design.actuators, "hull"]);
    if (known === undefined) here.add(unknownName("thruster", name, design.actuators));
    else if (losses.has(known)) here.add(`${known} is given twice`);
    else if (lost === 1 && !design.actuators.includes(known)) {
      here.add("a ship can't start with no hull; expected a share below 1");
    } else losses.set(known, lost ?? 0);
  }
  const hullLost = design?.actuators.includes("hull") ? 0 : (losses.get("hull") ?? 0);
  return { wear: Object.fromEntries([...losses].filter(([name]) => design?.actuators.includes(name))), hullLost };
}

/** As `find`, but it tells someone who asks for a station that there are none. */
function explainStations(find: Find): Find {
  return (kind, name) => {
    try {
      return find(kind, name);
    } catch (error) {
      if (!/^unknown preset "[^"]*station/i.test(messageOf(error))) throw error;
      throw new InputError("stations can't be placed; only ships and turrets can");
    }
  };
}

function readPreset({ preset, ship }: Keys<typeof PLAYER>["sound"], faults: Faults, find: Find): Preset | undefined {
  if (ship === undefined) return faults.at("preset").part(presetKind, preset, explainStations(find));
  if (preset !== undefined) faults.at("ship").add("give a preset or a ship, not both");
  const design = faults.at("ship").part(shipKind, ship, find);
  return design && unarmed(design);
}

/** What the player and the others share. */
function readPlacement(
  { sound, whole: file }: Keys<typeof PLAYER>,
  faults: Faults,
  find: Find,
): { preset?: Preset; placement?: Placement } {
  const preset = readPreset(sound, faults, find);
  const damage = readDamage(sound.damage, preset?.design, faults.at("damage"));
  const reactor = sound.reactor === undefined ? undefined : faults.at("reactor").part(reactorKind, sound.reactor, find);
  if (!preset || !file) return { preset };
  const { name = preset.name, position, direction, velocity, controller, w } = file;
  const design = { ...preset.design, mass: preset.design.mass + file.cargo + (reactor?.mass ?? 0) };
  const power = reactor ? { supply: reactor.supply, pool: reactor.pool, grant: reactor.grant } : {};
  return {
    preset,
    placement: { name, preset: { ...preset, design }, position, direction, velocity, controller, w, power, ...damage },
  };
}

export function readPlayer(data: unknown, faults: Faults, find: Find): Placement | undefined {
  const keys = faults.keys(withController(PLAYER, find), withoutBlanks(data));
  if (!keys) return undefined;
  const { preset, placement } = readPlacement(keys, faults, find);
  if (preset?.immobile) faults.at("preset").add(`${preset.name} is a turret, and can't be flown`);
  return placement;
}

export function readOther(data: unknown, faults: Faults, find: Find): Other | undefined {
  const keys = faults.keys(withController(OTHER, find), withoutBlanks(data));
  if (!keys) return undefined;
  const { typed, whole: file } = keys;
  const { preset, placement } = readPlacement(keys, faults, find);
  if (preset?.immobile) {
    for (const key of ["velocity", "objective"]) {
      if (key in typed) faults.at(key).add(`${preset.name} is a turret, and never moves`);
    }
  } else if (preset && "objective" in typed && yesOrNo(typed.piloted ?? false) === false) {
    faults.at("objective").add("it takes a pilot to fly there; add piloted: true");
  }
  if (!placement || !file) return undefined;
  // A turret that nobody aims is of little use, so it has its AI unless the file says otherwise.
  const { stance, objective = null, piloted = String(placement.preset.immobile) } = file;
  const fights = stance === "hostile" && placement.preset.weapons.length > 0 && !objective;
  const chosen = fights ? "combat" : "planner";
  const pilot = piloted === "false" ? null : piloted === "true" ? chosen : (piloted as PilotName);
  return { ...placement, stance, objective, pilot };
}
