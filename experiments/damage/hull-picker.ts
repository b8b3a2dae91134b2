import { parseWear } from "../../src/sim/ships/hull/damage-text.js";
import { centreOf, type Design } from "../../src/sim/ships/hull/design.js";
import type { Controls } from "../../src/view/kit/controls.js";
import { button, html, svg } from "../../src/view/kit/dom.js";

/** The names in a value of `lost`. A ship's actuators have no plus in theirs. */
export function namesIn(lost: unknown): string[] {
  return lost === "none" ? [] : String(lost).split("+");
}

export function lostText(names: readonly string[]): string {
  return names.join("+") || "none";
}

function thruster({ mounts, size }: Design, j: number, toggle: () => void): SVGElement {
  const { name, at, push, size: span } = mounts[j];
  const [x, y] = centreOf(mounts[j]);
  const angle = (Math.atan2(push[0], push[1]) * 180) / Math.PI;
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    toggle();
  };
  return svg`<g class="wb-thruster" role="switch" tabindex="0" aria-label=${name} onclick=${toggle} onkeydown=${onkeydown}>
    <title>${name}</title>
    <rect x=${at[0] + 0.06} y=${size[1] - at[1] - span[1] + 0.06} width=${span[0] - 0.12} height=${span[1] - 0.12} rx="0.15" />
    <g transform=${`translate(${x} ${size[1] - y})`}>
      <path class="wb-push" d="M0 .3V-.3M-.24-.06L0-.3L.24-.06" transform=${`rotate(${angle})`} />
      <path class="wb-cross" d="M-.26-.26L.26.26M-.26.26L.26-.26" />
    </g>
  </g>`;
}

/**
 * A hull whose thrusters are clicked off and on, beside a slider for the wear of each. It shows and changes `lost` and
 * `wear` in `form`, and stays in place while they change, so that a slider can be dragged.
 */
export function hullPicker(design: Design, form: Controls, invalidation: Promise<unknown>): HTMLElement {
  const { actuators, cells, size, centroid } = design;
  const wearNow = (): Map<string, number> => new Map(Object.entries(parseWear(String(form.value.wear), design)));
  const toggle = (name: string): void => {
    const lost = namesIn(form.value.lost);
    form.set({ lost: lostText(lost.includes(name) ? lost.filter((other) => other !== name) : [...lost, name]) });
  };
  const wear = (name: string, share: number): void => {
    const worn = [...wearNow().set(name, share)].filter(([, lost]) => lost > 0);
    form.set({ wear: lostText(worn.map((pair) => pair.join(":"))) });
  };

  const marks = design.mounts.map((_, j) => thruster(design, j, () => toggle(actuators[j])));
  const rows = actuators.map((name) => ({
    box: html<HTMLInputElement>`<input type="checkbox" oninput=${() => toggle(name)} />`,
    slider: html<HTMLInputElement>`<input type="range" min="0" max="100" step="5" aria-label=${`Thrust of ${name}`}
      oninput=${(event: Event) => wear(name, (100 - (event.target as HTMLInputElement).valueAsNumber) / 100)} />`,
    share: html`<span></span>`,
  }));
  const show = (): void => {
    const [lost, worn] = [namesIn(form.value.lost), wearNow()];
    actuators.forEach((name, j) => {
      const [live, left] = [!lost.includes(name), 1 - (worn.get(name) ?? 0)];
      marks[j]?.setAttribute("aria-checked", String(live));
      marks[j]?.style.setProperty("--health", String(left));
      rows[j].box.checked = live;
      rows[j].slider.disabled = !live;
      rows[j].slider.valueAsNumber = 100 * left;
      rows[j].share.textContent = live ? `${Math.round(100 * left)} %` : "lost";
    });
  };
  const ship = form.value.ship;
  const follow = (): void => void (form.value.ship === ship && show());
  form.addEventListener("input", follow);
  void invalidation.then(() => form.removeEventListener("input", follow));
  show();

  const body = cells.map(([x, y]) => `M${x} ${size[1] - y - 1}h1v1h-1z`).join("");
  const box = `-0.5 -0.5 ${size[0] + 1} ${size[1] + 1}`;
  return html`<div class="wb-hull">
    ${svg`<svg viewBox=${box} role="group" aria-label=${`The ${design.name}, bow up`} style=${{ aspectRatio: `${size[0] + 1} / ${size[1] + 1}` }}>
      <path class="wb-cells" d=${body} />
      <circle cx=${centroid[0]} cy=${size[1] - centroid[1]} r="0.18" fill="currentColor"><title>Centroid</title></circle>
      ${marks}
    </svg>`}
    <div>
      <div class="wb-wear">${rows.map(({ box, slider, share }, j) => html`<div><label>${box}${actuators[j]}</label>${slider}${share}</div>`)}</div>
      <div class="wb-row">${button("Repair all", () => form.set({ lost: "none", wear: "none" }))}</div>
    </div>
  </div>`;
}
