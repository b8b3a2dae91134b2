/** The things that are fitted to a hull: thrusters, reactors and the aether drive. */
import * as z from "zod";
import { POLICIES } from "../../core/energy/pool.js";
import type { FileKind } from "../../probe/file-kind.js";
import { fields, formatKey, parse, respell, text, word } from "../../probe/schema.js";
import { isMapping } from "../../probe/mapping.js";
import type { Pair } from "./design.js";

/** The most that a ship file may hold. */
export const LIMITS = { side: 256, mounts: 120, nameLength: 60 } as const;

/** A number in quotes is still that number. */
function unquote(given: unknown): unknown {
  return typeof given === "string" && /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(given) ? Number(given) : given;
}

/** A number from `least` to `most`, and a whole one of cells. The bounds keep a flight's products far from overflow. */
export function amount(least: number, most: number, unit: string = ""): z.ZodType<number> {
  const span = `${least} to ${most < 1e6 ? most : most.toExponential()} ${unit}`.trimEnd();
  const error = ({ input }: { input?: unknown }): string => `expected ${span}, not ${String(input)}`;
  return z.preprocess(unquote, (unit === "cells" ? z.int() : z.number()).min(least, { error }).max(most, { error }));
}

function listOf(length: number, item: z.ZodType<number>, form: string): z.ZodType<number[]> {
  return z.array(item).length(length, `expected ${form}`);
}

export function cellPair(least: number, form: string): z.ZodType<Pair> {
  return listOf(2, amount(least, LIMITS.side, "cells"), form).transform(([x, y]) => [x, y] as const);
}

export const format: z.ZodType<number | undefined> = formatKey(1);

/** Checks the format before anything else, because the rest of a newer file would only give misleading faults. */
export function refuseNewerFormat(data: unknown, newest: number = 1): void {
  if (isMapping(data)) parse(z.object({ format: formatKey(newest).nullable() }), respell(data, ["format"]));
}

export const quality: z.ZodType<number> = amount(0, 1).default(0.5);

/** One figure, or the two that a quality of 0 and of 1 give. */
function graded(figure: z.ZodType<number>, unit: string): z.ZodType<Pair> {
  return z.union([figure.transform((x) => [x, x] as const), z.tuple([figure, figure])], {
    error: ({ input }) => `${input === undefined ? "missing; " : ""}expected ${unit}, or a range as [worst, best]`,
  });
}

export function atQuality([worst, best]: Pair, grade: number): number {
  return worst + (best - worst) * grade;
}

export interface Thruster {
  readonly name?: string;
  /** Left out, it fits any mount. */
  readonly size?: Pair;
  readonly mass: number;
  readonly thrust: Pair;
  /** MW at full throttle. Left out, it is `MEGAWATTS_PER_NEWTON` times the thrust. */
  readonly power?: number;
}

/** 10 W a newton, so a Large Drive draws 2.5 MW. */
export const MEGAWATTS_PER_NEWTON = 1e-5;

const thrusterSchema: z.ZodType<Thruster> = fields({
  format,
  name: text.optional(),
  size: cellPair(1, "[width, length]").optional(),
  mass: amount(0, 1e12, "kg").default(0),
  thrust: graded(amount(0, 1e12, "N"), "0 to 1e+12 N"),
  power: amount(0, 1e9, "MW").optional(),
});

export const thrusterKind: FileKind<Thruster> = {
  noun: "thruster",
  folder: "thrusters",
  read: (data) => parse(thrusterSchema, data),
};

const reactorSchema = fields({
  format,
  name: text.optional(),
  mass: amount(0, 1e12, "kg").default(0),
  supply: amount(0, 1e9, "MW"),
  pool: amount(0, 1e9, "MJ").default(0),
  grant: word("way to grant", POLICIES).default("proportional"),
});

export const reactorKind: FileKind<z.output<typeof reactorSchema>> = {
  noun: "reactor",
  folder: "reactors",
  read: (data) => parse(reactorSchema, data),
};

const ROTORS = "three numbers: forward, sideways and yaw";

/** Rotor masses, couplings and top speeds are the game's. The rest were not published, and are ours. */
export const driveSchema = fields({
  mass: amount(0, 1e12, "kg").default(400),
  rotorMass: listOf(3, amount(0.001, 1e6, "kg"), ROTORS).default([30, 20, 5]),
  coupling: listOf(3, amount(0.001, 100, "/s"), ROTORS).default([0.5, 1, 1]),
  topRpm: graded(amount(1, 1e6, "rpm"), "1 to 1e+6 rpm").default([40_000, 80_000]),
  quality,
  rimDiameter: amount(0.001, 100, "m").default(0.1),
  motorTorque: amount(0.001, 1e9, "N·m").default(200),
  passiveRate: amount(0, 100, "/s").default(0.02),
});
