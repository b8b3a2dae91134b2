/** The page's small inputs. They are plain elements, so that a form can keep them, and the focus, as its state changes. */
import { html } from "../kit/dom.js";

/** Half a number may mean something else, so typing is used after this pause, or at once on Enter. */
const PAUSE_MS = 450;

export type Choice = readonly [value: string, label: string];
export type Choices = readonly (Choice | { readonly group: string; readonly choices: readonly Choice[] })[];

export function setChoices(menu: HTMLSelectElement, choices: Choices, value: string): void {
  const option = ([own, label]: Choice): HTMLElement => html`<option value=${own}>${label}</option>`;
  const items = choices.flatMap((item) =>
    "group" in item
      ? item.choices.length > 0
        ? html`<optgroup label=${item.group}>${item.choices.map(option)}</optgroup>`
        : []
      : option(item),
  );
  // A list that is open would close if its items were replaced.
  const key = JSON.stringify(choices);
  if (listed.get(menu) !== key || menu.options.length === 0) menu.replaceChildren(...items);
  listed.set(menu, key);
  menu.value = value;
  // A link may hold a value that is not on offer.
  if (menu.value === value) return;
  menu.append(option([value, value]));
  menu.value = value;
  listed.delete(menu);
}

const listed = new WeakMap<HTMLSelectElement, string>();

export function menu(label: string, choices: Choices, value: string, use: (value: string) => void): HTMLSelectElement {
  const element = html<HTMLSelectElement>`<select aria-label=${label}></select>`;
  setChoices(element, choices, value);
  element.addEventListener("change", () => use(element.value));
  return element;
}

/** A menu whose choice rebuilds the form. Keys that step or type through it choose nothing until Enter, or leaving it. */
export function actionMenu(
  label: string,
  choices: Choices,
  value: string,
  use: (value: string) => void,
): HTMLSelectElement {
  let [used, isStepping] = [value, false];
  const commit = (): void => void (element.value !== used && use((used = element.value)));
  const element = menu(label, choices, value, () => isStepping || commit());
  const onKey = (event: KeyboardEvent): void => {
    isStepping = event.key !== "Enter";
    setTimeout(() => (isStepping = false));
    if (isStepping || element.value === used) return;
    event.preventDefault();
    commit();
  };
  // An arrow changes the menu at its `keydown`, and a letter at its `keypress`.
  for (const type of ["keydown", "keypress"] as const) element.addEventListener(type, onKey);
  element.addEventListener("blur", commit);
  return element;
}

export function textField(label: string, value: string, use: (text: string) => void, hint?: string): HTMLInputElement {
  const element = html<HTMLInputElement>`<input type="text" aria-label=${label} value=${value} placeholder=${hint} spellcheck="false" autocapitalize="off" />`;
  let timer: number | undefined;
  const commit = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    use(element.value.trim());
  };
  element.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(commit, PAUSE_MS);
  });
  element.addEventListener("change", commit);
  return element;
}

/** Shows a value from elsewhere, such as a link, unless the reader is typing in the field. */
export function showText(field: HTMLInputElement | HTMLTextAreaElement, text: string = ""): void {
  if (document.activeElement !== field) field.value = text;
}

export function tick(
  label: string,
  isOn: boolean,
  use: (isOn: boolean) => void,
): HTMLLabelElement & { box: HTMLInputElement } {
  const box = html<HTMLInputElement>`<input type="checkbox" checked=${isOn} />`;
  box.addEventListener("change", () => use(box.checked));
  return Object.assign(html<HTMLLabelElement>`<label class="wb-tick">${box}${label}</label>`, { box });
}

export function labelled(label: string, ...inputs: Node[]): HTMLElement {
  return html`<label class="wb-field"><span>${label}</span>${inputs}</label>`;
}
