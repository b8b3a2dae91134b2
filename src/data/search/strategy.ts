/**
 * Proposes candidates in the unit cube, and learns from how they stand. It is CMA-ES with restarts that double the
 * generation (Auger and Hansen 2005), fitted to a budget. A plain sample comes first, to find a place to start.
 */
import { between, type Random, seeded } from "../../sim/core/math/random.js";
import { clamp, ln } from "../../sim/core/math/scales.js";
import { Attempt, byStanding, type Dimension, type Standing } from "./attempt.js";

/** About how many generations an attempt needs, which sets how large they can be. */
const GENERATIONS = 220;
const MIN_SIZE = 10;
/** The spread that an attempt starts with, as a share of each span: afresh, and beside the best so far. */
const SPREAD = { fresh: 0.25, near: 0.1 };
/** The last share of the budget, which goes to refining the best. */
const ENDING = 0.12;
/** If a smaller share of the plain sample is valid, large steps would be wasted. */
const CROWDED = 0.25;
const MAX_IDLE = 3;

export class Strategy {
  readonly #dimensions: readonly Dimension[];
  readonly #budget: number;
  readonly #random: Random;
  #attempt?: Attempt;
  #attempts = 0;
  #tried = 0;
  #idle = 0;
  /** Whether the best is still of the first sample, as a good design of the user's may be, and has had no close look. */
  #isUnbeaten = true;
  #isCrowded = false;
  #asked: number[][];
  /** `attempt` is the one that found it, while that has more to gain. */
  #best?: { point: number[]; standing: Standing; attempt?: Attempt };

  /** The first candidate takes the values in `first`, where they are given. */
  constructor(
    dimensions: readonly Dimension[],
    budget: number,
    seed: number,
    first: readonly (number | undefined)[] = [],
  ) {
    [this.#dimensions, this.#budget, this.#random] = [dimensions, budget, seeded(seed)];
    this.#asked = Array.from({ length: clamp(Math.floor(budget / 50), MIN_SIZE, 200) }, (_, k) =>
      dimensions.map((_, i) => (k === 0 ? first[i] : undefined) ?? this.#random()),
    );
  }

  /** The next generation. It is the same until `tell`. */
  ask(): readonly number[][] {
    return this.#asked;
  }

  /** `standings` are of the generation's candidates, in order. `tried` is how much of the budget has gone. */
  tell(standings: readonly Standing[], tried: number): void {
    const attempt = this.#attempt;
    standings.forEach((standing, i) => {
      if (this.#best && byStanding(standing, this.#best.standing) >= 0) return;
      this.#best = { point: this.#asked[i], standing, attempt };
      this.#isUnbeaten &&= attempt === undefined;
    });
    if (!attempt) this.#isCrowded = standings.filter(([faults]) => faults === 0).length < CROWDED * standings.length;
    // Among whole numbers, an attempt may come to propose only what has been tried already.
    [this.#idle, this.#tried] = [tried === this.#tried ? this.#idle + 1 : 0, tried];
    const progress = this.#idle >= MAX_IDLE ? "spent" : attempt?.tell(standings);
    const [best, left] = [this.#best, this.#budget - tried];
    if (best && best.attempt === attempt && progress === "spent") best.attempt = undefined;
    // An attempt that has slowed is set aside for a fresh one. The end of the budget goes to whichever did best.
    const isEnding = left < ENDING * this.#budget;
    if (isEnding && best?.attempt) this.#attempt = best.attempt;
    else if (this.#isUnbeaten && left < this.#budget / 2) this.#attempt = this.#nextAttempt(left, true);
    else if (progress !== "gaining") this.#attempt = this.#nextAttempt(left);
    this.#asked = (this.#attempt as Attempt).ask(this.#random);
  }

  #nextAttempt(left: number, isClose: boolean = false): Attempt {
    this.#isUnbeaten &&= !isClose;
    const [n, number] = [this.#dimensions.length, this.#attempts++];
    const usual = Math.max(MIN_SIZE, 4 + Math.floor(3 * ln(n)));
    const affordable = Math.floor(left / Math.min(GENERATIONS, 30 * n));
    const size = Math.max(usual, Math.min(affordable, (2 * usual + n) << Math.min(number, 4)));
    const best = this.#best as { point: number[]; standing: Standing };
    const mayStay = this.#idle <= MAX_IDLE;
    const careful = mayStay && this.#isCrowded && best.standing[0] === 0 && number % 4 !== 3;
    // A fresh start is of no use without the budget to finish it.
    const isLate = isClose || (mayStay && number > 0 && left < Math.min(0.3 * this.#budget, 8 * n * size));
    const point =
      number === 0 || careful || isLate ? best.point : best.point.map(() => between(this.#random, 0.1, 0.9));
    return new Attempt(this.#dimensions, {
      point,
      spread: isLate ? SPREAD.near : SPREAD.fresh,
      careful: careful || isLate,
      size,
    });
  }
}
