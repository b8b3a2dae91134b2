/** A ruling as a memo: the question, the decision, and the runs that it rests on. */
import type { Ruling } from "../data/catalog/ruling.js";
import { plotWords } from "../data/explore/commands.js";
import { pictureOf } from "../data/figure/compose.js";
import { tellingResults } from "../data/figure/layout.js";
import { resultsOf, runSheet, type Sheet } from "../data/figure/sheet.js";
import type { FigureSpec } from "../data/figure/spec.js";
import type { Decision } from "../data/ledger/entries.js";
import { commandsBlock, figureBlock, type Markup, markup, memoHtml, tableBlock } from "../data/memo/html.js";
import { originBlock, reproduceBlock, settingsBlock } from "../data/memo/run-blocks.js";
import { renderSvg } from "../data/node/figure/render.js";
import { type Citation, lossText } from "../data/node/workspace/citations.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { shortHash } from "../data/run/hash.js";
import type { Run } from "../data/run/run.js";
import { Summary, SUMMARY_COLUMNS } from "../data/run/summary.js";
import { rowsOf } from "../data/run/table.js";
import type { Answer } from "../data/sql/database.js";
import { mentioned } from "../data/sql/sql.js";
import { sweepKind } from "../data/sweep/sweep-file.js";
import { commandLine } from "../data/text/shell.js";
import { isInputError } from "../sim/probe/input-error.js";
import type { Row } from "../sim/probe/probe.js";

const MAX_FIGURES = 3;
/** A run of more rows than this is summed up, and not listed. */
const MAX_LISTED = 60;

export interface RulingMemo {
  readonly id: string;
  readonly ruling: Ruling;
  /** From the earliest. The last one stands. */
  readonly decisions: readonly Decision[];
  /** Those of the decision that stands or, with none, the sweeps that the ruling's tables read. */
  readonly runs: readonly Citation[];
  readonly tables: readonly { readonly title: string; readonly source: string; readonly answer: Answer }[];
  readonly checks: readonly Row[];
}

/** The results that the ruling's tables read, against the parameter that it is about. */
function figureSpecs({ setting, tables }: Ruling, sheet: Sheet, table: string): FigureSpec[] {
  const own = tables.filter(({ sql }) => mentioned(sql, [table]).length > 0);
  const sql = (own.length > 0 ? own : tables).map((query) => query.sql).join("\n");
  const unread = resultsOf(sheet).filter((name) => mentioned(sql, [name]).length === 0);
  const results = tellingResults(sheet, MAX_FIGURES, unread.length < resultsOf(sheet).length ? unread : []);
  const parameter = setting?.parameter ?? "";
  const x = sheet.free.includes(parameter) && sheet.coded(parameter).values.length > 1 ? parameter : undefined;
  return results.map((y) => ({ x, y }));
}

/** The value of the ruling's parameter that a decision chose, if it or its option names one. */
function chosenValue({ setting, options }: Ruling, { option }: Decision): number | undefined {
  const [, name, value] =
    /^\s*(\S+?)\s*[=≈]\s*(\S+)\s*$/.exec(Object.hasOwn(options, option) ? options[option] : option) ?? [];
  return name === setting?.parameter && Number.isFinite(Number(value)) ? Number(value) : undefined;
}

function resultsBlock(sheet: Sheet, { provenance, table }: Run): Markup {
  const summary = table.batches.reduce((all, batch) => all.add(batch), new Summary(provenance.probe.columns));
  const named = summary.rows().map((row) => ({ ...row, result: sheet.columns[String(row.result)].label }));
  if (sheet.length > MAX_LISTED || sheet.length === 1) return tableBlock(named, SUMMARY_COLUMNS);
  const varying = sheet.free.filter((name) => sheet.coded(name).values.length > 1);
  const names = [...varying, ...tellingResults(sheet, 8), ...(sheet.failed().includes(1) ? ["error"] : [])];
  const listing = tableBlock(rowsOf(table), Object.fromEntries(names.map((name) => [name, sheet.columns[name]])));
  return markup`${listing}${tableBlock(named, SUMMARY_COLUMNS)}`;
}

