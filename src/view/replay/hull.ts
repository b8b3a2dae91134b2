import { centreOf, CUT_OFF, type Design, type Mount } from "../../sim/ships/design/design.js";
import { colors } from "../kit/colors.js";

/** Where and how to draw a ship on a canvas. */
export interface HullPose {
  /** Of the centroid, in pixels. */
  readonly x: number;
  readonly y: number;
  /** Degrees, clockwise from up. */
  readonly heading: number;
  /** Pixels a cell. */
  readonly cell: number;
  readonly color: string;
  /** By actuator, in the design's order. */
  readonly throttles?: ArrayLike<number>;
  readonly health?: ArrayLike<number>;
  /** By gimbal, in degrees clockwise. Each is at rest if left out. */
  readonly angles?: ArrayLike<number>;
  /** Under 1 for a ghost. */
  readonly opacity?: number;
}

/** A full-throttle plume's length, in cells. */
const PLUME = 7;
/** How far a nozzle on a gimbal stands out, in cells. */
const NOZZLE = 1;
const outlines = new WeakMap<Design, { body: Path2D; edge: Path2D }>();

function outlineOf(design: Design): { body: Path2D; edge: Path2D } {
  const known = outlines.get(design);
  if (known) return known;
  const [body, edge] = [new Path2D(), new Path2D()];
  const filled = new Set(design.cells.map(String));
  const side = (open: boolean, x0: number, y0: number, x1: number, y1: number): void => {
    if (!open) return;
    edge.moveTo(x0, y0);
    edge.lineTo(x1, y1);
  };
  for (const [x, y] of design.cells) {
    body.rect(x, y, 1, 1);
    side(!filled.has(`${x - 1},${y}`), x, y, x, y + 1);
    side(!filled.has(`${x + 1},${y}`), x + 1, y, x + 1, y + 1);
    side(!filled.has(`${x},${y - 1}`), x, y, x + 1, y);
    side(!filled.has(`${x},${y + 1}`), x, y + 1, x + 1, y + 1);
  }
  outlines.set(design, { body, edge });
  return { body, edge };
}

/** Draws a mount's plume. One on a gimbal also gets a nozzle, and both swing about its centre by `angle` degrees. */
function drawExhaust(context: CanvasRenderingContext2D, mount: Mount, throttle: number, angle?: number): void {
  const [[x, y], [px, py]] = [centreOf(mount), mount.push];
  context.save();
  if (angle !== undefined) {
    const reach = Math.max(...mount.size) / 2 + NOZZLE;
    context.translate(x, y);
    context.rotate((-angle * Math.PI) / 180);
    context.translate(-x, -y);
    context.lineWidth = 0.5;
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x - px * reach, y - py * reach);
    context.stroke();
  }
  if (throttle > CUT_OFF) drawPlume(context, mount, throttle);
  context.restore();
}

function drawPlume(context: CanvasRenderingContext2D, mount: Mount, throttle: number): void {
  const [[x, y], [px, py], [width, length]] = [centreOf(mount), mount.push, mount.size];
  const [depth, half] = [
    (Math.abs(px) * width + Math.abs(py) * length) / 2,
    0.45 * (Math.abs(py) * width + Math.abs(px) * length),
  ];
  const [x0, y0, reach] = [x - px * depth, y - py * depth, PLUME * throttle];
  const glow = context.createLinearGradient(x0, y0, x0 - px * reach, y0 - py * reach);
  glow.addColorStop(0, "#ffd23f");
  glow.addColorStop(1, "#ff5a3c66");
  context.fillStyle = glow;
  context.beginPath();
  context.moveTo(x0 + py * half, y0 - px * half);
  context.lineTo(x0 - px * reach, y0 - py * reach);
  context.lineTo(x0 - py * half, y0 + px * half);
  context.fill();
}

/** Draws a hull from its cells, with a plume for each throttle. A worn thruster reddens, and a lost one is red. */
export function drawHull(context: CanvasRenderingContext2D, design: Design, pose: HullPose): void {
  const { cell, color, throttles = [], health = [], angles = [], opacity = 1 } = pose;
  const { body, edge } = outlineOf(design);
  context.save();
  context.translate(pose.x, pose.y);
  context.rotate((pose.heading * Math.PI) / 180);
  context.scale(cell, -cell);
  context.translate(-design.centroid[0], -design.centroid[1]);
  context.fillStyle = context.strokeStyle = color;
  context.globalAlpha = 0.3 * opacity;
  context.fill(body);
  context.globalAlpha = opacity;
  context.lineWidth = 1.25 / cell;
  context.lineCap = "square";
  context.setLineDash([]);
  context.stroke(edge);
  design.mounts.forEach((mount, j) => {
    context.fillStyle = color;
    context.fillRect(...mount.at, ...mount.size);
    context.globalAlpha = opacity * (1 - (health[j] ?? 1));
    context.fillStyle = colors.bad;
    context.fillRect(...mount.at, ...mount.size);
    context.globalAlpha = opacity;
  });
  design.mounts.forEach((mount, j) => {
    const g = design.gimbals.findIndex(({ members }) => members.includes(j));
    const angle = g < 0 ? undefined : Number.isFinite(angles[g]) ? angles[g] : design.gimbals[g].rest;
    drawExhaust(context, mount, throttles[j], angle);
  });
  context.restore();
}
