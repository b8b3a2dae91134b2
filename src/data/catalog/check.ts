import * as z from "zod";
import type { FileKind } from "../../sim/probe/file-kind.js";
import { InputError } from "../../sim/probe/input-error.js";
import { fold } from "../../sim/probe/names.js";
import { fields, formatKey, parse, text, word } from "../../sim/probe/schema.js";
import type { Catalog } from "./catalog.js";

/** What an automatic check's value must be: `equals` within `tolerance`, or within the bounds given. */
export interface Expectation {
  readonly equals?: number | string | boolean | null;
  readonly tolerance?: number;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly above?: number;
  readonly below?: number;
}

/** What a check is evidence of: that our code does what it was written to do, or that it reproduces a source. */
export const SUBJECTS = ["source", "implementation"] as const;

/** A claim with its source. With `sql` its verdict is computed; otherwise a person plays it. */
export interface Check {
  readonly slug: string;
  readonly kind: "automatic" | "played";
  readonly statement: string;
  /** A ruling's id, or a citation. */
  readonly source: string;
  /** The page that shows it: the name of its file, unless it says otherwise. */
  readonly page: string;
  /** What it is evidence of, if its file says. */
  readonly tests?: (typeof SUBJECTS)[number];
  /** Gives one row with one value. A second column named `rows` may say how many rows the value was made from. */
  readonly sql?: string;
  readonly expect?: Expectation;
  readonly unit?: string;
  /** Why this published claim is known not to reproduce. */
  readonly differs?: string;
  /** With `differs`: the value that we get instead. The check fails if that moves, or if the claim starts to hold. */
  readonly ours?: Expectation;
  readonly scenario?: string;
  readonly setup?: string;
  /** Why it is no longer checked. */
  readonly retired?: string;
}

const bound = z.number().optional();
const expectation = fields({
  equals: z.union([z.number(), z.string(), z.boolean(), z.null()]).optional(),
  tolerance: z.number().min(0).optional(),
  atLeast: bound,
  atMost: bound,
  above: bound,
  below: bound,
}).refine(
  (expect) => Object.keys(expect).some((key) => key !== "tolerance"),
  "expected equals, atLeast, atMost, above or below",
);

const check = fields({
  slug: text.pipe(z.string().regex(/^[\p{L}\d][\p{L}\d._-]*$/u, "expected letters, digits and hyphens")),
  statement: text,
  source: text,
  page: text.optional(),
  tests: word("subject", SUBJECTS).optional(),
  sql: text.optional(),
  expect: expectation.optional(),
  unit: text.optional(),
  differs: text.optional(),
  ours: expectation.optional(),
  scenario: text.optional(),
  setup: text.optional(),
  retired: text.optional(),
})
  .refine(({ sql, expect }) => !sql === !expect, "an automatic check needs both sql and expect")
  .refine(({ ours, differs, sql }) => !ours || (differs && sql), "ours needs an automatic check with differs")
  .refine(
    ({ sql, scenario, setup, retired }) => sql ?? scenario ?? setup ?? retired,
    "a played check needs a scenario, or setup text",
  );

const file = fields({ format: formatKey(1), checks: z.array(check) });

export const checksKind: FileKind<z.output<typeof check>[]> = {
  noun: "checks file",
  folder: "checks",
  read: (data) => parse(file, data).checks,
};

export function allChecks(catalog: Catalog): Check[] {
  const paths = new Map<string, string>();
  return catalog.names(checksKind).flatMap((name) =>
    catalog.read(checksKind, name).map((written): Check => {
      const [path, earlier] = [catalog.file(checksKind, name).path, paths.get(fold(written.slug))];
      if (earlier) throw new InputError(`${path}: the slug "${written.slug}" is already used in ${earlier}`);
      paths.set(fold(written.slug), path);
      return { ...written, kind: written.sql ? "automatic" : "played", page: written.page ?? name };
    }),
  );
}
