/** An allocation as a table. */
import type { Cell, Column, Columns, Row } from "../../sim/probe/probe.js";
import { type Allocation, RATE_LIMITED, SATURATED } from "../../sim/vehicles/allocate.js";
import type { AllocatorChoice } from "../../sim/vehicles/allocators.js";
import { commandFor } from "../../sim/vehicles/curve.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";

export interface ColumnTable {
  readonly columns: Columns;
  readonly cells: ReadonlyMap<string, ArrayLike<Cell>>;
}

/** A file's times as numbers, if they all are. Clock times and dates stay as they were typed. */
function timeCells(times: readonly string[]): [ArrayLike<Cell>, Column["type"]] {
  const numbers = Float64Array.from(times, (time) => (time === "" ? NaN : Number(time.replace(",", "."))));
  return numbers.every(Number.isFinite) ? [numbers, "number"] : [times, "text"];
}

/**
 * A row a demand: each actuator under its name, then what was achieved, what fell short, what was in the way, and what
 * was asked. `times` are those of the demands' file, or else the seconds from one demand of a history to the next.
 */
export function allocationTable(
  vehicle: Vehicle,
  allocation: Allocation,
  times?: readonly string[] | number,
  allocator?: AllocatorChoice["allocator"],
): ColumnTable {
  const { axes, actuators, rates, thrusters, gimbals } = vehicle;
  const { demands, commands, angles, achieved, shortfall, held, met } = allocation;
  const parts = [...actuators, ...gimbals.map(({ name }) => name)];
  const causes = [...held, ...allocation.gimbalsHeld];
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
      const names = parts.filter((_, j) => causes[j][k] === cause).join(", ") || "none";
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
  actuators.forEach((name, j) => {
    const [angle, curve] = [angles[j], thrusters?.[j].curve];
    if (angle) add(`angle_${name}`, angle);
    if (allocator === "px4") {
      const full = (vehicle.damage?.intact ?? vehicle).hi[j];
      add(
        `command_${name}`,
        commands[j].map((force) => (full > 0 ? force / full : 0)),
      );
    } else if (curve)
      add(
        `command_${name}`,
        commands[j].map((force) => commandFor(curve, force)),
      );
  });
  gimbals.forEach(({ name }, g) => add(`angle_${name}`, allocation.gimbalAngles[g]));
  axes.forEach((axis, i) => add(`demand_${axis}`, demands[i]));
  if (typeof times === "number")
    add(
      "time",
      Float64Array.from(met, (_, k) => Number((k * times).toPrecision(15))),
    );
  else if (times) add("time", ...timeCells(times));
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
