import { spawnSync } from "node:child_process";

/** What changes when results are kept or built, and so says nothing about the code. */
const NOT_CODE = ["runs", "ledger", "dist", ".wrenchbench", "node_modules"].map((folder) => `:(exclude)${folder}`);

export const UNVERSIONED = "unversioned";
export const DIRTY = "+dirty";

/** Git's output, or undefined if it refuses or is not there. */
export function git(folder: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], { cwd: folder, encoding: "utf8" });
  return status === 0 ? stdout.replace(/\n$/, "") : undefined;
}

/** The commit that a branch, tag or hash means. */
export function commitOf(folder: string, name: string): string | undefined {
  return git(folder, "rev-parse", "--verify", "--quiet", "--short=12", "--end-of-options", `${name}^{commit}`);
}

/** The files under `folder` that differ from a commit or are untracked, leaving the stores aside. */
export function changedSince(folder: string, commit: string): string[] {
  const changed = git(folder, "diff", "-z", "--name-only", "--relative", commit, "--", ".", ...NOT_CODE);
  const untracked = git(folder, "ls-files", "-z", "--others", "--exclude-standard", "--", ".", ...NOT_CODE);
  return `${changed ?? ""}${untracked ?? ""}`.split("\0").filter(Boolean);
}

export function revisionOf(folder: string): string {
  const commit = commitOf(folder, "HEAD");
  if (commit === undefined) return UNVERSIONED;
  return changedSince(folder, commit).length > 0 ? commit + DIRTY : commit;
}
