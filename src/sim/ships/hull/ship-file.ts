/** Reads a ship file. Each part is checked on its own, so that one fault never hides another. */
import * as z from "zod";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { type Fault, isInputError, refuse } from "../../probe/input-error.js";
import { findName, fold, unknownName } from "../../probe/names.js";
import { attempt, isMapping, text } from "../../probe/schema.js";
import { type Design, DRIVE_ACTUATORS, type Mount, type Pair } from "./design.js";
import { direction } from "./direction.js";
import { cellOffHull, fits, type Hull, overlap, readHull, roleOf, torqueFactor } from "./hull.js";
import { keyByKey, later } from "./key-by-key.js";
import * as parts from "./parts.js";

type Path = Fault["path"];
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

const readShipKeys = keyByKey({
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
});

const readMountKeys = keyByKey({
  name: mountName,
  at: parts.cellPair(0, "[x, y]"),
  size: parts.cellPair(1, "[width, length]"),
  pushes,
  thruster: later,
  quality: parts.quality,
});

interface Reading {
  readonly find: Find;
  readonly faults: Fault[];
}

/** A part is a catalog name, or its own figures. */
function readPart<T>(
  kind: FileKind<T>,
  schema: z.ZodType<T>,
  given: unknown,
  at: Path,
  reading: Reading,
): T | undefined {
  const { find, faults } = reading;
  if (isMapping(given)) return attempt(schema, given, faults, at);
  if (typeof given !== "string") {
    const message = `${given === undefined ? "missing; " : ""}expected the name of a ${kind.noun}, or its own figures`;
    faults.push({ path: at, message });
    return undefined;
  }
  try {
    return find(kind, given);
  } catch (error) {
    if (!isInputError(error)) throw error;
    faults.push({ path: at, message: error.message });
    return undefined;
  }
}

/** The sound mounts, each with its thruster's mass. */
function readMounts(
  list: unknown[],
  hull: Hull | undefined,
  taken: readonly string[],
  reading: Reading,
): [Mount, number][] {
  const offHull = hull && cellOffHull(hull);
  const names = new Map(taken.map((name) => [fold(name), "the aether drive"]));
  const placed: { at: Pair; size: Pair; label: string }[] = [];
  return list.flatMap((data, i): [Mount, number][] => {
    const path = ["mounts", i];
    const fault = (key: string, message: string): number => reading.faults.push({ path: [...path, key], message });
    const { name, at, size, pushes: push, thruster: given, quality } = readMountKeys(data, reading.faults, path);
    if (!isMapping(data)) return [];
    const label = name === undefined ? `mounts[${i}]` : JSON.stringify(name);
    const thruster = readPart(parts.thrusterKind, parts.thrusterSchema, given, [...path, "thruster"], reading);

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

function readDesign(data: unknown, find: Find): Design {
  const faults: Fault[] = [];
  const reading = { find, faults };
  const file = readShipKeys(data, faults, []);
  if (!isMapping(data)) refuse(faults);
  // The rest of a newer file would only give misleading faults.
  const newer = faults.filter(({ path }) => path[0] === "format");
  if (newer.length > 0) refuse(newer);

  const { name, mass, drag = 0, speedLimit = null, shields = 0, aetherDrive: drive } = file;
  const hull = readHull(file.shape, faults);
  const driveNames = drive ? DRIVE_ACTUATORS : [];
  const fitted = readMounts(file.mounts ?? [], hull, driveNames, reading);
  const reactor =
    file.reactor === undefined || file.reactor === null
      ? undefined
      : readPart(parts.reactorKind, parts.reactorSchema, file.reactor, ["reactor"], reading);
  if (faults.length > 0 || !hull || name === undefined || mass === undefined) refuse(faults);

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

export const shipKind: FileKind<Design> = { noun: "ship", folder: "ships", read: readDesign };
