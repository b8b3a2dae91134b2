/** The home page's examples: one damaged ship, flown to a ring in two ways, and a question for Explore. */
import type { Row } from "wrenchbench/findings";
import type { Scene } from "wrenchbench/page";

export const TASK = { ship: "djinni", lost: "Stern 1+Stern 2+Stern 3", bearing: 75, range: 300, seconds: 8 } as const;

/** Where the ring is: to starboard and ahead of the start, in metres. */
export const GOAL: [number, number] = [
  TASK.range * Math.sin((TASK.bearing * Math.PI) / 180),
  TASK.range * Math.cos((TASK.bearing * Math.PI) / 180),
];

/** How a flight ended, to follow "it". */
export function outcome({ arriveTime, finalRange }: Row): string {
  return arriveTime === null
    ? `is still ${Number(finalRange).toFixed(0)} m away after ${TASK.seconds} s`
    : `arrives in ${Number(arriveTime).toFixed(1)} s`;
}

export function drawRing({ context, toPixels }: Scene, color: string): void {
  context.strokeStyle = color;
  context.lineWidth = 2;
  context.beginPath();
  context.arc(...toPixels(...GOAL), 12, 0, 2 * Math.PI);
  context.stroke();
}

/** The sweep and the figure that invite the reader to Explore. */
export const QUESTION = {
  grid: { moveX: "1", "ship.mounts[Th.CW].thruster.thrust": "50000:400000:15" },
  figure: { y: "gainRight" },
};
