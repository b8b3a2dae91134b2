/** Schema pieces for files that people type: keys and words match in any letter case, and typos get a suggestion. */
import * as z from "zod";
import { type Fault, newerFormat, refuse } from "./input-error.js";
import { isMapping } from "./mapping.js";
import { findName, unknownName } from "./names.js";

/** Respells the keys of `data` that mean one of `keys`. A second spelling of the same key is left to be refused. */
export function respell(data: unknown, keys: readonly string[]): unknown {
  if (!isMapping(data)) return data;
  const taken = new Set(Object.keys(data));
  return Object.fromEntries(
    Object.entries(data).map(([typed, value]) => {
      const key = findName(typed, keys);
      if (key === undefined || taken.has(key)) return [typed, value];
      taken.add(key);
      return [key, value];
    }),
  );
}

/** A mapping with exactly these keys. */
export function fields<S extends z.ZodRawShape>(shape: S): z.ZodType<z.output<z.ZodObject<S, z.core.$strict>>> {
  const keys = Object.keys(shape);
  const explain = (key: string): string =>
    findName(key, keys) ? `the key ${JSON.stringify(key)} is given twice` : unknownName("key", key, keys);
  return z.preprocess(
    (data) => respell(data, keys),
    z.strictObject(shape, {
      error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.map(explain).join("\n") : undefined),
    }),
  );
}

/** One of these words. */
export function word<const T extends string>(noun: string, options: readonly T[]): z.ZodType<T> {
  return z.preprocess(
    (data) => (typeof data === "string" ? (findName(data, options) ?? data) : data),
    z.enum(options, {
      error: ({ input }) =>
        input === undefined
          ? `missing; expected one of ${options.join(", ")}`
          : unknownName(noun, String(input), options),
    }),
  );
}

/** Text that is not empty. YAML reads an unquoted `7` as a number, which is taken as its text. */
export const text: z.ZodType<string> = z.preprocess(
  (data) => (typeof data === "number" ? String(data) : data),
  z.string().trim().min(1, "expected some text"),
);

/** The optional `format` key of a file whose formats run from 1 to `newest`. A file without one is format 1. */
export function formatKey(newest: number): z.ZodType<number | undefined> {
  const known = Array.from({ length: newest }, (_, i) => i + 1);
  const explain = ({ input }: { input?: unknown }): string =>
    typeof input === "number" && input > newest
      ? newerFormat(input, newest)
      : `expected ${known.join(" or ")}, not ${JSON.stringify(input)}`;
  return z.literal(known, { error: explain }).optional();
}

const TYPE_WORDS: Record<string, string> = {
  number: "a finite number",
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "keys with values",
  record: "keys with values",
};

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "invalid_type") return undefined;
  const expected = `expected ${TYPE_WORDS[issue.expected] ?? issue.expected}`;
  if (issue.input === undefined) return `missing; ${expected}`;
  const found = typeof issue.input === "number" ? String(issue.input) : JSON.stringify(issue.input);
  return `${expected}, not ${found.length > 40 ? `${found.slice(0, 40)}…` : found}`;
}

/** Most files are read once or twice, too seldom to repay compiling. A search reads one for every candidate. */
const USES_BEFORE_COMPILING = 50;
const used = new WeakMap<object, { times: number; schema?: z.ZodType }>();

/** Counts one use of `owner`, and gives its schema as generated code once it has been used often. */
export function compiledIfHot<T>(owner: object, schemaOf: () => z.ZodType<T>): z.ZodType<T> | undefined {
  let uses = used.get(owner);
  if (!uses) used.set(owner, (uses = { times: 0 }));
  if (!uses.schema && ++uses.times > USES_BEFORE_COMPILING) uses.schema = z.compile(schemaOf());
  return uses.schema as z.ZodType<T> | undefined;
}

/** What is wrong with `data`, if anything, and otherwise its value. */
export function check<T>(schema: z.ZodType<T>, data: unknown): { value: T | undefined; faults: Fault[] } {
  const result = (compiledIfHot(schema, () => schema) ?? schema).safeParse(data, {
    error: describeIssue,
    jitless: true,
  });
  if (result.success) return { value: result.data, faults: [] };
  const faults = result.error.issues.flatMap((issue): Fault[] => {
    const path = issue.path.map((key) => (typeof key === "number" ? key : String(key)));
    if (issue.code !== "unrecognized_keys") return [{ path, message: issue.message }];
    return issue.message.split("\n").map((message, i) => ({ path: [...path, issue.keys[i]], message }));
  });
  return { value: undefined, faults };
}

/** Checks `data`, and refuses it with every fault: the short form of `collect`, where one schema says it all. */
export function parse<T>(schema: z.ZodType<T>, data: unknown): T {
  const { value, faults } = check(schema, data);
  return faults.length > 0 ? refuse(faults) : (value as T);
}
