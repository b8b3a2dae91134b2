/** Choosing one side of a comparison: a run that the site carries, or a reader's own file. */
import * as Inputs from "@observablehq/inputs";
import { facts } from "wrenchbench:site";
import type { CsvFile } from "../../src/data/compare/csv-side.js";
import type { Run } from "../../src/data/run/run.js";
import { decodeRun } from "../../src/data/run/run-file.js";
import { announce, html, type View } from "../../src/view/kit/dom.js";
import { fileDrop } from "../../src/view/kit/file-drop.js";
import { readUrl, writeUrl } from "../../src/view/kit/url-state.js";
import { fetchRun } from "../../src/view/live/shipped-run.js";

/** A page holds both sides whole. Larger files belong on the command line. */
const MAX_BYTES = 100_000_000;

export type Source = (Run & { readonly name: string }) | CsvFile;

/** Its value opens the source. `key` is its name in the address. */
export function sourcePicker(key: string, opening: string): View<() => Promise<Source>> {
  // A saved run comes later in the list, and so stands before a catalog sweep of its name, as it does for `compare`.
  const sources = new Map<string, () => Promise<Source>>(
    facts.runs.map((run) => [run.name, async () => ({ name: run.name, ...(await fetchRun(run)) })]),
  );
  const dropped = new Set<string>();
  const menu = html`<div></div>`;

  function offer(chosen: string): void {
    const select = Inputs.select([...sources.keys()], { label: key.toUpperCase(), value: chosen });
    const choose = (): void => {
      picker.value = sources.get(select.value) as () => Promise<Source>;
      writeUrl(key, select.value === opening || dropped.has(select.value) ? null : select.value);
    };
    select.addEventListener("input", choose);
    menu.replaceChildren(select);
    choose();
  }

  const drop = fileDrop({
    label: "A run or a CSV",
    accept: ".arrow,.csv,.tsv,.txt",
    maxBytes: MAX_BYTES,
    take({ name, bytes, text }) {
      const source = /\.arrow$/i.test(name) ? { name, ...decodeRun(name, bytes) } : { name, text: text() };
      sources.set(name, async () => source);
      dropped.add(name);
      offer(name);
      announce(picker);
    },
  });
  const picker = html<View<() => Promise<Source>>>`<div data-side=${key}>${menu}${drop}</div>`;
  const wanted = [readUrl(key) ?? "", opening, ...sources.keys()];
  offer(wanted.find((name) => sources.has(name)) ?? "");
  return picker;
}
