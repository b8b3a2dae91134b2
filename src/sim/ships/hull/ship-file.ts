/** Reads a ship file. Each part is checked on its own, so that one fault never hides another. */
import * as z from "zod";
import { collect, type Faults, later } from "../../probe/faults.js";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { findName, fold, unknownName } from "../../probe/names.js";
import { text } from "../../probe/schema.js";
import { type Design, DRIVE_ACTUATORS, type Mount, type Pair } from "./design.js";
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

const SHIP = {
  format: parts.format,
  name: text,
  mass: parts.amount(0.001, 1e12, "kg"),
  drag: parts.amount(0, 100, "/s").default(0),
  speedLimit: parts.amount(0.001, 1e9, "m/s").nullish(),
  shape: later,
  mounts: z.array(z.unknown()).max(parts.LIMITS.mounts, `a ship has at most ${parts.LIMITS.mounts} mounts`).nullish(),
  aetherDrive: parts.driveSchema.nullish(),
  reactor: later,
  shields: parts.amount(0, 1e9, "MW").default(0),
};

const MOUNT = {
  name: mountName,
  at: parts.cellPair(0, "[x, y]"),
  size: parts.cellPair(1, "[width, length]"),
  pushes,
  thruster: later,
  quality: parts.quality,
};

/** The sound mounts, each with its thruster's mass. */
function readMounts(
  list: unknown[],
  hull: Hull | undefined,
  taken: readonly string[],
  faults: Faults,
  find: Find,
): [Mount, number][] {
  const offHull = hull && cellOffHull(hull);
  const names = new Map(taken.map((name) => [fold(name), "the aether drive"]));
  const placed: { at: Pair; size: Pair; label: string }[] = [];
  return list.flatMap((data, i): [Mount, number][] => {
    const keys = faults.at(i).keys(MOUNT, data);
    if (!keys) return [];
    const fault = (key: string, message: string): undefined => faults.at(i, key).add(message);
    const { name, at, size, pushes: push, thruster: given, quality } = keys.sound;
    const label = name === undefined ? `mounts[${i}]` : JSON.stringify(name);
    const thruster = faults.at(i, "thruster").part(parts.thrusterKind, given, find);

    if (name !== undefined) {
      const owner = names.get(fold(name));
      if (owner) fault("name", `the name ${label} is taken by ${owner}; letter case and spaces don't count`);
      else names.set(fold(name), `mounts[${i}]`);
    }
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
    return [[{ name, at, size, push, role: roleOf(push), thrust, factor, power }, thruster.mass]];
  });
}

function readDesign(data: unknown, faults: Faults, find: Find): Design | undefined {
  parts.refuseNewerFormat(data);
  const file = faults.keys(SHIP, data)?.sound;
  if (!file) return undefined;

  const { name, mass, drag = 0, speedLimit = null, shields = 0, aetherDrive: drive } = file;
  const hull = readHull(file.shape, faults.at("shape"));
  const driveNames = drive ? DRIVE_ACTUATORS : [];
  const fitted = readMounts(file.mounts ?? [], hull, driveNames, faults.at("mounts"), find);
  const reactor =
    file.reactor === undefined || file.reactor === null
      ? undefined
      : faults.at("reactor").part(parts.reactorKind, file.reactor, find);
  if (!hull || name === undefined || mass === undefined) return undefined;

  const mounts = fitted.map(([mount]) => mount);
  return {
    name,
    ...hull,
    mass: fitted.reduce((sum, [, kg]) => sum + kg, mass) + (drive?.mass ?? 0) + (reactor?.mass ?? 0),
    drag,
    speedLimit,
    mounts,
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
    reactor: reactor ? { supply: reactor.supply, pool: reactor.pool, grant: reactor.grant } : null,
    shields,
    actuators: [...mounts.map((mount) => mount.name), ...driveNames],
  };
}

export const shipKind: FileKind<Design> = {
  noun: "ship",
  folder: "ships",
  read: (data, find) => collect((faults) => readDesign(data, faults, find)),
};
