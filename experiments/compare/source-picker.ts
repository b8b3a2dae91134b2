import * as Inputs from "@observablehq/inputs";
import type { Comparable } from "wrenchbench/findings";
import { announce, fileInput, html, inUrl, readRun, siteRuns, type View } from "wrenchbench/page";

/** Opens one side of the comparison. There is none on a site with no runs, until the reader brings a file. */
type Opener = () => Promise<Comparable | undefined>;

/** A choice of one of the site's runs or the reader's own file. `key` is its name in the address. */
export async function sourcePicker(key: string, opening: string): Promise<View<Opener>> {
  const letter = key.toUpperCase();
  const file = await fileInput<Comparable>(key, {
    label: `Your own ${letter}, a run or a CSV`,
    accept: ".arrow,.csv,.tsv,.txt",
    anywhere: true,
    read: (dropped) =>
      /\.arrow$/i.test(dropped.name) ? readRun(dropped) : { name: dropped.name, text: dropped.text() },
  });
  const slot = html`<div></div>`;
  const picker = html<View<Opener>>`<div data-side=${key}>${slot}${file}</div>`;

  function offer(): View<string> {
    const own = file.value;
    const sources = new Map<string, Opener>(siteRuns().map(({ name, open }) => [name, open]));
    if (own) sources.set(own.name, async () => own);
    const value = sources.has(opening) ? opening : siteRuns()[0]?.name;
    const menu = inUrl(key, Inputs.select([...sources.keys()], { label: letter, value }));
    const choose = (): void => {
      picker.value = sources.get(menu.value) ?? (async (): Promise<undefined> => undefined);
      file.setInUse(menu.value === own?.name);
    };
    menu.addEventListener("input", choose);
    slot.replaceChildren(menu);
    choose();
    return menu;
  }

  file.addEventListener("input", (event) => {
    event.stopPropagation();
    const menu = offer();
    if (file.value) menu.value = file.value.name;
    announce(menu);
  });
  offer();
  return picker;
}
