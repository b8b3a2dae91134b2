/** A vehicle's thrusters in 3-D: standing still, or in a replay of a flight. Dragging or the arrow keys turn the view. */
import { bisector, range } from "d3";
import type { Vehicle } from "wrenchbench";
import { type Row, valueText } from "wrenchbench/findings";
import { colors, html, player, svg } from "wrenchbench/page";
import {
  type Camera,
  cross,
  lengthOf,
  plus,
  project,
  ring,
  rotate,
  type Rotation,
  unit,
  type Vector,
  vectorOf,
} from "./space.js";

const HEIGHT = 340;
const ORIGIN: Vector = [0, 0, 0];
const THRUST_COLOR = colors.series[0];
const MAX_TRAIL = 400;

type Thruster = NonNullable<Vehicle["thrusters"]>[number];

interface Frame {
  readonly position: Vector;
  readonly rotation: Rotation;
  /** The trace's row. Without one, each thruster is drawn at full force. */
  readonly row?: Row;
  readonly failed: readonly string[];
  readonly trail: readonly Vector[];
}

const armOf = ({ body }: Vehicle, { position }: Thruster): Vector =>
  plus(vectorOf(position), body ? vectorOf(body.centreOfMass) : ORIGIN, -1);

/** The way that it pushes, in body axes. `angle` turns an azimuth thruster, in degrees. */
function pushOf({ direction, azimuth }: Thruster, angle: number): Vector {
  if (!azimuth) return unit(vectorOf(direction));
  const axis = unit(vectorOf(azimuth));
  const quarter = unit(cross(axis, vectorOf(direction)));
  const turn = (angle * Math.PI) / 180;
  return plus(plus(ORIGIN, cross(quarter, axis), Math.cos(turn)), quarter, Math.sin(turn));
}

function drawing(vehicle: Vehicle, frame: Frame, camera: Camera, width: number): SVGElement {
  const thrusters = vehicle.thrusters ?? [];
  const size = Math.max(0, ...thrusters.map((thruster) => lengthOf(armOf(vehicle, thruster)))) || 1;
  const strongest = Math.max(...thrusters.flatMap(({ force }) => force.map(Math.abs))) || 1;
  const scale = Math.min(width, HEIGHT * 1.25) / ((frame.row ? 4.4 : 3.4) * size);
  // The camera stays on the starting place until the vehicle would leave the picture, and then follows it.
  const away = lengthOf(frame.position);
  const centre = plus(ORIGIN, frame.position, away > 0.5 * size ? 1 - (0.5 * size) / away : 0);
  const onScreen = (point: Vector): number[] => project(camera, plus(point, centre, -1)).map((value) => value * scale);
  const inWorld = (point: Vector): Vector => plus(frame.position, rotate(frame.rotation, point));
  const line = (
    points: readonly Vector[],
    stroke: string,
    strokeWidth: number,
    opacity: number = 1,
    fill: string = "none",
  ): SVGElement =>
    svg`<polyline points=${points.map(onScreen).join(" ")} stroke=${stroke} stroke-width=${strokeWidth} opacity=${opacity} fill=${fill} fill-opacity="0.15" />`;
  const label = (point: Vector, text: string, fill: string): SVGElement => {
    const [x, y] = onScreen(point);
    return svg`<text x=${x} y=${y} dy="0.35em" text-anchor="middle" fill=${fill}>${text}</text>`;
  };
  const arrow = (from: Vector, to: Vector, stroke: string): SVGElement => {
    const [[x1, y1], [x2, y2]] = [onScreen(from), onScreen(to)];
    const head = Math.min(7, Math.hypot(x2 - x1, y2 - y1) / 2);
    const turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
    return svg`<g stroke=${stroke} stroke-width="2.5" fill="none"><line x1=${x1} y1=${y1} x2=${x2} y2=${y2} />
      <path d=${`M${-head},${-head / 2}L0,0L${-head},${head / 2}`} transform=${`translate(${x2},${y2}) rotate(${turn})`} /></g>`;
  };

  const step = size / 2;
  const [north, east] = centre.map((value) => Math.round(value / step) * step);
  const grid = range(-4, 5).flatMap((k): Vector[][] => [
    [
      [north + k * step, east - 4 * step, 0],
      [north + k * step, east + 4 * step, 0],
    ],
    [
      [north - 4 * step, east + k * step, 0],
      [north + 4 * step, east + k * step, 0],
    ],
  ]);
  const parts = thrusters.map((thruster) => {
    const { name, force, azimuth } = thruster;
    const [arm, isFailed] = [armOf(vehicle, thruster), frame.failed.includes(name)];
    const push = pushOf(thruster, Number(frame.row?.[`angle_${name}`] ?? 0));
    const tip = plus(
      arm,
      push,
      (0.7 * size * Number(frame.row?.[`force_${name}`] ?? (force[1] || force[0]))) / strongest,
    );
    const color = isFailed ? colors.bad : THRUST_COLOR;
    return svg`<g>${line([inWorld(ORIGIN), inWorld(arm)], "currentColor", 2, 0.55)}
      ${line(ring(arm, azimuth ? unit(vectorOf(azimuth)) : push, 0.16 * size).map(inWorld), color, 1.5, 1, color)}
      ${isFailed ? "" : arrow(inWorld(arm), inWorld(tip), color)}
      ${label(inWorld(plus(arm, unit(arm), 0.32 * size)), isFailed ? `${name} ✕` : name, isFailed ? colors.bad : "currentColor")}</g>`;
  });
  const nose: Vector[] = [
    [0.35 * size, 0, 0],
    [-0.1 * size, 0.12 * size, 0],
    [-0.1 * size, -0.12 * size, 0],
    [0.35 * size, 0, 0],
  ];
  return svg`<svg viewBox=${[-width / 2, -HEIGHT / 2, width, HEIGHT].join(" ")} height=${HEIGHT} stroke-linejoin="round" stroke-linecap="round">
    ${grid.map((ends) => line(ends, "currentColor", 1, 0.12))}
    ${frame.row ? line(ring(ORIGIN, [0, 0, 1], 0.06 * size), "currentColor", 1.5, 0.7) : ""}
    ${line(frame.trail, colors.series[1], 1.5)}${parts}${line(nose.map(inWorld), "currentColor", 1.5, 1, "currentColor")}
    <text x=${8 - width / 2} y=${HEIGHT / 2 - 8} fill="currentColor" opacity="0.7">Grid: ${valueText(Number(step.toPrecision(2)), { unit: "m" })}</text>
  </svg>`;
}

