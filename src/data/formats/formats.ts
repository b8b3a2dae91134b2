/**
 * The one list of other programs' file formats. A file that none of them recognises goes to the general readers: YAML
 * or JSON, a matrix, or a table.
 */
import { InputError } from "../../sim/probe/input-error.js";
import { acmiAsCsv, isAcmi } from "../read/log/acmi.js";
import { MAX_CHARACTERS } from "../read/structured.js";
import { decodeText } from "../read/text.js";
import { ardupilot } from "./ardupilot.js";
import { bytesOf, type Content, type Format, opening, type Readers, textOf } from "./format.js";
import { otherParameters } from "./parameters.js";
import { px4 } from "./px4/airframe.js";
import { ulog } from "./ulog/ulog.js";
import { UNREAD } from "./unread.js";

const tacview: Format = {
  name: "a Tacview recording (ACMI)",
  recognises: (bytes) => isAcmi(opening(bytes)),
  read: { log: (content, path) => ({ text: acmiAsCsv(textOf(content, path)), reading: [], warnings: [] }) },
  advice: 'Give it to "wrenchbench measure"',
};

/** The first that recognises a file reads it. */
export const FORMATS: readonly Format[] = [ulog, tacview, ...UNREAD, px4, ardupilot, otherParameters];

/** The largest file of any format, in bytes. */
export const MAX_BYTES = 500_000_000;

const WANTED: Readonly<Record<keyof Readers, string>> = {
  vehicle: "a vehicle",
  vehicleText: "a vehicle",
  demands: "a table of demands",
  log: "a flight log",
};

export function formatOf(path: string, content: Content): Format | undefined {
  const bytes = bytesOf(content);
  return FORMATS.find((format) => format.recognises(bytes, path));
}

function refusal(path: string, { name, read, advice }: Format, wanted: string): InputError {
  const cause = Object.keys(read).length > 0 ? `not ${wanted}` : "which Wrenchbench does not read";
  return new InputError(`${path}: this is ${name}, ${cause}. ${advice}`);
}

/** The reader for one use of a file. Undefined if it is of no known format; an InputError if its format has no such use. */
export function readerFor<U extends keyof Readers>(use: U, path: string, content: Content): Readers[U] {
  const format = formatOf(path, content);
  if (format && !format.read[use]) throw refusal(path, format, WANTED[use]);
  return format?.read[use];
}

/** A file's text. One that is not text is refused, by its format's name if that is known. */
export function plainText(path: string, bytes: Uint8Array): string {
  try {
    return decodeText(path, bytes);
  } catch (error) {
    const format = formatOf(path, bytes);
    const isText = format && !opening(bytes).includes("\0");
    throw format && !isText ? refusal(path, format, "a text file") : error;
  }
}

/** The text that a catalog holds for a file, and so all that a run, a site or a page keeps of it. */
export function catalogText(path: string, bytes: Uint8Array): string {
  const format = formatOf(path, bytes);
  if (format?.read.vehicleText) return format.read.vehicleText(bytes, path);
  if (format && !format.read.vehicle) throw refusal(path, format, "a vehicle or a ship");
  if (bytes.length > MAX_CHARACTERS)
    throw new InputError(`${path}: too large; the limit is ${MAX_CHARACTERS / 1e6} MB`);
  return plainText(path, bytes);
}
