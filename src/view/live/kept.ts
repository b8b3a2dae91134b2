/** A reader's work, kept in their own browser (IndexedDB) so that it survives a reload or a rebuild. */
import { createStore, del, get, set, update } from "idb-keyval";
import { messageOf } from "../../sim/probe/input-error.js";
import { button, html } from "../kit/dom.js";

export interface Kept<T> {
  readonly value: T;
  /** Replaces the value at once, and resolves when it is stored. `undefined` erases it. */
  set(value: T): Promise<void>;
  /** Changes the value as it is stored now, which another tab may have changed, in one step. Gives the new value. */
  update(change: (stored: T) => T): Promise<T>;
}

const store = createStore("wrenchbench", "kept");

function warn(error: unknown): void {
  const warning: HTMLElement = html`<div class="wb-error wb-unkept" role="alert">This browser could not store your work, so a reload will lose it: ${messageOf(error)} ${button("Dismiss", () => warning.remove())}</div>`;
  document.querySelector(".wb-unkept")?.remove();
  document.body.append(warning);
}

/** As `kept`, but under a key that is shared by every page that uses it. */
export async function keptAt<T>(key: string, initial: T): Promise<Kept<T>> {
  // Where the browser forbids storage, nothing was kept. The reader is told when there is something to lose.
  const stored = await Promise.resolve()
    .then(() => get<T>(key, store))
    .catch(() => undefined);
  const slot = {
    value: stored ?? initial,
    async set(value: T): Promise<void> {
      slot.value = value;
      try {
        await (value === undefined ? del(key, store) : set(key, value, store));
      } catch (error) {
        warn(error);
      }
    },
    async update(change: (stored: T) => T): Promise<T> {
      let next = undefined as { value: T } | undefined;
      try {
        await update<T>(key, (now) => (next = { value: change(now ?? initial) }).value, store);
      } catch (error) {
        warn(error);
      }
      return (slot.value = next ? next.value : change(slot.value));
    },
  };
  return slot;
}

/**
 * A value that this page finds again after a reload: plain data, typed arrays or files. It is `initial` until set.
 *
 * @example
 * const rounds = await kept("rounds", []);
 * await rounds.set([...rounds.value, round]);
 */
export function kept<T>(key: string, initial: T): Promise<Kept<T>> {
  return keptAt(`${location.pathname.replace(/\.html$/, "")} ${key}`, initial);
}
