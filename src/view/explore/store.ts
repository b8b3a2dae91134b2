/** The page's one state, kept in its address. */
import { type Exploration, linkOf } from "../../data/explore/link.js";

/** Browsers refuse a page that rewrites its address too often. */
const WRITE_AFTER_MS = 100;

export class Store {
  #state: Exploration;
  #timer?: number;
  readonly #watchers: { key(state: Exploration): string; last?: string; act(state: Exploration): void }[] = [];

  constructor(state: Exploration) {
    this.#state = state;
  }

  get state(): Exploration {
    return this.#state;
  }

  /** The address of the state, whether or not the browser shows it yet. */
  get link(): string {
    return new URL(linkOf(this.#state), location.href).href;
  }

  /** Calls `act` now, and again whenever what `part` picks from the state has changed. */
  watch(part: (state: Exploration) => unknown, act: (state: Exploration) => void): void {
    this.#watchers.push({ key: (state) => JSON.stringify(part(state)) ?? "", act });
    this.#tell();
  }

  change(changes: Partial<Exploration>): void {
    this.#state = { ...this.#state, ...changes };
    this.#timer ??= window.setTimeout(() => this.#write(), WRITE_AFTER_MS);
    this.#tell();
  }

  /** Starts another question. The one before stays in the browser's history, so Back returns to it. */
  open(state: Exploration): void {
    if (this.#timer !== undefined) this.#write();
    this.#state = state;
    history.pushState(null, "", this.link);
    this.#tell();
  }

  /** Takes a state that the address has already. */
  follow(state: Exploration): void {
    clearTimeout(this.#timer);
    [this.#state, this.#timer] = [state, undefined];
    this.#tell();
  }

  #write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    history.replaceState(history.state, "", this.link);
  }

  #tell(): void {
    for (const watcher of this.#watchers) {
      const key = watcher.key(this.#state);
      if (key === watcher.last) continue;
      watcher.last = key;
      watcher.act(this.#state);
    }
  }
}
