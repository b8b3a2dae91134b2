const MAX_LISTED = 20;

/** "1 row", "1,000 rows". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c". */
export function listed(names: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  const more = names.length > MAX_LISTED ? [`${names.length - MAX_LISTED} more`] : [];
  return new Intl.ListFormat("en-GB", { type }).format([...names.slice(0, MAX_LISTED), ...more]);
}

/** The same text, with its first letter in upper case. */
export function capital(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}
