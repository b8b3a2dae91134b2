/** The two pilots' race, with the planner's predictions along it. */
import { bisector } from "d3";
import { ARRIVAL_RADIUS } from "wrenchbench/models";
import { colors, type Flown, type Panel, replay, type Scene, type Traced } from "wrenchbench/page";
import { arrivalText, PILOT_NAMES, type Point, type Replan, targetOf } from "./findings.js";

export const PILOT_COLORS = { planner: colors.series[0], point: colors.series[1] } as const;

function drawFan({ context, toPixels, ink }: Scene, { predictions }: Replan): void {
  for (const { path, winner } of predictions) {
    Object.assign(context, { strokeStyle: ink, globalAlpha: winner ? 0.9 : 0.22, lineWidth: winner ? 1.5 : 1 });
    context.beginPath();
    for (const point of path) context.lineTo(...toPixels(...point));
    context.stroke();
  }
}

function drawTarget({ context, toPixels, scale }: Scene, target: Point): void {
  Object.assign(context, { strokeStyle: colors.good, globalAlpha: 1, lineWidth: 2 });
  context.beginPath();
  context.arc(...toPixels(...target), Math.max(3, ARRIVAL_RADIUS * scale), 0, 2 * Math.PI);
  context.stroke();
}

const byTime = bisector(({ time }: Replan) => time);

/** The planner's flight beside the simple pilot's. One that does not arrive is followed only for twice as long as the other. */
export function race(flights: readonly (Flown & Traced)[], replans: readonly Replan[]): HTMLElement {
  const times = flights.flatMap(({ result }) => (result.arriveTime === null ? [] : [Number(result.arriveTime)]));
  const end = times.length === 1 ? 2 * times[0] : Infinity;
  const panels = flights.map((flight): Panel => {
    const { point, result, trace } = flight;
    const pilot = point.pilot as keyof typeof PILOT_COLORS;
    const target = targetOf(point);
    return {
      title: `${PILOT_NAMES[pilot]}: ${arrivalText(result.arriveTime, { seconds: Number(point.seconds) })}`,
      ships: [{ ...flight, color: PILOT_COLORS[pilot], trace: trace.filter(({ time }) => Number(time) <= end) }],
      include: [target],
      overlay(scene, time): void {
        const replan = replans[byTime.right(replans, time) - 1];
        if (pilot === "planner" && replan && time < Number(trace.at(-1)?.time)) drawFan(scene, replan);
        drawTarget(scene, target);
      },
    };
  });
  return replay(panels, { height: 320, hullPixels: 26 });
}
