/** The state of a ship's power. Power is in MW, and energy in MJ. */
import type { Policy, Pool } from "../../core/energy/pool.js";

/** Who is served first when power is granted by priority. The others keep the order thrust, shields, weapons. */
export const FIRSTS = ["thrust", "shields", "weapons"] as const;
export type First = (typeof FIRSTS)[number];

/** Each is as the design has it, if left out. */
export interface PowerOptions {
  readonly supply?: number;
  readonly pool?: number;
  readonly grant?: Policy;
  readonly first?: First;
  readonly shields?: number;
}

export interface Power {
  readonly options: PowerOptions;
  /** Null where power is ample. */
  readonly pool: Pool | null;
  /** What the reactor gives. It may be changed in flight, if there is a pool. */
  supply: number;
  /** What the aether drive's motor asked for on the last tick. */
  driveLoad: number;
  /** What shields and weapons ask for on every tick, until these are written again. */
  shieldLoad: number;
  weaponLoad: number;
  /**
   * The share of its request that each consumer got on the last tick, or would have got had it asked. Thrusters and
   * the drive are always served together, and have one share.
   */
  thrustRatio: number;
  shieldRatio: number;
  weaponRatio: number;
}
