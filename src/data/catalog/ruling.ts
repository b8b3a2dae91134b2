import * as z from "zod";
import type { FileKind } from "../../sim/probe/file-kind.js";
import { fields, formatKey, parse, text, word } from "../../sim/probe/schema.js";

/** A design decision or an open question. Its id is its file's name. */
export interface Ruling {
  readonly title: string;
  readonly state: "open" | "ruled" | "dissolved";
  readonly says: string;
  readonly options: Readonly<Record<string, string>>;
  /** The parameter that the question is about, if it may be settled by any value of that, as in `w=12`. */
  readonly setting?: { readonly probe: string; readonly parameter: string };
  readonly recommended?: string;
  /** The option that the source itself ruled for. Our own decisions are in the ledger. */
  readonly chosen?: string;
  readonly source?: string;
  /** The page under experiments/ that holds the evidence. */
  readonly page?: string;
  /** What `report` prints, and the page draws from. */
  readonly tables: readonly { readonly name: string; readonly title: string; readonly sql: string }[];
}

const schema = fields({
  format: formatKey(1),
  title: text,
  state: word("state", ["open", "ruled", "dissolved"]),
  says: text,
  options: z.record(z.string(), text).default({}),
  setting: fields({ probe: text, parameter: text }).optional(),
  recommended: text.optional(),
  chosen: text.optional(),
  source: text.optional(),
  page: text.optional(),
  tables: z.array(fields({ name: text, title: text, sql: text })).default([]),
});

export const rulingKind: FileKind<Ruling> = { noun: "ruling", folder: "rulings", read: (data) => parse(schema, data) };
