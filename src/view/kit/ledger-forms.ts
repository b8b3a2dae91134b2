/** The site is static, so a form that adds to the ledger gives a command to run. */
import * as Inputs from "@observablehq/inputs";
import { facts } from "wrenchbench:site";
import { rulingKind } from "../../data/catalog/ruling.js";
import { OUTCOMES } from "../../data/ledger/entries.js";
import type { LiveRun } from "../../data/run/live-run.js";
import { catalog } from "../live/catalog.js";
import { cite } from "./cite.js";
import { command } from "./command.js";
import { html } from "./dom.js";
import { inDraft } from "./draft.js";

/** Inputs over the command that they make. Until `words` gives one, it shows the hint. */
function commandForm(inputs: readonly HTMLElement[], words: () => string[] | undefined, hint: string): HTMLElement {
  const output = html`<div></div>`;
  const update = (): void => {
    const ready = words();
    output.replaceChildren(ready ? command(...ready) : html`<p class="wb-aside">${hint}</p>`);
  };
  update();
  return html`<div class="wb-form" oninput=${update}>${inputs}${output}</div>`;
}

/** Gives the `record` command for a played check, with this build's revision. */
export function recordForm(slug: string): HTMLElement {
  const result = inDraft(`result ${slug}`, Inputs.radio<string | null>(OUTCOMES, { label: "Result" }));
  const note = inDraft(`note ${slug}`, Inputs.textarea({ label: "Note", rows: 2, placeholder: "What you saw" }));
  const words = (): string[] | undefined =>
    result.value === null
      ? undefined
      : ["record", slug, result.value, "--revision", facts.revision, ...(note.value ? ["--note", note.value] : [])];
  return commandForm([result, note], words, "Choose a result to get the command that records it.");
}

export interface DecideOptions {
  /** What the decision rests on: runs as the page shows them, or the names of stored runs. None by default. */
  readonly runs?: readonly (LiveRun | string)[];
  /** The reason that the form opens with. */
  readonly because?: string;
}

/** The value of the choice that lets the reader type their own. No option's name is empty. */
const OTHER = "";

/** Gives the `decide` command for an open question. The reader picks an option, or types a value of their own. */
export function decideForm(id: string, { runs = [], because = "" }: DecideOptions = {}): HTMLElement {
  const { options } = catalog.read(rulingKind, id);
  const choices = new Map(Object.entries(options).map(([option, text]) => [`${option}: ${text}`, option]));
  const draft = <T extends Inputs.Input<unknown>>(name: string, input: T): T =>
    inDraft(`${name} ${id} ${because}`, input);
  const choice = draft("option", Inputs.radio<string | null>(choices.set("Another value", OTHER), { label: "Option" }));
  const own = draft("value", Inputs.text({ label: "Your value", placeholder: "name=value, such as w=12" }));
  const reason = draft(
    "reason",
    Inputs.textarea({ label: "Because", rows: 2, placeholder: "Your reason", value: because }),
  );
  const citations = runs.map(cite);
  const words = (): string[] | undefined => {
    own.style.display = choice.value === OTHER ? "" : "none";
    const option = choice.value === OTHER ? own.value.trim() : choice.value;
    if (!option || reason.value.trim() === "") return undefined;
    return ["decide", id, option, "--because", reason.value, ...citations.flatMap(({ word }) => ["--run", word])];
  };
  return commandForm(
    [choice, own, reason, html`<div class="wb-aside">${citations.map(({ note }) => note)}</div>`],
    words,
    "Choose an option and give a reason to get the command that records your decision.",
  );
}
