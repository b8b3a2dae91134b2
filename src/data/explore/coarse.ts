/** A few of a sweep's points, spread over all of it, for a first picture. */
import type { Catalog } from "../catalog/catalog.js";
import { type Axis, axisOf, choicesIn, isInterval } from "../sweep/axis.js";
import { type Plan, planSweep } from "../sweep/plan.js";

/** Fewer values than this would show no shape. */
const FEWEST = 3;

/** A plan of about `rows` of the plan's own points: each long list of numbers is thinned, and fewer samples are drawn. */
export function coarsePlan(plan: Plan, rows: number, catalog: Catalog): Plan {
  const { probe, spec } = plan;
  const axes = Object.entries(spec.grid)
    .filter(([name, setting]) => probe.params[name].type === "number" && !isInterval(probe.params[name], setting))
    .filter(([, setting]) => !choicesIn(setting))
    .map(([name, setting]) => ({ name, axis: axisOf(name, probe.params[name], setting, undefined, catalog) as Axis }))
    .sort((a, b) => a.axis.length - b.axis.length);
  const lengths = [...axes.map(({ axis }) => axis.length), ...(spec.sampling ? [spec.sampling.count] : [])];
  let share = rows / plan.length;
  // The short lists go first, and leave to the long ones what they do not need.
  const counts = lengths.map((length, i) => {
    const room = lengths.slice(i).reduce((product, other) => product * other, share);
    const count = Math.min(length, Math.max(FEWEST, Math.floor(room ** (1 / (lengths.length - i)))));
    share *= length / count;
    return count;
  });
  const thinned = axes.map(({ name, axis }, i) => {
    const step = (axis.length - 1) / Math.max(1, counts[i] - 1);
    return [name, Array.from({ length: counts[i] }, (_, k) => axis.at(Math.round(k * step)))];
  });
  const sampling = spec.sampling && { ...spec.sampling, count: counts[counts.length - 1] };
  return planSweep(probe, { ...spec, grid: { ...spec.grid, ...Object.fromEntries(thinned) }, sampling }, catalog);
}
