import * as Plot from "@observablehq/plot";
import { max, ticks } from "d3";
import type { LiveRun, Row } from "wrenchbench/findings";
import { type Envelope, envelopeView } from "wrenchbench/models";
import {
  chart,
  colors,
  controllerColor,
  figures,
  html,
  legend,
  publishedDots,
  shapes,
  type Traced,
} from "wrenchbench/page";
import { ALIGNED, type Outage, switches, wentLong } from "./findings.js";

const { filled, ghost, SET_COLOR, shaded } = shapes;
const colorOf = (row: Row): string => controllerColor(String(row.controller));

/** The accelerations open to a ship with no yaw, and what each controller gets from a full stick. */
export function polar(now: Envelope, intact: Envelope, stick: LiveRun, onPick: (row: Row) => void): HTMLElement {
  const rim = stick.rows.filter(({ moveX, moveY }) => Math.abs(Number(moveX)) === 1 || Math.abs(Number(moveY)) === 1);
  const reach = 1.08 * Math.max(Math.hypot(...intact.best), max(rim, (row) => Number(row.speed)) ?? 0) || 1;
  const rings = ticks(0, reach, 4).slice(1);
  const circle = (r: number): number[][] =>
    ticks(0, 1, 100).map((t) => [r * Math.sin(2 * Math.PI * t), r * Math.cos(2 * Math.PI * t)]);
  const at = { x: "gainRight", y: "gainForward" };
  const title = (row: Row): string =>
    `${row.controller}, stick at ${row.moveX} to starboard and ${row.moveY} forward\nGains ${stick.text("speed", row)}; the nose strays ${stick.text("worstError", row)}`;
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
      Plot.text(["forward"], { frameAnchor: "top", dy: -14 }),
      Plot.text(["braking"], { frameAnchor: "bottom", dy: 14 }),
      Plot.text(["port"], { frameAnchor: "left", textAnchor: "middle", rotate: -90, dx: -9 }),
      Plot.text(["starboard"], { frameAnchor: "right", textAnchor: "middle", rotate: 90, dx: 9 }),
      filled(now.held),
      ghost(intact.held),
      Plot.dot(rim, {
        ...at,
        r: (row) => (row.controller === "mixer" ? 5 : 3),
        stroke: colorOf,
        fill: (row) => (Number(row.worstError) < ALIGNED ? colorOf(row) : "none"),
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

const AXES = ["Acceleration to starboard (m/s²)", "Acceleration forward (m/s²)", "Turn rate, clockwise (°/s)"];
const THIRD = [
  (value: string) => `${value} m/s² sideways`,
  (value: string) => `${value} m/s² forward`,
  (value: string) => `${value}°/s of turn`,
];
const PLANES = [
  [0, 1],
  [2, 1],
  [0, 2],
] as const;

/** The set from three sides, each cut where the third axis is at `part` of the intact ship's reach that way. */
export function threeViews(
  width: number,
  now: Envelope,
  intact: Envelope,
  part: number,
  hasMomentum: boolean,
): HTMLElement {
  const inUnits = (text: string): string =>
    hasMomentum ? text.replace("Turn rate", "Angular acceleration").replace("°/s", "°/s²") : text;
  const view = (plane: (typeof PLANES)[number]) => (each: number) => {
    const third = 3 - plane[0] - plane[1];
    const reach = envelopeView(intact, [third, plane[0]]).outline.map(([value]) => Math.sign(part) * value);
    const level = part * Math.max(...reach);
    const { outline, slice: cut } = envelopeView(now, plane, level);
    return chart({
      width: each,
      height: 280,
      subtitle: `Sliced at ${inUnits(THIRD[third]((level + 0).toFixed(0).replace("-", "−")))}${cut.length === 0 ? ": out of reach" : ""}`,
      inset: 8,
      x: { label: inUnits(AXES[plane[0]]), grid: true, ticks: 5 },
      y: { label: inUnits(AXES[plane[1]]), ticks: 5 },
      marks: [shaded(outline), filled(cut), ghost(envelopeView(intact, plane).outline)],
    });
  };
  const key = legend([
    { label: "With the third axis held at that value", color: SET_COLOR, mark: "area" },
    { label: "With the third axis free", color: colors.neutral, mark: "area" },
    { label: "The same, intact", mark: "dashed" },
  ]);
  return html`<div data-figure="views">${key}${figures(width, PLANES.map(view), { least: 270 })}</div>`;
}

const CURVES = {
  mixer: { label: "Mixer", color: colors.mixer },
  larger: { label: "Allocator", color: colors.allocator },
  directional: { label: "Allocator, directional scale", color: colors.allocator, mark: "dashed" },
} as const;

/** Turn time against direction. A curve breaks where the way round changes, and an unfinished turn is marked on top. */
export function turnTimes(
  width: number,
  turns: LiveRun,
  intact: LiveRun,
  published: readonly Row[],
  scale: string,
  onPick: (row: Row) => void,
): HTMLElement {
  const of = (name: string): Row[] => turns.rows.filter((row) => row.case === name);
  const top = 1.25 * (max([...turns.rows, ...intact.rows], (row) => row.alignTime as number) ?? 1);
  const y = (row: Row): number => (row.alignTime as number | null) ?? top * (row.case === "mixer" ? 1.04 : 1);
  const title = (row: Row): string =>
    `${CURVES[row.case as keyof typeof CURVES].label}, to face ${turns.text("look", row.look)}\n${row.alignTime === null ? `Not within ${turns.text("seconds", row)}` : turns.text("alignTime", row)}, turning through ${turns.text("swept", row.swept)}`;
  const edges = switches(of(scale));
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
      label: "Direction to face, clockwise from the nose (°)",
      domain: [-180, 180],
      ticks: [-180, -135, -90, -45, 0, 45, 90, 135, 180],
    },
    y: { label: "Time to face it (s)", domain: [0, 1.08 * top], ticks: ticks(0, 0.93 * top, 5) },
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
        ? Plot.text(["not in\ntime"], { y: top * 1.02, frameAnchor: "left", textAnchor: "end", dx: -6 })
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

/** The heading under each controller, through the loss and the repair of one thruster. */
export function outageFigure(width: number, flights: readonly Traced[], outage: Outage, look: number): Node {
  const domain = flights.map(({ point }) => String(point.controller));
  return chart({
    width: Math.min(width, 720),
    x: { label: "Time (s)" },
    y: { label: "Heading (°)" },
    color: { domain, range: domain.map(controllerColor), legend: true },
    marks: [
      Plot.rect([outage], { x1: "from", x2: outage.from + outage.span, fill: colors.bad, fillOpacity: 0.12 }),
      Plot.text([`${outage.thruster} lost`], { x: outage.from, frameAnchor: "top", textAnchor: "start", dx: 4, dy: 4 }),
      Plot.ruleY([look], { strokeDasharray: "4 4" }),
      Plot.text(["direction to face"], { y: look, frameAnchor: "right", dy: -9 }),
      flights.map(({ trace }, i) =>
        Plot.line(trace, { x: "time", y: "heading", stroke: () => domain[i], strokeWidth: 2 }),
      ),
    ],
  });
}
