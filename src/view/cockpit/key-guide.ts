import { html } from "../kit/dom.js";

/** The few keys that every flight needs. A touch screen gets its own guide, in the arena. */
export function keyGuide(): HTMLElement {
  return html`<div class="wb-aside wb-keys wb-fine">
    <span><kbd>W</kbd><kbd>S</kbd> ahead, astern</span>
    <span><kbd>A</kbd><kbd>D</kbd> strafe</span>
    <span>mouse or <kbd>←</kbd><kbd>→</kbd> look</span>
    <span><kbd>Q</kbd><kbd>E</kbd> look 90° aside</span>
    <span><kbd>Space</kbd> pause</span>
    <span><kbd>R</kbd> restart</span>
  </div>`;
}
