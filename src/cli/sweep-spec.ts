/** From the words of a command line to a sweep. */
import { existsSync } from "node:fs";
import { readText } from "../data/node/disk/files.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { MAX_CHARACTERS } from "../data/read/structured.js";
import type { Case, Sampling, Setting, Settings, SweepSpec } from "../data/sweep/spec.js";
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

/** The readers are loaded only now, since their schemas would slow the start of every sweep. */
async function casesFrom(source: string, probe: Probe, { catalog }: Workspace): Promise<readonly Case[] | undefined> {
  const { sweepKind } = await import("../data/sweep/sweep-file.js");
  const { readCases } = await import("../data/read/cases.js");
  const named = !existsSync(source) && findName(source, catalog.names(sweepKind));
  return named ? catalog.read(sweepKind, named).cases : readCases(source, readText(source, MAX_CHARACTERS), probe);
}

export async function specOf(
  words: readonly string[],
  options: SpecOptions,
  probe: Probe,
  workspace: Workspace,
): Promise<SweepSpec> {
  const { cases, sample: count, sampler = "halton", sampleSeed: seed = 1 } = options;
  if (count === undefined && (options.sampler ?? options.sampleSeed) !== undefined) {
    throw new InputError("--sampler and --sample-seed need --sample, the number of points to draw");
  }
  return {
    grid: gridOf(words),
    cases: cases === undefined ? undefined : await casesFrom(cases, probe, workspace),
    sampling: count === undefined ? undefined : { count, sampler, seed },
  };
}
