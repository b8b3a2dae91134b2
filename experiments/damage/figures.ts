import * as Plot from "@observablehq/plot";
import { max, pairs, ticks } from "d3";
import { type Plane, projection, slice } from "../../src/sim/core/attainable/outline.js";
import { extent } from "../../src/sim/core/attainable/set.js";
import type { Envelope } from "../../src/sim/ships/damage/envelope.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart, figures, legend, publishedDots } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";
import type { LiveRun } from "../../src/data/run/live-run.js";
import { filled, ghost, SET_COLOR, shaded } from "../../src/view/kit/shapes.js";

/** A stick position counts as holding the heading while the nose stays within this many degrees. */
export const HELD = 2;
const colorOf = (row: Row): string => (row.controller === "mixer" ? colors.mixer : colors.allocator);

/** The accelerations open to a ship with no yaw, and what each controller gets from a full stick. */
export function polar(now: Envelope, intact: Envelope, stick: LiveRun, onPick: (row: Row) => void): HTMLElement {
  const rim = stick.rows.filter(({ moveX, moveY }) => Math.abs(Number(moveX)) === 1 || Math.abs(Number(moveY)) === 1);
  const reach = 1.08 * Math.max(Math.hypot(...intact.best), max(rim, (row) => Number(row.speed)) ?? 0) || 1;
  const rings = ticks(0, reach, 4).slice(1);
  const circle = (r: number): number[][] =>
    ticks(0, 1, 100).map((t) => [r * Math.sin(2 * Math.PI * t), r * Math.cos(2 * Math.PI * t)]);
  const at = { x: "gainRight", y: "gainForward" };
  const title = (row: Row): string =>
    `${row.controller}, move ${row.moveX}, ${row.moveY}\n${stick.text("speed", row.speed)} in 1 s, ${stick.text("worstError", row.worstError)} off`;
  const side = { domain: [-reach, reach], axis: null, grid: false };
  const faint = { stroke: "currentColor", strokeOpacity: 0.14, strokeWidth: 1 };
  const plot = chart<Row>({
    ...{ width: 380, height: 380, marginTop: 18, marginRight: 18, marginBottom: 18, marginLeft: 18, x: side, y: side },
    ariaLabel: "Acceleration in each direction with the heading held",
    marks: [
      rings.map((r) => Plot.line(circle(r), faint)),
      Plot.ruleX([0], faint),
      Plot.ruleY([0], faint),
      Plot.text(rings, {
        x: (r) => r * 0.707,
        y: (r) => -r * 0.707,
        text: (r) => (r === rings.at(-1) ? `${r} m/s²` : r),
        fillOpacity: 0.7,
      }),
      Plot.text(["bow"], { frameAnchor: "top", dy: -14 }),
      Plot.text(["stern"], { frameAnchor: "bottom", dy: 14 }),
      Plot.text(["port"], { frameAnchor: "left", textAnchor: "middle", rotate: -90, dx: -9 }),
      Plot.text(["starboard"], { frameAnchor: "right", textAnchor: "middle", rotate: 90, dx: 9 }),
      filled(now.held),
      ghost(intact.held),
      Plot.dot(rim, {
        ...at,
        r: (row) => (row.controller === "mixer" ? 5 : 3),
        stroke: colorOf,
        fill: (row) => (Number(row.worstError) < HELD ? colorOf(row) : "none"),
      }),
      Plot.tip(rim, Plot.pointer({ ...at, title })),
    ],
    r: { type: "identity" },
    color: { type: "identity" },
    onPick,
  });
  const key = legend([
    { label: "With the heading held", color: SET_COLOR, mark: "area" },
    { label: "Intact", mark: "dashed" },
    { label: "Mixer", color: colors.mixer, mark: "dot" },
    { label: "Allocator", color: colors.allocator, mark: "dot" },
  ]);
  return html`<div data-figure="polar">${key}${plot}</div>`;
}

const AXES = ["Acceleration to starboard (m/s²)", "Acceleration forward (m/s²)", "Yaw rate, clockwise (°/s)"];
const THIRD = [
  (value: string) => `${value} m/s² sideways`,
  (value: string) => `${value} m/s² forward`,
  (value: string) => `${value}°/s of yaw`,
];
const PLANES: readonly Plane[] = [
  [0, 1],
  [2, 1],
  [0, 2],
];

