/** Sweeps and cases as they are written in files. */
import * as z from "zod";
import type { FileKind } from "../../sim/probe/file-kind.js";
import { fields, formatKey, parse, respell, text, word } from "../../sim/probe/schema.js";
import { isMapping } from "../../sim/probe/mapping.js";
import { type Case, type NamedSweep, SAMPLERS } from "./spec.js";

const scalar = z.union([z.number(), z.string(), z.boolean()]);
const settings = z.record(
  z.string(),
  z.union([scalar, z.array(scalar)], "expected a number, a word, or a list of them"),
);

/** A list of cases as people write it: each a mapping of parameters, with its name under `case` or `name`. */
const casesSchema: z.ZodType<Case[]> = z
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
