/** One run of CMA-ES over variables that may be bounded, whole, circular or unordered. */
import type { Random } from "../../sim/core/math/random.js";
import { Cma } from "./cma.js";

/** One variable, which runs from 0 to 1. */
export interface Dimension {
  /** How many values it has, each an equal part of the span. Undefined if it is continuous. */
  readonly levels?: number;
  /** Whether its values have no order, as a mount's thrusters have none. */
  readonly unordered?: boolean;
  /** Whether 1 is the same as 0. */
  readonly wraps?: boolean;
}

/**
 * How good a candidate is. Higher is better, and each number only breaks the ties of those before it. The first is
 * below 0 if the candidate is invalid.
 */
export type Standing = readonly number[];

/** Negative if `a` is the better. */
export function byStanding(a: Standing, b: Standing): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i] > b[i] ? -1 : 1;
  return 0;
}

/** Where an attempt starts. */
export interface Start {
  readonly point: readonly number[];
  /** The standard deviation of its first candidates, as a share of each span. */
  readonly spread: number;
  /** Whether whole numbers and choices start by changing only a few at a time. */
  readonly careful: boolean;
  /** How many candidates each generation has. */
  readonly size: number;
}

/** `slow`: it is still gaining, but by little. `spent`: it has nothing more to learn. */
export type Progress = "gaining" | "slow" | "spent";

/** A wider distribution would fold onto itself, and tell nothing of where its mean is. */
const MAX_SPREAD = 0.36;
/** How far past a bound the fold lies. The best designs tend to lie on bounds, and this makes those smooth optima. */
const OVERHANG = 0.15;
/** How fast a choice's odds move toward the choices of the better candidates. */
const ODDS_RATE = 0.2;
const SLOW = { gain: 1e-3, spread: 0.02 };
const FLAT_GENERATIONS = 3;

/** Reflects the whole line into 0 to 1, slowing to a stop at each bound along a parabola if there is an overhang. */
function folded(x: number, overhang: number): number {
  const period = 2 + 4 * overhang;
  const turn = x + overhang - period * Math.floor((x + overhang) / period);
  const up = Math.min(turn, period - turn);
  const edge = Math.min(up, period / 2 - up);
  const inward = edge < 2 * overhang ? (edge * edge) / (4 * overhang) : edge - overhang;
  return edge === up ? inward : 1 - inward;
}

function unfolded(unit: number, overhang: number): number {
  const inward = Math.min(unit, 1 - unit);
  const x = inward < overhang ? 2 * Math.sqrt(inward * overhang) - overhang : inward;
  return inward === unit ? x : 1 - x;
}

const overhangOf = ({ levels, wraps }: Dimension): number => (levels === undefined && !wraps ? OVERHANG : 0);

export class Attempt {
  readonly #dimensions: readonly Dimension[];
  /** The dimensions that CMA-ES moves. Each of the others is drawn by odds of its own. */
  readonly #ordered: number[];
  readonly #odds = new Map<number, number[]>();
  readonly #cma: Cma;
  /** Its best so far, after each generation. */
  readonly #history: Standing[] = [];
  #asked: number[][] = [];
  #flatGenerations = 0;

  constructor(dimensions: readonly Dimension[], { point, spread, careful, size }: Start) {
    this.#dimensions = dimensions;
    this.#ordered = [...dimensions.keys()].filter((i) => !dimensions[i].unordered);
    const mean = this.#ordered.map((i) => unfolded(point[i], overhangOf(dimensions[i])));
    this.#cma = new Cma(mean, spread, size);
    this.#holdSpreads(careful);
    dimensions.forEach(({ unordered, levels = 1 }, i) => {
      const own = Math.min(levels - 1, Math.floor(point[i] * levels));
      const odds = Array.from({ length: unordered ? levels : 0 }, (_, k) => (!careful || k === own ? 1 : 0));
      if (unordered) this.#setOdds(i, odds);
    });
  }

  /** A whole number keeps enough spread to change now and then, or it would freeze at its first good value. */
  #holdSpreads(careful: boolean = false): void {
    this.#ordered.forEach((i, j) => {
      const { levels } = this.#dimensions[i];
      const least = levels ? Math.min(0.4, 0.22 + 0.6 / this.#dimensions.length) / levels : 0;
      this.#cma.holdSpread(j, least, careful && levels ? 1.2 * least : MAX_SPREAD);
    });
  }

  /** For the same reason, no choice's odds fall to nothing. */
  #setOdds(i: number, odds: readonly number[]): void {
    const floor = 1 / ((this.#dimensions.length + 1) * odds.length);
    const raised = odds.map((share) => Math.max(floor, share));
    const total = raised.reduce((a, b) => a + b);
    this.#odds.set(
      i,
      raised.map((share) => share / total),
    );
  }

  ask(random: Random): number[][] {
    this.#asked = this.#cma.ask(random).map((moved) => {
      const point = this.#dimensions.map(() => 0);
      this.#ordered.forEach((i, j) => {
        const dimension = this.#dimensions[i];
        point[i] = dimension.wraps ? moved[j] - Math.floor(moved[j]) : folded(moved[j], overhangOf(dimension));
      });
      for (const [i, odds] of this.#odds) {
        let left = random();
        const level = odds.findIndex((share) => (left -= share) < 0);
        point[i] = (Math.max(0, level) + 0.5) / odds.length;
      }
      return point;
    });
    return this.#asked;
  }

  tell(standings: readonly Standing[]): Progress {
    const order = [...standings.keys()].sort((a, b) => byStanding(standings[a], standings[b]));
    const [first, last, earlier] = [standings[order[0]], standings[order[order.length - 1]], this.#history.at(-1)];
    const best = earlier && byStanding(earlier, first) < 0 ? earlier : first;
    this.#history.push(best);
    // Where all are equal there is nothing to learn, so it draws again from the same place.
    this.#flatGenerations = byStanding(first, last) === 0 ? this.#flatGenerations + 1 : 0;
    if (this.#flatGenerations > 0) return this.#flatGenerations < FLAT_GENERATIONS ? "gaining" : "spent";
    if (!this.#cma.tell(order)) return "spent";
    this.#holdSpreads();
    for (const [i, odds] of this.#odds) {
      const learnt = odds.map((share) => (1 - ODDS_RATE) * share);
      order.forEach((index, rank) => {
        learnt[Math.floor(this.#asked[index][i] * odds.length)] += ODDS_RATE * Math.max(0, this.#cma.weights[rank]);
      });
      this.#setOdds(i, learnt);
    }
    return this.#progress(best, standings.length);
  }

  #progress(best: Standing, size: number): Progress {
    const patience = 15 + Math.ceil((30 * this.#dimensions.length) / size);
    const [before, longBefore] = [1, 3].map((times) => this.#history.at(-1 - times * patience));
    if (!before) return "gaining";
    const isNarrow = this.#ordered.every((i, j) => this.#dimensions[i].levels || this.#cma.spread(j) < SLOW.spread);
    if (longBefore && byStanding(longBefore, best) === 0) return "spent";
    const changed = best.findIndex((value, i) => value !== before[i]);
    const isSlow = changed < 0 || best[changed] - before[changed] < SLOW.gain * Math.abs(best[changed]);
    return isSlow && isNarrow ? "slow" : "gaining";
  }
}
