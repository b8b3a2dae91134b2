/** What a reader has half typed. It lasts as long as their tab, through redraws and reloads. */
import { html, type View } from "./dom.js";

const keyOf = (name: string): string => `wrenchbench ${location.pathname} ${name}`;

export function readDraft<T>(name: string): T | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null") as T | null) ?? undefined;
  } catch {
    // The browser forbids storage.
    return undefined;
  }
}

export function writeDraft(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value ?? null));
  } catch {
    // The text is still in its field.
  }
}

/** Gives an input the value that the reader last left in it. */
export function inDraft<T extends View<unknown>>(name: string, input: T): T {
  input.value = readDraft(name) ?? input.value;
  input.addEventListener("input", () => writeDraft(name, input.value));
  return input;
}

/** Content folded under a summary, which stays open if the reader left it open. */
export function foldedInDraft(name: string, summary: string, content: HTMLElement): HTMLElement {
  const details = html<HTMLDetailsElement>`<details open=${readDraft(name) === true}><summary>${summary}</summary>${content}</details>`;
  details.addEventListener("toggle", () => writeDraft(name, details.open));
  return details;
}