/** A stage that shows whichever frame it was last given. */
function stageFor(vehicle: Vehicle): { stage: HTMLElement; show(frame: Frame): void } {
  const camera: Camera = { bearing: 0.5, dip: 0.6 };
  const stage = html`<div class="wb-space" tabindex="0" role="img" aria-label=${`${vehicle.name} in 3-D. Drag, or press the arrow keys, to turn the view.`}></div>`;
  let shown: Frame | undefined;
  const show = (frame: Frame | undefined = shown): void => {
    shown = frame;
    if (frame) stage.replaceChildren(drawing(vehicle, frame, camera, stage.clientWidth || 320));
  };
  const turn = (right: number, down: number): void => {
    camera.bearing += right;
    camera.dip = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, camera.dip + down));
    show();
  };
  stage.addEventListener("pointerdown", ({ pointerId }) => stage.setPointerCapture(pointerId));
  stage.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
    if (stage.hasPointerCapture(pointerId)) turn(movementX / 100, movementY / 100);
  });
  stage.addEventListener("keydown", (event) => {
    const [left, right, up, down] = ["Left", "Right", "Up", "Down"].map((way) =>
      event.key === `Arrow${way}` ? 0.15 : 0,
    );
    if (left + right + up + down === 0) return;
    event.preventDefault();
    turn(right - left, down - up);
  });
  new ResizeObserver(() => show()).observe(stage);
  return { stage, show };
}

export function thrusterView(vehicle: Vehicle): HTMLElement {
  if (!vehicle.thrusters)
    return html`<p class="wb-aside">This vehicle is given by its matrix, so it has no geometry to draw.</p>`;
  const { stage, show } = stageFor(vehicle);
  show({ position: ORIGIN, rotation: [1, 0, 0, 0], failed: [], trail: [] });
  return stage;
}

/** Plays the trace of a `station` flight. `point` holds its parameters. */
export function flightReplay(
  vehicle: Vehicle,
  point: Row,
  trace: readonly Row[],
  invalidation: Promise<unknown>,
): HTMLElement {
  const { stage, show } = stageFor(vehicle);
  const status = html`<div class="wb-aside"></div>`;
  const failing = vehicle.actuators.filter((name) => `+${point.fail}+`.includes(`+${name}+`));
  const path = trace.map(({ x, y, z }): Vector => [Number(x), Number(y), Number(z)]);
  const draw = (time: number): void => {
    const k = bisector((row: Row) => Number(row.time)).center(trace, time);
    const row = trace[k];
    const since = time - Number(point.failAt);
    const trail = range(k, -1, -Math.ceil((k + 1) / MAX_TRAIL)).map((i) => path[i]);
    const rotation: Rotation = [Number(row.qw), Number(row.qx), Number(row.qy), Number(row.qz)];
    show({ position: path[k], rotation, row, failed: since > 0 ? failing : [], trail });
    const phase =
      failing.length === 0 || since <= 0
        ? "All working"
        : since < Number(point.detect)
          ? "Failed, not yet detected"
          : "Failure detected";
    const [drift, drop] = [row.drift, Math.abs(Number(row.z))].map((metres) => `${Number(metres).toFixed(2)} m`);
    status.textContent = `${phase}. ${drift} from its place, ${drop} ${Number(row.z) < 0 ? "above" : "below"} it.`;
  };
  return player(html`<div data-figure="replay">${stage}${status}</div>`, Number(trace[trace.length - 1].time), draw, {
    invalidation,
  });
}
