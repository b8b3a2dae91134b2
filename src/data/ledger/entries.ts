import * as z from "zod";
import { fields, formatKey, parse } from "../../sim/probe/schema.js";

export const LEDGER_FORMAT = 1;
export const OUTCOMES = ["pass", "fail", "partial", "blocked"] as const;

interface Entry {
  /** UTC, as ISO 8601. */
  readonly time: string;
  readonly by: string;
  readonly revision: string;
}

/** What was seen when a check was played or run. */
export interface CheckResult extends Entry {
  readonly check: string;
  readonly result: (typeof OUTCOMES)[number];
  readonly note: string;
}

/** An open question, settled. */
export interface Decision extends Entry {
  readonly question: string;
  readonly option: string;
  readonly because: string;
  readonly runs: readonly { readonly name: string; readonly digest: string }[];
}

/** Whether the code now differs from an entry's. Unknown for uncommitted work, or a commit that git does not have. */
export type Since = "same" | "changed" | "unknown";

/** Each list runs from the earliest entry to the latest, by time. */
export interface Ledger<Extra = unknown> {
  readonly results: readonly (CheckResult & Extra)[];
  readonly decisions: readonly (Decision & Extra)[];
}

const entry = { time: z.iso.datetime({ offset: true }), by: z.string(), revision: z.string() };
const file = fields({
  format: formatKey(LEDGER_FORMAT),
  results: z.array(fields({ ...entry, check: z.string(), result: z.enum(OUTCOMES), note: z.string() })).default([]),
  decisions: z
    .array(
      fields({
        ...entry,
        question: z.string(),
        option: z.string(),
        because: z.string(),
        runs: z.array(fields({ name: z.string(), digest: z.string() })),
      }),
    )
    .default([]),
});

export function readEntries(data: unknown): Ledger {
  return parse(file, data);
}

export function merged(parts: readonly Ledger[]): Ledger {
  const byTime = (a: Entry, b: Entry): number => Date.parse(a.time) - Date.parse(b.time);
  return {
    results: parts.flatMap(({ results }) => results).sort(byTime),
    decisions: parts.flatMap(({ decisions }) => decisions).sort(byTime),
  };
}

export function resultsOf<Extra>({ results }: Ledger<Extra>, slug: string): (CheckResult & Extra)[] {
  return results.filter(({ check }) => check === slug);
}

export function decisionsOf<Extra>({ decisions }: Ledger<Extra>, id: string): (Decision & Extra)[] {
  return decisions.filter(({ question }) => question === id);
}
