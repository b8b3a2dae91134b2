/** What is drawn in the arena besides hulls: gates, pointers, weapons, trails and thumbs. */
import type { Course } from "../../sim/ships/scenario/scenario.js";
import type { Pair } from "../../sim/ships/design/design.js";
import type { Entity } from "../../sim/ships/world/world.js";
import type { Scene } from "../replay/scene.js";
import { type Thumb, THUMB_TRAVEL } from "./hands.js";
import { STARLIGHT } from "./sky.js";

const GATE = "#58d9a0";
const FIRE = "#ffe08a";

interface Pen {
  readonly color: string;
  readonly alpha?: number;
  readonly width?: number;
  readonly dash?: number[];
  readonly fill?: boolean;
}

function paint({ context }: Scene, pen: Pen, path: (context: CanvasRenderingContext2D) => void): void {
  context.save();
  context.strokeStyle = context.fillStyle = pen.color;
  context.globalAlpha = pen.alpha ?? 1;
  context.lineWidth = pen.width ?? 1;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.setLineDash(pen.dash ?? []);
  context.beginPath();
  path(context);
  if (pen.fill) context.fill();
  else context.stroke();
  context.restore();
}

/** The pixel `reach` from `from`, at an angle in radians clockwise from up. */
function along([x, y]: Pair, angle: number, reach: number): Pair {
  return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
}

export function line(scene: Scene, points: readonly Pair[], pen: Pen): void {
  paint(scene, pen, (context) => points.forEach((point) => context.lineTo(...point)));
}

function circle(scene: Scene, [x, y]: Pair, radius: number, pen: Pen): void {
  paint(scene, pen, (context) => context.arc(x, y, radius, 0, 2 * Math.PI));
}

export function label(scene: Scene, [x, y]: Pair, text: string, pen: Pen): void {
  paint(scene, pen, (context) => context.fillText(text, x, y));
}

function arrowhead(scene: Scene, tip: Pair, angle: number, pen: Pen): void {
  line(scene, [along(tip, angle + 2.6, 10), tip, along(tip, angle - 2.6, 10)], pen);
}

/** An arrow at the canvas's edge toward something that is out of sight, with its distance. */
export function drawSignpost(scene: Scene, [x, y]: Pair, color: string): void {
  const { width, height, scale } = scene;
  const [across, down] = [x - width / 2, y - height / 2];
  if (Math.abs(across) < width / 2 && Math.abs(down) < height / 2) return;
  // The readouts lie along the top edge.
  const share = Math.min((width / 2 - 10) / Math.abs(across), (height / 2 - (down < 0 ? 46 : 10)) / Math.abs(down));
  const [tip, angle]: [Pair, number] = [
    [width / 2 + across * share, height / 2 + down * share],
    Math.atan2(across, -down),
  ];
  arrowhead(scene, tip, angle, { color, fill: true });
  label(scene, along(tip, angle, -30), `${Math.round(Math.hypot(across, down) / scale)} m`, { color });
}

export function drawCourse(scene: Scene, { gates, radius }: Course, passed: number): void {
  const places = gates.map((gate) => scene.toPixels(...gate));
  line(scene, places.slice(passed), { color: GATE, alpha: 0.25, dash: [2, 6] });
  places.forEach((place, i) => {
    const pen = { color: GATE, alpha: i === passed ? 1 : i > passed ? 0.45 : 0.15, width: i === passed ? 2.5 : 1.25 };
    if (i === passed) circle(scene, place, radius * scene.scale, { color: GATE, alpha: 0.1, fill: true });
    circle(scene, place, radius * scene.scale, pen);
    if (i >= passed) label(scene, place, String(i + 1), pen);
  });
  if (passed < places.length) drawSignpost(scene, places[passed], GATE);
}

/** A ring around the player, with a tick for the nose, an arrow for the look and a dot for a free aim. In radians. */
export function drawCompass(scene: Scene, color: string, nose: number, look: number | null, aim: number | null): void {
  const [centre, radius]: [Pair, number] = [[scene.width / 2, scene.height / 2], Math.min(64, scene.width / 7)];
  circle(scene, centre, radius, { color: STARLIGHT, alpha: 0.12 });
  line(scene, [along(centre, nose, radius - 9), along(centre, nose, radius)], { color, width: 2.5 });
  if (look !== null) arrowhead(scene, along(centre, look, radius + 12), look, { color: STARLIGHT, width: 1.75 });
  if (aim !== null) circle(scene, along(centre, aim, radius + 22), 4, { color: FIRE, width: 1.5 });
}

/** Each weapon's field of fire as it now stands, and its fire. `placeOf` gives where another ship is drawn. */
export function drawWeapons(
  scene: Scene,
  entity: Entity,
  heading: number,
  color: string,
  placeOf: (entity: Entity) => Pair,
  time: number,
): void {
  const [{ battery, targets }, from] = [entity, placeOf(entity)];
  battery.fittings.forEach(({ weapon, facing }, i) => {
    const offset = weapon.type === "guided" ? battery.aim : (facing * Math.PI) / 180 + battery.barrels[i];
    const [middle, half] = [heading + offset - Math.PI / 2, (Math.min(weapon.arc, weapon.cone) * Math.PI) / 360];
    paint(scene, { color, alpha: targets[i] ? 0.16 : 0.08, fill: true }, (context) => {
      context.moveTo(...from);
      context.arc(...from, weapon.range * scene.scale, middle - half, middle + half);
    });
    const target = targets[i];
    if (!target) return;
    paint(scene, { color: FIRE, width: 1.5, dash: weapon.type === "guided" ? [3, 21] : [10, 14] }, (context) => {
      context.lineDashOffset = -time * 420;
      context.moveTo(...from);
      context.lineTo(...placeOf(target));
    });
  });
}

export function drawThumb(scene: Scene, { from, to }: Thumb): void {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const knob = along(from, Math.atan2(across, -down), Math.min(THUMB_TRAVEL, Math.hypot(across, down)));
  circle(scene, from, THUMB_TRAVEL, { color: STARLIGHT, alpha: 0.3 });
  circle(scene, knob, 18, { color: STARLIGHT, alpha: 0.3, fill: true });
}
