import { facts } from "wrenchbench:site";
import type { Run } from "../../data/run/run.js";
import { mentioned } from "../../data/sql/sql.js";
import { csvText } from "../../data/text/cell-text.js";
import type { Answer } from "../../data/sql/database.js";
import { counted } from "../../data/text/words.js";
import { SqlSession, type Tables } from "../live/sql-session.js";
import { setStale } from "../live/stale.js";
import { button, downloadButton, errorBox, html, whenNear } from "./dom.js";
import { readDraft, writeDraft } from "./draft.js";
import { exploreLink } from "./explore-link.js";
import { table } from "./table.js";
import { readUrl, writeUrl } from "./url-state.js";

export interface SqlOptions {
  /** Runs that the page has made, by their names in SQL. The site's own tables are always there. */
  readonly tables?: Tables;
  /** Keeps the query that was run last in the page's address, under this key. */
  readonly urlKey?: string;
}

export interface SqlBox extends HTMLElement {
  /** Puts this SQL in the editor and runs it. */
  run(sql: string): void;
}

/** What the reader has made of a box. It outlives the box, which is drawn again whenever a control moves. */
interface Draft {
  title: string;
  edits: Record<string, string>;
  /** The query in the address when these edits were made. A link to another query takes their place. */
  linked: string | null;
  height: number;
}

const session = new SqlSession();
/** The latest query of each box, which a newer one stops. */
const latest = new Map<string, AbortController>();

/** Explore knows only the site's own tables, so it is not offered a query of any that this page has changed. */
function answerLink(sql: string, tables: Tables = {}): HTMLElement | null {
  const isShipped = (name: string): boolean =>
    facts.runs.findLast((run) => run.name === name)?.digest === (tables[name] as Partial<Run>).provenance?.digest;
  return mentioned(sql, Object.keys(tables)).every(isShipped) ? exploreLink({ sql }, "Explore this answer") : null;
}

function answerView({ names, rows }: Answer, link: HTMLElement | null): HTMLElement {
  const save = downloadButton("CSV", "query.csv", () => csvText(rows, names));
  return html`<div>${table(rows, names)}<div class="wb-row">${counted(rows.length, "row")} ${save} ${rows.length > 1 ? link : null}</div></div>`;
}

function openDraft(key: string, title: string, linked: string | null): Draft {
  const draft = readDraft<Draft>(key);
  return draft?.linked === linked
    ? draft
    : { title, edits: linked === null ? {} : { [title]: linked }, linked, height: 0 };
}

/** An editor for SQL, offering `queries` by their titles. The first runs when the box comes into view. */
export function sqlBox(queries: Readonly<Record<string, string>>, { tables, urlKey }: SqlOptions = {}): SqlBox {
  const titles = Object.keys(queries);
  const key = `sql ${titles.join()}`;
  const draft = openDraft(key, titles[0], urlKey === undefined ? null : readUrl(urlKey));
  const editor = html<HTMLTextAreaElement>`<textarea aria-label="SQL" spellcheck="false" autocapitalize="off"></textarea>`;
  const result = html`<div class="wb-result" style=${{ minHeight: `${draft.height}px` }}></div>`;
  const status = html`<span class="wb-aside" role="status"></span>`;
  const cancel = button("Cancel", () => running?.abort());
  /** The SQL whose answer is shown, and the query under way. */
  let answered: string | undefined;
  let running: AbortController | undefined;
  let [hasRun, wasCancelled] = [false, false];
  latest.get(key)?.abort();

  function refresh(): void {
    const isCurrent = !running && answered === editor.value;
    setStale(result, editor, !isCurrent);
    result.ariaBusy = String(Boolean(running));
    cancel.hidden = !running;
    const idle =
      isCurrent || answered === undefined ? "Ctrl+Enter runs it too." : "The answer below is to an earlier query.";
    status.textContent = running ? "Running…" : `${wasCancelled ? "Cancelled. " : ""}${idle}`;
    writeDraft(key, draft);
  }

  async function run(): Promise<void> {
    const [sql, mine] = [editor.value, new AbortController()];
    latest.get(key)?.abort();
    latest.set(key, mine);
    [running, hasRun] = [mine, true];
    if (urlKey !== undefined) writeUrl(urlKey, (draft.linked = sql === queries[titles[0]].trim() ? null : sql));
    refresh();
    const view = await session
      .query(sql, tables, mine.signal)
      .then((answer) => answerView(answer, answerLink(sql, tables)), errorBox);
    if (latest.get(key) !== mine) return;
    [running, wasCancelled] = [undefined, mine.signal.aborted];
    if (!wasCancelled) {
      answered = sql;
      result.replaceChildren(view);
      result.style.minHeight = "";
      draft.height = result.offsetHeight;
    } else if (answered === sql) answered = "";
    refresh();
  }

  function show(): void {
    editor.value = Object.hasOwn(draft.edits, draft.title) ? draft.edits[draft.title] : queries[draft.title].trim();
    editor.rows = Math.min(16, Math.max(3, editor.value.split("\n").length + 1));
  }

  function runText(sql: string): void {
    draft.edits[draft.title] = sql;
    show();
    void run();
  }

  const picker = html<HTMLSelectElement>`<select aria-label="Query">
    ${titles.map((title) => html`<option value=${title} selected=${title === draft.title}>${title}</option>`)}
  </select>`;
  picker.addEventListener("change", () => {
    draft.title = picker.value;
    show();
    void run();
  });
  editor.addEventListener("input", () => {
    draft.edits[draft.title] = editor.value;
    refresh();
  });
  editor.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && run());
  const reset = button("Reset", () => {
    session.reset();
    Reflect.deleteProperty(draft.edits, draft.title);
    show();
    void run();
  });
  reset.title = "Puts back the original query, and every table as it was";
  show();
  refresh();
  const box = html`<div class="wb-sql">
    <div class="wb-row">${titles.length > 1 ? picker : html`<b>${titles[0]}</b>`}</div>
    ${editor}
    <div class="wb-row">${button("Run", run)}${reset}${cancel}${status}</div>
    ${result}
  </div>`;
  whenNear(box, () => !hasRun && void run());
  return Object.assign(box, { run: runText });
}
