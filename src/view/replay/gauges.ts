import { colors } from "../kit/colors.js";
import { html } from "../kit/dom.js";
import { type Sample, sampleAt, type Track } from "./sample.js";

/** One bar under a replay. */
export interface Gauge {
  readonly name: string;
  /** How full it is, from 0 to 1. The sign is ignored. */
  level(at: Sample, time: number): number;
  /** Words after its name, such as an angle. */
  note?(at: Sample, time: number): string;
  /** Whether to strike it out. */
  failed?(at: Sample, time: number): boolean;
}

/** What is shown of one craft under its picture. */
export interface Instruments extends Track {
  /** Of the bars. Default: the allocator's. */
  readonly color?: string;
  /** A line of text. */
  readout?(at: Sample, time: number): string;
  readonly gauges?: readonly Gauge[];
}

export function instrumentPanel(instruments: Instruments): { element: HTMLElement; update(time: number): void } {
  const { color = colors.allocator, gauges = [] } = instruments;
  const readout = html`<div></div>`;
  const bars = gauges.map(() => html`<i style=${{ background: color }}></i>`);
  const names = gauges.map(({ name }) => html`<span>${name}</span>`);
  const cells = gauges.map(({ name }, j) => html`<span title=${name}>${bars[j]}${names[j]}</span>`);
  return {
    element: html`<div>${readout}<div class="wb-throttles">${cells}</div></div>`,
    update(time): void {
      const at = sampleAt(instruments, time);
      readout.textContent = instruments.readout?.(at, time) ?? "";
      gauges.forEach(({ name, level, note, failed }, j) => {
        bars[j].style.scale = `${Math.min(1, Math.abs(level(at, time)) || 0)} 1`;
        if (note) names[j].textContent = `${name} ${note(at, time)}`.trimEnd();
        cells[j].classList.toggle("wb-lost", failed?.(at, time) ?? false);
      });
    },
  };
}
