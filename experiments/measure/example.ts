/** A made-up log whose true figures are known, for the page to open with. */
import { csvText } from "wrenchbench/findings";

export const EXAMPLE_NAME = "example-log.csv";

/** Each phase's speed in m/s, and its turn and roll rates in °/s. */
export const EXAMPLE_PHASES = [
  { phase: "cruise", speed: 20, turnRate: 0, rollRate: 0 },
  { phase: "full throttle", speed: 45, turnRate: 0, rollRate: 0 },
  { phase: "turn", speed: 30, turnRate: 40, rollRate: 0 },
  { phase: "roll", speed: 30, turnRate: 0, rollRate: 120 },
] as const;

const [PHASE_SECONDS, SAMPLE_RATE] = [10, 20];
/** Seconds. After each change of input, the craft nears its new figures with this time constant. */
const LAG = 0.7;

export function exampleLog(): string {
  const now = { speed: EXAMPLE_PHASES[0].speed as number, turnRate: 0, rollRate: 0 };
  const pose = { x: 0, y: 0, yaw: 0, roll: 0 };
  const dt = 1 / SAMPLE_RATE;
  const rows = Array.from({ length: EXAMPLE_PHASES.length * PHASE_SECONDS * SAMPLE_RATE }, (_, i) => {
    const held = EXAMPLE_PHASES[Math.floor(i / SAMPLE_RATE / PHASE_SECONDS)];
    for (const key of ["speed", "turnRate", "rollRate"] as const) now[key] += ((held[key] - now[key]) * dt) / LAG;
    const course = ((pose.yaw + (now.turnRate * dt) / 2) * Math.PI) / 180;
    pose.x += now.speed * dt * Math.cos(course);
    pose.y += now.speed * dt * Math.sin(course);
    pose.yaw = (pose.yaw + now.turnRate * dt) % 360;
    pose.roll = (pose.roll + now.rollRate * dt) % 360;
    const [x, y, yaw, roll] = Object.values(pose).map((value) => Number(value.toFixed(4)));
    return {
      "time (s)": i / SAMPLE_RATE,
      "x (m)": x,
      "y (m)": y,
      "yaw (deg)": yaw,
      "roll (deg)": roll,
      phase: held.phase,
    };
  });
  return csvText(rows);
}
