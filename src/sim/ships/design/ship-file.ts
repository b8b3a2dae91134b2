/** Reads a ship file. Each part is checked on its own, so that one fault never hides another. */
import * as z from "zod";
import { readGimbals, responseKeys } from "../../actuation/file-keys.js";
import { respondsAs } from "../../actuation/response.js";
import { collect, type Faults, type Keys, later } from "../../probe/faults.js";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { findName, fold, unknownName } from "../../probe/names.js";
import { isMapping } from "../../probe/mapping.js";
import { text, word } from "../../probe/schema.js";
import { isColumnShip, mountOf, STAND_IN } from "./column-ship.js";
import { type Design, DRIVE_ACTUATORS, type Mount, NO_MOMENT_ARM, type Pair, ROTATIONS } from "./design.js";
import { direction } from "./direction.js";
import { cellOffHull, fits, type Hull, overlap, readHull, roleOf, torqueFactor } from "./hull.js";
import * as parts from "./parts.js";

const PUSHES: Readonly<Record<string, number>> = { forward: 0, starboard: 90, aft: 180, port: -90 };

const pushes = later.transform((given, context): Pair => {
  const known = Object.keys(PUSHES);
  const name = typeof given === "string" ? findName(given, known) : undefined;
  const angle = name ? PUSHES[name] : typeof given === "string" ? parseAngle(given) : given;
  if (typeof angle === "number" && Math.abs(angle) <= 360) return direction(angle);
  const expected = `expected ${known.join(", ")}, or -360 to 360 degrees clockwise from the bow`;
  const found = given === undefined ? `missing; ${expected}` : `${expected}, not ${JSON.stringify(given)}`;
  context.addIssue(typeof given === "string" && angle === undefined ? unknownName("direction", given, known) : found);
  return z.NEVER;
});

