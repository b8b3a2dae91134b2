/** The problem that the search is measured on: planar thrusters that keep the most margin after any one loss. */
import type { Settings } from "../src/data/sweep/spec.js";

/** n thrusters of 0 to 1 N. They start all alike, so the file itself gives the search no help. */
export function layoutText(n: number): string {
  const thruster = "  - { position: [0, 0, 0], direction: [1, 0, 0], force: [0, 1] }\n";
  return `axes: [fx, fy, mz]\ntrim: 0\nthrusters:\n${thruster.repeat(n)}`;
}

export const LAYOUT_GRID: Settings = {
  lost: "@each",
  "vehicle.thrusters[@each].position.0": "-1..1",
  "vehicle.thrusters[@each].position.1": "-1..1",
  "vehicle.thrusters[@each].direction.0": "-1..1",
  "vehicle.thrusters[@each].direction.1": "-1..1",
};
