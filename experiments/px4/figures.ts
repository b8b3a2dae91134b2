import * as Plot from "@observablehq/plot";
import type { LogReplay } from "wrenchbench";
import { capital, type Row, shareText, valueText } from "wrenchbench/findings";
import { badge, chart, colors, figures, html, legend, table, type TableColumn } from "wrenchbench/page";
import {
  airmodeRows,
  AXES,
  flyersOf,
  judgedOf,
  logMissRows,
  missRows,
  modelGaps,
  saturatedSpans,
  survived,
  VERDICTS,
} from "./findings.js";

const COLORS: Readonly<Record<string, string>> = {
  "both meet it": colors.neutral,
  "only exact meets it": colors.allocator,
  "exact is nearer": colors.series[0],
  "same miss": colors.series[1],
  "trade-off": colors.mixer,
};
const MODES: Readonly<Record<string, string>> = {
  0: "Airmode 0: off",
  1: "Airmode 1: roll and pitch",
  2: "Airmode 2: roll, pitch and yaw",
};
const miss = (label: string): TableColumn => ({ label, unit: "%", digits: 1 });

export function airmodeTable(rows: readonly Row[]): HTMLElement {
  const shares = VERDICTS.map((name): [string, TableColumn] => [
    name,
    { label: capital(name), show: (row) => shareText(Number(row[name]), Number(row.demands)) },
  ]);
  return table(airmodeRows(rows), {
    airmode: { label: "Airmode" },
    ...Object.fromEntries(shares),
    gain: miss("Largest clear gain"),
  });
}

/** A map of the verdicts for each airmode. `place` is the picked cell's lift and torque. */
export function verdictMaps(
  width: number,
  rows: readonly Row[],
  place: Row | null,
  onPick: (row: Row) => void,
): HTMLElement {
  const half = 0.025;
  const box = {
    x1: (row: Row) => Number(row.throttle) - half,
    x2: (row: Row) => Number(row.throttle) + half,
    y1: (row: Row) => Number(row.tilt) - half,
    y2: (row: Row) => Number(row.tilt) + half,
  };
  const map = (airmode: string) => (each: number) => {
    const own = rows.filter((row) => row.airmode === airmode && row.verdict !== null);
    return chart<Row>({
      width: each,
      height: Math.max(200, Math.min(320, each + 20)),
      subtitle: MODES[airmode],
      x: { label: "Lift asked", ticks: 5 },
      y: { label: "Roll and pitch asked", grid: false, ticks: 5 },
      color: { type: "identity" },
      marks: [
        Plot.rect(own, {
          ...box,
          fill: (row: Row) => COLORS[String(row.verdict)],
          fillOpacity: (row: Row) => (row.verdict === VERDICTS[0] ? 0.3 : 0.9),
          inset: 0.3,
        }),
        Plot.rect(place ? [place] : [], { ...box, stroke: "currentColor", strokeWidth: 2 }),
        Plot.tip(
          own,
          Plot.pointer({
            x: "throttle",
            y: "tilt",
            title: (row: Row) => `Lift ${row.throttle}, torque ${row.tilt}\n${capital(String(row.verdict))}`,
          }),
        ),
      ],
      opacity: { type: "identity" },
      onPick,
    });
  };
  const key = legend(VERDICTS.map((name) => ({ label: capital(name), color: COLORS[name], mark: "dot" })));
  return html`<div data-figure="maps">${key}${figures(width, Object.keys(MODES).map(map), { least: 220 })}</div>`;
}

/** What each airmode and the exact allocator miss of one demand. `rows` has that demand in each airmode. */
export function missTable(rows: readonly Row[]): HTMLElement {
  const merged = missRows(rows[0]).map(({ axis, exact }, i) => ({
    axis: capital(String(axis)),
    ...Object.fromEntries(rows.map((row) => [`mode${row.airmode}`, missRows(row)[i].px4])),
    exact,
  }));
  const modes = rows.map(({ airmode }) => [`mode${airmode}`, miss(`PX4, airmode ${airmode}`)]);
  return table(merged, { axis: { label: "Miss in" }, ...Object.fromEntries(modes), exact: miss("Exact") });
}