/** The set from three sides, each cut where the third axis is at `part` of the intact ship's reach that way. */
export function threeViews(width: number, now: Envelope, intact: Envelope, part: number): HTMLElement {
  const at = AXES.map((_, i) => Math.abs(part) * extent(intact.set, i)[part < 0 ? 0 : 1]);
  const view = (plane: Plane) => (each: number) => {
    const third = 3 - plane[0] - plane[1];
    const cut = slice(now.set, now.facets, plane, at);
    return chart({
      width: each,
      height: 280,
      subtitle: `Cut at ${THIRD[third](at[third].toFixed(0).replace("-", "−"))}${cut.length === 0 ? ": out of reach" : ""}`,
      inset: 8,
      x: { label: AXES[plane[0]], grid: true, ticks: 5 },
      y: { label: AXES[plane[1]], ticks: 5 },
      marks: [shaded(projection(now.set, plane)), filled(cut), ghost(projection(intact.set, plane))],
    });
  };
  const key = legend([
    { label: "Slice: with the third axis held", color: SET_COLOR, mark: "area" },
    { label: "Projection: with it free", color: colors.neutral, mark: "area" },
    { label: "Intact projection", mark: "dashed" },
  ]);
  return html`<div data-figure="views">${key}${figures(width, PLANES.map(view), { least: 270 })}</div>`;
}

const wentLong = ({ swept, look }: Row): boolean => Number(swept) * Math.sign(Number(look)) < -90;

/** Where the allocator changes between the short and the long way: the last short turn, and the first long one. */
export function switches(rows: readonly Row[]): { short: Row; long: Row }[] {
  const turned = rows.filter((row) => row.alignTime !== null && Math.abs(Number(row.look)) < 180 - 2 * HELD);
  return pairs(turned)
    .filter(([a, b]) => wentLong(a) !== wentLong(b))
    .map(([a, b]) => (wentLong(a) ? { short: b, long: a } : { short: a, long: b }));
}

const CURVES = {
  mixer: { label: "Mixer", color: colors.mixer },
  larger: { label: "Allocator", color: colors.allocator },
  directional: { label: "Allocator, scale=directional", color: colors.allocator, mark: "dashed" },
} as const;

/** Time to align against look. A curve breaks where the way round changes, and a look never reached is marked on top. */
export function turnTimes(
  width: number,
  turns: LiveRun,
  intact: LiveRun,
  published: readonly Row[],
  onPick: (row: Row) => void,
): HTMLElement {
  const of = (name: string): Row[] => turns.rows.filter((row) => row.case === name);
  const top = 1.25 * (max([...turns.rows, ...intact.rows], (row) => row.alignTime as number) ?? 1);
  const y = (row: Row): number => (row.alignTime as number | null) ?? top * (row.case === "mixer" ? 1.04 : 1);
  const title = (row: Row): string =>
    `${CURVES[row.case as keyof typeof CURVES].label}, look ${turns.text("look", row.look)}\n${turns.text("alignTime", row.alignTime)}, turning ${turns.text("swept", row.swept)}`;
  const edges = switches(of("larger"));
  const middle = ({ short, long }: (typeof edges)[number]): number => (Number(short.look) + Number(long.look)) / 2;
  const sideLabel = (way: "short" | "long", sign: number): Plot.Markish => {
    const here = edges.filter((edge) => Math.sign(Number(edge[way].look) - middle(edge)) === sign);
    return Plot.text(here, {
      x: middle,
      text: () => `${way} way`,
      y: 0.93 * top,
      textAnchor: sign < 0 ? "end" : "start",
      dx: 5 * sign,
      dy: -4,
    });
  };
  const plot = chart<Row>({
    width: Math.min(width, 860),
    height: 320,
    x: {
      label: "Look, clockwise from the nose (°)",
      domain: [-180, 180],
      ticks: [-180, -135, -90, -45, 0, 45, 90, 135, 180],
    },
    y: { label: turns.label("alignTime"), domain: [0, 1.08 * top], ticks: ticks(0, 0.93 * top, 5) },
    marks: [
      Plot.line(intact.rows, { x: "look", y: "alignTime", stroke: colors.neutral, strokeWidth: 1.5 }),
      Plot.ruleX(edges, { x: middle, strokeOpacity: 0.35 }),
      [-1, 1].map((sign) => [sideLabel("short", sign), sideLabel("long", sign)]),
      Object.entries(CURVES).map(([name, curve]) => [
        Plot.line(of(name), {
          x: "look",
          y: "alignTime",
          z: (row) => `${wentLong(row)} ${wentLong(row) && Number(row.look) > 0}`,
          stroke: curve.color,
          strokeWidth: 2,
          strokeDasharray: "mark" in curve ? "5 4" : undefined,
        }),
        Plot.dot(
          of(name).filter((row) => row.alignTime === null),
          { x: "look", y, r: 1.5, fill: curve.color },
        ),
      ]),
      turns.rows.some((row) => row.alignTime === null)
        ? Plot.text(["never"], { y: top * 1.02, frameAnchor: "left", textAnchor: "end", dx: -6 })
        : null,
      publishedDots(published, { x: "look", y: "value" }),
      Plot.tip(turns.rows, Plot.pointer({ x: "look", y, title })),
    ],
    onPick,
  });
  const key = legend([
    ...Object.values(CURVES),
    { label: "Intact, allocator", color: colors.neutral },
    ...(published.length > 0 ? [{ label: "Published", mark: "published" } as const] : []),
  ]);
  return html`<div data-figure="turns">${key}${plot}</div>`;
}
