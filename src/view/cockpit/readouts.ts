import { degrees } from "../../sim/core/math/portable.js";
import { courseTime, type Sortie } from "../../sim/ships/scenario/sortie.js";
import { html } from "../kit/dom.js";

function signed(value: number): string {
  return `${Math.round(value) < 0 ? "−" : "+"}${Math.abs(Math.round(value))}`;
}

/** Null leaves a readout out. */
const READOUTS = {
  Time: ({ world }) => `${world.time.toFixed(1)} s`,
  Speed: ({ player: { ship } }) => `${Math.hypot(ship.vx, ship.vy).toFixed(0)} m/s`,
  Turned: ({ player, scenario }) => `${signed(degrees(player.ship.heading) - scenario.player.direction)}°`,
  "Nose error": ({ error, stick, ticks }) => (stick.look === null && ticks > 0 ? null : `${error.toFixed(1)}°`),
  Gate: (sortie) => {
    const { scenario, gateTimes } = sortie;
    if (!scenario.course) return null;
    return courseTime(sortie) === null ? `${gateTimes.length + 1} of ${scenario.course.gates.length}` : "done";
  },
  Hull: ({ player: { hull, preset }, world }) =>
    world.entities.some(({ side }) => side === "hostile") ? `${Math.ceil((100 * hull) / preset.hull)} %` : null,
} satisfies Record<string, (sortie: Sortie) => string | null>;

export type ReadoutName = keyof typeof READOUTS;

/** Sets an element's text only if it has changed, as this is done on every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The figures along the top of the arena. */
export function readouts(names = Object.keys(READOUTS) as ReadoutName[]): {
  element: HTMLElement;
  update(sortie: Sortie): void;
} {
  const values = names.map((name) => html`<dd data-readout=${name}></dd>`);
  const items = names.map((name, i) => html`<div><dt>${name}</dt>${values[i]}</div>`);
  return {
    element: html`<dl class="wb-readouts">${items}</dl>`,
    update(sortie) {
      names.forEach((name, i) => {
        const text = READOUTS[name](sortie);
        items[i].hidden = text === null;
        setText(values[i], text ?? "");
      });
    },
  };
}
