import { sort } from "d3";
import type { Scene } from "./scene.js";

/** Text that would like to start at `x` and `y`, in pixels. */
export interface Label {
  readonly text: string;
  readonly color: string;
  readonly x: number;
  readonly y: number;
}

/** In pixels. */
const LINE_HEIGHT = 13;

/** Draws labels inside the scene. One that would cover another goes on the line below it. */
export function drawLabels({ context, width }: Scene, labels: readonly Label[]): void {
  const drawn: { left: number; right: number; y: number }[] = [];
  for (const { text, color, x, y } of sort(labels, (label) => label.y)) {
    const size = context.measureText(text).width;
    const left = Math.min(x, width - size - 4);
    const above = drawn.filter((other) => other.left < left + size && left < other.right);
    const line = Math.max(y, LINE_HEIGHT, ...above.map((other) => other.y + LINE_HEIGHT));
    context.fillStyle = color;
    context.fillText(text, left, line);
    drawn.push({ left, right: left + size, y: line });
  }
}
