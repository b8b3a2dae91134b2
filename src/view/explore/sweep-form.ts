/** The form for a sweep's settings. It is drawn again only when its lines change, so typing is never interrupted. */
import type { Exploration } from "../../data/explore/link.js";
import { shapeOf, tokensOf, varied } from "../../data/explore/setting-shape.js";
import { catalogText, MAX_BYTES } from "../../data/formats/formats.js";
import { choicesIn, isInterval } from "../../data/sweep/axis.js";
import { ownerOf } from "../../data/sweep/plan.js";
import type { Setting, Settings } from "../../data/sweep/spec.js";
import { counted, listed } from "../../data/text/words.js";
import type { FileParam } from "../../sim/probe/param.js";
import { button, html } from "../kit/dom.js";
import { fileDrop } from "../kit/file-drop.js";
import { busyUntil } from "../live/busy.js";
import { addFile } from "../live/catalog.js";
import { actionMenu, labelled, textField } from "./fields.js";
import { sweepOf } from "./load.js";
import { type Offer, offerOf } from "./offer.js";
import { settingFields } from "./setting-row.js";
import type { Store } from "./store.js";

const SAMPLES = 200;
const BY_PATH = "another number";

/** The part of a state that makes its sweep. */
export function sweepPart({ probe, grid = {}, cases, sampling }: Exploration): Exploration {
  return { probe, grid, cases, sampling };
}

export interface SweepForm extends HTMLElement {
  /** Shows a sweep, or with none, nothing. Changing it makes that sweep the page's source. */
  show(sweep?: Exploration): void;
}

