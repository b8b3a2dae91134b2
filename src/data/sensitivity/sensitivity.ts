/** Which parameters a result depends on most, for the terminal and the page alike. */
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import type { Column, Columns, Probe, Row } from "../../sim/probe/probe.js";
import { rowText } from "../compare/pick-rows.js";
import { distinct, runSide, varying } from "../compare/side.js";
import type { Run } from "../run/run.js";
import { choicesIn, isInterval } from "../sweep/axis.js";
import { pointsPerSample } from "../sweep/sampling.js";
import type { Sampling } from "../sweep/spec.js";
import { counted } from "../text/words.js";
import { type Sample, sobolIndices } from "./sobol.js";

export const DEFAULT_SAMPLES: number = 1024;

export interface Sensitivity {
  /** The column that was studied. */
  readonly of: string;
  /** A row for each sampled parameter, at each combination of any other parameters that vary. */
  readonly rows: readonly Row[];
  readonly columns: Columns;
  /** How many points failed or gave "never". `notes` says which, and what that did to the indices. */
  readonly unusable: number;
  readonly notes: readonly string[];
}

const index = (label: string): Column => ({ label, digits: 3 });
const OWN: Columns = {
  parameter: { label: "Parameter", type: "text" },
  first: index("First-order index"),
  firstLow: index("95 % from"),
  firstHigh: index("95 % to"),
  total: index("Total index"),
  totalLow: index("95 % from"),
  totalHigh: index("95 % to"),
  samples: { label: "Samples used" },
};

export function saltelliSampling(count: number = DEFAULT_SAMPLES, seed: number = 1): Sampling {
  if (!Number.isInteger(count) || count < 2) throw new InputError(`expected 2 or more samples, not ${count}`);
  return { count, sampler: "saltelli", seed };
}

/** The result that `typed` names. It is checked before the sweep, which may be long. */
export function studiedColumn({ columns }: Pick<Probe, "columns">, typed: string): string {
  const name = matchName("column", typed, Object.keys(columns));
  if (columns[name].type === "text") throw new InputError(`${name} is text; expected a column of numbers or flags`);
  return name;
}

/** `run` is a sweep with `saltelliSampling` and no cases. */
export function sensitivityOf(run: Run, typed: string): Sensitivity {
  const { probe, sweep } = run.provenance;
  const [side, of] = [runSide("", run), studiedColumn(probe, typed)];
  const sampled = Object.keys(sweep.grid).filter(
    (name) =>
      isInterval(probe.params[name], sweep.grid[name]) ||
      (choicesIn(sweep.grid[name]) && distinct(side, name, 2).length > 1),
  );
  const others = varying(side).filter((name) => !sampled.includes(name));
  const heading = (name: string): string => (Object.hasOwn(OWN, name) ? `param:${name}` : name);
  const [values, errors] = [side.cells(of), side.cells("error")];
  const [count, size] = [(sweep.sampling as Sampling).count, pointsPerSample("saltelli", sampled.length)];
  const [rows, notes]: [Row[], string[]] = [[], []];

  for (let start = 0; start < side.length; start += count * size) {
    const samples = Array.from({ length: count }, (_, i) => values.slice(start + i * size, start + (i + 1) * size))
      .filter((sample) => !sample.includes(null))
      .map(([a, b, ...mixed]): Sample => [Number(a), Number(b), ...mixed.map(Number)]);
    const indices = sobolIndices(samples);
    const where = others.length > 0 ? `At ${rowText(side, others, start)}, ` : "";
    if (!indices) {
      notes.push(`${where}${of} ${samples.length < 2 ? "has too few values" : "does not vary"}, so it has no indices.`);
    }
    const keys = Object.fromEntries(others.map((name) => [heading(name), side.cells(name)[start]]));
    sampled.forEach((parameter, j) => {
      const estimates = (["first", "total"] as const).flatMap((kind) => {
        const { value = null, low = null, high = null } = indices?.[j][kind] ?? {};
        return Object.entries({ [kind]: value, [`${kind}Low`]: low, [`${kind}High`]: high });
      });
      rows.push({ ...keys, parameter, ...Object.fromEntries(estimates), samples: samples.length });
    });
  }

  const gaps = [...values.keys()].filter((i) => values[i] === null);
  const [failed, never] = [gaps.filter((i) => errors[i] !== null), gaps.filter((i) => errors[i] === null)];
  const some = (points: number[]): string =>
    `${points.length.toLocaleString("en")} of ${counted(side.length, "point")}`;
  const first = ([i]: number[]): string => rowText(side, [...others, ...sampled], i);
  if (failed.length > 0) notes.push(`${some(failed)} failed. The first is ${first(failed)}: ${errors[failed[0]]}`);
  if (never.length > 0) notes.push(`${of} is "never" at ${some(never)}. The first is ${first(never)}.`);
  if (gaps.length > 0) {
    notes.push(
      "Every sample with such a point is left out, so the indices may be biased. Narrow the intervals until every point has a value.",
    );
  }
  const columns = { ...Object.fromEntries(others.map((name) => [heading(name), side.columns[name]])), ...OWN };
  return { of, rows, columns, unusable: gaps.length, notes };
}
