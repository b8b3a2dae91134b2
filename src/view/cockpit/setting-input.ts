/** The controls for one `Setting`, and its place in the page's address. */
import * as Inputs from "@observablehq/inputs";
import { parse } from "../../sim/probe/schema.js";
import type { Scalar } from "../../sim/probe/param.js";
import { controllerSettings } from "../../sim/ships/control/controllers.js";
import { shipParams } from "../../sim/ships/manoeuvre/params.js";
import { settingChange } from "../../sim/ships/scenario/recording.js";
import { changed, DEFAULT_SOLVER, type Setting, usesSolver, usesWeight } from "../../sim/ships/scenario/setting.js";
import { announce, html, type View } from "../kit/dom.js";
import { numberInput } from "../kit/number-input.js";
import { paramInput } from "../kit/param-input.js";
import { readUrl, writeUrl } from "../kit/url-state.js";
import { catalog } from "../live/catalog.js";
import { controllers, type SiteMethod, solvers } from "../live/methods.js";

function methodInput(label: string, methods: readonly SiteMethod[]): View<string> {
  const format = (name: string): string => methods.find((method) => method.name === name)?.label ?? name;
  return Inputs.select<string>(
    methods.map(({ name }) => name),
    { label, format },
  );
}

/** Shows only the controls that the chosen controller reads. `whose` starts each label, as in "Ghost's". */
export function settingInput(initial: Setting, whose?: string): View<Setting> {
  const named = (label: string): string => (whose ? `${whose} ${label.toLowerCase()}` : label);
  const inputs = {
    controller: methodInput(named("Controller"), controllers),
    w: numberInput({ ...shipParams.w, label: named("Yaw weight"), value: initial.w }),
    solver: methodInput(named("Solver"), solvers),
  };
  const own = html`<div></div>`;
  const element = html<
    View<Setting>
  >`<div class="wb-setting-input">${inputs.controller}${inputs.w}${own}${inputs.solver}</div>`;
  let setting = initial;

  function edit(input: View<Scalar>, change: (value: never) => Partial<Setting>): void {
    input.addEventListener("input", (event) => {
      event.stopPropagation();
      show(changed(setting, change(input.value as never)));
      announce(element);
    });
  }

  function showOwnParams(): void {
    const declared = controllers.find(({ name }) => name === setting.controller)?.params ?? {};
    const controls = Object.entries(declared).map(([name, param]) => {
      const input = paramInput(param, setting.params?.[name] ?? param.default, undefined, {});
      edit(input, (value) => ({ params: { ...setting.params, [name]: value } }));
      return input;
    });
    own.replaceChildren(...controls);
  }

  function show(next: Setting): void {
    const isAnother = next.controller !== setting.controller;
    setting = next;
    inputs.controller.value = next.controller;
    inputs.solver.value = next.solver ?? DEFAULT_SOLVER;
    // Setting it to what it holds would rewrite a number that is half typed.
    if (inputs.w.value !== next.w) inputs.w.value = next.w;
    inputs.w.hidden = !usesWeight(next.controller);
    inputs.solver.hidden = !usesSolver(next.controller);
    if (isAnother) showOwnParams();
  }

  function set(next: Setting): void {
    const paramsDiffer = JSON.stringify(next.params) !== JSON.stringify(setting.params);
    show(next);
    if (paramsDiffer) showOwnParams();
  }

  for (const [key, input] of Object.entries(inputs)) edit(input, (value) => ({ [key]: value }));
  show(initial);
  showOwnParams();
  return Object.defineProperty(element, "value", { get: () => setting, set });
}

const KEYS = ["controller", "w", "solver", "params"] as const;

/** Gives the address's key for each part of a setting. */
type KeyOf = (part: keyof Setting) => string;

/** The parts of a setting that the address holds. One that makes no sense is refused. */
export function settingInUrl(keyOf: KeyOf = String): Partial<Setting> {
  const given = KEYS.flatMap((key) => {
    const text = readUrl(keyOf(key));
    return text === null ? [] : [[key, key === "params" ? JSON.parse(text) : text]];
  });
  const setting = parse(settingChange(catalog.nameMethod), Object.fromEntries(given));
  const method = controllers.find(({ name }) => name === setting.controller);
  if (method) controllerSettings(method, setting.params);
  return setting;
}

export function keepSettingInUrl(setting: Partial<Setting>, keyOf: KeyOf = String): void {
  for (const key of KEYS) {
    const value = setting[key];
    writeUrl(
      keyOf(key),
      value === undefined ? null : typeof value === "object" ? JSON.stringify(value) : String(value),
    );
  }
}

/** The parts of `next` that are not as they are in `setting`. */
export function difference(setting: Setting, next: Setting): Partial<Setting> {
  const differing = KEYS.filter((key) => next[key] !== undefined && next[key] !== setting[key]);
  return Object.fromEntries(differing.map((key) => [key, next[key]]));
}
