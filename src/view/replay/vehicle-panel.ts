/** A vehicle's thrusters in 3-D: standing still, or in a replay of a flight. Dragging or the arrow keys turn the view. */
import { bisector, range } from "d3";
import { valueText } from "../../data/text/cell-text.js";
import type { Row } from "../../sim/probe/probe.js";
import type { Thruster } from "../../sim/vehicles/thruster.js";
import type { Vehicle as WholeVehicle } from "../../sim/vehicles/vehicle.js";
import { colors } from "../kit/colors.js";
import { html, svg } from "../kit/dom.js";
import type { Gauge } from "./gauges.js";
import type { DrawnPanel } from "./replay.js";
import { rowsUntil, type Sample } from "./sample.js";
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
const SWING_COLOR = colors.series[3];
const MAX_TRAIL = 400;
/** With more thrusters than this, only the faulty ones are named. */
const MAX_NAMED = 12;

type Vehicle = Pick<WholeVehicle, "name" | "actuators" | "thrusters" | "gimbals" | "body" | "lo" | "hi">;

const byTime = bisector((row: Row) => Number(row.time));

interface Frame {
  readonly position: Vector;
  readonly rotation: Rotation;
  /** The trace. Without one, each thruster is drawn at full force, and each gimbal at rest. */
  readonly at?: Sample;
  readonly target: Vector;
  isFaulty(name: string): boolean;
  readonly trail: readonly Vector[];
}

const armOf = ({ body }: Vehicle, { position }: Thruster): Vector =>
  plus(vectorOf(position), body ? vectorOf(body.centreOfMass) : ORIGIN, -1);

/** The way that it pushes, in body axes, when it is turned by `angle` degrees about `pivot`. */
function pushOf({ direction, azimuth }: Thruster, pivot: Vector, angle: number): Vector {
  const own = unit(vectorOf(direction));
  const half = (angle * Math.PI) / 360;
  const start = azimuth ? unit(cross(cross(pivot, own), pivot)) : own;
  return rotate([Math.cos(half), ...plus(ORIGIN, pivot, Math.sin(half))], start);
}

