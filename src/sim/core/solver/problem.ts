import { Factor } from "./factor.js";
import { ManyRowSearch } from "./fast/many-rows.js";
import { SixRowSearch } from "./fast/six-rows.js";
import type { LeastSquares } from "./least-squares.js";

/** A least-squares problem, with the scratch memory that solvers keep for it. */
export interface Problem extends LeastSquares {
  readonly workspace: Workspace;
}

/** `optimal`: the optimality conditions hold. `capped`: out of iterations. `heuristic`: the method makes no claim. */
export type Status = "optimal" | "capped" | "heuristic";

/** Every method has this signature. `x` is the warm start and the result, and it always ends within the bounds. */
export type Solver = (problem: Problem, x: Float64Array, maxIterations?: number) => Status;

/** The solvers' scratch memory, kept with a problem so that a solve allocates nothing. No answer depends on what it held before. */
class Workspace {
  /** The variables: first the free ones, which are being solved for, then those that are held where they are. */
  readonly order: Int32Array;
  /** Where each free variable would go if it had no bounds. */
  readonly target: Float64Array;
  /** How often each variable has been freed since the cost last fell. */
  readonly tries: Uint8Array;
  private readonly rows: number;
  private madeFactor: Factor | undefined = undefined;
  private madeQuickSearch: SixRowSearch | ManyRowSearch | undefined = undefined;
  private madeSpare: Problem | undefined = undefined;

  constructor(rows: number, columns: number) {
    this.rows = rows;
    this.order = new Int32Array(columns);
    this.target = new Float64Array(columns);
    this.tries = new Uint8Array(columns);
  }

  /** Made at first use: it is large, and a ship seldom needs it. */
  get factor(): Factor {
    return (this.madeFactor ??= new Factor(this.rows, this.order.length));
  }

  /** The fast solver's search, with the factorisation that it keeps. Made at first use. */
  get quickSearch(): SixRowSearch | ManyRowSearch {
    const { rows, order } = this;
    return (this.madeQuickSearch ??=
      rows <= SixRowSearch.MAX_ROWS ? new SixRowSearch(order.length) : new ManyRowSearch(rows, order.length));
  }

  /** A second problem of the same size, for a method to use as it likes. Made at first use. */
  get spare(): Problem {
    return (this.madeSpare ??= createProblem(this.rows, this.order.length));
  }
}

/** A problem of zeros, with every variable in [0, 1]. */
export function createProblem(rows: number, columns: number): Problem {
  return {
    rows,
    columns,
    A: new Float64Array(rows * columns),
    b: new Float64Array(rows),
    lo: new Float64Array(columns),
    hi: new Float64Array(columns).fill(1),
    ridge: 0,
    iterations: 0,
    workspace: new Workspace(rows, columns),
  };
}

/** What is minimised: |A·x − b|² + ridge·|x|². */
export function costOf({ rows, columns, A, b, ridge }: Problem, x: Float64Array): number {
  let cost = 0;
  for (let i = 0; i < rows; i++) {
    let residual = -b[i];
    for (let j = 0; j < columns; j++) residual += A[i * columns + j] * x[j];
    cost += residual * residual;
  }
  for (let j = 0; j < columns; j++) cost += ridge * x[j] * x[j];
  return cost;
}
