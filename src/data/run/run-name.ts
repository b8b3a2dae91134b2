import { InputError } from "../../sim/probe/input-error.js";

const EXTENSION = ".arrow";
const MAX_FILE_NAME_BYTES = 200;

/** The name of a run's file. What a path or some file system would take for more than text is percent-encoded. */
export function runFileName(name: string): string {
  const escape = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  const stem = name.replace(/[\p{Cc}<>:"/\\|?*%]|^[.\- ]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)./giu, escape);
  if (name.trim() === "" || name.includes("\0")) throw new InputError("a run needs a name");
  if (new TextEncoder().encode(stem).length > MAX_FILE_NAME_BYTES) {
    throw new InputError(`the run's name is too long; the limit is ${MAX_FILE_NAME_BYTES} bytes`);
  }
  return stem + EXTENSION;
}

/** The name of the run in a file, or undefined for another kind of file. */
export function runNameOf(fileName: string): string | undefined {
  if (!fileName.endsWith(EXTENSION) || fileName.startsWith(".")) return undefined;
  return fileName
    .slice(0, -EXTENSION.length)
    .replace(/%([0-9][0-9A-F])/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
