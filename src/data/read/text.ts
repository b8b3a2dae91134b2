import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../../sim/probe/input-error.js";

/**
 * A file's bytes as text. They must be UTF-8, unless a byte-order mark declares UTF-16, as PowerShell and Excel write.
 * Nothing is guessed. `name` is the file's, for the message.
 */
export function decodeText(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${name}: the file is not UTF-8 text; save it again with the encoding UTF-8`);
  }
}
