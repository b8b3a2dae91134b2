import type { Command } from "commander";
import { escapePath } from "tinyglobby";
import { allChecks } from "../../data/catalog/check.js";
import { type Ruling, rulingKind } from "../../data/catalog/ruling.js";
import { decisionsOf, type Ledger } from "../../data/ledger/entries.js";
import { type Citation, citationsOf, lossText, type Reading, readingsOf } from "../../data/node/workspace/citations.js";
import { Evidence } from "../../data/node/workspace/evidence.js";
import { readLedger } from "../../data/node/workspace/ledger-store.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import type { Answer } from "../../data/sql/database.js";
import { mentioned } from "../../data/sql/sql.js";
import { sweepKind } from "../../data/sweep/sweep-file.js";
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import type { Row } from "../../sim/probe/probe.js";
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
    ...decisions.map(({ option, by, time, because, runs }) => {
      const cites = runs.length > 0 ? ` (cites ${runs.map(({ name }) => name).join(", ")})` : "";
      return `Decided ${option} by ${by} at ${time}: ${because}${cites}`;
    }),
  ];
}

function hasPage(workspace: Workspace, name: string): boolean {
  return workspace.find(`experiments/${escapePath(name)}{.md,/index.md}`).length > 0;
}

/** A ruling with its evidence. Nothing is swept or queried until it is asked for. */
class Subject {
  readonly workspace: Workspace = new Workspace();
  readonly evidence: Evidence = new Evidence(this.workspace, say);
  readonly ledger: Ledger = readLedger(this.workspace.root, say);
  readonly id: string;
  readonly ruling: Ruling;

  constructor(typed: string) {
    this.id = this.workspace.catalog.file(rulingKind, typed).name;
    this.ruling = this.workspace.catalog.read(rulingKind, typed);
  }

  /** Those of the decision that stands. One that is lost is reported, and fails the command. */
  async citations(): Promise<Citation[]> {
    const decision = decisionsOf(this.ledger, this.id).at(-1);
    if (!decision) return [];
    const citations = await citationsOf(this.workspace, this.evidence, decision);
    for (const citation of citations.filter(({ run }) => !run)) {
      say(lossText(citation, decision));
      process.exitCode = 1;
    }
    return citations;
  }

  async answer({ query, runs }: Reading): Promise<Answer | undefined> {
    const { page } = this.ruling;
    try {
      return await this.evidence.consult(query.sql, runs);
    } catch (error) {
      // A ruling is shared, and so may outlive the study whose sweeps its tables read.
      if (!isInputError(error) || page === undefined || hasPage(this.workspace, page)) throw error;
      say(`table ${query.name} is left out, since the study "${page}" is not in this workspace: ${error.message}`);
      return undefined;
    }
  }

  async checks(): Promise<Row[]> {
    const checks = allChecks(this.workspace.catalog).filter(({ source, retired }) => source === this.id && !retired);
    return checkRows(checks, await this.evidence.verdicts(checks), this.ledger, this.workspace);
  }
}

async function printMemo(subject: Subject): Promise<void> {
  const { workspace, evidence, ledger, id, ruling } = subject;
  const cited = await subject.citations();
  const tables = [];
  for (const reading of ruling.tables.flatMap((query) => readingsOf(workspace, query, cited))) {
    // Beside a decision, a table of other runs would pass for its evidence.
    const answer = cited.length === 0 || reading.runs.size > 0 ? await subject.answer(reading) : undefined;
    if (answer) tables.push({ title: reading.query.title, source: reading.source, answer });
  }
  const runs = [...cited];
  const sql = cited.length > 0 ? "" : ruling.tables.map((query) => query.sql).join("\n");
  for (const name of mentioned(sql, workspace.catalog.names(sweepKind))) {
    const run = await evidence.run(name);
    runs.push({ name, table: name, run, digest: run.provenance.digest, isSaved: false });
  }
  const { rulingMemo } = await import("../ruling-memo.js");
  const [decisions, checks] = [decisionsOf(ledger, id), await subject.checks()];
  await write(rulingMemo(workspace, { id, ruling, decisions, runs, tables, checks }));
}

async function report(typed: string, { format, table }: { format: Format | "html"; table?: string }): Promise<void> {
  const subject = new Subject(typed);
  if (format === "html") {
    if (table !== undefined) throw new InputError("a memo holds the whole report, so --format html takes no --table");
    return printMemo(subject);
  }
  const { workspace, ledger, id, ruling } = subject;
  const names = [...ruling.tables.map(({ name }) => name), CHECKS];
  const whole = table === undefined && isForPeople(format);
  const wanted = whole ? names : [matchName("table", table ?? names[0], names)];
  const paragraphs = (lines: string[]): string =>
    format === "markdown" ? lines.map(markdownText).join("\n\n") : lines.map(visible).join("\n");
  if (whole) await write(`${paragraphs(opening(id, ruling, ledger))}\n`);

  const queries = ruling.tables.filter(({ name }) => wanted.includes(name));
  const citations = whole || queries.length > 0 ? await subject.citations() : [];
  for (const query of queries) {
    const readings = readingsOf(workspace, query, citations);
    // A program is given one table.
    for (const reading of isForPeople(format) ? readings : readings.slice(0, 1)) {
      if (whole) await write(`\n${paragraphs([`${query.title} ${reading.source}`.trim()])}\n\n`);
      else if (reading.source) say(reading.source);
      const answer = await subject.answer(reading);
      if (answer) await printRows(answer.rows, answer.names, format);
    }
  }
  if (!wanted.includes(CHECKS)) return;
  if (whole) await write(`\n${paragraphs(["Checks"])}\n\n`);
  const rows = await subject.checks();
  await printRows(rows, format === "table" ? ["slug", "kind", "result", "note"] : checkColumns(rows, format), format);
}

export default function (command: Command): void {
  command
    .description(
      "print a ruling (a design decision or open question) with its tables and checks; as HTML, a memo with figures",
    )
    .argument("<ruling>", "such as Q1 or Q6")
    .option("--table <name>", `print only this table, or "${CHECKS}" (default: all, or the first for CSV and JSON)`)
    .addOption(formatOption("html"))
    .action(report);
}
