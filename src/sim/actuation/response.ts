/** How actuators answer their commands: an on/off one fires in pulses, and any may follow with a lag. */
import { exp } from "../core/math/scales.js";

/** How one actuator answers. Ships' mounts and vehicles' thrusters both have these keys. */
export interface Responds {
  /** The time constant with which it follows its command, in s. */
  readonly lag: number;
  /** For an on/off thruster, its shortest firing in s. It then gives its most, its least or nothing. */
  readonly minPulse: number | null;
}

/** Those keys alone, each with its default, which is that of an ideal actuator. */
export function respondsAs({ lag = 0, minPulse = null }: Partial<Responds> = {}): Responds {
  return { lag, minPulse };
}

/** One column of the allocation. Its commands, and so `lo` and `hi`, may be in any unit. */
export interface Channel extends Partial<Responds> {
  readonly lo: number;
  readonly hi: number;
}

export interface Response {
  readonly channels: readonly Channel[];
  /** What each gave, as a mean over the last tick. Wear and loss are for the plant to apply. */
  readonly mean: Float64Array;
  /** What each gives at the end of that tick. */
  readonly now: Float64Array;
  /** For an on/off thruster: the impulse that it owes, in commands times ticks; its level; and the ticks that it must keep it. */
  readonly owed: Float64Array;
  readonly level: Float64Array;
  readonly held: Float64Array;
  /** The tick that the rest are for, in s. */
  dt: number;
  /** The share of the gap to its command that is left after a tick, and as a mean over one. */
  readonly left: Float64Array;
  readonly meanLeft: Float64Array;
  /** The shortest firing in ticks, which is at least 1 for an on/off thruster and 0 for any other. */
  readonly shortest: Float64Array;
}

const STATE = ["mean", "now", "owed", "level", "held"] as const;

/** Whether any of these gives something other than its command, and so needs a `Response`. */
export function anyResponds(channels: readonly Partial<Responds>[]): boolean {
  return channels.some(({ lag, minPulse }) => (lag ?? 0) > 0 || typeof minPulse === "number");
}

/** Each starts at its entry of `start`, or at 0. */
export function createResponse(channels: readonly Channel[], start: ArrayLike<number> = []): Response {
  const [mean, now, owed, level, held, left, meanLeft, shortest] = Array.from(
    { length: 8 },
    () => new Float64Array(channels.length),
  );
  mean.set(start);
  now.set(start);
  return { channels, mean, now, owed, level, held, dt: NaN, left, meanLeft, shortest };
}

/** Gives `to` the state of `from`, which has the same channels. It allocates nothing. */
export function copyResponse(from: Response, to: Response): void {
  for (let k = 0; k < STATE.length; k++) to[STATE[k]].set(from[STATE[k]]);
}

function retime(response: Response, dt: number): void {
  response.dt = dt;
  response.channels.forEach(({ lag = 0, minPulse }, j) => {
    response.left[j] = lag > 0 ? exp(-dt / lag) : 0;
    response.meanLeft[j] = ((1 - response.left[j]) * lag) / dt;
    response.shortest[j] = typeof minPulse === "number" ? Math.max(1, Math.ceil(minPulse / dt - 1e-9)) : 0;
  });
}

/**
 * Sets an on/off thruster's level for this tick. It fires when that will leave it owing less than waiting would, but
 * never so early that the pulse could put it more than one shortest firing ahead of its command.
 */
function modulate(response: Response, j: number, commands: Float64Array): void {
  const { owed, level, held, shortest } = response;
  const { lo, hi, minPulse } = response.channels[j];
  owed[j] += commands[j];
  if (held[j] === 0) {
    const full = owed[j] > 0 ? hi : lo;
    const due = full * owed[j] > 0 ? owed[j] / full : 0;
    const ticks = level[j] === full ? 1 : shortest[j];
    const foreseen = due + ((ticks - 1) * commands[j]) / full;
    const fires = due > 0 && foreseen >= ticks / 2 && ticks - due <= Math.max(1, (minPulse ?? 0) / response.dt);
    level[j] = fires ? full : 0;
    held[j] = fires ? ticks : 1;
  }
  held[j]--;
  owed[j] -= level[j];
}

/** Follows `commands` for a tick of `dt` seconds. The lag is solved exactly, so it may be shorter than the tick. */
export function respond(response: Response, commands: Float64Array, dt: number): void {
  if (dt !== response.dt) retime(response, dt);
  const { mean, now, left, meanLeft, shortest, level } = response;
  for (let j = 0; j < mean.length; j++) {
    if (shortest[j] > 0) modulate(response, j, commands);
    const target = shortest[j] > 0 ? level[j] : commands[j];
    const gap = now[j] - target;
    mean[j] = target + gap * meanLeft[j];
    now[j] = target + gap * left[j];
  }
}