/** A row for each way of allocating, and a column for each failure. */
export function failureTable(rows: readonly Row[]): HTMLElement {
  const flyers = flyersOf(rows);
  const column = (fail: string): TableColumn => ({
    label: fail === "none" ? "Intact" : fail,
    show({ index }) {
      const row = flyers[Number(index)].flights.find((flight) => flight.fail === fail);
      if (!row || row.outcome === null) return "failed";
      const outcome = badge(survived(row) ? "pass" : row.outcome === "untested" ? "open" : "fail", String(row.outcome));
      return html`<span title=${`Worst drift ${valueText(row.worstDrift, { unit: "m", digits: 2 })}`}>${outcome}<br /><small>${row.attitude}</small></span>`;
    },
  });
  const failures = [...new Set(rows.map(({ fail }) => String(fail)))].map((fail, i) => [`fail${i}`, column(fail)]);
  return table(
    flyers.map(({ name, airmode = "" }, index) => ({ index, name: capital(name), airmode })),
    { name: { label: "Flown by" }, airmode: { label: "Airmode" }, ...Object.fromEntries(failures) },
  );
}

const MAX_POINTS = 900;
type Point = [time: number, value: number];

/** The largest value in each short stretch of time, so that thinning a long log hides no peak. */
function peaks(times: Float64Array, values: Float64Array): Point[] {
  const stride = Math.ceil(times.length / MAX_POINTS);
  const points: Point[] = [];
  for (let from = 0; from < times.length; from += stride) {
    let top = from;
    for (let k = from; k < Math.min(from + stride, times.length); k++)
      if (!(values[k] <= values[top]) && !Number.isNaN(values[k])) top = k;
    points.push([times[top], values[top]]);
  }
  return points;
}

export function logFigures(width: number, replay: LogReplay): HTMLElement {
  const { times, px4, exact } = replay;
  const spans = saturatedSpans(replay);
  const { inAir } = judgedOf(replay);
  const judged = (misses: Float64Array): Point[] =>
    peaks(times, inAir ? misses.map((miss, k) => (replay.airborne?.[k] ? miss : NaN)) : misses);
  const panel = (label: string, lines: readonly (readonly [Point[], string, string?])[]) => (each: number) => {
    const drawn = lines.map(([points, stroke, strokeDasharray]) => ({
      points,
      stroke,
      strokeDasharray,
    }));
    const top = Math.max(1, ...drawn.flatMap(({ points }) => points.map(([, value]) => value || 0)));
    return chart({
      width: each,
      height: 190,
      x: { label: "Time (s)", domain: [0, times.at(-1) || 1] },
      y: { label, domain: [0, top] },
      marks: [
        Plot.rectX(spans, { x1: "0", x2: "1", fill: colors.neutral, fillOpacity: 0.25 }),
        ...drawn.map(({ points, ...style }) => Plot.line(points, { ...style, strokeWidth: 1.5 })),
      ],
    });
  };
  const misses = Object.entries(AXES).map(([key, axis]) => {
    const name = key.toLowerCase() as "tilt";
    return panel(`Miss in ${axis} (%)`, [
      [judged(px4[name]), colors.mixer],
      [judged(exact[name]), colors.allocator, "4 3"],
    ]);
  });
  const gaps = peaks(
    times,
    modelGaps(replay).map((gap) => 100 * gap),
  ).filter(([, gap]) => gap >= 0);
  const match = gaps.length > 0 ? [panel("Our model against the logged motors (%)", [[gaps, "currentColor"]])] : [];
  const key = legend([
    { label: "PX4", color: colors.mixer },
    { label: "Exact", color: colors.allocator, mark: "dashed" },
    { label: "PX4 fell short", color: colors.neutral, mark: "area" },
  ]);
  return html`<div data-figure="log">${key}${figures(width, [...misses, ...match], { columns: 2 })}</div>`;
}

export function logTable(replay: LogReplay): HTMLElement {
  return table(logMissRows(replay), {
    axis: { label: "Miss in", show: ({ axis }) => capital(String(axis)) },
    px4Worst: miss("PX4, worst"),
    exactWorst: miss("Exact, worst"),
    px4Mean: { ...miss("PX4, mean"), digits: 2 },
    exactMean: { ...miss("Exact, mean"), digits: 2 },
  });
}
