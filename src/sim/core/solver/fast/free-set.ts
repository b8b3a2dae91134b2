import type { LeastSquares } from "../least-squares.js";

/** The share of a sum's terms that may be rounding. */
export const ROUNDING = 1e-15;
export const MAX_REFINEMENTS = 3;
/** The most that rounding may leave in doubt about a variable, as a share of the largest variable. */
const MAX_DOUBT = 1e-7;

/** Columns whose lengths differ by more than this factor need a check of their own. */
const UNEVEN = 100;

// Limits on a pivot or on the ridge, each as a share of a column's squared length.
/** A smaller pivot may be all rounding, unless the ridge accounts for it. */
const MIN_PIVOT = 1e-7;
/** A smaller ridge is lost in the rounding of a pivot. */
const MIN_RIDGE = 1e-12;
/** A smaller pivot has lost digits that refining the answer wins back. */
const WEAK_PIVOT = 1e-2;
/** With a larger ridge, the ridge's own cost dwarfs what those digits could save, down to the second limit. */
const FIRM_RIDGE = 1e-8;
const WEAK_PIVOT_WITH_FIRM_RIDGE = 2e-7;

/**
 * One variable. The quick searches keep their numbers in objects of this one class, because V8 reads such a field in a
 * quarter of the instructions that an element of a typed array takes. Fields start as NaN, so it stores them as doubles.
 */
export class Variable {
  index: number = 0;
  x: number = NaN;
  lo: number = NaN;
  hi: number = NaN;
  /** If it is free: where it would go with no bounds. */
  target: number = NaN;
  /** Half the rate at which the cost falls as it rises: column·(b − A·x) − ridge·x. */
  pull: number = NaN;
  /** The length of its column. */
  norm: number = NaN;
  /** The least pivot that can be trusted. */
  minPivot: number = NaN;
  /** A smaller pivot calls for a refinement. */
  weakPivot: number = NaN;
  /** If it is free: 1 over its pivot, which is its entry of D in the factors L·D·Lᵀ. */
  gain: number = NaN;
  /** For the six-row search: its column, and what the free columns before it leave of that. */
  a0: number = NaN;
  a1: number = NaN;
  a2: number = NaN;
  a3: number = NaN;
  a4: number = NaN;
  a5: number = NaN;
  u0: number = NaN;
  u1: number = NaN;
  u2: number = NaN;
  u3: number = NaN;
  u4: number = NaN;
  u5: number = NaN;
}

/**
 * What the quick searches share: which variables are free, how they move, and whether an answer is good enough.
 *
 * With F the free columns, both searches factorise FᵀF + ridge·I. A row of the factors depends only on A, the ridge and
 * the free columns up to its own, and is kept, within a solve and from one to the next, while those are unchanged.
 * Computing it again would give the same bits, so no answer depends on what was solved before.
 *
 * Numbers pass to the methods in fields, because V8 puts a number that is passed or returned on the heap.
 */
export class FreeSet {
  readonly variables: Variable[] = [];
  /** The free variables, which are being solved for, and then those that are held where they are. */
  readonly order: Variable[] = [];
  /** How many variables are free. */
  free: number = 0;
  /** How many variables at the start of the order have their rows of the factors. */
  factorised: number = 0;
  ridge: number = NaN;
  /** Whether some columns are far longer than others. */
  uneven: boolean = false;
  /** What rounding may have left in the residual b − A·x. */
  noise: number = NaN;
  /** The residual's length. */
  miss: number = NaN;
  /** The share of the way to their targets that `stopShort` takes the free variables. */
  share: number = NaN;

  constructor(columns: number) {
    for (let j = 0; j < columns; j++) {
      const v = new Variable();
      v.index = j;
      this.variables.push(v);
      this.order.push(v);
    }
  }

  /** Forgets the factors. Call it when A or the ridge has changed, after setting each variable's `norm`. */
  reset({ ridge }: LeastSquares): void {
    const { variables } = this;
    this.ridge = ridge;
    this.factorised = 0;
    let shortest = Infinity;
    let longest = 0;
    for (let j = 0; j < variables.length; j++) {
      const v = variables[j];
      if (v.norm > 0 && v.norm < shortest) shortest = v.norm;
      if (v.norm > longest) longest = v.norm;
      const square = v.norm * v.norm;
      v.minPivot = ridge > MIN_RIDGE * square ? ridge / 2 : MIN_PIVOT * square;
      v.weakPivot = (ridge > FIRM_RIDGE * square ? WEAK_PIVOT_WITH_FIRM_RIDGE : WEAK_PIVOT) * square;
    }
    this.uneven = longest > UNEVEN * shortest;
  }

