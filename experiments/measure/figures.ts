import * as Plot from "@observablehq/plot";
import { cellText, csvHeader, csvRows } from "../../src/data/cell-text.js";
import { labelOf } from "../../src/data/declaration.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart, legend } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { button, download, html } from "../../src/view/kit/dom.js";
import { badge } from "../../src/view/kit/ledger.js";
import { table, type TableColumn } from "../../src/view/kit/table.js";
import type { Report } from "../../src/view/live/log-report.js";

const SPREADS = { speed: "speedSpread", turnRate: "turnSpread", rollRate: "rollSpread" } as const;
type Rate = keyof typeof SPREADS;

const [WINDOW, MEAN] = colors.series;
/** Past this many phases, their bands would hide the windows. */
const MAX_DRAWN = 200;
const LETTER_WIDTH = 6.5;

/** The rates that a log can tell. */
function ratesOf({ rows }: Report): Rate[] {
  return (Object.keys(SPREADS) as Rate[]).filter((rate) => rate === "speed" || rows.some((row) => row[rate] !== null));
}

/** A chart for each rate: every window, and over each phase's counted part, their mean. */
export function logFigures(report: Report, width: number): HTMLElement {
  const { rows, counted, points, columns } = report;
  const end = counted[counted.length - 1].to;
  const phases = (rows.length > MAX_DRAWN ? [] : rows).map((row, i) => ({
    ...row,
    ...counted[i],
    start: Number(row.start) - Number(rows[0].start),
  }));
  const caption = ({ phase, seconds }: (typeof phases)[number]): string => {
    const room = Math.floor(((width - 80) * Number(seconds)) / end / LETTER_WIDTH);
    return String(phase).length <= room ? String(phase) : room > 3 ? `${String(phase).slice(0, room - 1)}…` : "";
  };
  const panel = (rate: Rate, i: number, all: readonly Rate[]): Node =>
    chart({
      width,
      height: 180,
      marginLeft: 54,
      x: { label: i === all.length - 1 ? "Time from the start of the log (s)" : null, domain: [0, end || 1] },
      // A rate that is zero throughout would otherwise fill the chart with its rounding errors.
      y: { label: labelOf(columns[rate]), zero: true, nice: true, ticks: 4, insetTop: 16 },
      marks: [
        Plot.ruleY(rate === "speed" ? [] : [1], { opacity: 0 }),
        Plot.rectX(phases, { x1: "from", x2: "to", fill: MEAN, fillOpacity: 0.12 }),
        Plot.ruleX(phases, { x: "start", strokeOpacity: 0.3 }),
        Plot.text(phases, { x: "start", text: caption, frameAnchor: "top", textAnchor: "start", dx: 4, dy: 2 }),
        Plot.line(points, { x: "time", y: rate, stroke: WINDOW, tip: "x" }),
        Plot.ruleY(phases, { x1: "from", x2: "to", y: rate, stroke: MEAN, strokeWidth: 2.5 }),
      ],
    });
  const key = legend([
    { label: "each window, at its middle", color: WINDOW },
    { label: "the phase's figure", color: MEAN },
    { label: "the part that counts", color: MEAN, mark: "area" },
  ]);
  return html`<div>${key}${ratesOf(report).map(panel)}</div>`;
}

/** A row a phase, each rate with its spread. */
export function phaseTable(report: Report): HTMLElement {
  const { rows, columns } = report;
  const text = (row: Row, name: string): string => cellText(row[name], { digits: 2 });
  const withSpread = (rate: Rate): TableColumn => ({
    ...columns[rate],
    show: (row) =>
      row[rate] === null ? "" : text(row, rate) + (row[SPREADS[rate]] === null ? "" : ` ± ${text(row, SPREADS[rate])}`),
  });
  return table(rows, {
    phase: columns.phase,
    seconds: columns.seconds,
    ...Object.fromEntries(ratesOf(report).map((rate) => [rate, withSpread(rate)])),
    chordSpeed: columns.chordSpeed,
    settled: { label: "", show: (row) => (row.settled ? "" : badge("differs", "too short to settle")) },
  });
}

export function warningList({ warnings }: Report): HTMLElement {
  const items = warnings.map(({ message }) => html`<li class="wb-note">${badge("differs", "warning")} ${message}</li>`);
  return html`<ul class="wb-warnings">${items}</ul>`;
}

/** The same CSV that `measure --format csv` prints. */
export function resultDownload({ rows, columns }: Report, name: string): HTMLElement {
  const names = Object.keys(columns);
  const file = `${name.replace(/\.\w+$/, "")}-measured.csv`;
  return button("Download the table as CSV", () => download(file, csvHeader(names) + csvRows(names, rows)));
}