function drawing(vehicle: Vehicle, frame: Frame, camera: Camera, width: number): SVGElement {
  const thrusters = vehicle.thrusters ?? [];
  const size = Math.max(0, ...thrusters.map((thruster) => lengthOf(armOf(vehicle, thruster)))) || 1;
  const isCrowded = thrusters.length > MAX_NAMED;
  const strongest = Math.max(...thrusters.flatMap(({ force }) => force.map(Math.abs))) || 1;
  const scale = Math.min(width, HEIGHT * 1.25) / ((frame.at ? 4.4 : 3.4) * size);
  // The camera stays on the target unless the vehicle would be out of the picture, when it follows that.
  const offset = plus(frame.position, frame.target, -1);
  const away = lengthOf(offset);
  const centre = plus(frame.target, offset, away > 0.5 * size ? 1 - (0.5 * size) / away : 0);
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
  const level = frame.target[2];
  const grid = range(-4, 5).flatMap((k): Vector[][] => [
    [
      [north + k * step, east - 4 * step, level],
      [north + k * step, east + 4 * step, level],
    ],
    [
      [north - 4 * step, east + k * step, level],
      [north + 4 * step, east + k * step, level],
    ],
  ]);
  const parts = thrusters.map((thruster, j) => {
    const { name, force, azimuth } = thruster;
    const gimbal = vehicle.gimbals.find(({ members }) => members.includes(j));
    const [arm, isFaulty] = [armOf(vehicle, thruster), frame.isFaulty(name)];
    const pivot = unit(vectorOf(gimbal?.axis ?? azimuth ?? thruster.direction));
    const angle = (frame.at ? frame.at(`angle_${gimbal?.name ?? name}`) : gimbal?.rest) || 0;
    const push = pushOf(thruster, pivot, angle);
    const tip = plus(arm, push, (0.7 * size * (frame.at?.(`force_${name}`) ?? (force[1] || force[0]))) / strongest);
    const color = isFaulty ? colors.bad : THRUST_COLOR;
    const fanColor = gimbal && frame.isFaulty(gimbal.name) ? colors.bad : SWING_COLOR;
    const fans = (gimbal?.arcs ?? []).map(([from, to]) => {
      const rim = range(25).map((k) => plus(arm, pushOf(thruster, pivot, from + ((to - from) * k) / 24), 0.3 * size));
      return line([arm, ...rim, arm].map(inWorld), fanColor, 1, 0.8, fanColor);
    });
    return svg`<g>${line([inWorld(ORIGIN), inWorld(arm)], "currentColor", 2, 0.55)}${fans}
      ${line(ring(arm, azimuth ? pivot : push, (isCrowded ? 0.05 : 0.16) * size).map(inWorld), color, 1.5, 1, color)}
      ${arrow(inWorld(arm), inWorld(tip), color)}
      ${isCrowded && !isFaulty ? "" : label(inWorld(plus(arm, unit(arm), 0.32 * size)), isFaulty ? `${name} ✕` : name, isFaulty ? colors.bad : "currentColor")}</g>`;
  });
  const nose: Vector[] = [
    [0.35 * size, 0, 0],
    [-0.1 * size, 0.12 * size, 0],
    [-0.1 * size, -0.12 * size, 0],
    [0.35 * size, 0, 0],
  ];
  return svg`<svg viewBox=${[-width / 2, -HEIGHT / 2, width, HEIGHT].join(" ")} height=${HEIGHT} stroke-linejoin="round" stroke-linecap="round">
    ${grid.map((ends) => line(ends, "currentColor", 1, 0.12))}
    ${frame.at ? line(ring(frame.target, [0, 0, 1], 0.06 * size), "currentColor", 1.5, 0.7) : ""}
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

/** A vehicle's thrusters at full force, with the sectors that its gimbals allow. */
export function thrusterView(vehicle: Vehicle): HTMLElement {
  if (!vehicle.thrusters)
    return html`<p class="wb-aside">This vehicle is given by its matrix, so it has no geometry to draw.</p>`;
  const { stage, show } = stageFor(vehicle);
  show({ position: ORIGIN, rotation: [1, 0, 0, 0], target: ORIGIN, isFaulty: () => false, trail: [] });
  return stage;
}

/** A panel for `replay`, from the trace of a `station` flight. `point` holds that flight's parameters. */
export function vehiclePanel(vehicle: Vehicle, { trace, point }: { trace: readonly Row[]; point: Row }): DrawnPanel {
  const { stage, show } = stageFor(vehicle);
  const target: Vector = [Number(point.targetX), Number(point.targetY), Number(point.targetZ)];
  const placeOf = ({ x, y, z }: Row): Vector => [Number(x), Number(y), Number(z)];
  const rowAt = (time: number): Row => trace[Math.min(trace.length - 1, byTime.left(trace, time))];
  const isFaulty = (name: string, time: number): boolean => `+${rowAt(time).faulty}+`.includes(`+${name}+`);
  const gaugeOf = (name: string, level: Gauge["level"]): Gauge => ({
    name,
    level,
    failed: (_, time) => isFaulty(name, time),
    note: `angle_${name}` in trace[0] ? (at) => valueText(at(`angle_${name}`), { unit: "°", digits: 0 }) : undefined,
  });
  const shareOf = (column: string, ends: readonly number[]): Gauge["level"] => {
    const most = Math.max(...ends.map(Math.abs));
    return (at) => at(column) / most;
  };
  return {
    trace,
    element: stage,
    color: THRUST_COLOR,
    gauges: [
      ...vehicle.actuators.map((name, j) =>
        gaugeOf(name, shareOf(`force_${name}`, vehicle.thrusters?.[j].force ?? [vehicle.lo[j], vehicle.hi[j]])),
      ),
      ...vehicle.gimbals.map(({ name, range }) => gaugeOf(name, shareOf(`angle_${name}`, range ?? [180]))),
    ],
    draw(at, time): void {
      const flown = rowsUntil({ trace }, time);
      const trail = range(flown.length - 1, -1, -Math.ceil(flown.length / MAX_TRAIL)).map((k) => placeOf(flown[k]));
      const rotation: Rotation = [at("qw"), at("qx"), at("qy"), at("qz")];
      show({ position: placeOf(rowAt(time)), rotation, at, target, isFaulty: (name) => isFaulty(name, time), trail });
    },
    readout(at, time): string {
      const { faulty, detected } = rowAt(time);
      const phase = faulty === "none" ? "All working" : detected ? "Fault detected" : "Fault not yet detected";
      const below = at("z") - target[2];
      const [drift, drop] = [at("drift"), Math.abs(below)].map((metres) => valueText(metres, { unit: "m", digits: 2 }));
      return `${phase}. ${drift} from its place, ${drop} ${below < 0 ? "above" : "below"} it.`;
    },
  };
}
