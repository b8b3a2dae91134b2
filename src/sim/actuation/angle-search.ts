/**
 * Finds the gimbal angles of least cost. A shared angle or a forbidden sector gives the cost several minima, so each
 * gimbal's arcs are cut into cells, and a descent starts from every cell that might beat the best so far. Most need no
 * solve: by duality, any solve's residual gives a lower bound on the cost at every other angle.
 */
import { createDescent, descend, type Descent } from "./angle-descent.js";
import { allowsAt, cosSin, type Gimbal, nearestAllowed } from "./gimbal.js";
import { copyTrial, createSwivelProblem, createTrial, type SwivelProblem, type Trial } from "./swivel.js";

/** The widest gap between the angles at which the bound is kept, in degrees. */
const SPACING = 7.5;
/** Another minimum must cost less than this share of the best. So a tie goes to the nearer, and a gimbal does not chatter. */
const CLEARLY_BETTER = 0.997;
/** A gain under this share of the cost of commanding nothing is no gain. */
const NEGLIGIBLE = 1e-11;
/** Of two cells this close in distance or in their terms, the first is taken, so that rounding settles no tie. */
const SAME_ANGLE = 1e-6;
const SAME_TERM = 1e-9;

export interface AngleSearch {
  /** Fill it in before each search. */
  readonly swivel: SwivelProblem;
  /** The result: `best.angles` are the angles to swing toward. */
  readonly best: Trial;
  readonly trial: Trial;
  readonly descent: Descent;
  /** The cells of gimbal g are those from `firstCell[g]` to before `firstCell[g + 1]`. */
  readonly firstCell: Int32Array;
  readonly cellAngle: Float64Array;
  readonly cellCos: Float64Array;
  readonly cellSin: Float64Array;
  /** No set of angles with this gimbal at this cell's costs less. Infinity once a descent has started there. */
  readonly bound: Float64Array;
  /** What each cell adds to the latest bound, the least of those for each gimbal, and the cell that gives it. */
  readonly term: Float64Array;
  readonly leastTerm: Float64Array;
  readonly leastCell: Int32Array;
  /** For each column, the gimbal that it is on, or −1. */
  readonly gimbalOf: Int32Array;
}

function cellsOf({ arcs }: Gimbal): number[] {
  return arcs.flatMap(([from, to]) => {
    const gaps = Math.ceil((to - from) / SPACING);
    return Array.from({ length: gaps + 1 }, (_, k) => (k === gaps ? to : from + ((to - from) * k) / gaps));
  });
}

/** A search for a problem of this size. Here each gimbal's `members` are places among the columns. */
export function createAngleSearch(gimbals: readonly Gimbal[], rows: number, columns: number): AngleSearch {
  const swivel = createSwivelProblem(gimbals, rows, columns);
  const cells = gimbals.map(cellsOf);
  const cellAngle = Float64Array.from(cells.flat());
  const [cellCos, cellSin, bound, term] = Array.from({ length: 4 }, () => new Float64Array(cellAngle.length));
  cellAngle.forEach((_, c) => {
    cosSin(cellAngle, c, swivel.unit);
    [cellCos[c], cellSin[c]] = swivel.unit;
  });
  return {
    swivel,
    best: createTrial(swivel),
    trial: createTrial(swivel),
    descent: createDescent(swivel),
    firstCell: Int32Array.from({ length: gimbals.length + 1 }, (_, g) => cells.slice(0, g).flat().length),
    cellAngle,
    cellCos,
    cellSin,
    bound,
    term,
    leastTerm: new Float64Array(gimbals.length),
    leastCell: new Int32Array(gimbals.length),
    gimbalOf: Int32Array.from({ length: columns }, (_, j) => gimbals.findIndex(({ members }) => members.includes(j))),
  };
}

/**
 * For any r, the cost is at least −|r|² − 2·r·demand + Σ min over x of (2·(r·column)·(x + offset) + ridge·x²). Each
 * gimbal's part of that sum depends on its own angle alone.
 */
