/** The drawing and the text, side by side, with the controls that choose what they start from. */
import { button, designFrom, errorBox, fileDrop, html, svg } from "wrenchbench/page";
import { type Opening, stateFrom, stateOf } from "./address.js";
import { FRAMES } from "./frames.js";
import { addThruster, editOn, removeThruster } from "./gestures.js";
import { inspector } from "./inspector.js";
import { opened, withText, type Work } from "./work.js";

const MAX_BYTES = 8_000_000;
/** A pause in typing of this long starts a new step to undo. */
const PAUSE_MS = 1000;

export function starter({ work, fault, earlier }: Opening, names: Record<"ships" | "vehicles", string[]>): HTMLElement {
  const group = (label: string, options: readonly (readonly [string, unknown])[]): HTMLElement =>
    html`<optgroup label=${label}>${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}</optgroup>`;
  const [faults, others] = [html`<div>${fault ? errorBox(fault) : null}</div>`, html`<div class="wb-row"></div>`];
  const attempt = (open: () => Work["state"]): void => {
    try {
      work.put(open());
      faults.replaceChildren();
    } catch (error) {
      faults.replaceChildren(errorBox(error));
    }
  };
  const own = html<HTMLOptionElement>`<option value="" hidden></option>`;
  const select = html<HTMLSelectElement>`<select oninput=${() => attempt(() => stateFrom(select.value))}>
    ${own}
    ${group(
      "Ships",
      names.ships.map((name) => [name, name]),
    )}
    ${group(
      "Vehicles",
      names.vehicles.map((name) => [name, name]),
    )}
    ${group(
      "Frames",
      [...FRAMES].map(([name, frame]) => [name, frame.name]),
    )}
  </select>`;
  const drop = fileDrop({
    label: "Your own ship or vehicle",
    maxBytes: MAX_BYTES,
    anywhere: true,
    take: (file) => work.put(opened(designFrom(file))),
  });
  let shown: unknown;
  work.watch(() => {
    const { start } = work.state;
    if (shown === start) return;
    shown = start;
    own.textContent = start.name;
    select.value = start.name.replace(/\.\w+$/, "");
    if (select.selectedIndex < 0) select.value = "";
    const offers = earlier().map((link) =>
      button(new URLSearchParams(link).get("name") ?? "", () => attempt(() => stateOf(link))),
    );
    others.replaceChildren(...(offers.length > 0 ? ["Your earlier work:", ...offers] : []));
  });
  return html`<div class="wb-starter"><div class="wb-row"><label>Start from ${select}</label>${drop}</div>${others}${faults}</div>`;
}

function textBox(work: Work): HTMLElement {
  const area = html<HTMLTextAreaElement>`<textarea aria-label="The file's text" spellcheck="false" autocapitalize="off"></textarea>`;
  const faults = html`<div></div>`;
  let burst = { until: 0 };
  area.addEventListener("input", ({ timeStamp }) => {
    if (timeStamp > burst.until) burst = { until: 0 };
    burst.until = timeStamp + PAUSE_MS;
    work.put(withText(work.state, area.value), burst);
  });
  work.watch(() => {
    const { text, fault } = work.state;
    if (area.value !== text.replaceAll("\r\n", "\n")) area.value = text;
    area.ariaInvalid = String(fault !== undefined);
    faults.replaceChildren(
      fault ? errorBox(`${fault}\nThe drawing and the figures show the last text that was valid.`) : "",
    );
  });
  return html`<div class="wb-text">${area}${faults}</div>`;
}

export function editor(work: Work): HTMLElement {
  const stage = svg<SVGSVGElement>`<svg class="wb-stage" role="group" aria-label="The design from above, with forward up"></svg>`;
  const [note, status] = [html`<p class="wb-caption"></p>`, html`<div class="wb-refusal" role="status"></div>`];
  const [undo, redo] = [button("Undo", () => work.step(-1)), button("Redo", () => work.step(1))];
  const [add, remove] = [button("Add thruster", () => addThruster(work)), button("Remove", () => removeThruster(work))];
  editOn(stage, work);
  work.watch(() => {
    const { layout, state } = work;
    stage.style.display = layout ? "" : "none";
    stage.toggleAttribute("data-behind", state.fault !== undefined);
    [undo.disabled, redo.disabled] = [!work.canStep(-1), !work.canStep(1)];
    [add.disabled, remove.disabled] = [!layout, !layout?.thrusters.length];
    status.textContent = work.refusal;
    note.textContent = !layout
      ? "This file gives what each actuator does, and not where it is, so there is nothing to draw. Edit its text."
      : layout.cells
        ? "Bow up. Drag a thruster to move it, or its handle to turn it. Drag over cells to paint the hull or erase it."
        : `Forward is up, and a square is ${10 * layout.step} m. Drag a thruster to move it, or its handle to turn it. ⊙ pushes up and ⊗ down; + and − are the sign of its torque.`;
  });
  addEventListener("keydown", (event) => {
    const [key, { target }] = [event.key.toLowerCase(), event];
    const hasOwnUndo =
      target instanceof HTMLElement && target.matches("input, textarea") && !target.closest(".wb-editor");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || hasOwnUndo) return;
    event.preventDefault();
    work.step(key === "y" || event.shiftKey ? 1 : -1);
  });
  return html`<div class="wb-editor">
    <div class="wb-board"><div class="wb-row">${add}${remove}${undo}${redo}</div>${stage}${status}${note}</div>
    <div class="wb-details">${inspector(work)}${textBox(work)}</div>
  </div>`;
}
