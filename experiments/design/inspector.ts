/** A form for the thruster that is selected. */
import { html } from "wrenchbench/page";
import { gimbalFields, nameField } from "./gimbals.js";
import type { Field } from "./layout.js";
import type { Work } from "./work.js";

type Input = HTMLInputElement | HTMLSelectElement;

function fieldsOf(work: Work): Field[] {
  const { layout, selected, state } = work;
  if (!layout?.thrusters[selected]) return [];
  return [
    nameField(state.file.data, layout, selected),
    ...layout.fields(selected),
    ...gimbalFields(state.file.data, layout, selected),
  ];
}

function fill(select: HTMLSelectElement, options: readonly string[]): void {
  if ([...select.options].map(({ value }) => value).join("\n") === options.join("\n")) return;
  select.replaceChildren(...options.map((option) => new Option(option, option)));
}

export function inspector(work: Work): HTMLElement {
  const picker = html<HTMLSelectElement>`<select oninput=${() => work.select(picker.selectedIndex)}></select>`;
  const lock = html<HTMLInputElement>`<input type="checkbox" oninput=${() => work.toggleLock(picker.value)} />`;
  const form = html`<div class="wb-fields" role="group" aria-label="The selected thruster"><label>Thruster ${picker}</label></div>`;
  const lockRow = html`<label class="wb-tick">${lock} Lock it against the search</label>`;
  // An input stays in place while its field does, so that Tab goes on from it.
  const rows = new Map<string, { row: HTMLElement; input: Input }>();

  function rowFor({ label, options, value }: Field): { row: HTMLElement; input: Input } {
    const input = options
      ? html<Input>`<select></select>`
      : html<Input>`<input type=${typeof value === "number" ? "number" : "text"} step="any" />`;
    input.addEventListener("change", () => {
      const [field, text] = [fieldsOf(work).find((one) => one.label === label) as Field, input.value];
      const change = (): ReturnType<Field["set"]> => {
        if (typeof field.value === "number" && text === "") throw new Error(`${label} needs a number.`);
        return field.set((typeof field.value === "number" ? Number(text) : text) as never);
      };
      work.edit([change]);
    });
    return { input, row: html`<label>${label} ${input}</label>` };
  }

  work.watch(() => {
    const fields = fieldsOf(work);
    form.hidden = fields.length === 0;
    fill(picker, work.layout?.thrusters.map(({ name }) => name) ?? []);
    picker.selectedIndex = work.selected;
    lock.checked = work.state.locked.includes(picker.value);
    for (const [label, { row }] of rows) if (!fields.some((field) => field.label === label)) row.remove();
    let previous = picker.parentElement as HTMLElement;
    for (const field of fields) {
      const { row, input } = rows.get(field.label) ?? rowFor(field);
      rows.set(field.label, { row, input });
      if (!row.parentElement) previous.after(row);
      if (field.options) fill(input as HTMLSelectElement, field.options);
      [input.value, previous] = [String(field.value), row];
    }
    if (!lockRow.parentElement) form.append(lockRow);
  });
  return form;
}
