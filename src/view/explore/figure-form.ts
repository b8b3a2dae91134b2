/** The form for what a figure shows. A menu that is left on "Auto" says what was chosen for it. */
import type { Layout } from "../../data/figure/layout.js";
import { resultsOf, type Sheet } from "../../data/figure/sheet.js";
import { CHANNELS, type FigureSpec, itemsOf, NONE } from "../../data/figure/spec.js";
import { labelOf } from "../../data/run/declaration.js";
import { html } from "../kit/dom.js";
import { type Choice, type Choices, labelled, menu, setChoices, showText, textField, tick } from "./fields.js";
import type { Store } from "./store.js";

const MARK_NAMES = { line: "Lines", dot: "Dots", bar: "Bars", heat: "Heat map" };
const REDUCER_NAMES = { mean: "Mean", max: "Worst: highest", min: "Worst: lowest", none: "Every point" };

export interface FigureForm extends HTMLElement {
  /** `layout` is what was drawn, if anything could be. */
  show(sheet: Sheet, layout?: Layout): void;
}

/** A sheet's columns for a menu: the parameters that are set, and then the results. */
export function columnChoices(sheet: Sheet): Choices {
  const choice = (name: string): Choice => {
    const label = labelOf(sheet.columns[name]);
    return [name, label === name ? name : `${label}: ${name}`];
  };
  return [
    { group: "Settings", choices: sheet.free.map(choice) },
    { group: "Results", choices: resultsOf(sheet).map(choice) },
  ];
}

export function figureForm(store: Store): FigureForm {
  const change = (changes: FigureSpec): void => store.change({ figure: { ...store.state.figure, ...changes } });
  const field = (key: keyof FigureSpec, label: string): HTMLSelectElement =>
    menu(label, [], "", (value) => change({ [key]: value }));
  const [x, y, color] = [field("x", "x"), field("y", "y"), field("color", "Colour")];
  const [mark, reduce] = [field("mark", "Chart"), field("reduce", "Over the rest")];
  let drawn: Layout | undefined;
  const useFacets = (): void => {
    const first = facet.value || (facetDown.value && (drawn?.facets[0] ?? NONE));
    change({ facet: [first, facetDown.value].filter(Boolean).join() });
  };
  const [facet, facetDown] = ["Facets", "Facet rows"].map((label) => menu(label, [], "", useFacets));
  const logs = CHANNELS.map((channel) => {
    const one = tick("log", false, () =>
      change({ log: CHANNELS.filter((_, i) => logs[i].box.checked).join() || NONE }),
    );
    one.box.ariaLabel = `Log scale for ${channel === "color" ? "colour" : channel}`;
    return one;
  });
  const where = textField("Filter", "", (text) => change({ where: text }), "such as w < 10 and ship = djinni");
  const title = textField("Title", "", (text) => change({ title: text }));
  const withLog = (label: string, input: Node, i: number): HTMLElement =>
    html`<div class="wb-values">${labelled(label, input)}${logs[i]}</div>`;
  const form = html<FigureForm>`<div class="wb-figure-form" role="group" aria-label="What the figure shows">
    ${withLog("x", x, 0)}${withLog("y", y, 1)}${withLog("Colour", color, 2)}
    ${labelled("Facets (a panel for each)", facet)}${labelled("Facet rows", facetDown)}${labelled("Chart", mark)}
    ${labelled("Over the rest", reduce)}${labelled("Filter", where)}${labelled("Title", title)}
  </div>`;

  form.show = (sheet, layout): void => {
    const spec = store.state.figure ?? {};
    drawn = layout ?? drawn;
    const columns = columnChoices(sheet);
    const auto = (given: string | undefined, chosen: string = NONE): Choice => [
      "",
      given || !layout ? "Auto" : `Auto: ${chosen}`,
    ];
    const nameOf = (name?: string): string | undefined => name && sheet.columns[name].label;
    const none: Choice = [NONE, "None"];
    const [across = "", down = ""] = spec.facet?.split(",") ?? [];
    setChoices(x, [auto(spec.x, nameOf(layout?.x)), ...columns], spec.x ?? "");
    setChoices(y, [auto(spec.y, nameOf(layout?.y)), ...columns], spec.y ?? "");
    setChoices(color, [auto(spec.color, nameOf(layout?.color)), none, ...columns], spec.color ?? "");
    setChoices(facet, [auto(spec.facet, nameOf(layout?.facets[0])), none, ...columns], across);
    setChoices(facetDown, [["", "None"], ...columns], down);
    setChoices(
      mark,
      [auto(spec.mark, layout && MARK_NAMES[layout.mark]), ...Object.entries(MARK_NAMES)],
      spec.mark ?? "",
    );
    setChoices(
      reduce,
      [auto(spec.reduce, layout && REDUCER_NAMES[layout.reduce]), ...Object.entries(REDUCER_NAMES)],
      spec.reduce ?? "",
    );
    const logged: readonly string[] = layout?.log ?? itemsOf(spec.log ?? "");
    CHANNELS.forEach((channel, i) => (logs[i].box.checked = logged.includes(channel)));
    showText(where, spec.where);
    showText(title, spec.title);
  };
  return form;
}
