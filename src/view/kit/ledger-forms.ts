/** The site is static, so a form that adds to the ledger gives a command to run. */
import * as Inputs from "@observablehq/inputs";
import { facts } from "wrenchbench:site";
import { type Ruling, rulingKind } from "../../data/catalog/ruling.js";
import { labelOf } from "../../data/run/declaration.js";
import { OUTCOMES } from "../../data/ledger/entries.js";
import type { LiveRun } from "../../data/run/live-run.js";
import { matchName } from "../../sim/probe/names.js";
import type { Scalar } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import { catalog } from "../live/catalog.js";
import { loadProbe } from "../live/probes.js";
import { cite } from "./cite.js";
import { command } from "./command.js";
import { announce, errorBox, html, type View } from "./dom.js";
import { inDraft, readDraft, writeDraft } from "./draft.js";
import { paramInput } from "./param-input.js";
import { followValue } from "./shown-values.js";

/** Inputs over the command that they make. Until `words` gives one, it shows the hint. */
function commandForm(
  inputs: readonly (HTMLElement | undefined)[],
  words: () => string[] | undefined,
  hint: string,
): HTMLElement {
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

/** The value of the choice that lets the reader give their own. No option's name is empty. */
const OTHER = "";

/** An input for the parameter that a question is about. It follows the page's control, and gives such as `w=12`. */
function settingInput({ probe, parameter }: NonNullable<Ruling["setting"]>, draftName: string): View<string> {
  const slot = Object.assign(html`<div></div>`, { value: "" });
  const show = ({ params }: Probe): void => {
    const param = params[matchName("parameter", parameter, Object.keys(params))];
    const label = labelOf({ label: `Your ${parameter}`, unit: param.unit });
    const input = paramInput(param, param.default, undefined, { label });
    const update = (value: Scalar): void => {
      input.value = value;
      slot.value = `${parameter}=${input.value}`;
      announce(slot);
    };
    input.addEventListener("input", () => {
      writeDraft(draftName, { typed: input.value, over: onPage });
      slot.value = `${parameter}=${input.value}`;
    });
    // What the reader typed here outlasts their own changes to the page, but not a link to another value.
    const follow = (value: Scalar, before?: Scalar): void => {
      const draft = readDraft<{ typed: Scalar; over: Scalar }>(draftName);
      const stands = draft !== undefined && (draft.over === value || draft.over === before);
      if (stands) writeDraft(draftName, { ...draft, over: value });
      onPage = value;
      update(stands ? draft.typed : value);
    };
    let onPage = param.default;
    slot.append(input);
    follow(onPage);
    followValue(parameter, follow);
  };
  loadProbe(probe)
    .then(show)
    .catch((error: unknown) => slot.append(errorBox(error)));
  return slot;
}

/** Gives the `decide` command for an open question. If its ruling names a `setting`, any value of that can be chosen. */
export function decideForm(id: string, { runs = [], because = "" }: DecideOptions = {}): HTMLElement {
  const { options, setting } = catalog.read(rulingKind, id);
  const choices = new Map(Object.entries(options).map(([option, text]) => [`${option}: ${text}`, option]));
  if (setting) choices.set("Another value", OTHER);
  const draftOf = (field: string): string => `${field} ${id} ${because}`;
  const choice = inDraft(draftOf("option"), Inputs.radio<string | null>(choices, { label: "Option" }));
  const own = setting && settingInput(setting, draftOf("value"));
  const reason = inDraft(
    draftOf("reason"),
    Inputs.textarea({ label: "Because", rows: 2, placeholder: "Your reason", value: because }),
  );
  const citations = runs.map(cite);
  const words = (): string[] | undefined => {
    if (own) own.hidden = choice.value !== OTHER;
    const option = choice.value === OTHER ? own?.value : choice.value;
    if (!option || reason.value.trim() === "") return undefined;
    return ["decide", id, option, "--because", reason.value, ...citations.flatMap(({ word }) => ["--run", word])];
  };
  return commandForm(
    [choice, own, reason, html`<div class="wb-aside">${citations.map(({ note }) => note)}</div>`],
    words,
    "Choose an option and give a reason to get the command that records your decision.",
  );
}
