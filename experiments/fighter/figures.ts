import type { Row } from "wrenchbench/findings";
import { button, type Controls, table } from "wrenchbench/page";
import { rateName } from "./findings.js";

export { errorFigures, logFigures } from "./log-figures.js";
export { speedFigures, stepsFigure } from "./speed-figures.js";
export { claimFigure, turnFigures } from "./turn-figures.js";

export function displayTable(rows: readonly Row[]): HTMLElement {
  return table(rows, {
    pull: { label: "Right trigger", digits: 2 },
    law: { label: "The law", unit: "display units/s", digits: 1 },
    display: { label: "On the display", unit: "published" },
    speed: { label: "From position", unit: "published" },
    ratio: { label: "Position ÷ display", digits: 2 },
  });
}

export function claimTable(rows: readonly Row[]): HTMLElement {
  return table(rows, {
    axis: { label: "Turn", type: "text", show: (row) => rateName(row).replace(/ (?!at )/g, "\u00a0") },
    settling: { label: "Wait", type: "text" },
    rate: { label: "Published", unit: "°/s" },
    ours: { label: "Ours", unit: "°/s", digits: 1 },
    claim: { label: "Ours, fast clock", unit: "°/s", digits: 1 },
    cap: { label: "The law's limit", unit: "°/s" },
  });
}

/** A button that sets `forms` to a row's settings, and scrolls to them. */
export function showButton(row: Row, forms: readonly Controls[]): HTMLElement {
  return button("Show it", () => {
    for (const form of forms)
      form.set(Object.fromEntries(Object.keys(form.value).map((name) => [name, row[name] ?? 0])));
    document.querySelector("#logged")?.scrollIntoView({ behavior: "smooth", block: "start" });
  });
}
