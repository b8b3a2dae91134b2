/** The DeltaSaber's flight law, as recovered from the game. Speeds are in display units a second. */
import { clamp } from "../core/math/portable.js";

export const SPEED = { lowest: 100, cruise: 350, top: 1200 } as const;
export const ACCELERATION = { up: 600, down: 500 } as const;

/** Degrees a second, at the lowest speed and at the top speed. */
const TURN_CAPS = {
  "pitch-down": [75, 40],
  "pitch-up": [150, 70],
  roll: [125, 125],
  yaw: [45, 25],
} as const;
export type Axis = keyof typeof TURN_CAPS;
export const AXES = Object.keys(TURN_CAPS) as Axis[];

/** Degrees. */
export const BANK_LIMIT = 60;

/** How a cap passes from its slow figure to its fast one. The measurements did not settle which. */
export const CAP_RULES = ["blend", "switch"] as const;
export type CapRule = (typeof CAP_RULES)[number];

/** The speed that the triggers ask for. What both do at once was not measured: here their effects add. */
export function targetSpeed(rt: number, lt: number): number {
  return SPEED.cruise + rt * (SPEED.top - SPEED.cruise) - lt * (SPEED.cruise - SPEED.lowest);
}

/** The fastest turn about an axis at a speed, in degrees a second. A switch is taken to lie halfway up the range. */
export function turnCap(axis: Axis, speed: number, rule: CapRule): number {
  const [slow, fast] = TURN_CAPS[axis];
  const share = clamp((speed - SPEED.lowest) / (SPEED.top - SPEED.lowest), 0, 1);
  return slow + (fast - slow) * (rule === "blend" ? share : Math.round(share));
}
