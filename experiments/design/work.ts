/** The design being edited, the one that it started from, and every step between them. */
import { type DesignFile, designFile } from "wrenchbench/page";
import type { Keys } from "./keys.js";
import type { Layout } from "./layout.js";
import { shipLayout } from "./ship-layout.js";
import { vehicleLayout } from "./vehicle-layout.js";

const MAX_STEPS = 500;

export interface State {
  readonly start: DesignFile;
  /** The latest text that was valid. */
  readonly file: DesignFile;
  /** As typed. While it has a `fault`, it is ahead of `file`. */
  readonly text: string;
  readonly fault?: string;
  /** The thrusters that a search must leave alone. */
  readonly locked: readonly string[];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function opened(start: DesignFile): State {
  return { start, file: start, text: start.text, locked: [] };
}

export function withText(state: State, text: string): State {
  try {
    const file = designFile(state.file.name, text);
    // A ship cannot be set beside a vehicle.
    return { ...state, start: file.folder === state.start.folder ? state.start : file, file, text, fault: undefined };
  } catch (error) {
    return { ...state, text, fault: messageOf(error) };
  }
}

export class Work {
  /** The thruster that the form shows. */
  selected = 0;
  /** Why the latest change was refused, or "". */
  refusal = "";
  readonly parts: readonly string[];
  #steps: State[];
  #at = 0;
  /** Changes that come one after another with the same gesture, such as one drag, are one step to undo. */
  #gesture: unknown;
  readonly #listeners: (() => void)[] = [];

  constructor(state: State, parts: readonly string[]) {
    [this.#steps, this.parts] = [[state], parts];
  }

  get state(): State {
    return this.#steps[this.#at];
  }

  /** Undefined for a design that is given by its matrix, and so has no places to draw. */
  get layout(): Layout | undefined {
    const { file } = this.state;
    if (file.folder === "ships") return file.model.hasHull ? shipLayout(file.data, file.model, this.parts) : undefined;
    return file.model.thrusters ? vehicleLayout(file.data, file.model, file.model.thrusters) : undefined;
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  #tell(refusal: string = ""): void {
    this.refusal = refusal;
    this.selected = Math.max(0, Math.min(this.selected, (this.layout?.thrusters.length ?? 0) - 1));
    for (const listener of this.#listeners) listener();
  }

  select(index: number): void {
    if (index === this.selected) return;
    this.selected = index;
    this.#tell();
  }

  put(state: State, gesture?: unknown): void {
    const kept = gesture !== undefined && gesture === this.#gesture ? this.#at : this.#at + 1;
    this.#steps = [...this.#steps.slice(0, kept), state].slice(-MAX_STEPS);
    [this.#at, this.#gesture] = [this.#steps.length - 1, gesture];
    this.#tell();
  }

  /** Makes the first of `changes` that leaves a valid file. If none does, nothing changes, and `refusal` says why. */
  edit(changes: readonly (() => Keys)[], gesture?: unknown): boolean {
    let refusal = this.state.fault && "The text has a fault. Mend it, or undo, before you change the drawing.";
    for (const change of this.state.fault ? [] : changes) {
      try {
        const file = this.state.file.with(change());
        if (file.text === this.state.text) this.#tell();
        else this.put({ ...this.state, file, text: file.text }, gesture);
        return true;
      } catch (error) {
        refusal ||= `Not changed: ${messageOf(error)
          .split("\n")[0]
          .replace(/^.*?:\d+: (\S+: )?/, "")}`;
      }
    }
    this.#tell(refusal);
    return false;
  }

  toggleLock(name: string): void {
    const { locked } = this.state;
    this.put({
      ...this.state,
      locked: locked.includes(name) ? locked.filter((one) => one !== name) : [...locked, name],
    });
  }

  canStep(by: 1 | -1): boolean {
    return this.#at + by >= 0 && this.#at + by < this.#steps.length;
  }

  /** −1 is undo, and 1 is redo. */
  step(by: 1 | -1): void {
    if (!this.canStep(by)) return;
    [this.#at, this.#gesture] = [this.#at + by, undefined];
    this.#tell();
  }
}
