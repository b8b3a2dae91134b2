/** The file that marks a folder as generated, and tells whether its files have been edited since. */
import * as z from "zod";
import { InputError, newerFormat } from "../../sim/probe/input-error.js";
import { hashText } from "../run/hash.js";

export const MANIFEST = "generated.json";
const FORMAT = 1;

const schema = z.object({
  generator: z.literal("wrenchbench"),
  format: z.int(),
  files: z.record(z.string().regex(/^\w[\w.]*$/), z.string()),
});

/** Git may have changed the ends of the lines, which is no edit. */
export function fileHash(text: string): string {
  return hashText(text.replaceAll("\r\n", "\n"));
}

export function manifestText(files: Readonly<Record<string, string>>): string {
  const hashes = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, fileHash(text)]));
  return `${JSON.stringify({ generator: "wrenchbench", format: FORMAT, files: hashes }, null, 2)}\n`;
}

/** Each generated file's hash, by its name. Undefined if the text is not one of our manifests. */
export function readManifest(text: string): ReadonlyMap<string, string> | undefined {
  let found: unknown;
  try {
    found = JSON.parse(text);
  } catch {
    return undefined;
  }
  const { data } = schema.safeParse(found);
  if (data && data.format > FORMAT) throw new InputError(`${MANIFEST}: ${newerFormat(data.format, FORMAT)}`);
  return data && new Map(Object.entries(data.files));
}
