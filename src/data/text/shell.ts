import { quote } from "shlex";

/** A `wrenchbench` command for a POSIX shell, in which every word stays one word. */
export function commandLine(...words: string[]): string {
  return ["npx", "wrenchbench", ...words.map(quote)].join(" ");
}
