/** An allocation as a table, and in words. */
import type { Cell, Column, Columns, Row } from "../probe/probe.js";
import type { SolverName } from "../core/solver/solvers.js";
import { type Allocation, MET, RATE_LIMITED, SATURATED } from "./allocate.js";
import type { Vehicle } from "./vehicle.js";

export interface ColumnTable {
  readonly columns: Columns;
  readonly cells: ReadonlyMap<string, ArrayLike<Cell>>;
}

/** A row a demand: each actuator under its name, then what was achieved, what fell short, and what was in the way. */
export function allocationTable({ axes, actuators, rates }: Vehicle, allocation: Allocation): ColumnTable {
  const { commands, achieved, shortfall, held, met } = allocation;
  const columns = new Map<string, Column>();
  const cells = new Map<string, ArrayLike<Cell>>();
  const add = (wanted: string, values: ArrayLike<Cell>, type?: Column["type"]): void => {
    let name = wanted;
    // An actuator keeps its name, even if it is called "met".
    while (columns.has(name)) name += "_";
    columns.set(name, { label: name, type });
    cells.set(name, values);
  };
  const named = (cause: number): string[] => {
    const spelt = new Map<string, string>();
    return Array.from(met, (_, k) => {
      const names = actuators.filter((_, j) => held[j][k] === cause).join(", ") || "none";
      if (!spelt.has(names)) spelt.set(names, names);
      return spelt.get(names) as string;
    });
  };

  actuators.forEach((name, j) => add(name, commands[j]));
  axes.forEach((axis, i) => add(`achieved_${axis}`, achieved[i]));
  axes.forEach((axis, i) => add(`shortfall_${axis}`, shortfall[i]));
  add("met", Array.from(met, Boolean), "flag");
  add("saturated", named(SATURATED), "text");
  if (rates) add("rate_limited", named(RATE_LIMITED), "text");
  return { columns: Object.fromEntries(columns), cells };
}

const ROWS_A_PART = 2000;

/** A table's rows, a few at a time, so that a long one is never held as objects. */
export function* partsOf({ cells }: ColumnTable): Generator<Row[]> {
  const columns = [...cells];
  const count = columns[0][1].length;
  for (let from = 0; from < count; from += ROWS_A_PART) {
    yield Array.from({ length: Math.min(ROWS_A_PART, count - from) }, (_, k) =>
      Object.fromEntries(columns.map(([name, values]) => [name, values[from + k]])),
    );
  }
}

export function figure(value: number, digits: number = 5): string {
  return String(Number(value.toPrecision(digits)));
}

/** A few sentences on how the demands fared. */
export function allocationNotes(
  vehicle: Vehicle,
  { shortfall, held, met, capped }: Allocation,
  solver: SolverName,
): string[] {
  const unmet = [...met.keys()].filter((k) => met[k] === 0);
  const single = met.length === 1;
  const within = `to within ${100 * MET} %`;
  const notes = [
    single
      ? `The demand is ${unmet.length === 0 ? "" : "not "}met ${within}.`
      : `${met.length - unmet.length} of ${met.length} demands are met ${within}.`,
  ];
  if (unmet.length > 0) {
    const worst = shortfall.map((values, i) => {
      const k = values.reduce((at, value, next) => (Math.abs(value) > Math.abs(values[at]) ? next : at), 0);
      return `${vehicle.axes[i]} ${figure(values[k], 3)}${single ? "" : ` (demand ${k + 1})`}`;
    });
    notes.push(`${single ? "Shortfall" : "Worst shortfall"}: ${worst.join(", ")}.`);
  }
  for (const [cause, heading] of [
    [SATURATED, "Saturated"],
    [RATE_LIMITED, "At a rate limit"],
  ] as const) {
    const counts = held.map((causes) => causes.reduce((sum, found) => sum + (found === cause ? 1 : 0), 0));
    const listed = counts.flatMap((n, j) => (n === 0 ? [] : [vehicle.actuators[j] + (single ? "" : ` (${n})`)]));
    if (listed.length > 0) notes.push(`${heading}: ${listed.join(", ")}.`);
  }
  const unexplained = unmet.filter((k) => held.every((causes) => causes[k] === 0)).length;
  if (capped > 0) notes.push(`The solver ran out of iterations${single ? "" : ` on ${capped} demands`}.`);
  else if (unexplained > 0 && solver === "active-set") {
    const ridge = vehicle.ridge > 0 ? `the ridge of ${vehicle.ridge} prices the effort too high, or ` : "";
    const which = single ? "It falls" : `${unexplained} fall`;
    notes.push(`${which} short with no actuator at a limit: ${ridge}no live actuator acts that way.`);
  }
  return notes;
}
