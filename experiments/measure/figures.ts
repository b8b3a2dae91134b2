import * as Plot from "@observablehq/plot";
import { csvText, labelOf, type Row, valueText } from "wrenchbench/findings";
import { type LogReport, rateColumns } from "wrenchbench/measure";
import { badge, chart, colors, downloadButton, html, legend, table, type TableColumn } from "wrenchbench/page";
import { type Rate, ratesOf } from "./findings.js";
import { type Stretch, withDrag } from "./stretch.js";

const LABELS = { speed: "Speed", turnRate: "Turn rate", rollRate: "Roll rate" } as const;
const [WINDOW, MEAN] = colors.series;
/** Past this many phases, their bands would hide the windows. */
const MAX_PHASES_DRAWN = 200;
const MAX_CRAFT_DRAWN = 8;
const LETTER_WIDTH = 6.5;

/** For one craft, a chart for each rate: every window, and over each phase's counted part, their mean. */
function craftFigures(
  report: LogReport,
  { vehicle, seconds: end, phases: all, points }: LogReport["charts"][number],
  width: number,
  pick: (stretch: Stretch) => void,
): Node {
  const phases = all.length > MAX_PHASES_DRAWN ? [] : all;
  const caption = ({ phase, seconds }: Row): string => {
    const room = Math.floor(((width - 80) * Number(seconds)) / end / LETTER_WIDTH);
    return String(phase).length <= room ? String(phase) : room > 3 ? `${String(phase).slice(0, room - 1)}…` : "";
  };
  const panel = (rate: Rate, i: number, rates: readonly Rate[]): Node => {
    const column = { ...report.columns[rate], label: LABELS[rate] };
    const title = (row: Row): string =>
      `${column.label}: ${valueText(row[rate], { unit: column.unit, digits: 2 })}\nAt ${valueText(row.time, { unit: "s", digits: 2 })}`;
    const plot = chart({
      width,
      height: 180,
      marginLeft: 54,
      x: { label: i === rates.length - 1 ? "Time from the start of the log (s)" : null, domain: [0, end || 1] },
      y: { label: labelOf(column), zero: true, nice: true, ticks: 4, insetTop: 16 },
      marks: [
        // A rate that is zero throughout would otherwise fill the chart with its rounding errors.
        Plot.ruleY(rate === "speed" ? [] : [1], { opacity: 0 }),
        Plot.rectX(phases, { x1: "from", x2: "to", fill: MEAN, fillOpacity: 0.12 }),
        Plot.ruleX(phases, { x: "start", strokeOpacity: 0.3 }),
        Plot.text(phases, { x: "start", text: caption, frameAnchor: "top", textAnchor: "start", dx: 4, dy: 2 }),
        Plot.line(points, { x: "time", y: rate, stroke: WINDOW }),
        Plot.ruleY(phases, { x1: "from", x2: "to", y: rate, stroke: MEAN, strokeWidth: 2.5 }),
        Plot.tip(points, Plot.pointerX({ x: "time", y: rate, title })),
      ],
    });
    return withDrag(plot, end, pick);
  };
  return html`<div>${vehicle && html`<h3>${vehicle}</h3>`}${ratesOf(report).map(panel)}</div>`;
}

export function logFigures(report: LogReport, width: number, pick: (stretch: Stretch) => void): HTMLElement {
  const key = legend([
    { label: "each window, at its middle", color: WINDOW },
    { label: "the mean", color: MEAN },
    { label: "the part that counts", color: MEAN, mark: "area" },
  ]);
  const drawn = report.charts.slice(0, MAX_CRAFT_DRAWN).map((craft) => craftFigures(report, craft, width, pick));
  const more = html`<p class="wb-caption">Only the first ${drawn.length} craft are drawn. The table has them all.</p>`;
  return html`<div>${key}${drawn}${report.charts.length > drawn.length ? more : null}</div>`;
}

/** A row a phase, each rate with its mean, its spread and its highest sustained value. */
export function phaseTable(report: LogReport): HTMLElement {
  const { rows, columns } = report;
  const text = (row: Row, name: string): string => Number(row[name]).toFixed(2);
  const shown = (rate: Rate): [string, TableColumn][] => {
    const { spread, top } = rateColumns[rate];
    const mean = (row: Row): string => text(row, rate) + (row[spread] === null ? "" : ` ± ${text(row, spread)}`);
    return [
      [rate, { ...columns[rate], show: (row) => (row[rate] === null ? "" : mean(row)) }],
      [top, { ...columns[top], label: "Highest sustained", show: (row) => (row[top] === null ? "" : text(row, top)) }],
    ];
  };
  return table(rows, {
    ...(columns.vehicle && { vehicle: columns.vehicle }),
    phase: columns.phase,
    seconds: columns.seconds,
    ...Object.fromEntries(ratesOf(report).flatMap(shown)),
    settled: { label: "", show: (row) => (row.settled ? "" : badge("differs", "not settled")) },
  });
}

export function warningList({ warnings }: LogReport): HTMLElement {
  const items = warnings.map((message) => html`<li class="wb-note">${badge("differs", "warning")} ${message}</li>`);
  return html`<ul class="wb-warnings">${items}</ul>`;
}

export function readingList({ reading }: LogReport): HTMLElement {
  return html`<ul class="log-account">${reading.map((sentence) => html`<li>${sentence}</li>`)}</ul>`;
}

/** The same CSV that `measure --format csv` prints. */
export function resultDownload({ rows, columns }: LogReport, name: string): HTMLElement {
  const file = `${name.replace(/\.\w+$/, "")}-measured.csv`;
  return downloadButton("Download the table as CSV", file, () => csvText(rows, Object.keys(columns)));
}
