/** Writes SVG as text that stands alone: no style sheet, no script, and nothing from the page's theme. */

export const FONT_SIZE = 12;
export const INK = "#1b1e23";
export const MUTED = "#5f6670";

/** Text for XML or HTML, in an element or an attribute. Characters that XML forbids become U+FFFD. */
export function escaped(text: string): string {
  return text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");
}

/** A generous guess at a text's width in pixels, since the reader's font is not known. */
export function textWidth(text: string, size: number = FONT_SIZE): number {
  let ems = 0;
  for (const character of text) {
    ems += /[ .,:;'()ijlftr|]/.test(character)
      ? 0.36
      : /[A-Zmw%=]/.test(character)
        ? 0.8
        : character >= "\u2e80"
          ? 1
          : 0.64;
  }
  return ems * size;
}

/** The text, or as much of its start and end as fits a width in pixels. */
export function clipped(text: string, width: number): string {
  const line = text.replace(/\s*\n\s*/g, " ");
  if (textWidth(line) <= width) return line;
  const characters = [...line];
  const half = Math.max(1, Math.floor((characters.length * width) / textWidth(line) / 2) - 1);
  return `${characters.slice(0, half).join("")}…${characters.slice(-half).join("")}`;
}

/** The lines of a paragraph, for a width in pixels. */
export function wrapped(text: string, width: number, size: number): string[] {
  const most = Math.max(1, Math.floor(width / size / 0.8));
  const lines: string[] = [];
  // A word that is longer than a line is broken.
  for (const piece of text.replace(/[ \t\r\n]+/g, " ").match(new RegExp(` ?[^ ]{1,${most}}`, "gu")) ?? []) {
    if (lines.length > 0 && textWidth(lines[lines.length - 1] + piece, size) <= width) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

/** A colour of the page's theme, as it is on white paper. `lookUp` gives any other variable's value. */
export function onPaper(value: string, lookUp: (variable: string) => string = () => ""): string {
  return value
    .replace(/var\((--[\w-]+)[^)]*\)/g, (_, variable: string) => {
      if (/background|faintest/.test(variable)) return /faintest/.test(variable) ? "#e4e6ea" : "white";
      if (/foreground/.test(variable)) return /muted/.test(variable) ? MUTED : /faint/.test(variable) ? "#b4b8bf" : INK;
      return lookUp(variable) || INK;
    })
    .replace(/light-dark\(\s*([^,()]+),[^)]*\)/g, "$1");
}

const GEOMETRY = /^(d|transform|points|c?[xy][12]?|width|height|r)$/;
/** They mean nothing in a file, or would lead out of it. */
const DROPPED = /^(class|on\w+|aria-hidden|pointer-events|tabindex|xmlns.*|data-.*)$/;
const ELEMENT_NODE = 1;
const TEXT_NODE = 3;

export function attributesOf(
  element: Element,
  lookUp?: (variable: string) => string,
  besides: RegExp = DROPPED,
): string {
  return Array.from(element.attributes, ({ name, value }) => {
    if (DROPPED.test(name) || besides.test(name)) return "";
    const short = GEOMETRY.test(name) ? value.replace(/(\.\d\d)\d+(?![\de])/g, "$1") : value;
    return ` ${name}="${escaped(/^(fill|stroke|color|style|stop-color)$/.test(name) ? onPaper(short, lookUp) : short)}"`;
  }).join("");
}

/** An element's contents as XML, without its style sheets and tooltips. */
export function contentsOf(parent: Element, lookUp?: (variable: string) => string): string {
  return Array.from(parent.childNodes, (node) => {
    if (node.nodeType === TEXT_NODE) return escaped(node.textContent ?? "");
    if (node.nodeType !== ELEMENT_NODE) return "";
    const element = node as Element;
    const tag = element.localName;
    if (/^(style|script|foreignObject)$/i.test(tag) || element.getAttribute("aria-label") === "tip") return "";
    const contents = contentsOf(element, lookUp);
    return `<${tag}${attributesOf(element, lookUp)}${contents === "" ? "/>" : `>${contents}</${tag}>`}`;
  }).join("");
}
