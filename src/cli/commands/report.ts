import type { Command } from "commander";
import { escapePath } from "tinyglobby";
import { allChecks } from "../../data/catalog/check.js";
import { type Ruling, rulingKind } from "../../data/catalog/ruling.js";
import { decisionsOf, type Ledger } from "../../data/ledger/entries.js";
import { Evidence } from "../../data/node/workspace/evidence.js";
import { readLedger } from "../../data/node/workspace/ledger-store.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { isInputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import { checkColumns, checkRows } from "../check-rows.js";
import { type Format, formatOption, isForPeople, markdownText, printRows } from "../print.js";
import { write } from "../output.js";
import { say, visible } from "../say.js";

const CHECKS = "checks";

function opening(id: string, { title, state, says, options, recommended, chosen }: Ruling, ledger: Ledger): string[] {
  const decisions = decisionsOf(ledger, id);
  const mark = (option: string): string =>
    option === chosen ? " (ruled)" : option === recommended ? " (recommended)" : "";
  return [
    `${id}: ${title} (${decisions.length > 0 ? "decided" : state})`,
    says,
    ...Object.entries(options).map(([option, text]) => `${option}${mark(option)}: ${text}`),
    ...decisions.map(({ option, by, time, because }) => `Decided ${option} by ${by} at ${time}: ${because}`),
  ];
}

function hasPage(workspace: Workspace, name: string): boolean {
  return workspace.find(`experiments/${escapePath(name)}{.md,/index.md}`).length > 0;
}

async function report(typed: string, { format, table }: { format: Format; table?: string }): Promise<void> {
  const workspace = new Workspace();
  const { catalog } = workspace;
  const [id, ruling] = [catalog.file(rulingKind, typed).name, catalog.read(rulingKind, typed)];
  const [evidence, ledger] = [new Evidence(workspace, say), readLedger(workspace.root, say)];
  const names = [...ruling.tables.map(({ name }) => name), CHECKS];
  const whole = table === undefined && isForPeople(format);
  const paragraphs = (lines: string[]): string =>
    format === "markdown" ? lines.map(markdownText).join("\n\n") : lines.map(visible).join("\n");
  if (whole) await write(`${paragraphs(opening(id, ruling, ledger))}\n`);

  for (const name of whole ? names : [matchName("table", table ?? names[0], names)]) {
    const query = ruling.tables.find((candidate) => candidate.name === name);
    if (whole) await write(`\n${paragraphs([query?.title ?? "Checks"])}\n\n`);
    if (query) {
      const answer = await evidence.consult(query.sql).catch((error: unknown) => {
        // A ruling is shared, and so may outlive the study whose sweeps its tables read.
        if (!isInputError(error) || ruling.page === undefined || hasPage(workspace, ruling.page)) throw error;
        say(`table ${name} is left out, since the study "${ruling.page}" is not in this workspace: ${error.message}`);
      });
      if (answer) await printRows(answer.rows, answer.names, format);
    } else {
      const checks = allChecks(catalog).filter(({ source, retired }) => source === id && !retired);
      const rows = checkRows(checks, await evidence.verdicts(checks), ledger, workspace);
      await printRows(
        rows,
        format === "table" ? ["slug", "kind", "result", "note"] : checkColumns(rows, format),
        format,
      );
    }
  }
}

export default function (command: Command): void {
  command
    .description("print a ruling (a design decision or open question) with its tables and checks")
    .argument("<ruling>", "such as Q1 or Q6")
    .option("--table <name>", `print only this table, or "${CHECKS}" (default: all, or the first for CSV and JSON)`)
    .addOption(formatOption())
    .action(report);
}
