/** Draws a flight between two of its ticks, north up, with the player at the centre. */
import { degrees, radians } from "../../sim/core/math/portable.js";
import { type Setting, settingText } from "../../sim/ships/scenario/setting.js";
import type { Sortie } from "../../sim/ships/scenario/sortie.js";
import type { Pair } from "../../sim/ships/design/design.js";
import type { Ship } from "../../sim/ships/physics/ship.js";
import type { Entity } from "../../sim/ships/world/world.js";
import { colors } from "../kit/colors.js";
import { controllerColor } from "../kit/controller-color.js";
import { drawHull } from "../replay/hull.js";
import { drawGrid, openScene, type Scene } from "../replay/scene.js";
import type { Thumb } from "./hands.js";
import { drawCompass, drawCourse, drawSignpost, drawThumb, drawWeapons, label, line } from "./marks.js";
import { drawStars } from "./sky.js";

/** What the arena shows. */
export interface Shown {
  readonly sortie: Sortie;
  readonly ghost?: Ship | null;
  readonly ghostSetting?: Setting | null;
  /** Whether the ship's colour must not give its controller away. */
  readonly blind?: boolean;
}

export interface Painter {
  /** Notes where everything is. Call it before each tick. */
  beforeTick(shown: Shown): void;
  /** `blend` is how far the clock has come from the tick before the last to the last, from 0 to 1. */
  draw(shown: Shown, blend: number, thumbs: Iterable<Thumb>): void;
}

type Pose = Pick<Ship, "x" | "y" | "heading">;

const TRAIL_TICKS = 150;
/** Metres from the player to the nearest edge: at rest, at rest in a fight, and more for each m/s. */
const SIGHT = { calm: 175, armed: 300, perSpeed: 0.6 };

/** A ghost on the player's controller needs a colour of its own. */
export function ghostColor(ghost: Ship, player: Ship): string {
  return ghost.controller === player.controller ? colors.series[1] : controllerColor(ghost.controller);
}

function sightFor({ world, player: { ship } }: Sortie): number {
  const armed = world.entities.some(({ preset }) => preset.weapons.length > 0);
  return (armed ? SIGHT.armed : SIGHT.calm) + SIGHT.perSpeed * Math.hypot(ship.vx, ship.vy);
}

/** Hulls are drawn larger than life, so that their plumes can be read. */
function drawShip(scene: Scene, ship: Ship, pose: Pose, color: string, opacity: number): void {
  const { design, health } = ship;
  const [x, y] = scene.toPixels(pose.x, pose.y);
  const cell = Math.min(Math.max(2, 2.1 * scene.scale), 64 / Math.max(...design.size));
  const [{ throttles }, angles] = [ship, ship.rig?.truth.angles];
  drawHull(scene.context, design, {
    x,
    y,
    heading: degrees(pose.heading),
    cell,
    color,
    throttles,
    angles,
    health,
    opacity,
  });
}

/** A painter serves one flight. */
export function createPainter(canvas: HTMLCanvasElement, first: Sortie): Painter {
  const past = new WeakMap<Ship, Pose[]>();
  let sight = sightFor(first);

  return {
    beforeTick({ sortie, ghost }) {
      for (const ship of [...sortie.world.entities.map((entity) => entity.ship), ...(ghost ? [ghost] : [])]) {
        const poses = past.get(ship) ?? [];
        if (poses.push({ x: ship.x, y: ship.y, heading: ship.heading }) > TRAIL_TICKS) poses.shift();
        past.set(ship, poses);
      }
      sight += 0.02 * (sightFor(sortie) - sight);
    },

    draw({ sortie, ghost, ghostSetting, blind }, blend, thumbs) {
      const { world, player, scenario, stick } = sortie;
      const poseOf = (ship: Ship): Pose => {
        const before = past.get(ship)?.at(-1) ?? ship;
        const mix = (key: keyof Pose): number => before[key] + blend * (ship[key] - before[key]);
        return { x: mix("x"), y: mix("y"), heading: mix("heading") };
      };
      const own = poseOf(player.ship);
      const bounds = { left: own.x - sight, right: own.x + sight, bottom: own.y - sight, top: own.y + sight };
      const scene = openScene(canvas, bounds, 0);
      const pixelOf = ({ x, y }: Pose): Pair => scene.toPixels(x, y);
      const placeOf = ({ ship }: Entity): Pair => pixelOf(poseOf(ship));
      const ownColor = blind ? colors.allocator : controllerColor(player.ship.controller);
      const colorOf = ({ side }: Entity): string =>
        side === player.side ? ownColor : side === null ? colors.neutral : colors.bad;
      const drawTrail = (ship: Ship, color: string): void => {
        const trail = [...(past.get(ship) ?? []), poseOf(ship)].map(pixelOf);
        for (const share of [0, 0.35, 0.7])
          line(scene, trail.slice(share * trail.length), { color, alpha: 0.2, width: 2 });
      };

      drawStars(scene, [own.x, own.y], [player.ship.vx, player.ship.vy]);
      drawGrid(scene);
      if (scenario.course) drawCourse(scene, scenario.course, sortie.gateTimes.length);
      for (const entity of world.entities) {
        if (entity.hull > 0)
          drawWeapons(scene, entity, poseOf(entity.ship).heading, colorOf(entity), placeOf, world.time);
      }
      world.entities.slice(1).forEach((entity, i) => {
        const [[x, y], color, { ship, name, hull, preset }] = [placeOf(entity), colorOf(entity), entity];
        drawShip(scene, ship, poseOf(ship), color, hull > 0 ? 0.9 : 0.35);
        // Those after the scenario's own are bystanders.
        if (i >= scenario.entities.length) return;
        const state =
          hull === 0 ? ": wrecked" : hull < preset.hull ? ` ${Math.ceil((100 * hull) / preset.hull)} %` : "";
        label(scene, [x, y + 36], name + state, { color });
        if (hull > 0) drawSignpost(scene, [x, y], color);
      });
      if (ghost && ghostSetting) {
        const [pose, color] = [poseOf(ghost), ghostColor(ghost, player.ship)];
        const [x, y] = pixelOf(pose);
        drawTrail(ghost, color);
        drawShip(scene, ghost, pose, color, 0.55);
        label(scene, [x, y + 38], `ghost, ${settingText(ghostSetting)}`, { color });
      }
      drawTrail(player.ship, colorOf(player));
      drawShip(scene, player.ship, own, colorOf(player), player.hull > 0 ? 1 : 0.35);
      const aims = world.aim === "split" && player.preset.weapons.length > 0 && stick.aim !== stick.look;
      const [look, aim] = [stick.look, aims ? stick.aim : null].map((angle) =>
        angle === null ? null : radians(angle),
      );
      drawCompass(scene, colorOf(player), own.heading, look, aim);
      for (const thumb of thumbs) drawThumb(scene, thumb);
    },
  };
}
