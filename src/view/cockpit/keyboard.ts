/** The keys of a flight. It takes only those that the page, or a control on it, has no better claim to. */

/** By `KeyboardEvent.code`, so that WASD keeps its shape on every layout. */
const FLIGHT_KEYS = /^(Key[WASDQEXZ]|Arrow\w+)$/;
const NO_TEXT = ["range", "radio", "checkbox", "file", "button"];

export interface Keyboard {
  /** Whether the key is down, or was pressed since `settle`: a tap between two ticks still counts for one. */
  down(...codes: string[]): boolean;
  pressed(code: string): boolean;
  settle(): void;
}

interface Listener {
  /** Whether the flight wants letters and digits, and whether it also wants the keys that scroll a page. */
  wants(): { letters: boolean; scrollers: boolean };
  /** A flight key has been pressed. */
  wake(): void;
  /** Any other key. Gives true if it meant something. */
  command(code: string, repeat: boolean): boolean;
}

function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches("textarea, select")) return true;
  if (target instanceof HTMLInputElement) return !NO_TEXT.includes(target.type) || /^(Arrow|Space)/.test(code);
  return code === "Space" && target.matches("button, summary");
}

export function listenToKeys({ wants, wake, command }: Listener, signal: AbortSignal): Keyboard {
  const [held, fresh] = [new Set<string>(), new Set<string>()];
  const onDown = (event: KeyboardEvent): void => {
    const { code, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    if (!wants()[/^(Arrow|Space)/.test(code) ? "scrollers" : "letters"]) return;
    if (code.startsWith("Shift")) held.add(code);
    else if (FLIGHT_KEYS.test(code)) {
      event.preventDefault();
      held.add(code);
      if (repeat) return;
      fresh.add(code);
      wake();
    } else if (command(code, repeat)) event.preventDefault();
  };
  // A key that is let go in another window, or under the Command key, sends no keyup.
  const onUp = ({ code }: KeyboardEvent): unknown => (code.startsWith("Meta") ? held.clear() : held.delete(code));
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
  addEventListener("blur", () => held.clear(), { signal });
  return {
    down: (...codes) => codes.some((code) => held.has(code) || fresh.has(code)),
    pressed: (code) => fresh.has(code),
    settle: () => fresh.clear(),
  };
}
