import * as z from "zod";
import type { FileKind } from "../../sim/probe/file-kind.js";
import type { Scalar } from "../../sim/probe/param.js";
import { fields, isMapping, parse, respell, text, word } from "../../sim/probe/schema.js";
import { formatKey } from "../catalog/format-key.js";

/** A parameter's values: one, a list, or text as on the command line, such as `1,2,3` or `0.5:5:10`. */
export type Setting = Scalar | readonly Scalar[];
export type Settings = Readonly<Record<string, Setting>>;

export interface Case {
  readonly name: string;
  readonly settings: Settings;
}

export const SAMPLERS = ["halton", "random", "saltelli"] as const;

/** How points are drawn from the intervals in a grid, such as `w=0.5..8`. */
export interface Sampling {
  readonly count: number;
  readonly sampler: (typeof SAMPLERS)[number];
  readonly seed: number;
}

/** Named cases, crossed with a grid. */
export interface SweepSpec {
  readonly grid: Settings;
  readonly cases?: readonly Case[];
  readonly sampling?: Sampling;
}

/** A sweep in the catalog. The site makes it at build time, and SQL sees it as a table. */
export interface NamedSweep extends SweepSpec {
  readonly probe: string;
  readonly doc?: string;
}

const scalar = z.union([z.number(), z.string(), z.boolean()]);
const settings = z.record(
  z.string(),
  z.union([scalar, z.array(scalar)], "expected a number, a word, or a list of them"),
);

/** A list of cases as people write it: each a mapping of parameters, with its name under `case` or `name`. */
export const casesSchema: z.ZodType<Case[]> = z
  .array(z.preprocess((data) => respell(data, ["case", "name"]), settings))
  .min(1, "expected at least one case")
  .transform((items) =>
    items.map((item, i) => {
      const key = "case" in item ? "case" : "name";
      const { [key]: name = i + 1, ...rest } = item;
      return { name: String(name), settings: rest };
    }),
  );

const namedSweep = fields({
  format: formatKey(1),
  probe: text,
  doc: text.optional(),
  grid: settings.default({}),
  cases: casesSchema.optional(),
  sampling: fields({
    count: z.int().min(1),
    sampler: word("sampler", SAMPLERS).default("halton"),
    seed: z.int().default(1),
  }).optional(),
});

export const sweepKind: FileKind<NamedSweep> = {
  noun: "sweep",
  folder: "sweeps",
  read: (data) => parse(namedSweep, data),
};

/** The cases of a YAML or JSON file: a list, or a mapping with the list under `cases`. */
export function casesOf(data: unknown): Case[] {
  if (!isMapping(data)) return parse(casesSchema, data);
  return parse(fields({ format: formatKey(1), cases: casesSchema }), data).cases;
}
