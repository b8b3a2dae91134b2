import { errorBox, type View } from "./dom.js";

/** Changes that the address is about to get. */
const pending = new Map<string, string | null>();

export function readUrl(key: string): string | null {
  return pending.has(key) ? (pending.get(key) ?? null) : new URLSearchParams(location.search).get(key);
}

/** Keeps a value in the page's address, or with null takes it out. */
export function writeUrl(key: string, text: string | null): void {
  // Browsers refuse a page that rewrites its address as fast as a slider moves.
  if (pending.size === 0) setTimeout(flush, 150);
  pending.set(key, text);
}

function flush(): void {
  const url = new URL(location.href);
  for (const [key, text] of pending) {
    if (text === null) url.searchParams.delete(key);
    else url.searchParams.set(key, text);
  }
  pending.clear();
  history.replaceState(history.state, "", url);
}

/** The keys that have been read from the link that opened the page. After that, the address holds the page's own values. */
const followed = new Set<string>();

/**
 * Ties an input whose value is a number, text or a flag to the address, so that a link brings back its state. If the
 * input cannot take the link's value, it says so.
 */
export function inUrl<T extends View<unknown>>(key: string, input: T): T {
  const [initial, text] = [input.value, readUrl(key)];
  if (text !== null) {
    const wanted = typeof initial === "number" ? Number(text) : typeof initial === "boolean" ? text === "true" : text;
    input.value = wanted;
    if (input.value === null || Number.isNaN(input.value)) input.value = initial;
    const isRefused = String(input.value) !== String(wanted);
    if (isRefused && followed.has(key)) writeUrl(key, null);
    else if (isRefused && !input.querySelector(".wb-error")) {
      const fault = input.appendChild(errorBox(`Left out of this link: ${key}=${text}`));
      input.addEventListener("input", () => fault.remove());
    }
  }
  followed.add(key);
  input.addEventListener("input", () => writeUrl(key, input.value === initial ? null : String(input.value)));
  return input;
}
