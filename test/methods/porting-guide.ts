import { BIN, start } from "../support/cli.js";
import { codeBlocks } from "../support/docs.js";

/** The guide's blocks of commands that hold this text. */
export function stepsWith(text: string) {
  const steps = codeBlocks("porting.md").flatMap(({ language, code }) =>
    language === "sh" && code.includes(text) ? code : [],
  );
  if (steps.length === 0) throw new Error(`the guide has no command with ${text}`);
  return steps;
}

export function follow(folder: string, steps: string[]) {
  const script = ["set -e", 'npx() { shift; "$NODE" "$BIN" "$@"; }', 'node() { "$NODE" "$@"; }', ...steps];
  return start(folder, "sh", ["-c", script.join("\n")], { NODE: process.execPath, BIN }).done;
}
