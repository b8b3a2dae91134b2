import { withBetter } from "../../data/compare/better.js";
import {
  type Comparable,
  resultSides,
  type Summary,
  summaryOf,
  type SummaryOptions,
} from "../../data/compare/summary.js";
import { ask } from "./choose.js";

/**
 * As `compareRuns`, but `better` may hold SQL expressions. DuckDB is loaded only if it does.
 *
 * @example await compareResults(before, after, { better: "least(forward, aft)=higher" })
 */
export async function compareResults(
  a: Comparable,
  b: Comparable,
  options: SummaryOptions = {},
): Promise<Summary | undefined> {
  const sides = resultSides(a, b);
  return sides && summaryOf(await withBetter(sides, options.better, ask), options);
}
