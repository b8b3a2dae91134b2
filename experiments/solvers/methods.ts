import type { SolverName } from "../../src/sim/core/solver/solvers.js";
import { colors } from "../../src/view/kit/colors.js";

/** How the page names and colours each solver. The active set is the allocator's own, and has its colour. */
export const METHODS: Readonly<Record<SolverName, { readonly label: string; readonly color: string }>> = {
  "active-set": { label: "Active set", color: colors.allocator },
  redistributed: { label: "Redistributed", color: colors.series[0] },
  clipped: { label: "Clipped", color: colors.series[1] },
  "projected-gradient": { label: "Projected gradient", color: colors.series[2] },
  "direction-preserving": { label: "Direction-preserving", color: colors.series[3] },
  fast: { label: "Fast active set", color: "#6b7a90" },
};

/** Takes a row of a run or of a published table. */
export function methodOf({ solver }: { readonly solver?: unknown }): (typeof METHODS)[SolverName] {
  return METHODS[solver as SolverName];
}

/** A cost to two digits, since costs span many powers of ten. */
export function costText(cost: number): string {
  const text = cost !== 0 && Math.abs(cost) < 0.01 ? cost.toExponential(1) : String(Number(cost.toPrecision(2)));
  return text.replace(/^-/, "−");
}
