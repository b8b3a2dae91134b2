import { quote as posixQuote } from "shlex";

/** What POSIX shells take as it stands, but PowerShell reads as a list, a variable to spread, or two words. */
const POWERSHELL_SYNTAX = /(^|,)(@|,|$)|^,|^-[a-z].*[.:]/i;
/** In double quotes, neither shell gives a meaning to any other character. */
const SPECIAL_IN_DOUBLE = /["$`\\!“”„]/;

/** A word as both a POSIX shell and PowerShell read it. One with both kinds of quote in it suits only the first. */
export function quote(word: string): string {
  const quoted = posixQuote(word);
  const needsDouble = quoted === word ? POWERSHELL_SYNTAX.test(word) : /['‘’‚‛]/.test(word);
  return needsDouble && !SPECIAL_IN_DOUBLE.test(word) ? `"${word}"` : quoted;
}

/** A `wrenchbench` command, in which every word stays one word. */
export function commandLine(...words: string[]): string {
  return ["npx", "wrenchbench", ...words.map(quote)].join(" ");
}
