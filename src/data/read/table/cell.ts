import { InputError } from "../../../sim/probe/input-error.js";

const MAX_SHOWN = 40;

/** A cell without stray spaces, and without the apostrophe that keeps a spreadsheet from running it as a formula. */
export function cleanCell(raw: string): string {
  const cell = raw.trim();
  // After a space, as in `a, "b"`, CSV's quotes are not taken as quotes.
  const bare = raw[0] === " " && /^"[^"]*"$/.test(cell) ? cell.slice(1, -1).trim() : cell;
  return bare[0] === "'" && /^'+[=+\-@\t\r]/.test(bare) ? bare.slice(1) : bare;
}

/** A user's text, quoted and cut short for a message. */
export function shown(cell: string): string {
  return JSON.stringify(cell.length > MAX_SHOWN ? `${cell.slice(0, MAX_SHOWN)}…` : cell);
}

export function lineError(file: string, line: number, message: string): InputError {
  return new InputError(`${file}, line ${line}: ${message}`);
}

/** Whether a line starts with `#`, and not with a spreadsheet's error in any language, such as `#DIV/0!` or `#WERT!`. */
export function startsComment(line: string): boolean {
  return /^\s*#(?!N\/A\b|[¡¿]?\p{Lu}[\p{Lu}/0]*[!?])/u.test(line);
}
