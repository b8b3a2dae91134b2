/** The keys of a ship's or a vehicle's file that say how its actuators respond and swivel. */
import * as z from "zod";
import type { Faults } from "../probe/faults.js";
import { findName, matchName } from "../probe/names.js";
import { text } from "../probe/schema.js";
import { allowedArcs, type Arc, type Gimbal, nearestAllowed } from "./gimbal.js";

export const MAX_GIMBALS = 32;
const MAX_SECTORS = 16;

const seconds = z.number().min(0, "expected at least 0 s").max(1e6, "expected at most 1000000 s");

/** For the shape of a mount, an actuator or a thruster. `minPulse: 0` is on/off with a shortest firing of one tick. */
export const responseKeys = { lag: seconds.optional(), minPulse: seconds.optional() } as const;

const angle = z.number().refine((value) => Math.abs(value) <= 360, "expected an angle from -360 to 360");
const arc = z.tuple([angle, angle], "expected two angles, as [from, to]");
const eitherWay = z
  .number()
  .min(0, "expected at least 0, since a negative range allows no angle")
  .max(180, "expected at most 180 either way; leave the range out for a full circle");
const stops = arc
  .refine(([from, to]) => from <= to, "allows no angle, since its first is above its second")
  .refine(([from, to]) => to - from <= 360, "expected at most one turn; leave the range out for a full circle");

const gimbalKeys = {
  name: text,
  members: z.preprocess(
    (data) => (typeof data === "string" ? [data] : data),
    z.array(text).min(1, "expected at least one thruster"),
  ),
  range: z.unknown().optional(),
  rate: z.number().positive("expected more than 0 °/s; a gimbal that cannot move has a range of 0").nullish(),
  forbidden: z.preprocess(
    (data) => (Array.isArray(data) && typeof data[0] === "number" ? [data] : data),
    z.array(arc).max(MAX_SECTORS, `expected at most ${MAX_SECTORS} sectors`).nullish(),
  ),
};

function readRange(data: unknown, faults: Faults): Arc | null | undefined {
  if (data === undefined || data === null) return null;
  if (Array.isArray(data)) return faults.check(stops, data);
  const either = faults.check(eitherWay, data);
  return either === undefined ? undefined : [0 - either, either];
}

/**
 * Reads a file's `gimbals`. `faults` is seen from that key, and `actuators` are the names that may be members. `more`
 * are further keys that this kind of file allows, such as a vehicle's `axis`, and each gimbal comes back with them.
 */
export function readGimbals<S extends Record<string, z.ZodType> = Record<never, never>>(
  data: unknown,
  actuators: readonly string[],
  faults: Faults,
  more?: S,
): (Gimbal & { readonly [K in keyof S]: z.output<S[K]> })[] {
  if (data === undefined) return [];
  const list = z.array(z.unknown()).max(MAX_GIMBALS, `expected at most ${MAX_GIMBALS} gimbals`);
  const names: string[] = [];
  const turnedBy = new Map<string, string>();
  return (faults.check(list, data ?? []) ?? []).flatMap((item, g) => {
    const place = faults.at(g);
    const keys = place.keys({ ...more, ...gimbalKeys }, item);
    if (!keys) return [];
    const { name = `gimbal ${g + 1}`, ...sound } = keys.sound as Partial<z.output<z.ZodObject<typeof gimbalKeys>>>;
    if (findName(name, actuators)) place.at("name").add(`${JSON.stringify(name)} is a thruster's name already`);
    if (findName(name, names)) place.at("name").add(`${JSON.stringify(name)} is given twice`);
    names.push(name);
    const members = (sound.members ?? []).flatMap((typed, k) => {
      const member = place.at("members", k).attempt(() => matchName("thruster", typed, actuators));
      if (member === undefined) return [];
      const other = turnedBy.get(member);
      if (other !== undefined)
        place.at("members", k).add(`${member} is on the gimbal ${JSON.stringify(other)} already`);
      turnedBy.set(member, name);
      return [actuators.indexOf(member)];
    });
    const range = readRange(sound.range, place.at("range"));
    if (range === undefined || !keys.whole) return [];
    const forbidden = sound.forbidden ?? [];
    const arcs = allowedArcs(range, forbidden);
    if (arcs.length === 0) return place.at("forbidden").add("covers the whole range, so it allows no angle") ?? [];
    const rest = nearestAllowed({ range, arcs }, 0);
    const gimbal: Gimbal = { name, members, range, rate: sound.rate ?? null, forbidden, arcs, rest };
    return [{ ...(keys.whole as { [K in keyof S]: z.output<S[K]> }), ...gimbal }];
  });
}
