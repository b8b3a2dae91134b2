/** The player's ship close up: a drawing and a button for each thruster, with its throttle, and the pool if it has one. */
import { centreOf } from "../../sim/ships/design/design.js";
import type { Ship } from "../../sim/ships/physics/ship.js";
import { controllerColor } from "../kit/controller-color.js";
import { html } from "../kit/dom.js";
import { drawHull } from "../replay/hull.js";
import { openScene, type Scene } from "../replay/scene.js";
import { ghostColor } from "./painter.js";
import { setText } from "./readouts.js";

/** Cells of room around the hull, for its plumes. */
const MARGIN = 4;
/** A click within this many pixels of a thruster's centre is a click on it. */
const REACH = 22;

export interface ShipPanel {
  readonly element: HTMLElement;
  update(ghost: Ship | null): void;
}

function schematic(ship: Ship, toggle: (actuator: number) => void): ShipPanel {
  const { design, health } = ship;
  // The buttons below do all that a click on it does.
  const canvas = html<HTMLCanvasElement>`<canvas class="wb-schematic" aria-hidden="true"></canvas>`;
  let scene: Scene | undefined;
  const mountAt = ({ offsetX, offsetY }: MouseEvent): number => {
    const gaps = design.mounts.map((mount) => {
      const [x, y] = scene?.toPixels(...centreOf(mount)) ?? [Infinity, Infinity];
      return Math.hypot(x - offsetX, y - offsetY);
    });
    return gaps.indexOf(Math.min(REACH, ...gaps));
  };
  canvas.onclick = (event) => mountAt(event) >= 0 && toggle(mountAt(event));
  canvas.onpointermove = (event) => {
    canvas.title = design.actuators[mountAt(event)] ?? "";
    canvas.style.cursor = canvas.title ? "crosshair" : "";
  };
  return {
    element: canvas,
    update() {
      scene = openScene(
        canvas,
        { left: -MARGIN, right: design.size[0] + MARGIN, bottom: -MARGIN, top: design.size[1] + 1 },
        4,
      );
      const [[x, y], color] = [scene.toPixels(...design.centroid), controllerColor(ship.controller)];
      drawHull(scene.context, design, {
        x,
        y,
        heading: 0,
        cell: scene.scale,
        color,
        throttles: ship.throttles,
        angles: ship.rig?.truth.angles,
        health,
      });
    },
  };
}

function setBar(bar: HTMLElement, share: number, color: string): void {
  bar.style.scale = `${Math.abs(share)} 1`;
  bar.style.background = color;
}

function thrusterButton(ship: Ship, j: number, toggle: (actuator: number) => void): ShipPanel {
  const name = ship.design.actuators[j];
  const [bar, ghostBar, figure] = [html`<i></i>`, html`<i class="wb-ghost-bar"></i>`, html`<span></span>`];
  const element = html`<button type="button" class="wb-actuator" data-thruster=${name} onclick=${() => toggle(j)}>
    ${bar}${ghostBar}<kbd>${j < 9 ? j + 1 : ""}</kbd><span>${name}</span>${figure}
  </button>`;
  return {
    element,
    update(ghost) {
      const [health, throttle] = [ship.health[j], ship.throttles[j]];
      const action = `${health === 0 ? "Repair" : "Shoot out"} ${name}`;
      if (element.title !== action) element.title = element.ariaLabel = action;
      element.classList.toggle("wb-lost", health === 0);
      setBar(bar, throttle, controllerColor(ship.controller));
      setBar(ghostBar, ghost?.throttles[j] ?? 0, ghost ? ghostColor(ghost, ship) : "");
      const worn = health < 1 ? `${Math.ceil(100 * (1 - health))} % worn, ` : "";
      const dropped = ship.controller === "mixer" && ship.destroyed[j] === 1;
      setText(figure, health === 0 ? "lost" : dropped ? "dropped by the mixer" : worn + (throttle + 0).toFixed(2));
    },
  };
}

function poolGauge({ power }: Ship): ShipPanel[] {
  const { pool } = power;
  if (!pool) return [];
  const [meter, text] = [
    html<HTMLMeterElement>`<meter aria-label="Stored energy" low="0.2" optimum="1"></meter>`,
    html`<span></span>`,
  ];
  const update = (): void => {
    meter.value = pool.capacity > 0 ? pool.energy / pool.capacity : 0;
    setText(
      text,
      `Stored energy ${pool.energy.toFixed(1)} of ${pool.capacity} MJ; thrust ${(100 * power.thrustRatio).toFixed(0)} %`,
    );
  };
  return [{ element: html`<div class="wb-pool">${text}${meter}</div>`, update }];
}

/** `toggle` is asked to shoot out or repair the actuator at that place in the design's list. */
export function shipPanel(ship: Ship, toggle: (actuator: number) => void): ShipPanel {
  const [drawing, gauges] = [schematic(ship, toggle), poolGauge(ship)];
  const buttons = ship.design.actuators.map((_, j) => thrusterButton(ship, j, toggle));
  return {
    element: html`<div class="wb-ship">
      ${drawing.element}
      <div class="wb-actuators" role="group" aria-label="Thrusters">${buttons.map(({ element }) => element)}</div>
      ${gauges.map(({ element }) => element)}
    </div>`,
    update: (ghost) => [drawing, ...buttons, ...gauges].forEach((part) => part.update(ghost)),
  };
}
