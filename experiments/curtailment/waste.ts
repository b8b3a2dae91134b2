/** Where each manoeuvre's energy goes. */
import * as Plot from "@observablehq/plot";
import type { LiveRun, Row } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, shipDesign } from "wrenchbench/page";
import { colorOf, controllerKeys } from "./figures.js";

/** A bar's length is `energy`. It holds `opposedEnergy`, which holds `wastedEnergy`, so they are drawn one over another. */
export function wasteFigures(width: number, run: LiveRun, onPick: (row: Row) => void): HTMLElement {
  const distinct = (column: string): string[] => [...new Set(run.rows.map((row) => String(row[column])))];
  const most = Math.max(0.1, ...run.rows.map(({ energy }) => Number(energy)));
  const title = (row: Row): string =>
    ["energy", "opposedEnergy", "wastedEnergy"]
      .map((name) => `${run.columns[name].label}: ${run.text(name, row)}`)
      .join("\n");
  const place = { y: "controller", fy: "case" };
  const panels = distinct("ship").map((ship) => (each: number) => {
    const rows = run.rows.filter((row) => row.ship === ship);
    const plot = chart<Row>({
      width: each,
      height: 250,
      marginTop: 4,
      marginLeft: 60,
      ariaLabel: `Energy spent by the ${shipDesign(ship).name}`,
      x: { label: run.label("energy"), domain: [0, most], nice: true, grid: true },
      y: { axis: null, grid: false, domain: distinct("controller") },
      fy: { label: null, axis: "left", domain: distinct("case"), padding: 0.2 },
      marks: [
        Plot.barX(rows, { ...place, x: "energy", fill: colorOf }),
        Plot.barX(rows, {
          ...place,
          x: "opposedEnergy",
          fill: colors.neutral,
          insetTop: 5,
          insetBottom: 5,
          stroke: "var(--theme-background)",
        }),
        Plot.barX(rows, { ...place, x: "wastedEnergy", fill: "currentColor", insetTop: 5, insetBottom: 5 }),
        Plot.text(rows, { ...place, x: "energy", text: (row) => row.energy?.toFixed(2), textAnchor: "start", dx: 4 }),
        Plot.tip(rows, Plot.pointerY({ ...place, x: "energy", title })),
      ],
      onPick,
    });
    return html`<div><b class="wb-power-title">${shipDesign(ship).name}</b>${plot}</div>`;
  });
  const key = legend([
    ...controllerKeys(run),
    { label: "Opposed, and turns the ship", color: colors.neutral },
    { label: "Opposed, and wasted" },
  ]);
  return html`<div data-figure="waste">${key}${figures(width, panels)}</div>`;
}
