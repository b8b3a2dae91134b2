/** The arena's backdrop. It is dark under either theme, and is there to show motion. */
import { seeded } from "../../sim/core/math/random.js";
import type { Pair } from "../../sim/ships/design/design.js";
import type { Scene } from "../replay/scene.js";

export const STARLIGHT = "#dfe7ff";

/** The stars repeat in squares of this many pixels. */
const TILE = 640;
/** Pixels that each layer slides for a metre flown. It does not follow the zoom, so zooming moves no star. */
const DEPTHS = [0.12, 0.35, 0.9];
/** A star is smeared over this many seconds of motion. */
const SHUTTER = 0.09;

const random = seeded(1);
const layers = DEPTHS.map((depth, i) => ({
  depth,
  stars: Array.from({ length: [70, 36, 16][i] }, (): Pair => [random() * TILE, random() * TILE]),
}));

/** Three layers of stars, streaked along the velocity. */
export function drawStars({ context, width, height }: Scene, [x, y]: Pair, [vx, vy]: Pair): void {
  const inTile = (pixels: number): number => ((pixels % TILE) + TILE) % TILE;
  context.save();
  context.strokeStyle = STARLIGHT;
  context.lineCap = "round";
  for (const { depth, stars } of layers) {
    context.globalAlpha = 0.3 + 0.45 * depth;
    context.lineWidth = 1 + 0.7 * depth;
    context.beginPath();
    for (const star of stars) {
      for (let left = inTile(star[0] - x * depth); left < width; left += TILE) {
        for (let top = inTile(star[1] + y * depth); top < height; top += TILE) {
          context.moveTo(left, top);
          context.lineTo(left + vx * depth * SHUTTER + 0.1, top - vy * depth * SHUTTER);
        }
      }
    }
    context.stroke();
  }
  context.restore();
}
