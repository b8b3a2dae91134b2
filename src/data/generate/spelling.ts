/** Users' names and numbers as source code. Whatever a name holds, it stays a name. */

/** The runs of ASCII letters and digits in a name, with accents dropped and camelCase parted. */
function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.replace(/([a-z])([A-Z])/g, "$1 $2").match(/[A-Za-z0-9]+/g) ?? [];
}

export function snakeCase(name: string): string {
  return wordsOf(name).join("_").toLowerCase().slice(0, 40).replace(/_$/, "");
}

export function pascalCase(name: string): string {
  return snakeCase(name).replace(/(?:^|_)(.)/g, (_, first: string) => first.toUpperCase());
}

/** Identifiers that all differ. Where `spell` gives none, or one that is taken, the name's place is added. */
export function identifiers(names: readonly string[], spell: (name: string) => string): string[] {
  const taken = new Set<string>();
  return names.map((name, place) => {
    let word = spell(name) || spell(String(place));
    while (taken.has(word)) word += `_${place}`;
    taken.add(word);
    return word;
  });
}

/** Text for one line of a comment, in C, C# or a Makefile. What could end the comment, or join or hide lines, is escaped. */
export function commentText(text: string): string {
  return text.replace(
    /[\p{C}\p{Zl}\p{Zp}]|(?<=\*)\/|(?<=\/)\*|(?<=\?)\?(?=[/=()'<>!-])|\\(?=\s*$)/gu,
    (character) => `\\x${(character.codePointAt(0) as number).toString(16)}`,
  );
}

/** UTF-8 in octal, which unlike hexadecimal takes no more than three digits. A `?` could start a trigraph. */
export function cString(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return `"${bytes.replace(/[^ -~]|["\\?]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

export function csharpString(text: string): string {
  return `"${text.replace(/[^ -~]|["\\]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}"`;
}

/** The shortest literal that reads back as the same double, or the same float, in both languages. */
export function numberLiteral(value: number, single: boolean, infinity: string): string {
  const exact = single ? Math.fround(value) : value;
  if (!Number.isFinite(exact)) return exact < 0 ? `-${infinity}` : infinity;
  if (Number.isInteger(exact)) {
    if (Math.abs(exact) < 1e7) return String(exact);
    if (!single) return exact.toExponential();
  }
  if (!single) return String(exact);
  let digits = 1;
  while (Math.fround(Number(exact.toPrecision(digits))) !== exact) digits++;
  return `${exact.toPrecision(digits)}f`;
}

/** `{a, b}`, on one line after `head` if it fits, and otherwise filled into indented lines. */
export function braced(head: string, items: readonly string[], indent: string, step: string): string {
  const whole = `${indent}${head}{${items.join(", ")}};`;
  if (whole.length <= 120) return whole;
  const lines = [""];
  for (const item of items) {
    if (`${indent}${step}${lines.at(-1)} ${item},`.length > 120) lines.push("");
    lines[lines.length - 1] += `${lines.at(-1) ? " " : ""}${item},`;
  }
  return [`${head}{`, ...lines.filter(Boolean).map((line) => step + line), "};"]
    .map((line) => indent + line)
    .join("\n");
}
