/** The run's files, the link, and the commands that make the same run, figure and study. */
import { plotWords, sweepWords } from "../../data/explore/commands.js";
import { caseRecords, type Exploration } from "../../data/explore/link.js";
import type { Layout } from "../../data/figure/layout.js";
import { cellAt } from "../../data/figure/sheet.js";
import { shortHash } from "../../data/run/hash.js";
import { encodeRun } from "../../data/run/run-file.js";
import { runFileName } from "../../data/run/run-name.js";
import { csvHeader, csvRows } from "../../data/text/cell-text.js";
import { rowsOf } from "../../data/run/table.js";
import { counted } from "../../data/text/words.js";
import { command, copyable } from "../kit/command.js";
import { downloadButton, html } from "../kit/dom.js";
import { type Rows, sweepOf } from "./load.js";

const CASES_FILE = "cases.json";

/** What the commands call the run. */
export function savedName({ dropped, run, probe }: Exploration, rows?: Rows): string {
  return dropped ?? run ?? `${probe}${rows?.run ? `-${shortHash(rows.run.provenance.digest).slice(0, 6)}` : ""}`;
}

function csvOf({ run, sheet }: Rows): string {
  const names = Object.keys(sheet.columns);
  const cells = (row: number): Record<string, ReturnType<typeof cellAt>> =>
    Object.fromEntries(names.map((name) => [name, cellAt(sheet, name, row)]));
  const parts = run?.table.batches.map(rowsOf) ?? [Array.from({ length: sheet.length }, (_, row) => cells(row))];
  return csvHeader(names) + parts.map((part) => csvRows(names, part)).join("");
}

function runLine(rows: Rows, name: string): HTMLElement {
  const { run, sheet } = rows;
  const stem = runFileName(run ? name.replace(/\.arrow$/, "") : "query").replace(/\.arrow$/, "");
  const digest = run?.provenance.digest;
  return html`<div class="wb-row" data-digest=${digest}>
    <span class="wb-grow">${counted(sheet.length, "row")}${digest && html`, with the digest <code title=${digest}>${shortHash(digest)}</code>. <span class="wb-aside">That is a fingerprint of every value, and the commands give the same one.</span>`}</span>
    ${run && downloadButton("Arrow", `${stem}.arrow`, () => encodeRun(run))}${downloadButton("CSV", `${stem}.csv`, () => csvOf(rows))}
  </div>`;
}

function sweepCommand(state: Exploration, name: string): HTMLElement {
  const { probe = "", cases, files = [] } = state;
  const casesText = (): string => JSON.stringify(caseRecords(sweepOf(state).cases ?? []), null, 2);
  const needed = [
    ...files.map((file) => downloadButton(file.name, file.name, () => file.text)),
    ...(typeof cases === "object" ? [downloadButton(CASES_FILE, CASES_FILE, casesText)] : []),
  ];
  return html`<div>
    ${command(...sweepWords(probe, sweepOf(state), typeof cases === "object" ? CASES_FILE : cases), "--save", name)}
    ${needed.length > 0 ? html`<div class="wb-row">Put these where you run it: ${needed}</div>` : null}
  </div>`;
}

/** `rows` are the whole run's, once there are any. */
export function takeAway(state: Exploration, link: string, rows?: Rows, layout?: Layout): HTMLElement {
  const name = savedName(state, rows);
  const isSwept = (state.sql ?? state.dropped ?? state.run) === undefined;
  const figure = {
    x: layout?.x,
    y: layout?.y,
    color: layout?.color,
    ...Object.fromEntries(Object.entries(state.figure ?? {}).filter(([, value]) => value)),
  };
  return html`<div>
    ${rows && runLine(rows, name)}
    <p class="wb-aside">This link opens the page as it is now.${state.files?.length ? " It carries your own files." : ""}${state.dropped ? " Its reader needs the run's file too." : ""}</p>
    ${copyable(link)}
    <p class="wb-aside">In a terminal, ${isSwept ? "these make the same run and" : "this makes the same"} figure.</p>
    ${isSwept ? sweepCommand(state, name) : null}${command(...plotWords(state.sql === undefined ? [name] : ["--sql", state.sql], figure))}
    <p class="wb-aside">This turns it into a study of your own: a folder with the sweep and a page, ready to edit.</p>
    ${command("new", "my-study", "--from", link)}
  </div>`;
}
