import { colors, solvers } from "wrenchbench/page";

const PALETTE = [colors.allocator, ...colors.series];

/** A solver's label and colour, by its name. The first is the allocator's default, and has the allocator's colour. */
export function styleOf(name: unknown): { readonly label: string; readonly color: string } {
  const place = solvers.findIndex((solver) => solver.name === name);
  return { label: solvers[place].label ?? String(name), color: PALETTE[place % PALETTE.length] };
}
