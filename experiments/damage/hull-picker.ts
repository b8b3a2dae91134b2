import type { ShipDesign } from "wrenchbench/models";
import { button, type Controls, html, svg } from "wrenchbench/page";
import { lostText, namesIn, wearIn } from "./losses.js";

function thruster({ mounts, size }: ShipDesign, j: number, toggle: () => void): SVGElement {
  const { name, at, push, size: span } = mounts[j];
  const [x, y] = [at[0] + span[0] / 2, at[1] + span[1] / 2];
  const angle = (Math.atan2(push[0], push[1]) * 180) / Math.PI;
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    toggle();
  };
  return svg`<g class="wb-thruster" role="checkbox" tabindex="0" aria-label=${`${name} lost, on the hull`} onclick=${toggle} onkeydown=${onkeydown}>
    <title>${name}</title>
    <rect x=${at[0] + 0.06} y=${size[1] - at[1] - span[1] + 0.06} width=${span[0] - 0.12} height=${span[1] - 0.12} rx="0.15" />
    <g transform=${`translate(${x} ${size[1] - y})`}>
      <path class="wb-push" d="M0 .3V-.3M-.24-.06L0-.3L.24-.06" transform=${`rotate(${angle})`} />
      <path class="wb-cross" d="M-.26-.26L.26.26M-.26.26L.26-.26" />
    </g>
  </g>`;
}

/**
 * A hull whose thrusters are clicked to lose or repair them, beside a slider for the wear of each. It shows and changes `lost` and
 * `wear` in `form`, and stays in place while they change, so that a slider can be dragged.
 */
export function hullPicker(design: ShipDesign, form: Controls, invalidation: Promise<unknown>): HTMLElement {
  const { actuators, cells, size, centroid } = design;
  const toggle = (name: string): void => {
    const lost = namesIn(form.value.lost);
    form.set({ lost: lostText(lost.includes(name) ? lost.filter((other) => other !== name) : [...lost, name]) });
  };
  const wear = (name: string, share: number): void => {
    const worn = [...wearIn(form.value.wear).set(name, share)].filter(([, lost]) => lost > 0);
    form.set({ wear: lostText(worn.map((pair) => pair.join(":"))) });
  };

  const marks = design.mounts.map((_, j) => thruster(design, j, () => toggle(actuators[j])));
  const rows = actuators.map((name) => ({
    box: html<HTMLInputElement>`<input type="checkbox" oninput=${() => toggle(name)} />`,
    slider: html<HTMLInputElement>`<input type="range" min="0" max="100" step="1" aria-label=${`Thrust of ${name}`}
      oninput=${(event: Event) => wear(name, (100 - (event.target as HTMLInputElement).valueAsNumber) / 100)} />`,
    share: html`<span></span>`,
  }));
  const show = (): void => {
    const [lost, worn, stuck] = [namesIn(form.value.lost), wearIn(form.value.wear), wearIn(form.value.stuck)];
    actuators.forEach((name, j) => {
      const [live, left] = [!lost.includes(name), 1 - (worn.get(name) ?? 0)];
      marks[j]?.setAttribute("aria-checked", String(!live));
      marks[j]?.style.setProperty("--health", String(left));
      rows[j].box.checked = !live;
      rows[j].slider.disabled = !live;
      rows[j].slider.valueAsNumber = 100 * left;
      rows[j].share.textContent = !live ? "lost" : stuck.has(name) ? "stuck" : `${Number((100 * left).toFixed(1))} %`;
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
      <circle cx=${centroid[0]} cy=${size[1] - centroid[1]} r="0.18" fill="currentColor"><title>Centre of mass</title></circle>
      ${marks}
    </svg>`}
    <div>
      <div class="wb-wear"><div><b>Lost</b><b>Thrust left</b><span></span></div>${rows.map(({ box, slider, share }, j) => html`<div><label>${box}${actuators[j]}</label>${slider}${share}</div>`)}</div>
      <div class="wb-row">${button("Repair all", () => form.set({ lost: "none", wear: "none", stuck: "none" }))}</div>
    </div>
  </div>`;
}
