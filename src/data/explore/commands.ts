/** The words of the commands that make a run, or a figure, again. */
import { type FigureSpec, figureSpecOf } from "../figure/spec.js";
import type { SweepSpec } from "../sweep/spec.js";

/** `cases` is what `--cases` is given, if the sweep has any: a file, or a sweep in the catalog. */
export function sweepWords(probe: string, { grid, sampling, search }: SweepSpec, cases?: string): string[] {
  const searchOptions = Object.entries(search ?? {}).flatMap(([key, values]) =>
    [values ?? []].flat().flatMap((value) => [`--${key.replace("allowFailing", "allow-failing")}`, String(value)]),
  );
  return [
    ...[
      search ? "search" : "sweep",
      probe,
      ...Object.entries(grid).map(([name, setting]) => `${name}=${String(setting)}`),
    ],
    ...(cases === undefined ? [] : ["--cases", cases]),
    ...(sampling
      ? ["--sample", sampling.count, "--sampler", sampling.sampler, "--sample-seed", sampling.seed].map(String)
      : []),
    ...searchOptions,
  ];
}

/** `source` is a run's name, or `--sql` and a query. */
export function plotWords(source: readonly string[], figure: FigureSpec, out: string = "figure.svg"): string[] {
  const options = Object.entries(figureSpecOf(figure)).flatMap(([key, value]) => [`--${key}`, value]);
  return ["plot", ...source, ...options, "--out", out];
}
