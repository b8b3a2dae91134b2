/** What a ship can still do, as geometry: its attainable set in m/s² to starboard, m/s² forward and °/s clockwise. */
import { type Facet, facetsOf } from "../../core/attainable/facets.js";
import { type Plane, projection, slice } from "../../core/attainable/outline.js";
import { type AttainableSet, extent, type Point } from "../../core/attainable/set.js";
import { volumeOf } from "../../core/attainable/volume.js";
import { degrees, hypot } from "../../core/math/portable.js";
import { FORWARD, RIGHT, YAW } from "../control/allocator.js";
import { faultsOf } from "../../actuation/fault-text.js";
import { suffer } from "../physics/dynamics.js";
import { type Design, partsOf } from "../design/design.js";
import { createShip, type Ship } from "../physics/ship.js";

export interface Envelope {
  readonly set: AttainableSet;
  readonly facets: readonly Facet[];
  readonly volume: number;
  /** The accelerations that can be had with no yaw. */
  readonly held: readonly Point[];
  /** The corner of `held` that is farthest from the origin. Of equals, the nearest the bow, then to starboard. */
  readonly best: Point;
  /** The fastest yaw each way, whatever that does to the ship's course. */
  readonly clockwise: number;
  readonly anticlockwise: number;
}

/** From the controller's live columns, so wear, loss and power all show. */
export function attainableSetOf({ allocator: { count, columns, lowest } }: Ship): AttainableSet {
  const row = (axis: number): number[] => Array.from(columns.subarray(axis * count, (axis + 1) * count));
  const B = [row(RIGHT), row(FORWARD), row(YAW).map(degrees)];
  return { B, lo: Array.from(lowest), hi: Array.from(lowest, () => 1) };
}

export function envelopeOf(ship: Ship): Envelope {
  const set = attainableSetOf(ship);
  // A ship has too few actuators to meet the limits on work.
  const facets = facetsOf(set) as Facet[];
  const held = slice(set, facets, [RIGHT, FORWARD], [0, 0, 0]);
  const farthest = Math.max(...held.map(([x, y]) => hypot(x, y)));
  const [best] = held
    .filter(([x, y]) => hypot(x, y) >= farthest * (1 - 1e-9))
    .sort((p, q) => (Math.abs(q[1] - p[1]) > 1e-9 * farthest ? q[1] - p[1] : q[0] - p[0]));
  const [least, clockwise] = extent(set, YAW);
  return { set, facets, volume: volumeOf(set).value as number, held, best, clockwise, anticlockwise: 0 - least };
}

/** What a design can do without the thrusters in `lost` (none by default), and with `wear` such as "Th.L:0.5". */
export function envelopeAfter(design: Design, lost: readonly string[] = [], wear: string = "none"): Envelope {
  const ship = createShip(design);
  for (const fault of faultsOf({ lost, wear }, partsOf(design))) suffer(ship, fault);
  return envelopeOf(ship);
}

/**
 * An envelope seen in the plane of two of its axes (0 starboard, 1 forward, 2 yaw), as polygons: its `outline` with
 * the third axis free, and its `slice` with that axis held at `level`, in the axis's own unit.
 */
export function envelopeView(
  { set, facets }: Envelope,
  plane: Plane,
  level: number = 0,
): { outline: Point[]; slice: Point[] } {
  return { outline: projection(set, plane), slice: slice(set, facets, plane, [level, level, level]) };
}
