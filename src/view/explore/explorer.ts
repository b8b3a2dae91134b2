/** The Explore page. It offers what its site has, and so can show nothing that the site does not publish. */
import { type Exploration, hasSource, linkOf, readLink } from "../../data/explore/link.js";
import type { Run } from "../../data/run/run.js";
import { decodeRun } from "../../data/run/run-file.js";
import { counted } from "../../data/text/words.js";
import { InputError, messageOf } from "../../sim/probe/input-error.js";
import { button, errorBox, html } from "../kit/dom.js";
import { sweepBehind, unshipped } from "../kit/explore-link.js";
import { fileInput } from "../kit/file-input.js";
import { answerOf } from "../live/answer-of.js";
import { busyUntil } from "../live/busy.js";
import { restored } from "../live/catalog.js";
import { probeNames } from "../live/probes.js";
import { catalogOf, longSeconds, MAX_ROWS, planOf, roughRuns, rowsOfRun, runPlan, storedRows } from "./load.js";
import { resultView } from "./result-view.js";
import { openingOf, type Openings, sourceForm } from "./source-form.js";
import { Store } from "./store.js";
import { sweepForm, sweepPart } from "./sweep-form.js";

export interface ExplorerOptions {
  /** States to offer, by their titles. The page opens on the first, unless its address says otherwise. */
  readonly examples?: Readonly<Record<string, Exploration>>;
  readonly openings?: Openings;
}

const MAX_RUN_BYTES = 1_000_000_000;

function durationText(seconds: number): string {
  return seconds < 120
    ? `${seconds} s`
    : seconds < 7200
      ? `${Math.round(seconds / 60)} min`
      : `${Math.round(seconds / 3600)} h`;
}

/** Forms for a sweep and a figure, whose whole state is the page's address. */
export async function explorer({ examples = {}, openings = {} }: ExplorerOptions = {}): Promise<HTMLElement> {
  const offered = Object.entries(examples).filter(([, { probe }]) => probe === undefined || probeNames.includes(probe));
  const [first] = await Promise.all([offered[0]?.[1] ?? openingOf(probeNames[0], openings), restored]);
  const linkFault = html`<div></div>`;

  function addressed(): Exploration {
    linkFault.replaceChildren();
    try {
      const state = readLink(location.href);
      if (!hasSource(state)) return first;
      return state;
    } catch (error) {
      linkFault.append(errorBox(`This link cannot be opened, so here is an example. ${messageOf(error)}`));
      return first;
    }
  }

  const drop = await fileInput<{ name: string; run: Run }>("run", {
    label: "A saved run",
    accept: ".arrow",
    maxBytes: MAX_RUN_BYTES,
    anywhere: true,
    read: ({ name, bytes }) => ({ name, run: decodeRun(name, bytes) }),
  });
  const store = new Store(addressed());
  const [settings, result] = [sweepForm(store), resultView(store)];
  let unwanted = new AbortController();

  async function sweep(state: Exploration, invalidation: Promise<unknown>, signal: AbortSignal): Promise<void> {
    const files = catalogOf(state);
    const plan = await planOf(state, files);
    signal.throwIfAborted();
    // The link carries just those of the reader's files that this sweep uses.
    const carried = unshipped(plan.files);
    if (JSON.stringify(carried) !== JSON.stringify(state.files ?? [])) return store.change({ files: carried });
    const [name, size] = [plan.probe.name, counted(plan.length, "point")];
    result.say(`${size}: running…`);
    for await (const run of roughRuns(plan, files, invalidation)) {
      signal.throwIfAborted();
      result.show(rowsOfRun(name, run, plan.length));
      await new Promise((resolve) => setTimeout(resolve));
    }
    const seconds = longSeconds(plan);
    const finish = async (): Promise<void> => {
      result.say(`${size}: running…`);
      const run = await runPlan(plan, invalidation);
      signal.throwIfAborted();
      result.say(`${size}.`);
      result.show(rowsOfRun(name, run));
    };
    signal.throwIfAborted();
    if (seconds === undefined) return finish();
    if (plan.length > MAX_ROWS)
      return result.say(
        `${size} are more than a page runs, which is ${MAX_ROWS.toLocaleString("en")}. Ask for fewer, or use the commands below.`,
      );
    result.say(
      `${size} will take about ${durationText(seconds)}. `,
      button(`Run all ${size}`, () => guarded(finish(), signal)),
    );
  }

  async function load(state: Exploration, signal: AbortSignal): Promise<void> {
    const invalidation = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const { sql, dropped, run } = state;
    drop.setInUse(dropped !== undefined && dropped === drop.value?.name);
    if ((sql ?? dropped ?? run) === undefined) {
      settings.show(state);
      return sweep(state, invalidation, signal);
    }
    settings.show();
    if (sql === undefined && dropped !== undefined && drop.value?.name !== dropped) {
      throw new InputError(
        `This link is for the run in ${dropped}, which is not in this browser. Drop that file on this page.`,
      );
    }
    result.say("Opening…");
    const rows =
      sql !== undefined
        ? { name: "query", sheet: await answerOf(sql, { invalidation }) }
        : dropped !== undefined
          ? rowsOfRun(dropped, drop.value?.run as Run)
          : await storedRows(run as string);
    signal.throwIfAborted();
    result.say(`${counted(rows.sheet.length, "row")}.`);
    result.show(rows);
    if (rows.run) settings.show(sweepBehind({ name: rows.name, ...rows.run }));
  }

  function guarded(loading: Promise<void>, signal: AbortSignal): void {
    void busyUntil(loading).catch((error: unknown) => signal.aborted || result.fail(error));
  }

  function reload(): void {
    unwanted.abort();
    unwanted = new AbortController();
    result.wait();
    guarded(load(store.state, unwanted.signal), unwanted.signal);
  }

  const source = sourceForm(store, openings, () => drop.value?.name);
  store.watch((state) => [state.sql, state.dropped, state.run, sweepPart(state), state.files], reload);
  drop.addEventListener("input", () => {
    const { dropped } = store.state;
    if (drop.value && drop.value.name === dropped) reload();
    else if (drop.value || dropped !== undefined) store.open(drop.value ? { dropped: drop.value.name } : first);
  });
  addEventListener("popstate", () => store.follow(addressed()));
  const exampleLink = ([title, state]: (typeof offered)[number]): HTMLElement => {
    const open = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      linkFault.replaceChildren();
      store.open(state);
    };
    return html`<a href=${linkOf(state)} onclick=${open}>${title}</a>`;
  };
  return html`<div class="wb-explore">
    ${offered.length > 0 ? html`<nav class="wb-row" aria-label="Examples"><b>Examples</b>${offered.map(exampleLink)}</nav>` : null}${linkFault}
    <div class="wb-explore-top"><div class="wb-explore-form">${source}${settings}${drop}</div>${result.figure}</div>
    ${result.more}
  </div>`;
}
