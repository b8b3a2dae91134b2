/** Tells which of the formats a vehicle's file is in, and reads it into the keys of a vehicle file. */
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { type Content, stemOf, textOf } from "../formats/format.js";
import { readerFor } from "../formats/formats.js";
import { readStructured } from "../read/structured.js";
import { readMatrixTable } from "./matrix-table.js";
import { readPrinted, withPlainLists } from "./printed-matrix.js";

/** A key that only a vehicle's or a ship's own file would have. */
const OWN_KEY = /^[ \t]*["']?(B|thrusters|actuators|shape|mounts)["']?[ \t]*[:=]|^[ \t]*\{/im;

/** The keys that a file in another program's format gives. Undefined if it is YAML or JSON. */
export function importedKeys(path: string, content: Content): object | undefined {
  const read = readerFor("vehicle", path, content);
  if (read) return read(content, path);
  if (/\.(ya?ml|json)$/i.test(path)) return undefined;
  const [name, text] = [stemOf(path), textOf(content, path)];
  const printed = /[[=]/.test(text) && readPrinted(text.replace(/^\s*\w+[ \t]*=/, "").replace(/\r\n?/g, "\n"));
  if (printed) return { name, B: printed, umin: null, umax: null };
  return OWN_KEY.test(text) ? undefined : { name, ...readMatrixTable(path, text) };
}

/** As `readStructured`, for a vehicle: it also takes an autopilot's files, a matrix as a table, and printed matrices in YAML. */
export function readVehicleText<T>(path: string, content: Content, read: (data: unknown) => T): T {
  const keys = importedKeys(path, content);
  if (!keys) return readStructured(path, withPlainLists(textOf(content, path)), read);
  try {
    return read(keys);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const lacksBody = error.faults.some((fault) => fault.path[0] === "body");
    const advice = lacksBody
      ? `. This format has none: "wrenchbench vehicle FILE --mass KG" prints a vehicle file that does`
      : "";
    throw new InputError(error.message.replace(/^/gm, () => `${path}: `) + advice);
  }
}
