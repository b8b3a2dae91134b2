/** Faults: what can go wrong with an actuator, and the state that it leaves. A new kind starts in `VERBS`. */

/** What a ship or a vehicle has that can fail. */
export interface Parts {
  /** What one actuator is called in messages, such as "thruster". */
  readonly noun: string;
  readonly actuators: readonly string[];
  /** An actuator's least and greatest command. */
  limitsOf(actuator: number): readonly [least: number, most: number];
  readonly gimbals: readonly { readonly name: string; readonly range: readonly [number, number] | null }[];
  /** Whether it has a power supply, which an event can change. */
  readonly powered: boolean;
}

/** Each actuator's least and greatest command. */
export function allLimits({ actuators, limitsOf }: Parts): (readonly [least: number, most: number])[] {
  return actuators.map((_, actuator) => limitsOf(actuator));
}

/** How each part stands. The plant has the true one, and the allocator has one with the faults detected so far. */
export interface Condition {
  /** The share of its force that each actuator has left. */
  readonly health: Float64Array;
  /** For each actuator, a bit for each passing cause that has stopped it. */
  readonly outages: Uint8Array;
  /** The command that each actuator gives whatever it is told, or NaN. */
  readonly stuck: Float64Array;
  /** The angle at which each gimbal is jammed, or NaN. */
  readonly jammed: Float64Array;
}

export const DISABLED = 1;
export const OVERHEATED = 2;

interface Meaning {
  /** What is written after the verb. A PART is an actuator or a gimbal. */
  readonly takes: readonly ("NAME" | "PART" | "SHARE" | "VALUE" | "MW")[];
  /** Its effect on an actuator. */
  apply?(condition: Condition, actuator: number, amount: number): unknown;
}

export const VERBS = {
  lose: { takes: ["NAME"], apply: ({ health }, j) => (health[j] = 0) },
  repair: { takes: ["PART"], apply: ({ health, stuck }, j) => ([health[j], stuck[j]] = [1, NaN]) },
  disable: { takes: ["NAME"], apply: ({ outages }, j) => (outages[j] |= DISABLED) },
  enable: { takes: ["NAME"], apply: ({ outages }, j) => (outages[j] &= ~DISABLED) },
  overheat: { takes: ["NAME"], apply: ({ outages }, j) => (outages[j] |= OVERHEATED) },
  cool: { takes: ["NAME"], apply: ({ outages }, j) => (outages[j] &= ~OVERHEATED) },
  wear: { takes: ["NAME", "SHARE"], apply: ({ health }, j, share) => (health[j] = 1 - share) },
  stick: { takes: ["PART", "VALUE"], apply: ({ stuck }, j, value) => (stuck[j] = value) },
  supply: { takes: ["MW"] },
} as const satisfies Record<string, Meaning>;

export type Verb = keyof typeof VERBS;

export interface ActuatorFault {
  readonly verb: Verb;
  /** The actuator's or gimbal's name. Empty for `supply`. */
  readonly part: string;
  /** The share of force lost, the command or angle at which it sticks, or the supply in MW. */
  readonly amount: number;
  /** When it happens, in s. */
  readonly time: number;
}

export function createCondition(actuators: number, gimbals: number): Condition {
  return {
    health: new Float64Array(actuators).fill(1),
    outages: new Uint8Array(actuators),
    stuck: new Float64Array(actuators).fill(NaN),
    jammed: new Float64Array(gimbals).fill(NaN),
  };
}

export function copyCondition(from: Condition, to: Condition): void {
  to.health.set(from.health);
  to.outages.set(from.outages);
  to.stuck.set(from.stuck);
  to.jammed.set(from.jammed);
}

/** The share of its force that an actuator gives now. */
export function strengthOf({ health, outages }: Condition, actuator: number): number {
  return outages[actuator] === 0 ? health[actuator] : 0;
}

/** Changes a condition by a fault. One that names no part, as `supply`, is for the plant itself to apply. */
export function applyFault(
  condition: Condition,
  { actuators, gimbals }: Pick<Parts, "actuators" | "gimbals">,
  { verb, part, amount }: Omit<ActuatorFault, "time">,
): void {
  const gimbal = gimbals.findIndex(({ name }) => name === part);
  if (gimbal >= 0) condition.jammed[gimbal] = verb === "stick" ? amount : NaN;
  else (VERBS[verb] as Meaning).apply?.(condition, actuators.indexOf(part), amount);
}
