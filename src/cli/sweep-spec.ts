/** From the words of a command line to a sweep. */
import { existsSync } from "node:fs";
import { readText } from "../data/node/files.js";
import type { Workspace } from "../data/node/workspace.js";
import { readCases } from "../data/read/cases.js";
import { MAX_CHARACTERS } from "../data/read/structured.js";
import {
  type Case,
  type Sampling,
  type Setting,
  type Settings,
  sweepKind,
  type SweepSpec,
} from "../data/sweep/spec.js";
import { InputError } from "../sim/probe/input-error.js";
import { findName } from "../sim/probe/names.js";
import type { Probe } from "../sim/probe/probe.js";

export interface SpecOptions extends Partial<Pick<Sampling, "sampler">> {
  readonly cases?: string;
  readonly sample?: number;
  readonly sampleSeed?: number;
}

export function gridOf(words: readonly string[]): Settings {
  const grid = new Map<string, Setting>();
  for (const word of words) {
    const [, name, values] = /^([^=]+)=(.+)$/s.exec(word) ?? [];
    if (!name) throw new InputError(`expected name=values, not ${JSON.stringify(word)}`);
    if (grid.has(name)) throw new InputError(`${name} is set twice; give its values as one list, such as ${name}=a,b`);
    // A comma in the name of a file that exists does not make a list.
    grid.set(name, values.includes(",") && existsSync(values) ? [values] : values);
  }
  return Object.fromEntries(grid);
}

function casesFrom(source: string, probe: Probe, { catalog }: Workspace): readonly Case[] | undefined {
  const named = !existsSync(source) && findName(source, catalog.names(sweepKind));
  return named ? catalog.read(sweepKind, named).cases : readCases(source, readText(source, MAX_CHARACTERS), probe);
}

export function specOf(words: readonly string[], options: SpecOptions, probe: Probe, workspace: Workspace): SweepSpec {
  const { cases, sample: count, sampler = "halton", sampleSeed: seed = 1 } = options;
  if (count === undefined && (options.sampler ?? options.sampleSeed) !== undefined) {
    throw new InputError("--sampler and --sample-seed need --sample, the number of points to draw");
  }
  return {
    grid: gridOf(words),
    cases: cases === undefined ? undefined : casesFrom(cases, probe, workspace),
    sampling: count === undefined ? undefined : { count, sampler, seed },
  };
}
