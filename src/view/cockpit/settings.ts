/** The controls that change a flight as it is flown. They hold no state: they show the flight's, and ask for changes. */
import * as Inputs from "@observablehq/inputs";
import { type Aim, AIMS } from "../../sim/ships/combat/battery.js";
import type { Setting } from "../../sim/ships/scenario/setting.js";
import type { Change, Sortie } from "../../sim/ships/scenario/sortie.js";
import { html } from "../kit/dom.js";
import { difference, settingInput } from "./setting-input.js";

/** The weights that the keys step through. */
const WEIGHTS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100];
export const FIRST_GHOST: Setting = { controller: "allocator", w: 1 };

/** The next weight up (1) or down (−1) from `w`, or `w` itself if there is none. */
export function nudged(w: number, way: number): number {
  return (way > 0 ? WEIGHTS.find((next) => next > w) : WEIGHTS.findLast((next) => next < w)) ?? w;
}

interface Handlers {
  change(change: Change): void;
  setGhost(setting: Setting | null): void;
}

export function settingsPanel({ change, setGhost }: Handlers): {
  element: HTMLElement;
  update(sortie: Sortie, ghost: Setting | null, locked: boolean): void;
} {
  const [own, ghost] = [settingInput(FIRST_GHOST), settingInput(FIRST_GHOST, "Ghost’s")];
  const aim = Inputs.radio<Aim>(AIMS, {
    label: "Aim",
    format: (aim: Aim) => (aim === "split" ? "separate" : "with the nose"),
  });
  const haunted = html<HTMLInputElement>`<input type="checkbox" />`;
  const yours = html<HTMLFieldSetElement>`<fieldset>${own}${aim}</fieldset>`;
  let flown = own.value;
  own.oninput = () => change(difference(flown, own.value));
  aim.oninput = () => change({ aim: aim.value });
  ghost.oninput = haunted.oninput = () => setGhost(haunted.checked ? ghost.value : null);
  const about = "A second ship that gets your inputs under another setting";
  return {
    element: html`<div class="wb-settings">${yours}<fieldset><label title=${about}>${haunted}Show a ghost, to compare</label>${ghost}</fieldset></div>`,
    update({ setting, player, world }, ghostSetting, locked) {
      yours.disabled = locked;
      if (setting !== flown) own.value = flown = setting;
      aim.hidden = player.preset.weapons.length === 0;
      if (aim.value !== world.aim) aim.value = world.aim;
      [haunted.checked, ghost.hidden] = [ghostSetting !== null, ghostSetting === null];
      if (ghostSetting && ghostSetting !== ghost.value) ghost.value = ghostSetting;
    },
  };
}
