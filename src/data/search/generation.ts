/** One generation of a search as a short sweep: a row for each of its candidates in each of their conditions. */
import type { Scalar } from "../../sim/probe/param.js";
import { lazily, type Side } from "../compare/side.js";
import type { Task } from "../sweep/evaluate.js";
import type { Point } from "../sweep/plan.js";
import { pointOf, type Space, type Values } from "./variables.js";

const MAX_CHUNK_ROWS = 4096;

export class Generation {
  /** The rows of each candidate. */
  readonly groups: readonly number[][];
  readonly #space: Space;
  readonly #rows: { values: Values; condition: Point }[] = [];

  constructor(space: Space, candidates: readonly Values[]) {
    this.#space = space;
    this.groups = candidates.map((values) =>
      space.conditionsOf(values).map((condition) => this.#rows.push({ values, condition }) - 1),
    );
  }

  /** One parameter's value in each row from `start` up to `end`. */
  #cells(name: string, start: number = 0, end: number = this.#rows.length): Scalar[] {
    const variable = this.#space.variables.findIndex((other) => other.name === name);
    const rows = this.#rows;
    const cells = new Array<Scalar>(end - start);
    for (let i = start; i < end; i++)
      cells[i - start] = variable < 0 ? rows[i].condition[name] : rows[i].values[variable];
    return cells;
  }

  /** The rows, cut into a task for each of `workers`. `wanted` is as a task has it. */
  tasks(workers: number, wanted?: readonly string[]): Omit<Task, "index">[] {
    const [{ plan }, count] = [this.#space, this.#rows.length];
    const size = Math.min(MAX_CHUNK_ROWS, Math.ceil(count / workers));
    return Array.from({ length: Math.ceil(count / size) }, (_, k) => {
      const [start, length] = [k * size, Math.min(size, count - k * size)];
      const points = Object.fromEntries(plan.varying.map((name) => [name, this.#cells(name, start, start + length)]));
      const { values, condition } = this.#rows[start];
      return { length, first: { ...condition, ...pointOf(this.#space, values) }, points, files: plan.files, wanted };
    });
  }

  /** The rows with their results. `blank` has their columns. */
  side(blank: Side, results: Side["cells"]): Side {
    const cells = lazily((name) => (blank.params.includes(name) ? this.#cells(name) : results(name)));
    return { ...blank, length: this.#rows.length, cells };
  }
}
