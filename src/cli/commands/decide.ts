import { basename } from "node:path";
import type { Command } from "commander";
import { split } from "shlex";
import { type Ruling, rulingKind } from "../../data/catalog/ruling.js";
import { shortHash } from "../../data/run/hash.js";
import { appendToLedger, currentUser } from "../../data/node/workspace/ledger-store.js";
import { type NamedRun, RunStore } from "../../data/node/runs/run-store.js";
import { findRun } from "../../data/node/runs/verify.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { sweepKind } from "../../data/sweep/sweep-file.js";
import { listed } from "../../data/text/words.js";
import { InputError, messageOf } from "../../sim/probe/input-error.js";
import { findName, matchName } from "../../sim/probe/names.js";
import { say } from "../say.js";
import { gridOf } from "../sweep-spec.js";
import { prepare, runHere, withSettings } from "../sweep-words.js";

/** One of the ruling's options or, if it names a parameter, any one value that the parameter allows: `w=12`. */
async function optionOf(workspace: Workspace, question: string, ruling: Ruling, typed: string): Promise<string> {
  const { options, setting } = ruling;
  const known = findName(typed, Object.keys(options));
  if (known !== undefined) return known;
  if (!setting) return matchName(`option for ${question}`, typed, Object.keys(options));
  const [, name = "", value] = /^([^=]+)=(.+)$/s.exec(typed) ?? [];
  if (!findName(name, [setting.parameter])) {
    const expected = `expected one of ${listed(Object.keys(options))}, or a value as ${setting.parameter}=VALUE`;
    throw new InputError(`unknown option for ${question} ${JSON.stringify(typed)}; ${expected}`);
  }
  const { plan } = await prepare(workspace, { probe: setting.probe, grid: { [setting.parameter]: [value] } });
  const [parameter] = Object.keys(plan.spec.grid);
  if (plan.length > 1) throw new InputError(`${parameter}: a decision takes one value, not ${value.trim()}`);
  return `${parameter}=${plan.at(0)[parameter]}`;
}

/** A catalog sweep with some settings changed, as a page cites what it shows: `yaw_weight dt=0.04 ship=djinni`. */
async function changedSweep(workspace: Workspace, typed: string): Promise<NamedRun> {
  let words: string[];
  try {
    words = split(typed);
  } catch (error) {
    throw new InputError(`--run ${JSON.stringify(typed)}: ${messageOf(error)}`);
  }
  const { catalog } = workspace;
  const sweep = withSettings(catalog.read(sweepKind, words[0]), gridOf(words.slice(1)));
  const run = await runHere(workspace, await prepare(workspace, sweep));
  return { name: `${catalog.file(sweepKind, words[0]).name}-${shortHash(run.provenance.digest)}`, ...run };
}

/** The run that `--run` names. It is new if nothing here could give it again, as with a download. */
async function cited(workspace: Workspace, store: RunStore, typed: string): Promise<NamedRun & { isNew: boolean }> {
  const saved = store.names();
  const isChanged = /\s.*=/.test(typed) && !/\.arrow$/i.test(typed) && !saved.includes(typed);
  const found = await (isChanged ? changedSweep(workspace, typed) : findRun(workspace, typed));
  if (findName(typed, [...saved, ...workspace.catalog.names(sweepKind)])) return { ...found, isNew: false };
  // A file that does not end in .arrow comes named by its whole path.
  const run = { ...found, name: found.name === typed ? basename(typed) : found.name };
  const twin = saved.find((name) => name.toLowerCase() === run.name.toLowerCase());
  if (twin === undefined) return { ...run, isNew: true };
  if (store.open(twin).provenance.digest === run.provenance.digest) return { ...run, name: twin, isNew: false };
  throw new InputError(`${typed}: another run named ${JSON.stringify(twin)} is saved; rename the file`);
}

async function decide(
  typed: string,
  choice: string,
  options: { because: string; run?: string[]; by?: string },
): Promise<void> {
  const workspace = new Workspace();
  const { root, catalog, revision } = workspace;
  const [question, ruling] = [catalog.file(rulingKind, typed).name, catalog.read(rulingKind, typed)];
  if (ruling.state !== "open")
    throw new InputError(`${question} is ${ruling.state}; only an open question can be decided`);
  const option = await optionOf(workspace, question, ruling, choice);
  if (options.because.trim() === "") throw new InputError("--because: expected the reason for the decision");
  const store = new RunStore(root);
  const runs = [];
  for (const name of new Set(options.run)) runs.push(await cited(workspace, store, name));
  // A new run joins the store, so that what the decision rests on is kept with it.
  for (const { name, provenance, table } of runs.filter(({ isNew }) => isNew))
    await store.save(name, provenance, table.batches, false);
  // A catalog's sweep changes with the code, so a copy is kept of it too. `report` finds that by its digest.
  for (const { name, provenance, table } of runs) {
    const copy = `${name}-${shortHash(provenance.digest)}`;
    if (!store.names().some((saved) => saved === name || saved === copy))
      await store.save(copy, provenance, table.batches, false);
  }
  const decision = {
    question,
    option,
    because: options.because,
    runs: runs.map(({ name, provenance: { digest } }) => ({ name, digest })),
    revision,
    time: new Date().toISOString(),
    by: options.by ?? currentUser(root),
  };
  say(`decided ${question}: ${option}, in ${await appendToLedger(root, { decisions: [decision] })}`);
}

export default function (command: Command): void {
  command
    .description("settle an open question, in the ledger")
    .argument("<question>", "such as Q6")
    .argument("<option>", "one of its options, such as A, or a value of your own, such as w=12")
    .requiredOption("--because <text>", "the reason")
    .option(
      "--run <name...>",
      'runs that it rests on: saved, downloaded, or in the catalog, which may be changed as in "yaw_weight dt=0.04"',
    )
    .option("--by <name>", "who decides (default: git's user.name)")
    .action(decide);
}
