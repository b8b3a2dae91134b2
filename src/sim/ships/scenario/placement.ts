/** Reads one ship of a scenario file. Each part is checked on its own, so that one fault never hides another. */
import * as z from "zod";
import { type Preset, presetKind, unarmed } from "../combat/preset.js";
import type { Fault } from "../../probe/input-error.js";
import { findName, unknownName } from "../../probe/names.js";
import { attempt, fields, isMapping, text, word } from "../../probe/schema.js";
import type { Design } from "../hull/design.js";
import { shipParams } from "../hull/params.js";
import { reactorKind } from "../hull/parts.js";
import { shipKind } from "../hull/ship-file.js";
import { type PilotName, PILOTS } from "../world/pilots.js";
import {
  cargo,
  controller,
  direction,
  given,
  later,
  pair,
  place,
  type Reading,
  readNamed,
  share,
  yawWeight,
  yesOrNo,
} from "./keys.js";
import { type Other, type Placement, STANCES } from "./scenario.js";

type Path = Fault["path"];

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
  controller: controller.default("allocator"),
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

/** Names of what is destroyed, or each name with the share that it has lost. With no design, names go unchecked. */
function readDamage(
  data: unknown,
  design: Design | undefined,
  at: Path,
  faults: Fault[],
): Pick<Placement, "wear" | "hullLost"> {
  const items = isMapping(data)
    ? Object.entries(data).map(([name, lost]) => ({ path: [...at, name], name, lost }))
    : [data ?? []].flat().map((name, i) => ({ path: [...at, i], name, lost: 1 }));
  const losses = new Map<string, number>();
  for (const { path, name: typed, lost: typedShare } of items) {
    const [name, lost] = [attempt(text, typed, faults, path), attempt(share, typedShare, faults, path)];
    if (!design || name === undefined || (data === typed && yesOrNo(typed) === false)) continue;
    const known = findName(name, [...design.actuators, "hull"]);
    if (known === undefined) faults.push({ path, message: unknownName("thruster", name, design.actuators) });
    else if (losses.has(known)) faults.push({ path, message: `${known} is given twice` });
    else if (lost === 1 && !design.actuators.includes(known)) {
      faults.push({ path, message: "a ship can't start with no hull; expected a share below 1" });
    } else losses.set(known, lost ?? 0);
  }
  const hullLost = design?.actuators.includes("hull") ? 0 : (losses.get("hull") ?? 0);
  return { wear: Object.fromEntries([...losses].filter(([name]) => design?.actuators.includes(name))), hullLost };
}

function readPreset(keys: Record<string, unknown>, at: Path, reading: Reading): Preset | undefined {
  const { faults } = reading;
  if (keys.ship === undefined) {
    const count = faults.length;
    const preset = readNamed(presetKind, keys.preset, [...at, "preset"], reading);
    if (!preset && /^unknown preset "[^"]*station/i.test(faults[count].message)) {
      faults[count] = { path: faults[count].path, message: "stations can't be placed; only ships and turrets can" };
    }
    return preset;
  }
  if (keys.preset !== undefined) faults.push({ path: [...at, "ship"], message: "give a preset or a ship, not both" });
  const design = readNamed(shipKind, keys.ship, [...at, "ship"], reading);
  return design && unarmed(design);
}

/** What the player and the others share. `file` is the whole mapping, if the schema found it sound. */
function readPlacement(
  keys: Record<string, unknown>,
  file: z.output<z.ZodObject<typeof PLAYER>> | undefined,
  at: Path,
  reading: Reading,
): { preset?: Preset; placement?: Placement } {
  const preset = readPreset(keys, at, reading);
  const damage = readDamage(keys.damage, preset?.design, [...at, "damage"], reading.faults);
  const reactor =
    keys.reactor === undefined ? undefined : readNamed(reactorKind, keys.reactor, [...at, "reactor"], reading);
  if (!preset || !file) return { preset };
  const { name = preset.name, position, direction, velocity, controller, w } = file;
  const design = { ...preset.design, mass: preset.design.mass + file.cargo + (reactor?.mass ?? 0) };
  const power = reactor ? { supply: reactor.supply, pool: reactor.pool, grant: reactor.grant } : {};
  return {
    preset,
    placement: { name, preset: { ...preset, design }, position, direction, velocity, controller, w, power, ...damage },
  };
}

export function readPlayer(data: unknown, at: Path, reading: Reading): Placement | undefined {
  const keys = given(data, PLAYER);
  const file = attempt(fields(PLAYER), keys ?? data, reading.faults, at);
  if (!keys) return undefined;
  const { preset, placement } = readPlacement(keys, file, at, reading);
  if (preset?.immobile) {
    reading.faults.push({ path: [...at, "preset"], message: `${preset.name} is a turret, and can't be flown` });
  }
  return placement;
}

export function readOther(data: unknown, at: Path, reading: Reading): Other | undefined {
  const keys = given(data, OTHER);
  const file = attempt(fields(OTHER), keys ?? data, reading.faults, at);
  if (!keys) return undefined;
  const { preset, placement } = readPlacement(keys, file, at, reading);
  const fault = (key: string, message: string): number => reading.faults.push({ path: [...at, key], message });
  if (preset?.immobile) {
    for (const key of ["velocity", "objective"])
      if (key in keys) fault(key, `${preset.name} is a turret, and never moves`);
  } else if (preset && "objective" in keys && yesOrNo(keys.piloted ?? false) === false) {
    fault("objective", "it takes a pilot to fly there; add piloted: true");
  }
  if (!placement || !file) return undefined;
  // A turret that nobody aims is of little use, so it has its AI unless the file says otherwise.
  const { stance, objective = null, piloted = String(placement.preset.immobile) } = file;
  const fights = stance === "hostile" && placement.preset.weapons.length > 0 && !objective;
  const chosen = fights ? "combat" : "planner";
  const pilot = piloted === "false" ? null : piloted === "true" ? chosen : (piloted as PilotName);
  return { ...placement, stance, objective, pilot };
}
