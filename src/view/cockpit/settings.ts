/** The controls that change a flight as it is flown. They hold no state: they show the flight's, and ask for changes. */
import { AIMS } from "../../sim/ships/combat/battery.js";
import type { Setting } from "../../sim/ships/scenario/scenario.js";
import type { Change, Sortie } from "../../sim/ships/scenario/sortie.js";
import { shipParams } from "../../sim/ships/hull/params.js";
import { CONTROLLERS } from "../../sim/ships/hull/ship.js";
import { html } from "../kit/dom.js";
import { setText } from "./readouts.js";

const [LEAST, MOST, STEP] = shipParams.w.slider;
/** The weights that Q6 offers. */
const OFFERED: readonly number[] = [1, 3, 5];

interface Control<T> {
  readonly element: HTMLElement;
  show(value: T): void;
}

function choice<T extends string | number>(
  name: string,
  options: readonly T[],
  choose: (option: T) => void,
): Control<T> {
  const buttons = options.map(
    (option) => html`<button type="button" onclick=${() => choose(option)}>${option}</button>`,
  );
  return {
    element: html`<span class="wb-choice" role="group" aria-label=${name}>${buttons}</span>`,
    show(value) {
      buttons.forEach((button, i) => {
        const pressed = String(options[i] === value);
        if (button.getAttribute("aria-pressed") !== pressed) button.setAttribute("aria-pressed", pressed);
      });
    },
  };
}

function weight(name: string, choose: (w: number) => void): Control<number | null> {
  const slider = html<HTMLInputElement>`<input type="range" aria-label=${name} min=${LEAST} max=${MOST} step=${STEP}
    oninput=${() => choose(slider.valueAsNumber)}>`;
  const [figure, offered] = [html`<span></span>`, choice(`${name}, as Q6 offers it`, OFFERED, choose)];
  const element = html`<div class="wb-setting">${figure}${slider}${offered.element}</div>`;
  return {
    element,
    show(w) {
      element.hidden = w === null;
      if (w === null) return;
      if (slider.valueAsNumber !== w) slider.valueAsNumber = w;
      setText(figure, `w = ${w}`);
      offered.show(w);
    },
  };
}

/** One press of a key's worth up or down the slider. */
export function nudged(w: number, way: number): number {
  return Math.min(MOST, Math.max(LEAST, Math.round(2 * w + way) / 2));
}

interface Handlers {
  change(change: Change): void;
  setGhost(setting: Setting | null): void;
}

export function settingsPanel({ change, setGhost }: Handlers): {
  element: HTMLElement;
  update(sortie: Sortie, ghost: Setting | null, locked: boolean): void;
} {
  let ghostW = OFFERED[0];
  const controller = choice("Controller", CONTROLLERS, (controller) => change({ controller }));
  const w = weight("Yaw weight", (w) => change({ w }));
  const aim = choice("Aim", AIMS, (aim) => change({ aim }));
  const ghost = choice("Ghost", ["off", ...CONTROLLERS] as const, (controller) =>
    setGhost(controller === "off" ? null : { controller, w: ghostW }),
  );
  const ghostWeight = weight("Ghost's yaw weight", (w) => setGhost({ controller: "allocator", w }));
  const row = (name: string, control: Control<never>): HTMLElement =>
    html`<div class="wb-setting"><b>${name}</b>${control.element}</div>`;
  const aimRow = row("Aim", aim);
  const own = html<HTMLFieldSetElement>`<fieldset>${row("You", controller)}${w.element}${aimRow}</fieldset>`;
  return {
    element: html`<div class="wb-settings">${own}<fieldset>${row("Ghost", ghost)}${ghostWeight.element}</fieldset></div>`,
    update({ player: { ship, preset }, world }, setting, locked) {
      own.disabled = locked;
      controller.show(ship.controller);
      w.show(ship.controller === "allocator" ? ship.allocator.w : null);
      aimRow.hidden = preset.weapons.length === 0;
      aim.show(world.aim);
      ghostW = setting?.w ?? ghostW;
      ghost.show(setting?.controller ?? "off");
      ghostWeight.show(setting?.controller === "allocator" ? ghostW : null);
    },
  };
}
