import type { Command } from "commander";
import { allChecks, type Check } from "../../data/catalog/check.js";
import { OUTCOMES } from "../../data/ledger/entries.js";
import { commitOf, DIRTY, UNVERSIONED } from "../../data/node/disk/git.js";
import { appendToLedger, currentUser } from "../../data/node/workspace/ledger-store.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import { say } from "../say.js";

/** A branch's name moves on, so the commit that it means now is what is kept. */
function pinned(root: string, typed: string): string {
  if (!/^[^\s-]\S{0,99}$/.test(typed)) {
    throw new InputError(
      `--revision: expected the commit that was flown, as its page gives it, not ${JSON.stringify(typed)}`,
    );
  }
  const [name, mark] = typed.endsWith(DIRTY) ? [typed.slice(0, -DIRTY.length), DIRTY] : [typed, ""];
  const commit = commitOf(root, name);
  if (!commit && name !== UNVERSIONED)
    say(`git does not know ${name} here, so pages cannot say if the code has changed since`);
  return !commit || /^[0-9a-f]{7,}$/.test(name) ? typed : commit + mark;
}

async function record(
  typed: string,
  outcome: string,
  options: { revision: string; note: string; by?: string },
): Promise<void> {
  const { root, catalog } = new Workspace();
  const checks = new Map(allChecks(catalog).map((check) => [check.slug, check]));
  const { slug, kind, retired } = checks.get(matchName("check", typed, [...checks.keys()])) as Check;
  if (retired) throw new InputError(`${slug} is retired: ${retired}`);
  if (kind === "automatic") throw new InputError(`${slug} is automatic, so its verdict is computed: use checks --run`);
  const result = matchName("result", outcome, OUTCOMES);
  const revision = pinned(root, options.revision);
  const entry = {
    check: slug,
    result,
    revision,
    time: new Date().toISOString(),
    note: options.note,
    by: options.by ?? currentUser(root),
  };
  say(`recorded ${slug}: ${result} at ${revision}, in ${await appendToLedger(root, { results: [entry] })}`);
}

export default function (command: Command): void {
  command
    .description("add to the ledger the result of a check that a person played")
    .argument("<slug>", "the check's name, as `checks` lists it")
    .argument("<result>", OUTCOMES.join(", "))
    .requiredOption("--revision <revision>", "the commit of the site that you played, which its page shows")
    .option("--note <text>", "what you saw", "")
    .option("--by <name>", "who played it (default: git's user.name)")
    .action(record);
}