function raiseBounds(search: AngleSearch, { residual, angles }: Trial, jammed: Float64Array): void {
  const { swivel, firstCell, cellCos, cellSin, bound, term, leastTerm, leastCell, gimbalOf } = search;
  const { fixed, along, across, offset, demand, unit } = swivel;
  const { rows, columns, lo, hi, ridge } = swivel.problem;
  let total = 0;
  for (let i = 0; i < rows; i++) total -= residual[i] * (residual[i] + 2 * demand[i]);
  for (let c = 0; c < term.length; c++) term[c] = 0;
  for (let j = 0; j < columns; j++) {
    const g = gimbalOf[j];
    let steady = 0;
    let p = 0;
    let q = 0;
    for (let i = 0; i < rows; i++) steady += residual[i] * fixed[i * columns + j];
    for (let i = 0; i < rows && g >= 0; i++) {
      p += residual[i] * along[i * columns + j];
      q += residual[i] * across[i * columns + j];
    }
    const free = g >= 0 && Number.isNaN(jammed[g]);
    if (g >= 0 && !free) {
      cosSin(angles, g, unit);
      steady += p * unit[0] + q * unit[1];
    }
    for (let c = free ? firstCell[g] : 0, end = free ? firstCell[g + 1] : 1; c < end; c++) {
      const pull = free ? steady + p * cellCos[c] + q * cellSin[c] : steady;
      const x = Math.min(Math.max(pull === 0 ? 0 : -pull / ridge, lo[j]), hi[j]);
      const least = Number.isFinite(x) ? 2 * pull * (x + offset[j]) + ridge * x * x : -Infinity;
      if (free) term[c] += least;
      else total += least;
    }
  }
  for (let g = 0; g < leastTerm.length; g++) {
    leastCell[g] = firstCell[g];
    for (let c = firstCell[g]; c < firstCell[g + 1]; c++) {
      if (term[c] < term[leastCell[g]] - SAME_TERM * Math.abs(term[c])) leastCell[g] = c;
    }
    leastTerm[g] = term[leastCell[g]];
    total += leastTerm[g];
  }
  for (let g = 0; g < leastTerm.length; g++) {
    for (let c = firstCell[g]; c < firstCell[g + 1]; c++) {
      const found = total - leastTerm[g] + term[c];
      if (found > bound[c]) bound[c] = found;
    }
  }
}

/** Sets `trial` to start from the nearest cell that might still beat the best. False if there is none. */
function nextStart(search: AngleSearch, angles: Float64Array, jammed: Float64Array): boolean {
  const { swivel, best, trial, firstCell, cellAngle, bound, descent } = search;
  const target = CLEARLY_BETTER * best.cost[0] - descent.negligible;
  let gimbal = -1;
  let cell = -1;
  let nearest = Infinity;
  for (let g = 0; g < angles.length && target > 0; g++) {
    const moves = Number.isNaN(jammed[g]) && firstCell[g + 1] - firstCell[g] > 1;
    for (let c = firstCell[g]; c < firstCell[g + 1] && moves; c++) {
      if (bound[c] >= target) continue;
      const gap = Math.abs(cellAngle[c] - angles[g]);
      const distance = swivel.gimbals[g].range ? gap : Math.min(gap, 360 - gap);
      if (distance >= nearest - SAME_ANGLE) continue;
      gimbal = g;
      cell = c;
      nearest = distance;
    }
  }
  if (cell < 0) return false;
  bound[cell] = Infinity;
  copyTrial(best, trial);
  // The other gimbals start where they are best so far, and at every other cell where the latest bound is least.
  for (let g = 0; g < angles.length && (cell - firstCell[gimbal]) % 2 === 1; g++) {
    if (Number.isNaN(jammed[g])) trial.angles[g] = cellAngle[search.leastCell[g]];
  }
  trial.angles[gimbal] = cellAngle[cell];
  return true;
}

/**
 * Writes the allowed angles of least cost to `search.best.angles`. `angles` are the present ones, and `start` is an x to
 * start the solves from. An entry of `jammed` that is not NaN is where that gimbal stays; if that is a forbidden angle,
 * the caller pins its members to no thrust. The result depends on nothing that an earlier search left, and no memory is
 * allocated. A gain in cost under `negligible` is no gain; by default that is 1e-11 of the cost of commanding nothing.
 */
export function searchAngles(
  search: AngleSearch,
  angles: Float64Array,
  jammed: Float64Array,
  start: Float64Array,
  negligible?: number,
): void {
  const { swivel, best, trial, descent, bound } = search;
  let idle = 0;
  for (let i = 0; i < swivel.demand.length; i++) idle += swivel.demand[i] * swivel.demand[i];
  // Not `??`, which would box the number on the heap.
  if (negligible === undefined) descent.negligible = NEGLIGIBLE * idle;
  else descent.negligible = negligible;
  for (let g = 0; g < angles.length; g++) {
    best.angles[g] = Number.isNaN(jammed[g]) ? angles[g] : jammed[g];
    if (Number.isNaN(jammed[g]) && !allowsAt(swivel.gimbals[g], angles, g)) {
      best.angles[g] = nearestAllowed(swivel.gimbals[g], angles[g]);
    }
  }
  for (let j = 0; j < start.length; j++) best.x[j] = start[j];
  for (let c = 0; c < bound.length; c++) bound[c] = 0;
  descend(descent, best, jammed);
  raiseBounds(search, best, jammed);
  while (nextStart(search, angles, jammed)) {
    descend(descent, trial, jammed);
    raiseBounds(search, trial, jammed);
    if (trial.cost[0] < CLEARLY_BETTER * best.cost[0] - descent.negligible) copyTrial(trial, best);
  }
}