  /** Starts from the nearest point to `x` within the bounds, with the variables that are strictly inside them free. */
  read({ lo, hi }: LeastSquares, x: Float64Array): void {
    const { variables, order } = this;
    let { factorised } = this;
    let free = 0;
    for (let j = 0, held = variables.length; j < variables.length; j++) {
      const v = variables[j];
      const low = (v.lo = lo[j]);
      const high = (v.hi = hi[j]);
      const given = x[j];
      const value = given - given === 0 ? given : 0;
      let place;
      if (value > low && value < high) {
        v.x = value;
        place = free++;
      } else {
        v.x = value <= low ? low : high;
        place = --held;
      }
      if (order[place] === v) continue;
      order[place] = v;
      if (place < factorised) factorised = place;
    }
    this.free = free;
    this.factorised = factorised < free ? factorised : free;
  }

  write(x: Float64Array): void {
    const { variables } = this;
    for (let j = 0; j < variables.length; j++) x[j] = variables[j].x;
  }

  /** Holds the free variable at this place in the order. The last free one takes the place. */
  hold(place: number): void {
    const { order } = this;
    const v = order[place];
    order[place] = order[--this.free];
    order[this.free] = v;
    if (place < this.factorised) this.factorised = place;
  }

  /** Moves the free variables `share` of the way to their targets. Each that meets a bound stops there, and is held. */
  stopShort(): void {
    const { order, share } = this;
    for (let k = this.free - 1; k >= 0; k--) {
      const v = order[k];
      const { x, lo, hi, target } = v;
      const end = target < lo ? lo : target > hi ? hi : target;
      if (end !== target && (end - x) / (target - x) <= share) {
        v.x = end;
        this.hold(k);
      } else {
        const value = x + share * (target - x);
        v.x = value < lo ? lo : value > hi ? hi : value;
      }
    }
  }

  /**
   * Checks the optimality conditions. The pulls must have been computed from A itself, and no held variable be pulled
   * off its bound by more than rounding. `tied` says that some held variable's pull is no more than rounding.
   * Refining may mend an inexact answer, but not a doubtful one.
   */
  judge(tied: boolean, refined: boolean): "optimal" | "inexact" | "doubtful" {
    const { order, free, ridge, noise } = this;
    let weak = false;
    if (this.uneven && this.swamped()) return "doubtful";
    for (let k = 0; k < free; k++) {
      const { x, pull, norm, gain, weakPivot } = order[k];
      if (!(Math.abs(pull) <= noise * norm + ROUNDING * ridge * Math.abs(x))) return "inexact";
      if (weakPivot * gain > 1) weak = true;
    }
    if (weak && !refined) return "inexact";
    return (weak || tied) && this.inDoubt() ? "doubtful" : "optimal";
  }

  /**
   * Whether the rounding that long columns leave in the residual could have moved a short column's variable too far. A
   * pivot tells only of the columns before it, so what it leaves in doubt is passed on to the shortest of those.
   */
  private swamped(): boolean {
    const { order, free, ridge, noise } = this;
    let largest = 0;
    let doubt = 0;
    let loosest = 0;
    for (let k = 0; k < order.length; k++) largest = Math.max(largest, Math.abs(order[k].x));
    for (let k = 0; k < free; k++) {
      const { norm, gain } = order[k];
      loosest = Math.max(loosest, 1 / Math.sqrt(norm * norm + ridge));
      doubt = Math.max(doubt, Math.min(norm * loosest * gain, 1 / ridge) * noise * norm);
    }
    return !(doubt <= MAX_DOUBT * largest);
  }

  /** Whether rounding could have moved a free variable too far, or could hide that a held one should move. */
  private inDoubt(): boolean {
    const { order, free, ridge, noise, miss } = this;
    // With no ridge, nothing costs less than meeting the demand.
    if (ridge === 0 && miss <= noise) return false;
    let largest = 0;
    let doubt = 0;
    for (let k = 0; k < order.length; k++) {
      const { x, lo, hi, pull, norm, gain } = order[k];
      const margin = noise * norm;
      largest = Math.max(largest, Math.abs(x));
      if (k < free) doubt = Math.max(doubt, ROUNDING * miss * norm * gain);
      else if (lo < hi && margin !== 0 && !(Math.abs(pull) > margin)) doubt = Math.max(doubt, margin / ridge);
    }
    return !(doubt <= MAX_DOUBT * largest);
  }
}
