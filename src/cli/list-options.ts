/** Parsers for options that may be given more than once. */

/** Each use adds one item, commas and all. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Each use adds the items between its commas. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((name) => name.trim())];
}
