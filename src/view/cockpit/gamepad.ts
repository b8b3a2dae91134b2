/** The first gamepad, in the browser's standard layout. */
import type { Pair } from "../../sim/ships/design/design.js";

const DEAD_ZONE = 0.15;
const [LEFT_BUMPER, LEFT_TRIGGER, RIGHT_TRIGGER] = [4, 6, 7];

/** Buttons stand for these keys. A and Start pause; Back restarts; X, Y and B are the trial's three answers. */
const BUTTON_KEYS = new Map([
  [0, "KeyP"],
  [9, "KeyP"],
  [8, "KeyR"],
  [2, "Digit1"],
  [3, "Digit0"],
  [1, "Digit2"],
]);

export interface PadState {
  readonly move: Pair;
  /** The right stick, with y up. Null near its centre, where its angle is noise. */
  readonly point: Pair | null;
  /** The right stick's travel to the right, from −1 to 1. */
  readonly turn: number;
  readonly aiming: boolean;
}

function connected(): Gamepad | undefined {
  // Browsers hide gamepads from a site served over plain HTTP. Other devices' axes may rest anywhere, as a wheel's pedals do.
  return navigator.getGamepads?.().find((pad) => pad?.mapping === "standard") ?? undefined;
}

function live(value: number = 0): number {
  return (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

export function readPad(): PadState {
  const { axes = [], buttons = [] } = connected() ?? {};
  const throttle = live(buttons[RIGHT_TRIGGER]?.value) - live(buttons[LEFT_TRIGGER]?.value);
  return {
    move: [live(axes[0]), throttle - live(axes[1])],
    point: Math.hypot(axes[2], axes[3]) > 0.5 ? [axes[2], -axes[3]] : null,
    turn: live(axes[2]),
    aiming: buttons[LEFT_BUMPER]?.pressed ?? false,
  };
}

/** Gives a function to call on every frame, which returns the keys that newly pressed buttons stand for. */
export function padPresses(): () => string[] {
  let before: number[] = [];
  return () => {
    const buttons = connected()?.buttons ?? [];
    const now = [...BUTTON_KEYS.keys()].filter((i) => buttons[i]?.pressed);
    const fresh = now.filter((i) => !before.includes(i));
    before = now;
    return fresh.flatMap((i) => BUTTON_KEYS.get(i) ?? []);
  };
}