export function sweepForm(store: Store): SweepForm {
  const form = html<SweepForm>`<div class="wb-sweep"></div>`;
  let [sweep, shown, turn]: [Exploration, string, number] = [{}, "", 0];

  function apply(offer: Offer, changes: Partial<Exploration>, across?: string): void {
    sweep = { ...sweep, ...changes };
    const grid = sweep.grid ?? {};
    const hasInterval = [grid, ...(sweepOf(sweep).cases ?? []).map(({ settings }) => settings)]
      .flatMap(Object.entries)
      .some(([name, setting]) => choicesIn(setting) !== undefined || isInterval(offer.param(name), setting));
    sweep = {
      ...sweep,
      sampling: hasInterval ? (sweep.sampling ?? { count: SAMPLES, sampler: "halton", seed: 1 }) : undefined,
    };
    shown = JSON.stringify(sweepPart(sweep));
    // An axis or a colour gives up a parameter that has stopped varying.
    const isSpent = (name: string): boolean =>
      Object.hasOwn(before, name) && (!Object.hasOwn(grid, name) || shapeOf(offer.param(name), grid[name]) === "one");
    const kept = Object.entries(store.state.figure ?? {}).filter(([, name]) => !isSpent(name) && name !== across);
    const figure = {
      ...Object.fromEntries(kept),
      ...(across !== undefined && { x: across, log: undefined, mark: undefined }),
    };
    before = grid;
    const source = {
      run: undefined,
      dropped: undefined,
      sql: undefined,
      files: store.state.files?.length ? store.state.files : sweep.files,
    };
    store.change({ ...sweepPart(sweep), ...source, figure, pick: undefined, pins: [] });
    form.querySelector<HTMLElement>("[data-samples]")?.replaceWith(samplesField(offer));
  }
  let before: Settings = {};

  /** What was read against another file starts afresh, unless it suits any. */
  function withFile(offer: Offer, name: string, setting: Setting): Settings {
    const suits = ([other, value]: [string, Setting]): boolean =>
      ownerOf(offer.param(other)) !== name || tokensOf(value).every((token) => /^(@|none$)/.test(token));
    return { ...Object.fromEntries(Object.entries(sweep.grid ?? {}).filter(suits)), [name]: setting };
  }

  function samplesField(offer: Offer): HTMLElement {
    const { sampling } = sweep;
    const present = form.querySelector<HTMLElement>("[data-samples]:has(input)");
    if (!sampling) return html`<div data-samples></div>`;
    const use = (text: string): void => {
      const count = /^\d{1,9}$/.test(text) && Number(text) > 0 ? Number(text) : undefined;
      field.setCustomValidity(count ? "" : `Expected a whole number from 1. Still using ${sweep.sampling?.count}.`);
      if (count) apply(offer, { sampling: { ...sampling, count } });
      else field.reportValidity();
    };
    const field = textField("Samples", String(sampling.count), use);
    return present ?? html`<div data-samples>${labelled("Samples to draw from the intervals", field)}</div>`;
  }

  /** Puts `name` in the place of `old`, or at the end, and varies it. */
  function vary(offer: Offer, name: string, old?: string): void {
    const entries = Object.entries(sweep.grid ?? {});
    const [param, place] = [
      offer.param(name),
      old === undefined ? entries.length : entries.findIndex(([key]) => key === old),
    ];
    const setting = param.type === "file" ? [param.default] : varied(param);
    apply(
      offer,
      { grid: Object.fromEntries(entries.toSpliced(place, 1, [name, setting])) },
      param.type === "number" ? name : undefined,
    );
    redraw(name);
  }

  function line(offer: Offer, name: string, taken: readonly string[]): HTMLElement {
    const param = offer.param(name);
    const use = (setting: Setting): void => {
      apply(offer, {
        grid: param.type === "file" ? withFile(offer, name, setting) : { ...sweep.grid, [name]: setting },
      });
      // Another file has other members and numbers, and another controller other parameters.
      if (param.type === "file" || "method" in param) redraw(name, true);
    };
    const [shapes, fields] = settingFields({
      label: param.label,
      param,
      options: offer.options(name),
      setting: sweep.grid?.[name] ?? "",
      use,
    });
    const which = actionMenu("Parameter", offer.choices(taken.filter((other) => other !== name)), name, (other) =>
      vary(offer, other, name),
    );
    const remove = button("×", () => {
      const grid = Object.entries(param.type === "file" ? withFile(offer, name, "") : (sweep.grid ?? {}));
      apply(offer, { grid: Object.fromEntries(grid.filter(([other]) => other !== name)) });
      redraw("");
    });
    remove.ariaLabel = remove.title = `Leave ${param.label} at its default`;
    return html`<div class="wb-setting" data-param=${name} role="group" aria-label=${param.label}>
      <div class="wb-values">${which}${shapes}${remove}</div>${fields}${param.doc ? html`<div class="wb-aside">${param.doc}</div>` : null}
    </div>`;
  }

  function drop(offer: Offer, name: string, { label, kind }: FileParam): HTMLElement {
    return fileDrop({
      label: `Your own ${label.toLowerCase()}`,
      accept: kind.anyFormat ? undefined : ".yaml,.yml,.json",
      maxBytes: MAX_BYTES,
      anywhere: true,
      take(file): void {
        const text = catalogText(file.name, file.bytes);
        addFile(kind, file.name, text);
        const others = (store.state.files ?? []).filter((other) => other.name !== file.name);
        store.change({ files: [...others, { folder: kind.folder, name: file.name, text }] });
        apply(offer, { grid: withFile(offer, name, [file.name]) });
        redraw();
      },
    });
  }

  function contents(offer: Offer): Node[] {
    const { grid, cases = [] } = sweepOf(sweep);
    const taken = [...new Set([grid, ...cases.map(({ settings }) => settings)].flatMap(Object.keys))];
    const files = Object.entries(offer.params).flatMap(([name, param]) =>
      param.type === "file" ? [[name, param] as const] : [],
    );
    const path = textField("A number's path", "", () => {}, `${files[0]?.[0]}.mass`);
    path.hidden = true;
    path.addEventListener("change", () => path.value.trim() !== "" && vary(offer, path.value.trim()));
    const extra = files.length > 0 ? [[BY_PATH, "Another number in a file, by its path…"] as const] : [];
    const add = actionMenu("Add a setting", [["", "Add a setting…"], ...offer.choices(taken), ...extra], "", (name) => {
      path.hidden = name !== BY_PATH;
      if (name === BY_PATH) path.focus();
      else if (name !== "") vary(offer, name);
    });
    const dropCases = button("Remove", () => (apply(offer, { cases: undefined }), redraw("")));
    const defaults = Object.entries(offer.params).filter(([name]) => !taken.includes(name));
    return [
      html`<p class="wb-aside">${offer.doc}</p>`,
      ...Object.keys(grid).map((name) => line(offer, name, taken)),
      html`<div>${cases.length > 0 ? html`<p>In each of ${counted(cases.length, "named case")}: ${listed(cases.map(({ name }) => name))}. ${dropCases}</p>` : null}</div>`,
      samplesField(offer),
      html`<div class="wb-values" data-param="">${add}${path}</div>`,
      html`<details class="wb-aside"><summary>The other ${defaults.length} keep their defaults</summary>${defaults.map(([name, param]) => `${name}=${String(param.default) || '""'}`).join(", ")}</details>`,
      ...files.map(([name, param]) => drop(offer, name, param)),
    ];
  }

  /** `focus` is the line that the reader is working in. With `keep`, that line stays as it is. */
  function redraw(focus?: string, keep: boolean = false): void {
    const mine = ++turn;
    const lineOf = (): HTMLElement | undefined =>
      [...form.querySelectorAll<HTMLElement>("[data-param]")].find(({ dataset }) => dataset.param === focus);
    const draw = (offer: Offer): void => {
      if (mine !== turn) return;
      const [old, active] = [lineOf(), document.activeElement as HTMLElement];
      form.replaceChildren();
      form.append(...contents(offer));
      if (keep && old) lineOf()?.replaceWith(old);
      (keep ? active : lineOf()?.querySelector("select"))?.focus({ preventScroll: true });
    };
    // A probe or a case that is not here is reported where the figure would be.
    void busyUntil(
      offerOf({ ...sweep, files: store.state.files?.length ? store.state.files : sweep.files }).then(draw),
    ).catch(() => mine === turn && form.replaceChildren());
  }

  form.show = (given): void => {
    const key = given ? JSON.stringify(sweepPart(given)) : "";
    if (key === shown) return;
    [sweep, shown, before] = [given ?? {}, key, given?.grid ?? {}];
    if (given) return redraw();
    turn++;
    form.replaceChildren();
  };
  return form;
}
