import type { Command } from "commander";
import { allChecks, type Check } from "../../data/catalog/check.js";
import { type CheckResult, type Ledger, resultsOf } from "../../data/ledger/entries.js";
import { Evidence } from "../../data/node/workspace/evidence.js";
import { appendToLedger, readLedger } from "../../data/node/workspace/ledger-store.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import type { Verdict } from "../../data/catalog/verdict.js";
import { fold, matchName } from "../../sim/probe/names.js";
import { checkColumns, checkRows, verdictNote } from "../check-rows.js";
import { type Format, formatOption, printRows } from "../print.js";
import { counted } from "../../data/text/words.js";
import { say } from "../say.js";

interface Options {
  readonly run?: boolean;
  readonly record: boolean;
  readonly page?: string;
  readonly format: Format;
}

function chosen({ catalog }: Workspace, scenario?: string, page?: string): Check[] {
  const checks = allChecks(catalog);
  const scenarios = catalog.names({ folder: "scenarios" });
  const wantedScenario = scenario && fold(matchName("scenario", scenario, scenarios));
  const wantedPage = page && matchName("page", page, [...new Set(checks.map((check) => check.page))]);
  return checks.filter(
    (check) =>
      (!wantedScenario || fold(check.scenario ?? "") === wantedScenario) && (!wantedPage || check.page === wantedPage),
  );
}

/** The results that say something that the ledger does not say already. */
function newResults(
  checks: readonly Check[],
  verdicts: ReadonlyMap<string, Verdict>,
  ledger: Ledger,
  revision: string,
): CheckResult[] {
  const time = new Date().toISOString();
  return checks.flatMap((check): CheckResult[] => {
    const verdict = verdicts.get(check.slug);
    if (!verdict) return [];
    const result = verdict.error ? "blocked" : verdict.result === "pass" ? "pass" : "fail";
    const [note, latest] = [verdictNote(check, verdict), resultsOf(ledger, check.slug).at(-1)];
    if (latest?.revision === revision && latest.result === result && latest.note === note) return [];
    return [{ check: check.slug, result, revision, time, note, by: "wrenchbench checks --run" }];
  });
}

async function checks(scenario: string | undefined, { run, record, page, format }: Options): Promise<void> {
  const workspace = new Workspace();
  const [listed, ledger] = [chosen(workspace, scenario, page), readLedger(workspace.root, say)];
  const verdicts = run ? await new Evidence(workspace, say).verdicts(listed) : new Map<string, Verdict>();
  const results = record ? newResults(listed, verdicts, ledger, workspace.revision) : [];
  if (results.length > 0)
    say(`recorded ${counted(results.length, "result")} in ${await appendToLedger(workspace.root, { results })}`);
  const rows = checkRows(listed, verdicts, ledger, workspace);
  await printRows(rows, checkColumns(rows, format), format);
  if (!run) return;
  const count = (result: Verdict["result"]): number => [...verdicts.values()].filter((v) => v.result === result).length;
  say(`${count("pass")} hold, ${count("fail")} fail, ${count("differs")} known not to reproduce`);
  if (count("fail") > 0) process.exitCode = 1;
}

export default function (command: Command): void {
  command
    .description("list the checks with their latest results, or compute the automatic ones")
    .argument("[scenario]", "list only the checks that are played in this scenario")
    .option("--page <page>", "only the checks of this study, such as yaw-weight")
    .option("--run", "compute the automatic checks, add their results to the ledger, and exit 1 if any fails")
    .option("--no-record", "with --run, add nothing to the ledger")
    .addOption(formatOption())
    .action(checks);
}
