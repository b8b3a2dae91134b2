import { MAX_CHARACTERS } from "../../data/read/structured.js";
import { planSweep } from "../../data/sweep/plan.js";
import { matchName } from "../../sim/probe/names.js";
import type { FileParam, Scalar } from "../../sim/probe/param.js";
import { addFile, catalog, forgetFile, ownFiles, restored } from "../live/catalog.js";
import { loadProbe } from "../live/probes.js";
import { announce, errorBox, html, type View } from "./dom.js";
import { type DroppedFile, type FileDrop, fileDrop } from "./file-drop.js";
import { type ControlOptions, paramInput } from "./param-input.js";
import { readUrl, writeUrl } from "./url-state.js";

type State = Record<string, Scalar>;

export interface Controls extends View<State> {
  /** Changes some values, as the reader would. */
  set(values: State): void;
  /** Gives a file parameter a file that the page has made, as if the reader had dropped it. Throws if it is faulty. */
  addFile(parameter: string, fileName: string, text: string): void;
}

/**
 * A form for some of a probe's parameters, made from their declarations. `wanted` lists them, or gives each its
 * opening value or its options. The value is always one that the probe accepts, and it is kept in the address.
 */
export async function controls(
  probeName: string,
  wanted: readonly string[] | Readonly<Record<string, Scalar | ControlOptions>>,
  { prefix = "" }: { prefix?: string } = {},
): Promise<Controls> {
  const [probe] = await Promise.all([loadProbe(probeName), restored]);
  const entries = Array.isArray(wanted) ? wanted.map((name: string) => [name, {}] as const) : Object.entries(wanted);
  const options = new Map<string, ControlOptions>(
    entries.map(([name, given]) => [
      matchName("parameter", name, Object.keys(probe.params)),
      typeof given === "object" ? given : { value: given },
    ]),
  );
  const names = [...options.keys()];
  const ownerOf = (name: string): string | undefined => (probe.params[name] as { of?: string }).of;
  const opening: State = Object.fromEntries(
    names.map((name) => [name, options.get(name)?.value ?? probe.params[name].default]),
  );
  const slots = new Map(
    names.map((name) => [name, html`<div data-param=${name} title=${probe.params[name].doc}></div>`]),
  );
  const drops = new Map<string, FileDrop>();
  const faults = html`<div class="wb-wide"></div>`;
  const form = html<Controls>`<div class="wb-controls">${[...slots.values()]}</div>`;

  /** The state after a change, in the probe's own spelling. What belonged to a file that has gone starts afresh. */
  function after(state: State, changes: State): State {
    const orphans = names.filter((name) => (ownerOf(name) ?? "") in changes && !(name in changes));
    const next = {
      ...state,
      ...Object.fromEntries(orphans.map((name) => [name, probe.params[name].default])),
      ...changes,
    };
    const grid = Object.fromEntries(Object.entries(next).map(([name, value]) => [name, [value]]));
    const point = planSweep(probe, { grid }, catalog).at(0);
    return Object.fromEntries(names.map((name) => [name, point[name]]));
  }

  function draw(name: string): void {
    const ownerName = ownerOf(name) ?? "";
    const owner = probe.params[ownerName] as FileParam | undefined;
    const owned = owner && catalog.read(owner.kind, String(form.value[ownerName] ?? owner.default));
    const input = paramInput(probe.params[name], form.value[name], owned, options.get(name) ?? {});
    input.addEventListener("input", (event) => {
      event.stopPropagation();
      change({ [name]: input.value }, name);
    });
    slots.get(name)?.replaceChildren(input);
  }

  function change(changes: State, source?: string): void {
    try {
      form.value = after(form.value, changes);
    } catch (error) {
      return faults.replaceChildren(errorBox(error));
    }
    faults.replaceChildren();
    for (const name of names) {
      if (name !== source && (name in changes || (ownerOf(name) ?? "") in changes)) draw(name);
      writeUrl(prefix + name, form.value[name] === opening[name] ? null : String(form.value[name]));
    }
    showFiles();
    announce(form);
  }

  /** Each place to drop a file names the reader's own, while that is the one chosen. */
  function showFiles(): void {
    for (const [name, drop] of drops) {
      const [{ kind }, chosen] = [probe.params[name] as FileParam, String(form.value[name])];
      const remove = (): void => {
        forgetFile(kind, chosen);
        change({ [name]: opening[name] });
      };
      drop.show(ownFiles(kind).includes(chosen) ? { name: chosen, inUse: true, remove } : undefined);
    }
  }

  form.value = after(opening, {});
  form.set = change;
  form.addFile = (name, fileName, text): void => {
    addFile((probe.params[name] as FileParam).kind, fileName, text);
    change({ [name]: fileName });
  };
  for (const name of names.toSorted((a, b) => Number(Boolean(ownerOf(a))) - Number(Boolean(ownerOf(b))))) {
    const text = readUrl(prefix + name);
    try {
      if (text !== null) form.value = after(form.value, { [name]: text });
    } catch (error) {
      faults.append(errorBox(`Left out of this link: ${(error as Error).message}`));
    }
  }
  for (const name of names) {
    const param = probe.params[name];
    if (param.type === "file") {
      const take = (file: DroppedFile): void => form.addFile(name, file.name, file.text());
      const label = `Your own ${param.label.toLowerCase()}`;
      const limits = { accept: param.kind.anyFormat ? undefined : ".yaml,.yml,.json", maxBytes: MAX_CHARACTERS };
      drops.set(name, form.appendChild(fileDrop({ label, ...limits, anywhere: true, take })));
    }
    draw(name);
  }
  showFiles();
  form.append(faults);
  return form;
}