function parseAngle(typed: string): number | undefined {
  const digits = /^\s*([+-]?\d+(?:\.\d+)?)\s*(?:°|deg|degrees)?\s*$/i.exec(typed)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** `lost`, `wear` and `events` are written with these names, so a name may hold none of their punctuation. */
const mountName = text
  .refine((name) => name.length <= parts.LIMITS.nameLength, `a name has at most ${parts.LIMITS.nameLength} characters`)
  .refine(
    (name) => !/[+,:@=\p{Cc}]/u.test(name),
    "a name can't hold + , : @ = or a line break, which lists of thrusters use",
  )
  .refine((name) => !["none", ""].includes(fold(name)), 'this name reads as "no thruster"; choose another');

const mass = parts.amount(0.001, 1e12, "kg");

/** The keys that both forms of file have. */
const COMMON = {
  format: parts.format,
  name: text,
  drag: parts.amount(0, 100, "/s").default(0),
  speedLimit: parts.amount(0.001, 1e9, "m/s").nullish(),
  reactor: later,
  shields: parts.amount(0, 1e9, "MW").default(0),
  rotation: word("rotation", ROTATIONS).default("kinematic"),
  gimbals: later,
  variant: z.boolean().optional(),
};

const listOf = (noun: string): z.ZodType<unknown[]> =>
  z.array(z.unknown()).max(parts.LIMITS.mounts, `a ship has at most ${parts.LIMITS.mounts} ${noun}`);

const HULL_SHIP = {
  ...COMMON,
  mass,
  shape: later,
  cellSize: parts.amount(0.001, 1e6, "m").default(1),
  inertia: parts.amount(1e-6, 1e24, "kg·m²").nullish(),
  mounts: listOf("mounts").nullish(),
  aetherDrive: parts.driveSchema.nullish(),
};

const COLUMN_SHIP = { ...COMMON, mass: mass.default(1000), actuators: listOf("actuators") };

const effect = (unit: string): z.ZodType<number> => parts.amount(-1e6, 1e6, unit).default(0);
const COLUMN = {
  name: mountName,
  right: effect("m/s²"),
  forward: effect("m/s²"),
  yaw: effect("°/s"),
  swungYaw: parts.amount(-1e6, 1e6, "°/s").optional(),
  ...responseKeys,
  power: parts.amount(0, 1e9, "MW").optional(),
  reversible: z.literal(false, "a ship's actuators push one way; list this one twice, with opposite signs").optional(),
};

const MOUNT = {
  name: mountName,
  at: parts.cellPair(0, "[x, y]"),
  size: parts.cellPair(1, "[width, length]"),
  pushes,
  thruster: later,
  quality: parts.quality,
  ...responseKeys,
};

/** Gives a function that records a name, and faults one that `taken` or an earlier item of the list `key` has. */
function nameKeeper(key: string, faults: Faults, taken: readonly string[] = []): (name: string, i: number) => void {
  const owners = new Map(taken.map((name) => [fold(name), "the aether drive"]));
  return (name, i) => {
    const owner = owners.get(fold(name));
    if (owner === undefined) owners.set(fold(name), `${key}[${i}]`);
    else
      faults
        .at(i, "name")
        .add(`the name ${JSON.stringify(name)} is taken by ${owner}; letter case and spaces don't count`);
  };
}

/** The sound mounts, each with its thruster's mass. */
function readMounts(
  list: unknown[],
  hull: Hull | undefined,
  taken: readonly string[],
  faults: Faults,
  find: Find,
): [Mount, number][] {
  const offHull = hull && cellOffHull(hull);
  const keepName = nameKeeper("mounts", faults, taken);
  const placed: { at: Pair; size: Pair; label: string }[] = [];
  return list.flatMap((data, i): [Mount, number][] => {
    const keys = faults.at(i).keys(MOUNT, data);
    if (!keys) return [];
    const fault = (key: string, message: string): undefined => faults.at(i, key).add(message);
    const { name, at, size, pushes: push, thruster: given, quality } = keys.sound;
    const label = name === undefined ? `mounts[${i}]` : JSON.stringify(name);
    const thruster = faults.at(i, "thruster").part(parts.thrusterKind, given, find);

    if (name !== undefined) keepName(name, i);
    if (size && thruster?.size && !fits(thruster.size, size)) {
      const what = `${thruster.name ?? "the thruster"} is ${thruster.size.join("×")}`;
      fault("thruster", `${what} and doesn't fit ${label}, a ${size.join("×")} mount`);
    }
    if (!at || !size) return [];
    const off = offHull?.({ at, size });
    if (off) fault("at", `${label} is off the hull at cell [${off.join(", ")}]; y counts from the stern, the last row`);
    for (const other of placed) {
      const shared = overlap({ at, size }, other);
      if (shared) fault("at", `${label} overlaps ${other.label} at cell [${shared.join(", ")}]`);
    }
    placed.push({ at, size, label });

    if (!hull || !push || !thruster || name === undefined || quality === undefined) return [];
    const thrust = parts.atQuality(thruster.thrust, quality);
    const power = thruster.power ?? thrust * parts.MEGAWATTS_PER_NEWTON;
    const factor = torqueFactor({ at, size }, push, hull);
    const swungFactor = torqueFactor({ at, size }, [push[1], -push[0]], hull);
    const role = roleOf(push);
    return [
      [{ name, at, size, push, role, thrust, factor, swungFactor, power, ...respondsAs(keys.sound) }, thruster.mass],
    ];
  });
}

/** The part of a design that the two forms of file give in different ways. */
type Body = Omit<Design, "name" | "drag" | "speedLimit" | "reactor" | "shields" | "rotation" | "actuators">;
type Common = Keys<typeof COMMON>["sound"];

/** A list's names as they were typed, so that a fault in a mount is not also reported against its gimbal. */
function namesIn(list: readonly unknown[]): string[] {
  return list.map((item) => {
    const key = isMapping(item) ? findName("name", Object.keys(item)) : undefined;
    return (key && text.safeParse((item as Record<string, unknown>)[key]).data) || "";
  });
}

/** `stuck` and `events` are written with a gimbal's name too, so it follows the rules of a thruster's. */
function readShipGimbals(
  data: unknown,
  names: readonly string[],
  faults: Faults,
  taken: readonly string[] = [],
): Design["gimbals"] {
  namesIn(Array.isArray(data) ? data : []).forEach((name, g) => {
    if (name) faults.at(g, "name").check(mountName, name);
    if (findName(name, taken)) faults.at(g, "name").add(`${JSON.stringify(name)} is taken by the aether drive`);
  });
  return readGimbals(data, names, faults);
}

function readHullShip(data: unknown, faults: Faults, find: Find): [Common?, Body?] {
  const file = faults.keys(HULL_SHIP, data)?.sound;
  if (!file) return [];
  const { aetherDrive: drive } = file;
  const hull = readHull(file.shape, faults.at("shape"));
  const taken = drive ? DRIVE_ACTUATORS : [];
  const fitted = readMounts(file.mounts ?? [], hull, taken, faults.at("mounts"), find);
  const gimbals = readShipGimbals(file.gimbals, namesIn(file.mounts ?? []), faults.at("gimbals"), taken);
  if (drive && file.rotation === "momentum") faults.at("rotation").add(NO_MOMENT_ARM);
  if (!hull || file.mass === undefined) return [file];
  const body: Body = {
    hasHull: true,
    ...hull,
    mass: fitted.reduce((sum, [, kg]) => sum + kg, file.mass) + (drive?.mass ?? 0),
    cellSize: file.cellSize ?? 1,
    inertia: file.inertia ?? null,
    mounts: fitted.map(([mount]) => mount),
    gimbals,
    drive: drive
      ? {
          rotorMass: drive.rotorMass,
          coupling: drive.coupling,
          topRpm: parts.atQuality(drive.topRpm, drive.quality),
          rimDiameter: drive.rimDiameter,
          motorTorque: drive.motorTorque,
          passiveRate: drive.passiveRate,
        }
      : null,
  };
  return [file, body];
}

function readColumnShip(data: unknown, faults: Faults): [Common?, Body?] {
  const file = faults.keys(COLUMN_SHIP, data)?.sound;
  if (!file) return [];
  const keepName = nameKeeper("actuators", faults.at("actuators"));
  const columns = (file.actuators ?? []).flatMap((item, i) => {
    const keys = faults.at("actuators", i).keys(COLUMN, item);
    if (keys?.sound.name !== undefined) keepName(keys.sound.name, i);
    return keys?.whole ?? [];
  });
  const names = namesIn(file.actuators ?? []);
  const gimbals = readShipGimbals(file.gimbals, names, faults.at("gimbals"));
  for (const j of gimbals.flatMap(({ members }) => members)) {
    const [column, place] = [columns.find(({ name }) => name === names[j]), faults.at("actuators", j)];
    if (column?.right === 0 && column.forward === 0) place.add(`${names[j]} gives no push for its gimbal to swing`);
    else if (column && column.swungYaw === undefined) {
      place.add(`${names[j]} is on a gimbal, so it needs swungYaw: the yaw that it gives when swung 90° clockwise`);
    }
  }
  const { mass } = file;
  if (mass === undefined) return [file];
  const mounts = columns.map((each) => mountOf(each, mass));
  return [file, { hasHull: false, ...STAND_IN, mass, cellSize: 1, inertia: null, mounts, gimbals, drive: null }];
}

function readDesign(data: unknown, faults: Faults, find: Find): Design | undefined {
  parts.refuseNewerFormat(data);
  const [file = {}, body] = isColumnShip(data) ? readColumnShip(data, faults) : readHullShip(data, faults, find);
  const { name, drag = 0, speedLimit = null, shields = 0, rotation = "kinematic" } = file;
  const reactor =
    file.reactor === undefined || file.reactor === null
      ? undefined
      : faults.at("reactor").part(parts.reactorKind, file.reactor, find);
  if (!body || name === undefined) return undefined;
  return {
    name,
    ...body,
    mass: body.mass + (reactor?.mass ?? 0),
    drag,
    speedLimit,
    rotation,
    reactor: reactor ? { supply: reactor.supply, pool: reactor.pool, grant: reactor.grant } : null,
    shields,
    actuators: [...body.mounts.map((mount) => mount.name), ...(body.drive ? DRIVE_ACTUATORS : [])],
  };
}

export const shipKind: FileKind<Design> = {
  noun: "ship",
  folder: "ships",
  shorthands: { thrust: "thruster.thrust", angle: "pushes" },
  read: (data, find) => collect((faults) => readDesign(data, faults, find)),
};