function runBlock({ catalog }: Workspace, { ruling, decisions }: RulingMemo, citation: Citation): Markup {
  const [{ name, run, table, isSaved, digest }, decision] = [citation, decisions.at(-1)];
  if (!run) return markup`<h2>Run ${name}</h2><p class="fault">${lossText(citation, decision as Decision)}</p>\n`;
  const sheet = runSheet(name, run);
  const specs = figureSpecs(ruling, sheet, table);
  const at = decision && chosenValue(ruling, decision);
  const figures = specs.map((spec) => {
    try {
      const rule = spec.x === undefined || at === undefined ? undefined : { at, label: "decided" };
      return figureBlock(renderSvg(pictureOf(sheet, spec), { rule }));
    } catch (error) {
      if (!isInputError(error)) throw error;
      return markup`<p class="aside">${spec.y} is not drawn: ${error.message}</p>`;
    }
  });
  const stock = catalog.names(sweepKind).includes(table) ? catalog.read(sweepKind, table) : undefined;
  const hasStockCases = JSON.stringify(stock?.cases) === JSON.stringify(run.provenance.sweep.cases);
  const again = `again-${shortHash(digest)}`;
  const plots = specs.map((spec) => commandLine(...plotWords([again], spec, `${spec.y}.svg`)));
  return markup`<h2>Run ${name}</h2>
<p>${run.provenance.probe.doc}</p>${originBlock(run.provenance)}${figures}
<h3>Results</h3>${resultsBlock(sheet, run)}
<h3>Settings</h3>${settingsBlock(run.provenance)}
<h3>To reproduce it</h3>
<p class="aside">The first command should print the digest ${shortHash(digest)}. The others draw the figures.</p>
${reproduceBlock(run.provenance, again, plots, hasStockCases ? table : undefined)}
${isSaved && markup`<p class="aside">Where the run is saved, this runs it again and compares every value:</p>${commandsBlock([commandLine("verify", name)])}`}`;
}

function decisionBlock({ options }: Ruling, { option, because, by, time, revision, runs }: Decision): Markup {
  const when = `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return markup`<p><b>Decided ${option}${Object.hasOwn(options, option) && `: ${options[option]}`}</b></p>
<p class="reason">${because}</p>
<p class="aside">${by}, ${when}, at revision ${revision}. It cites ${runs.map(({ name }) => name).join(", ") || "no run"}.</p>`;
}

export function rulingMemo(workspace: Workspace, memo: RulingMemo): string {
  const { id, ruling, decisions, tables, checks, runs } = memo;
  const { says, options, recommended, chosen, source, state } = ruling;
  const [latest, ...earlier] = decisions.toReversed();
  const mark = (option: string): string =>
    option === chosen ? " (ruled)" : option === recommended ? " (recommended)" : "";
  const undecided = {
    open: "The question is open.",
    ruled: "Its source has ruled on it.",
    dissolved: "It is no longer a question.",
  };
  const isCited = (latest?.runs.length ?? 0) > 0;
  const body = markup`<h2>The question</h2>
<p>${says}</p>
${Object.keys(options).length > 0 && markup`<ul>${Object.entries(options).map(([option, text]) => markup`<li><b>${option}</b>${mark(option)}: ${text}</li>`)}</ul>`}
${source && markup`<p class="aside">Source: ${source}</p>`}
<h2>The decision</h2>
<div class="verdict">${latest ? decisionBlock(ruling, latest) : markup`<p>No decision is recorded here. ${undecided[state]}</p>`}</div>
${earlier.length > 0 && markup`<h3>Earlier decisions, which it replaces</h3>${earlier.map((one) => decisionBlock(ruling, one))}`}
${!isCited && runs.length > 0 && markup`<p class="aside">No run is cited, so what follows is the question's own sweeps, as they are today.</p>`}
${tables.length > 0 && markup`<h2>Tables</h2>`}
${tables.map(({ title, source, answer }) => markup`<p>${title} ${source && markup`<br><span class="aside">${source}</span>`}</p>${tableBlock(answer.rows, Object.fromEntries(answer.names.map((name) => [name, {}])))}`)}
${runs.map((citation) => runBlock(workspace, memo, citation))}
${checks.length > 0 && markup`<h2>Checks</h2><p class="aside">These test the claims behind the question. They are judged today, on the catalog's own sweeps.</p>${tableBlock(checks, { statement: { label: "Claim" }, result: { label: "Result" }, note: { label: "Note" } })}`}
<p class="aside">Made at revision ${workspace.revision}, by <code>${commandLine("report", id, "--format", "html")}</code></p>`;
  return memoHtml(`${id}: ${ruling.title}`, body);
}
