import type { LiveRun } from "../../data/run/live-run.js";
import {
  saltelliSampling,
  type Sensitivity,
  sensitivityOf,
  studiedColumn,
} from "../../data/sensitivity/sensitivity.js";
import type { Settings } from "../../data/sweep/spec.js";
import { loadProbe } from "./probes.js";
import { sweep } from "./sweep.js";
import type { LiveOptions } from "./work.js";

export interface SensitivityOptions extends LiveOptions {
  /** The result to study. */
  readonly of: string;
  /** How many samples to draw; each runs one point a parameter, and two more. 1,024 by default. */
  readonly sample?: number;
  /** The seed of the draw. 1 by default. */
  readonly seed?: number;
}

/**
 * The Sobol indices of one result, as the `sensitivity` command gives them, with the run that they came from.
 *
 * @example await sensitivity("hold", { moveX: 1, w: "2..20", dt: "0.01..0.04" }, { of: "worstError", invalidation })
 */
export async function sensitivity(
  probe: string,
  grid: Settings,
  { of, sample, seed, ...options }: SensitivityOptions,
): Promise<Sensitivity & { readonly run: LiveRun }> {
  const column = studiedColumn(await loadProbe(probe), of);
  const run = await sweep(
    { probe, name: `${probe}_sensitivity`, grid, sampling: saltelliSampling(sample, seed) },
    {},
    options,
  );
  return { ...sensitivityOf(run, column), run };
}
