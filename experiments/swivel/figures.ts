import * as Plot from "@observablehq/plot";
import { type Cell, compareValues, labelOf, type LiveRun, type Row } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, table } from "wrenchbench/page";
import { damageName, EACH, MEASURES, RANGE, read, SHARED, shown } from "./findings.js";

export interface Curves {
  x(row: Row): number;
  readonly label: string;
  readonly log?: boolean;
  /** The name of the line that a row belongs to. */
  line(row: Row): string;
  /** The reader's own setting, which is marked. */
  readonly chosen?: number;
}

/** A chart of each measure. A turn that never ends leaves a gap, and a cross at the top. */
export function curves(width: number, run: LiveRun, { x, label, log, line, chosen }: Curves): HTMLElement {
  const names = [...new Set(run.rows.map(line))];
  const color = (row: Row): string => colors.series[names.indexOf(line(row))];
  const charts = MEASURES.map((measure) => (width: number) => {
    const rows = run.rows.filter((row) => row.case === measure.manoeuvre && row.error === null);
    const y = (row: Row): Cell => row[measure.column];
    const title = (row: Row): string =>
      `${line(row)}\n${label}: ${Number(x(row).toFixed(1))}\n${shown(y(row), measure)}`;
    return chart({
      width,
      height: 190,
      x: {
        label,
        type: log ? "log" : "linear",
        tickFormat: log ? "~f" : undefined,
        ticks: log ? [3, 10, 30, 100, 300, 1000] : 6,
      },
      y: { label: labelOf(measure), grid: true, zero: true, nice: true },
      marks: [
        Plot.ruleX(chosen === undefined ? [] : [chosen], { strokeOpacity: 0.4, strokeDasharray: "3,3" }),
        Plot.line(rows, { x, y, z: line, stroke: color }),
        Plot.dot(rows, { x, y, fill: color, r: 2, title, tip: true }),
        Plot.dot(
          rows.filter((row) => y(row) === null),
          { x, frameAnchor: "top", symbol: "times", stroke: color, title },
        ),
      ],
    });
  });
  const key = legend(names.map((name, i) => ({ label: name, color: colors.series[i], mark: "line" })));
  return html`<div>${key}${figures(width, charts, { least: 240 })}</div>`;
}

const SIGNS = { better: ["▲", colors.good], worse: ["▼", colors.bad] } as const;

/** Every measure with the mains fixed, on one gimbal and on two. Each is marked against the row above it. */
export function mountsTable(run: LiveRun, range: number): HTMLElement {
  const mounts = [
    { name: "Fixed", where: { ship: SHARED, [RANGE]: 0 } },
    { name: "One gimbal", where: { ship: SHARED, [RANGE]: range } },
    { name: "Two gimbals", where: { ship: EACH, [RANGE]: range } },
  ];
  const rows = [...new Set(run.rows.map(({ lost }) => lost))].flatMap((lost) => mounts.map((_, k) => ({ lost, k })));
  const columns = MEASURES.map((measure) => {
    const show = ({ lost, k }: Row): HTMLElement => {
      const [value, above] = [Number(k), Math.max(0, Number(k) - 1)].map((i) =>
        read(run, measure, { ...mounts[i].where, lost }),
      );
      const standing = compareValues(value, above, measure);
      const [sign, color] = standing === "better" || standing === "worse" ? SIGNS[standing] : ["", ""];
      return html`<span style=${{ whiteSpace: "nowrap" }}>${shown(value, measure)} <span style=${{ color }} title=${standing}>${sign}</span></span>`;
    };
    return [measure.label, { label: measure.label, show }];
  });
  return table(rows, {
    lost: { label: "Ship", show: ({ lost, k }: Row) => (k === 0 ? damageName(lost) : "") },
    k: { label: "Mains", show: ({ k }: Row) => mounts[Number(k)].name },
    ...Object.fromEntries(columns),
  });
}
