import { catalogText, MAX_BYTES } from "../../data/formats/formats.js";
import { ownerOf } from "../../data/sweep/plan.js";
import { messageOf } from "../../sim/probe/input-error.js";
import type { FileParam } from "../../sim/probe/param.js";
import { addFile, catalog, forgetFile, ownFiles, restored } from "../live/catalog.js";
import { controlState, type State, type Wanted } from "./control-state.js";
import { announce, errorBox, html, type View } from "./dom.js";
import { type FileDrop, fileDrop } from "./file-drop.js";
import { paramInput } from "./param-input.js";
import { showValues } from "./shown-values.js";
import { readUrl, writeUrl } from "./url-state.js";

export interface Controls extends View<State> {
  /** Changes some values, as the reader would. */
  set(values: State): void;
  /** Gives a file parameter a file that the page has made, as if the reader had dropped it. Throws if it is faulty. */
  addFile(parameter: string, fileName: string, text: string): void;
}

/**
 * A form for some of a probe's parameters, made from their declarations. `wanted` lists them, or gives each its
 * opening value or its options. A controller's own parameters appear while it is chosen. The value is always one that
 * the probe accepts, and it is kept in the address, with `prefix` before each name.
 *
 * @example await controls("hold", { ship: "longinus", w: { slider: [0.1, 100], log: true } })
 */
export async function controls(
  probeName: string,
  wanted: Wanted,
  { prefix = "" }: { prefix?: string } = {},
): Promise<Controls> {
  const [{ options, param, opening, after }] = await Promise.all([controlState(probeName, wanted), restored]);
  const [slots, drops] = [new Map<string, HTMLElement>(), new Map<string, FileDrop>()];
  const faults = html`<div class="wb-wide"></div>`;
  const form = html<Controls>`<div class="wb-controls">${faults}</div>`;
  const fileParam = (name: string): FileParam => param(form.value, name) as FileParam;
  /** The input that still shows a value which the probe refused. */
  let refused: string | undefined;

  function draw(name: string): HTMLElement {
    const declared = param(form.value, name);
    const owner = ownerOf(declared);
    const owned = owner && catalog.read(fileParam(owner).kind, String(form.value[owner] ?? fileParam(owner).default));
    const input = paramInput(declared, form.value[name], owned, options.get(name) ?? {});
    input.addEventListener("input", (event) => {
      event.stopPropagation();
      change({ [name]: input.value }, name);
    });
    return html`<div data-param=${name} title=${declared.doc}>${input}</div>`;
  }

  /** Draws the inputs that are new or `outdated`. The others are left alone, since one of them has the focus. */
  function show(outdated: (name: string) => boolean): void {
    for (const [name, slot] of slots) {
      if (name in form.value && !outdated(name)) continue;
      slot.remove();
      slots.delete(name);
    }
    let previous: HTMLElement | undefined;
    for (const name of Object.keys(form.value)) {
      const slot = slots.get(name) ?? draw(name);
      if (!slots.has(name)) form.insertBefore(slot, previous ? previous.nextSibling : form.firstChild);
      slots.set(name, (previous = slot));
    }
    for (const [name, drop] of drops) {
      const [{ kind }, chosen] = [fileParam(name), String(form.value[name])];
      const remove = (): void => {
        forgetFile(kind, chosen);
        change({ [name]: opening(form.value, name) });
      };
      drop.show(ownFiles(kind).includes(chosen) ? { name: chosen, inUse: true, remove } : undefined);
    }
  }

  function change(changes: State, source?: string): void {
    const before = form.value;
    try {
      form.value = after(before, changes);
    } catch (error) {
      if (refused !== source) show((name) => name === refused);
      refused = source;
      return faults.replaceChildren(errorBox(`${messageOf(error)}\nThe results still use the settings from before.`));
    }
    faults.replaceChildren();
    const isAffected = (name: string): boolean =>
      name in changes ||
      name === refused ||
      param(before, name)?.label !== param(form.value, name).label ||
      before[name] !== form.value[name] ||
      (ownerOf(param(form.value, name)) ?? "") in changes;
    show((name) => name !== source && isAffected(name));
    refused = undefined;
    for (const name of Object.keys({ ...before, ...form.value })) {
      const isDefault = !(name in form.value) || form.value[name] === opening(form.value, name);
      writeUrl(prefix + name, isDefault ? null : String(form.value[name]));
    }
    if (prefix === "") showValues(form.value);
    // A list reports one choice twice, and each report would start the page's sweeps again.
    if (source === undefined || JSON.stringify(before) !== JSON.stringify(form.value)) announce(form);
  }

  /** Takes values from the address: files before what is read against them, and a controller before its parameters. */
  function follow(done: readonly string[]): void {
    const left = Object.keys(form.value).filter((name) => !done.includes(name));
    const name = left.find((other) => !ownerOf(param(form.value, other))) ?? left[0];
    if (name === undefined) return;
    const text = readUrl(prefix + name);
    try {
      if (text !== null) form.value = after(form.value, { [name]: text });
    } catch (error) {
      faults.append(errorBox(`Left out of this link: ${messageOf(error)}`));
    }
    follow([...done, name]);
  }

  form.value = after({}, {});
  form.set = (values) => change(values);
  form.addFile = (name, fileName, text): void => {
    addFile(fileParam(name).kind, fileName, text);
    change({ [name]: fileName });
  };
  follow([]);
  for (const name of Object.keys(form.value).filter((name) => param(form.value, name).type === "file")) {
    const { label, kind } = fileParam(name);
    const drop = fileDrop({
      label: `Your own ${label.toLowerCase()}`,
      accept: kind.anyFormat ? undefined : ".yaml,.yml,.json",
      maxBytes: MAX_BYTES,
      anywhere: true,
      take: (file) => form.addFile(name, file.name, catalogText(file.name, file.bytes)),
    });
    drops.set(name, form.insertBefore(drop, faults));
  }
  show(() => true);
  if (prefix === "") showValues(form.value);
  return form;
}
