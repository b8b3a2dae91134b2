import * as Inputs from "@observablehq/inputs";
import { html, type View } from "../kit/dom.js";
import { inUrl } from "../kit/url-state.js";
import type { Scheme } from "./hands.js";
import { keyCap } from "./key-names.js";

const caps = (letters: string): HTMLElement[] => [...letters].map((letter) => keyCap(`Key${letter}`));
const arrows = (): HTMLElement => html`<span><kbd>←</kbd><kbd>→</kbd></span>`;

/** The choice between pointing the nose and turning it directly. It is kept in the address. */
export function schemeInput(): View<Scheme> {
  const schemes = new Map<string, Scheme>([
    ["Point where to face", "look"],
    ["Turn directly", "turn"],
  ]);
  return inUrl("steering", Inputs.radio<Scheme>(schemes, { label: "Steering", value: "look" }));
}

/** The few keys that every flight needs. A touch screen gets its own guide, in the arena. */
export function keyGuide(scheme: Scheme): HTMLElement {
  const steering =
    scheme === "look"
      ? [html`<span>mouse or ${arrows()} point</span>`, html`<span>${caps("QE")} face 90° aside</span>`]
      : [html`<span>${arrows()} or drag to turn</span>`, html`<span>${caps("QE")} turn hard</span>`];
  return html`<div class="wb-aside wb-keys wb-fine">
    <span>${caps("WS")} forward, back</span>
    <span>${caps("AD")} sideways</span>
    ${steering}
    <span><kbd>Space</kbd> pause</span>
    <span>${caps("R")} restart</span>
  </div>`;
}

/** Every control of the Fly page. */
export function controlsTable(): HTMLElement {
  const brackets = ["BracketLeft", "BracketRight"].map(keyCap);
  const rows = [
    ["Move", html`<span>${caps("WASD")}, or ↑ ↓ for forward and back</span>`, "Left stick, or the triggers"],
    ["Point where to face", html`<span>Mouse, or ${arrows()}</span>`, "Right stick"],
    ["Face 90° to port, 90° to starboard, or astern", caps("QEX"), ""],
    [
      "Turn, with direct steering",
      html`<span>${arrows()}, ${caps("QE")}, or drag the mouse sideways</span>`,
      "Right stick",
    ],
    [
      "Aim without turning",
      html`<span>Hold Shift; ${caps("Z")} ties the aim to the nose again</span>`,
      "Hold the left bumper",
    ],
    ["Shoot out or repair a thruster", "Click it, or 1 to 9", ""],
    ["Lower or raise the yaw weight", brackets, ""],
    ["Swap between the mixer and the allocator", caps("M"), ""],
    ["Put the ghost back on you", caps("G"), ""],
    ["Pause; restart", html`<span>Space or ${caps("P")}; ${caps("R")}</span>`, "Start or A; Back"],
    ["Give the keys back to the page", "Escape", ""],
  ];
  return html`<table class="wb-all-keys">
    <thead><tr><th>To</th><th>Keyboard and mouse</th><th>Gamepad</th></tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}
