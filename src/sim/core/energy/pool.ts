/** The one store of energy, and the one way to draw on it, for ships and the craft alike. */
import { InputError } from "../../probe/input-error.js";

/** How a shortfall is shared: by everyone alike, or by the last tiers first and alike within a tier. */
export const POLICIES = ["proportional", "priority"] as const;
export type Policy = (typeof POLICIES)[number];

/** A store of energy, its consumers and its books. Power is in any unit, and energy in that unit times seconds. */
export interface Pool {
  readonly capacity: number;
  /** The consumers' indices, a list for each tier, in the order that they are served. */
  readonly tiers: readonly (readonly number[])[];
  /** The power that each consumer asks for: finite and not negative. Write it before `grantPower`. */
  readonly request: Float64Array;
  /** The power that each was given in the last step. */
  readonly grant: Float64Array;
  /**
   * The share of its request that each was given, which scales its authority. A consumer that asked for nothing has
   * the share that a small request would have got, so one that was starved sees power return.
   */
  readonly ratio: Float64Array;
  energy: number;
  /** The books: `start + supplied − granted − spilled = energy`. */
  readonly start: number;
  supplied: number;
  granted: number;
  spilled: number;
}

export interface PoolOptions {
  readonly capacity: number;
  /** The energy at the start. Full if left out. */
  readonly start?: number;
  readonly policy: Policy;
  /** One number for each consumer. Under `priority` the lowest is served first, and equals share a tier. */
  readonly ranks: readonly number[];
}

export function createPool({ capacity, start = capacity, policy, ranks }: PoolOptions): Pool {
  if (!(capacity >= 0 && capacity < Infinity)) {
    throw new InputError(`pool: expected a finite size of at least 0, not ${capacity}`);
  }
  if (!(start >= 0 && start <= capacity)) {
    throw new InputError(`pool: expected to start with 0 to ${capacity}, not ${start}`);
  }
  const everyone = ranks.map((_, i) => i);
  const order = [...new Set(ranks)].sort((a, b) => a - b);
  return {
    capacity,
    tiers: policy === "priority" ? order.map((rank) => everyone.filter((i) => ranks[i] === rank)) : [everyone],
    request: new Float64Array(ranks.length),
    grant: new Float64Array(ranks.length),
    ratio: new Float64Array(ranks.length).fill(1),
    energy: start,
    start,
    supplied: 0,
    granted: 0,
    spilled: 0,
  };
}

/** A pool that goes on to the same bits as this one, and shares nothing that a step writes. */
export function copyPool(pool: Pool): Pool {
  return { ...pool, request: pool.request.slice(), grant: pool.grant.slice(), ratio: pool.ratio.slice() };
}

/** The most power that a step of `dt` seconds could grant. The step's own supply counts, so a pool may have size 0. */
export function availablePower(pool: Pool, supply: number, dt: number): number {
  return pool.energy / dt + supply;
}

/** Runs one step: takes in `supply`, answers `pool.request` in `pool.grant` and `pool.ratio`, and keeps the books. */
export function grantPower(pool: Pool, supply: number, dt: number): void {
  const { tiers, request, grant, ratio } = pool;
  let left = pool.energy + supply * dt;
  for (let t = 0; t < tiers.length; t++) {
    const tier = tiers[t];
    let asked = 0;
    for (let k = 0; k < tier.length; k++) asked += request[tier[k]];
    const wanted = asked * dt;
    const share = left === 0 ? 0 : wanted > left ? left / wanted : 1;
    let given = 0;
    for (let k = 0; k < tier.length; k++) {
      const i = tier[k];
      ratio[i] = share;
      grant[i] = request[i] * share;
      given += grant[i];
    }
    pool.granted += given * dt;
    // A short tier empties the pool exactly, so that rounding neither takes it below zero nor feeds the next tier.
    left = wanted > left ? 0 : left - wanted;
  }
  pool.supplied += supply * dt;
  pool.energy = Math.min(left, pool.capacity);
  pool.spilled += left - pool.energy;
}

/** How far the books are from balancing, as a share of all the energy that has come in. Only rounding shows here. */
export function imbalance({ start, supplied, granted, spilled, energy }: Pool): number {
  const gap = Math.abs(start + supplied - granted - spilled - energy);
  return gap === 0 ? 0 : gap / (start + supplied);
}
