/** Runs a sweep as it was at a git revision, in a temporary copy, so that the checkout is never touched. */
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { InputError } from "../../../sim/probe/input-error.js";
import type { Run } from "../../run/run.js";
import type { Plan } from "../../sweep/plan.js";
import { PACKAGE_ROOT } from "../disk/files.js";
import { commitOf, git } from "../disk/git.js";
import { cleaningUpIfStopped } from "../disk/if-stopped.js";
import { givenPaths, inRepository, type Place, repointLinks } from "./base-paths.js";
import { RunStore } from "./run-store.js";

const BIN = "bin/wrenchbench.js";

/** A commit of the repository that holds a workspace. */
export interface Base extends Place {
  /** As it was typed. */
  readonly name: string;
  readonly commit: string;
}

export function findBase(root: string, name: string): Base {
  const top = git(root, "rev-parse", "--show-toplevel");
  if (top === undefined) throw new InputError(`--base needs git, and ${root} is not in a git repository`);
  const commit = commitOf(root, name);
  if (commit !== undefined) return { name, commit, top: realpathSync(top), root };
  const shallow = git(root, "rev-parse", "--is-shallow-repository") === "true";
  const advice = shallow ? "this clone is shallow, so fetch it first" : "expected a branch, a tag or a commit";
  throw new InputError(`unknown revision ${JSON.stringify(name)}; ${advice}`);
}

/** Writes the commit's files through an index of its own. Git's real index and its list of worktrees stay as they are. */
async function extract({ commit, top, name }: Base, tree: string, index: string): Promise<void> {
  const settings = ["core.sparseCheckout=false", "core.splitIndex=false"].flatMap((setting) => ["-c", setting]);
  const options = { cwd: top, env: { ...process.env, GIT_INDEX_FILE: index } };
  try {
    await promisify(execFile)("git", [...settings, "read-tree", commit], options);
    await promisify(execFile)("git", [...settings, "checkout-index", "--all", `--prefix=${tree}/`], options);
  } catch (error) {
    throw new InputError(`cannot read the files of ${name}: ${(error as { stderr: string }).stderr.trim()}`);
  }
}

/** Lends the copy each node_modules that the workspace can see. The nearest above the repository goes above the copy. */
function linkPackages({ root, top }: Base, tree: string): void {
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    const [packages, place] = [join(folder, "node_modules"), relative(top, folder)];
    const link = join(place.split(sep)[0] === ".." ? dirname(tree) : join(tree, place), "node_modules");
    if (existsSync(packages) && !existsSync(link)) symlinkSync(packages, link, "junction");
  }
}

function sweepArguments({ probe, spec }: Plan, casesFile: string): string[] {
  const { grid, cases, sampling } = spec;
  if (cases) {
    const listed = cases.map(({ name, settings }) => ({ case: name, ...settings }));
    writeFileSync(casesFile, JSON.stringify(listed));
  }
  return [
    probe.name,
    ...Object.entries(grid).map(([name, setting]) => `${name}=${String(setting)}`),
    ...(cases ? ["--cases", casesFile] : []),
    ...(sampling
      ? [`--sample=${sampling.count}`, `--sampler=${sampling.sampler}`, `--sample-seed=${sampling.seed}`]
      : []),
  ];
}

async function sweepIn(folder: string, base: Base, plan: Plan, signal: AbortSignal): Promise<Run> {
  const tree = join(folder, "tree");
  const cwd = join(tree, relative(base.top, base.root));
  await extract(base, tree, join(folder, "index"));
  repointLinks(base, base.commit, tree);
  mkdirSync(cwd, { recursive: true });
  const ownBin = join(tree, relative(base.top, PACKAGE_ROOT), BIN);
  const bin = ownBin.startsWith(tree + sep) && existsSync(ownBin) ? ownBin : join(PACKAGE_ROOT, BIN);
  linkPackages(base, tree);
  const store = new RunStore(cwd);
  // No run that the revision has saved can have this name.
  const name = basename(folder);
  const words = [bin, "sweep", ...sweepArguments(plan, join(folder, "cases.json")), "--save", name];
  // Failed points give an exit code of 1, and still a run.
  const { stderr } = await promisify(execFile)(process.execPath, words, { cwd, maxBuffer: Infinity, signal }).catch(
    (error: { stderr: string }) => error,
  );
  if (!store.names().includes(name)) {
    const cause = /^(?:error|\w*Error\b[^:\n]*): (.*)/m.exec(stderr)?.[1] ?? stderr.trim();
    throw new InputError(`the sweep cannot be run at ${base.name}: ${cause.replaceAll(cwd + sep, "")}`);
  }
  const { provenance, table } = store.open(name);
  const leaked = givenPaths(provenance.files).find((path) => isAbsolute(path) && inRepository(base, path));
  if (leaked !== undefined) {
    throw new InputError(
      `a file of ${base.name} names ${leaked} by its absolute path, so both sides would read the working tree's; make that path relative`,
    );
  }
  return { provenance: { ...provenance, revision: base.commit }, table };
}

/**
 * The plan's sweep, with the base's probes, methods and input files. Where the repository is Wrenchbench's own, the
 * base's Wrenchbench runs it. Packages are always those that are installed now.
 */
export async function baseRun(base: Base, plan: Plan): Promise<Run> {
  const [folder, stop] = [realpathSync(mkdtempSync(join(tmpdir(), "wrenchbench-base-"))), new AbortController()];
  const cleanUp = (): void => {
    stop.abort();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  return cleaningUpIfStopped(sweepIn(folder, base, plan, stop.signal), cleanUp).finally(cleanUp);
}
