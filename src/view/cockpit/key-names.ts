/** Flight keys go by their place on the keyboard. This finds what is printed on each, which depends on the layout. */
import { html } from "../kit/dom.js";

const BRACKETS: Readonly<Record<string, string>> = { BracketLeft: "[", BracketRight: "]" };
const printed = new Map<string, string>();

/** What a key is called, by its `KeyboardEvent.code`. Until the browser says, it is its name on a US keyboard. */
export function keyName(code: string): string {
  return printed.get(code) ?? BRACKETS[code] ?? code.replace("Key", "");
}

/** A key's name as an element, which follows the layout once that is known. */
export function keyCap(code: string): HTMLElement {
  return html`<kbd data-code=${code}>${keyName(code)}</kbd>`;
}

function learn(code: string, key: string): void {
  if (key.length !== 1 || !/^(Key|Bracket)/.test(code)) return;
  printed.set(code, key.toUpperCase());
  for (const cap of document.querySelectorAll(`kbd[data-code="${code}"]`)) cap.textContent = keyName(code);
}

// Chromium gives the whole layout. Other browsers tell a page about each key only when it is pressed.
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
keyboard?.getLayoutMap().then(
  (layout) => layout.forEach((key, code) => learn(code, key)),
  // A page inside a frame may not ask.
  () => {},
);
addEventListener("keydown", ({ code, key, shiftKey, altKey }) => shiftKey || altKey || learn(code, key));
