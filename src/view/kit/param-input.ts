import * as Inputs from "@observablehq/inputs";
import { labelOf } from "../../data/run/declaration.js";
import { membersNamed } from "../../data/sweep/axis.js";
import type { ChoiceParam, Param, Scalar } from "../../sim/probe/param.js";
import { offeredFiles } from "../live/catalog.js";
import { controllers, solvers } from "../live/methods.js";
import { html, type View } from "./dom.js";
import { lostInput } from "./lost-input.js";
import { numberInput, type NumberOptions } from "./number-input.js";

/** How a page presents one parameter, where its declaration is not enough. */
export interface ControlOptions extends Pick<NumberOptions, "slider" | "log"> {
  readonly value?: Scalar;
  readonly label?: string;
  /** Says why this page cannot use a value that the probe accepts, or gives nothing if it can. */
  refuse?(value: Scalar): string | false | undefined;
  /** A few values to choose from, each under its own text or a name: `{ "50 Hz": 0.02 }`. */
  readonly options?: readonly Scalar[] | Readonly<Record<string, Scalar>>;
}

/** Up to this many choices are all shown at once. */
const FEW = 4;

function chooser(choices: ReadonlyMap<string, Scalar>, label: string, value: Scalar): View<Scalar> {
  // A value from the address may be valid and yet not on offer.
  const all = [...choices.values()].includes(value) ? choices : new Map([...choices, [String(value), value]]);
  return (all.size <= FEW ? Inputs.radio : Inputs.select)(all, { label, value });
}

const asChoices = (values: readonly Scalar[]): Map<string, Scalar> =>
  new Map(values.map((value) => [String(value), value]));

/** A solver or a controller is offered under its label. */
function choicesOf({ options, method }: ChoiceParam): Map<string, Scalar> {
  const methods = [...solvers, ...controllers].filter(({ kind }) => kind === method);
  const labelled = options.map((name) => [methods.find((known) => known.name === name)?.label ?? name, name] as const);
  return new Map(labelled).size === options.length ? new Map(labelled) : asChoices(options);
}

/** A solver's name tells a newcomer nothing, so the chosen one's description stands under its menu. */
function withSolverDoc<T extends View<unknown>>(menu: T): T {
  const doc = menu.appendChild(html`<div class="wb-aside" style="flex-basis: 100%"></div>`);
  const show = (): void => void (doc.textContent = solvers.find(({ name }) => name === menu.value)?.doc ?? "");
  menu.style.flexWrap = "wrap";
  menu.querySelector("select")?.style.setProperty("flex", "1 1 0");
  menu.addEventListener("input", show);
  show();
  return menu;
}

/** Text is used when the reader presses Enter or leaves the field, since half of it may mean something else. */
function textInput(label: string, value: string): View<string> {
  const input = Inputs.text({ label, value, submit: "Set" });
  input.addEventListener("change", () => (input as View<string> & HTMLFormElement).requestSubmit());
  return input;
}

/** The input that suits a parameter. `owner` is the value of the file parameter that it is read against. */
export function paramInput(
  param: Param,
  value: Scalar,
  owner: unknown,
  { options, ...given }: ControlOptions,
): View<Scalar> {
  const label = given.label ?? labelOf(param);
  if (options)
    return chooser(Array.isArray(options) ? asChoices(options) : new Map(Object.entries(options)), label, value);
  switch (param.type) {
    case "number":
      return numberInput({
        ...param,
        ...(given.slider && { log: false }),
        ...given,
        ...(given.label && { unit: undefined }),
        value: Number(value),
      });
    case "choice": {
      const menu = chooser(choicesOf(param), label, value);
      return param.method === "solver" ? withSolverDoc(menu) : menu;
    }
    case "flag":
      return Inputs.toggle({ label, value: Boolean(value) });
    case "file":
      return Inputs.select<Scalar>(new Set([...offeredFiles(param.kind), value]), { label, value });
    case "subset":
      return lostInput(param.members(owner as never), { label, value: membersNamed(param, String(value), owner) });
    case "text":
      return textInput(label, String(value));
  }
}
