import * as Plot from "@observablehq/plot";
import type { LiveRun, Row } from "wrenchbench/findings";
import { chart, colors, figures, html, legend } from "wrenchbench/page";

const [PATH, CHORD, TURN, ROLL] = colors.series;

/** One logged flight: what each window reads, against what the craft did. */
export function logFigures(width: number, trace: readonly Row[]): HTMLElement {
  const counted = trace.filter((row) => row.counted);
  const panel = (label: string, truth: string, reads: Record<string, string>) => (width: number) =>
    chart({
      width,
      height: 230,
      x: { label: "Time (s)" },
      y: { label, zero: true, nice: true },
      marks: [
        Plot.rectX(counted.length > 0 ? [counted] : [], {
          x1: () => counted[0].time,
          x2: () => counted.at(-1)?.time,
          fillOpacity: 0.07,
        }),
        Plot.line(trace, { x: "time", y: truth, strokeDasharray: "4 3" }),
        Object.entries(reads).map(([y, stroke]) => Plot.line(trace, { x: "middle", y, stroke })),
      ],
    });
  const key = legend([
    { label: "the truth", mark: "dashed" },
    { label: "speed along the path", color: PATH },
    { label: "speed in a straight line", color: CHORD },
    { label: "turn of the forward vector", color: TURN },
    { label: "roll of the up vector", color: ROLL },
    { label: "after settling", color: colors.neutral, mark: "area" },
  ]);
  return html`<div>
    ${key}
    ${figures(width, [
      panel("Speed (world units/s)", "trueSpeed", { chordSpeed: CHORD, speed: PATH }),
      panel("Rate (°/s)", "trueRate", { rollRate: ROLL, turnRate: TURN }),
    ])}
  </div>`;
}

/** A chart a setting: the error of each reading as that one setting varies. A click takes the value under it. */
export function errorFigures(
  width: number,
  runs: Readonly<Record<string, LiveRun>>,
  settings: Row,
  onPick: (change: Row) => void,
): HTMLElement {
  const percent = (row: Row, read: string, law: string): number => 100 * (Number(row[read]) / Number(row[law]) - 1);
  const band = (spread: string, fill: string): Plot.AreaYOptions => {
    const edge = (sign: number) => (row: Row) =>
      percent(row, "speed", "lawSpeed") + (sign * 100 * Number(row[spread])) / Number(row.lawSpeed);
    return { y1: edge(-1), y2: edge(1), fill, fillOpacity: 0.2, clip: true };
  };
  const [rate, rateColor] = settings.axis === "roll" ? ["rollRate", ROLL] : ["turnRate", TURN];
  const panel =
    ([x, run]: [string, LiveRun]) =>
    (width: number) => {
      const line = (read: string, law: string, stroke: string): Plot.Markish =>
        Plot.line(run.rows, { x, y: (row) => percent(row, read, law), stroke, strokeWidth: 2, clip: true });
      const title = (row: Row): string =>
        ["speed", "speedSpread", "stepSpread", "chordSpeed", rate]
          .map((name) => `${run.columns[name].label}: ${run.text(name, row)}`)
          .toSpliced(0, 0, `${run.label(x)}: ${row[x]}`)
          .join("\n");
      return chart<Row>({
        width,
        height: 220,
        x: { label: run.label(x) },
        y: { label: "Error (%)", domain: x === "sampleRate" ? [-200, 200] : [-40, 40], ticks: 5 },
        onPick: (row) => onPick({ [x]: row[x] }),
        marks: [
          x === "sampleRate" ? Plot.areaY(run.rows, { x, ...band("stepSpread", colors.neutral) }) : null,
          Plot.areaY(run.rows, { x, ...band("speedSpread", PATH) }),
          Plot.ruleY([0], { strokeOpacity: 0.5 }),
          Plot.ruleX([settings[x]], { strokeDasharray: "2 3" }),
          line("chordSpeed", "lawSpeed", CHORD),
          settings.axis === "none" ? null : line(rate, "lawRate", rateColor),
          line("speed", "lawSpeed", PATH),
          Plot.tip(run.rows, Plot.pointerX({ x, title })),
        ],
      });
    };
  return figures(width, Object.entries(runs).map(panel), { least: 240 });
}
