/** The three ways in which `compare` comes by its two sides. */
import { isAbsolute } from "node:path";
import type { CsvFile } from "../data/compare/csv-side.js";
import { givenPaths, inRepository, portableSweep } from "../data/node/runs/base-paths.js";
import { baseRun, findBase } from "../data/node/runs/base-run.js";
import { readText } from "../data/node/disk/files.js";
import { type NamedRun, RunStore } from "../data/node/runs/run-store.js";
import { findRun } from "../data/node/runs/verify.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { TABLE_LIMITS } from "../data/read/table/table.js";
import type { NamedSweep } from "../data/sweep/spec.js";
import { sweepKind } from "../data/sweep/sweep-file.js";
import { InputError } from "../sim/probe/input-error.js";
import { findName, matchName } from "../sim/probe/names.js";
import { say } from "./say.js";
import { gridOf } from "./sweep-spec.js";
import { prepare, runHere, typedSweep, withSettings } from "./sweep-words.js";

export interface SideOptions {
  readonly between?: string;
  readonly base?: string;
  readonly cases?: string;
}

/** `typed` is how advice names it in a command, and `title` how the report does. */
export type Given = (NamedRun | CsvFile) & { readonly typed: string; readonly title: string };

/** A name that is both a probe's and a catalog sweep's means the probe if settings come with it. */
async function sweepNamed(workspace: Workspace, typed: string, words: string[], cases?: string): Promise<NamedSweep> {
  const [probes, sweeps] = [workspace.probeNames(), workspace.catalog.names(sweepKind)];
  const name = matchName("probe or sweep", typed, [...probes, ...sweeps]);
  const isBare = words.length === 0 && cases === undefined;
  if (findName(name, probes) && !(isBare && findName(name, sweeps)))
    return typedSweep(workspace, name, words, { cases });
  if (cases !== undefined) throw new InputError(`--cases goes with a probe, and ${name} is a sweep in the catalog`);
  return withSettings(workspace.catalog.read(sweepKind, name), gridOf(words));
}

/** Two sweeps that differ in one setting. */
async function between(workspace: Workspace, first: string, words: string[], options: SideOptions): Promise<Given[]> {
  const [, name, ...values] = /^([^=]+)=([^,]+),([^,]+)$/.exec(options.between ?? "") ?? [];
  if (!name) throw new InputError("--between: expected a parameter and two values, such as controller=mixer,allocator");
  // Both sides get both sides' methods, and so the same columns.
  const both = await sweepNamed(workspace, first, [...words, `${name}=${values.join()}`], options.cases);
  const sweeps = await Promise.all(
    values.map((value) => prepare(workspace, withSettings(both, { [name]: value }), both)),
  );
  const sides: Given[] = [];
  for (const [i, sweep] of sweeps.entries()) {
    const title = `${name}=${values[i]}`;
    sides.push({ name: title, title, typed: first, ...(await runHere(workspace, sweep)) });
  }
  return sides;
}

/** One sweep, at a revision and in the working tree. */
async function againstBase(
  workspace: Workspace,
  first: string,
  words: string[],
  options: SideOptions,
): Promise<Given[]> {
  const base = findBase(workspace.root, options.base ?? "");
  const typed = await sweepNamed(workspace, first, words, options.cases);
  const { plan } = await prepare(workspace, typed);
  const sweep = await prepare(workspace, { ...typed, ...portableSweep(base, plan) });
  for (const path of givenPaths(sweep.plan.files).filter((each) => isAbsolute(each) && !inRepository(base, each))) {
    say(`${path} is outside the repository, so both sides use it as it is now`);
  }
  return [
    { name: base.name, title: base.name, typed: first, ...(await baseRun(base, sweep.plan)) },
    { name: "the working tree", title: "working tree", typed: first, ...(await runHere(workspace, sweep)) },
  ];
}

async function stored(workspace: Workspace, typed: string[], options: SideOptions): Promise<Given[]> {
  if (typed.length !== 2 || options.cases !== undefined) {
    throw new InputError("expected two runs, or a run and a CSV; or else a probe or a sweep, with --between or --base");
  }
  const saved = new RunStore(workspace.root).names();
  const isCsv = (word: string): boolean => /\.(csv|tsv|txt)$/i.test(word) && !saved.includes(word);
  if (typed.every(isCsv)) throw new InputError("one of the two must be a run, which says what the columns mean");
  const open = async (word: string): Promise<Given> => ({
    ...(isCsv(word) ? { name: word, text: readText(word, TABLE_LIMITS.bytes) } : await findRun(workspace, word)),
    typed: word,
    title: word,
  });
  return [await open(typed[0]), await open(typed[1])];
}

export function sidesOf(workspace: Workspace, first: string, rest: string[], options: SideOptions): Promise<Given[]> {
  if (options.between !== undefined) return between(workspace, first, rest, options);
  if (options.base !== undefined) return againstBase(workspace, first, rest, options);
  return stored(workspace, [first, ...rest], options);
}
