/** Tells which of the formats a vehicle's file is in, and reads it into the keys of a vehicle file. */
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { readStructured } from "../read/structured.js";
import { readMatrixTable } from "./matrix-table.js";
import { readPrinted, withPlainLists } from "./printed-matrix.js";
import { isPx4, readPx4 } from "./px4.js";

/** A key that only a vehicle's or a ship's own file would have. */
const OWN_KEY = /^[ \t]*["']?(B|thrusters|actuators|shape|mounts)["']?[ \t]*[:=]|^[ \t]*\{/im;

/** The keys that a file in another program's format gives. Undefined if it is YAML or JSON. */
function importedKeys(path: string, text: string): object | undefined {
  if (/\.(ya?ml|json)$/i.test(path)) return undefined;
  const name = path.replace(/.*[\\/]/, "").replace(/(?<=.)\.\w+$/, "");
  if (isPx4(path, text)) return readPx4(path, text, name);
  const printed = /[[=]/.test(text) && readPrinted(text.replace(/^\s*\w+[ \t]*=/, "").replace(/\r\n?/g, "\n"));
  if (printed) return { name, B: printed, umin: null, umax: null };
  return OWN_KEY.test(text) ? undefined : { name, ...readMatrixTable(path, text) };
}

/** As `readStructured`, for a vehicle: it also takes PX4's files, a matrix as a table, and printed matrices in YAML. */
export function readVehicleText<T>(path: string, text: string, read: (data: unknown) => T): T {
  const keys = importedKeys(path, text);
  if (!keys) return readStructured(path, withPlainLists(text), read);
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
