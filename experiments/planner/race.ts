/** The two pilots' race, and the planner's predictions along it. */
import { bisector, groups } from "d3";
import { ARRIVED } from "../../src/sim/ships/pilot/objective.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { colors } from "../../src/view/kit/colors.js";
import type { Traced } from "../../src/view/live/sweep.js";
import { type Flown, type Panel, replay } from "../../src/view/replay/replay.js";
import type { Scene } from "../../src/view/replay/scene.js";

export const PILOT_COLORS = { planner: colors.series[0], point: colors.series[1] } as const;

type Point = [number, number];

export interface Prediction {
  readonly label: string;
  readonly score: number;
  readonly winner: boolean;
  readonly path: Point[];
}

export interface Replan {
  readonly time: number;
  /** How far ahead each of its looks flew, and the one that decided, in seconds. */
  readonly spans: readonly number[];
  readonly span: number;
  /** Those of the look that decided. */
  readonly predictions: readonly Prediction[];
}

function labelOf({ kind, lookHeading, kept }: Row): string {
  const heading = `heading ${Math.round(Number(lookHeading)) + 0}°`.replace("-", "−");
  const label = kind === "point" ? "as point does" : kind === "track" ? "along Δv" : heading;
  return kept ? `${label} (in hand)` : label;
}

/** The trace of the `plans` probe, a replan at a time. */
export function replansOf(trace: readonly Row[]): Replan[] {
  return groups(trace, (row) => Number(row.time)).map(([time, rows]) => {
    const span = Number(rows.find(({ winner }) => winner)?.lookSpan);
    const predictions = rows
      .filter(({ lookSpan }) => lookSpan === span)
      .map((row) => ({
        label: labelOf(row),
        score: Number(row.score),
        winner: Boolean(row.winner),
        path: String(row.path)
          .split(" ")
          .map((pair) => pair.split(",").map(Number) as Point),
      }));
    return { time, span, spans: [...new Set(rows.map(({ lookSpan }) => Number(lookSpan)))], predictions };
  });
}

function drawFan({ context, toPixels, ink }: Scene, { predictions }: Replan): void {
  for (const { path, winner } of predictions) {
    Object.assign(context, { strokeStyle: ink, globalAlpha: winner ? 0.9 : 0.22, lineWidth: winner ? 1.5 : 1 });
    context.beginPath();
    for (const point of path) context.lineTo(...toPixels(...point));
    context.stroke();
  }
}

function drawObjective({ context, toPixels, scale }: Scene, objective: Point): void {
  Object.assign(context, { strokeStyle: colors.good, globalAlpha: 1, lineWidth: 2 });
  context.beginPath();
  context.arc(...toPixels(...objective), Math.max(3, ARRIVED * scale), 0, 2 * Math.PI);
  context.stroke();
}

/** Where a flight's objective lies, in its trace's axes. */
export function objectiveOf({ bearing, range }: Row): Point {
  const angle = (Number(bearing) * Math.PI) / 180;
  return [Number(range) * Math.sin(angle), Number(range) * Math.cos(angle)];
}

const byTime = bisector(({ time }: Replan) => time);

/** The planner's flight beside `point`'s. One that never arrives is followed only for twice as long as the other. */
export function race(flights: readonly (Flown & Traced)[], replans: readonly Replan[]): HTMLElement {
  const times = flights.flatMap(({ result }) => (result.arriveTime === null ? [] : [Number(result.arriveTime)]));
  const end = times.length === 1 ? 2 * times[0] : Infinity;
  const panels = flights.map((flight): Panel => {
    const { point, result, trace } = flight;
    const pilot = point.pilot as keyof typeof PILOT_COLORS;
    const objective = objectiveOf(point);
    return {
      title: `${pilot}: ${result.arriveTime === null ? `not there in ${point.seconds} s` : `${Number(result.arriveTime).toFixed(2)} s`}`,
      ships: [{ ...flight, color: PILOT_COLORS[pilot], trace: trace.filter(({ time }) => Number(time) <= end) }],
      include: [objective],
      overlay(scene, time): void {
        const replan = replans[byTime.right(replans, time) - 1];
        if (pilot === "planner" && replan && time < Number(trace.at(-1)?.time)) drawFan(scene, replan);
        drawObjective(scene, objective);
      },
    };
  });
  return replay(panels, { height: 320, hullPixels: 26 });
}
