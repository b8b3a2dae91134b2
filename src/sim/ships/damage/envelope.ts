/**
 * What a ship can still do, as geometry: its attainable set in m/s² to starboard, m/s² forward and °/s clockwise. With
 * momentum, the last is in °/s².
 */
import { swivelReach } from "../../actuation/reach.js";
import { mostAlong, type SwivelSet } from "../../actuation/swivel-set.js";
import { type Facet, facetsOf } from "../../core/attainable/facets.js";
import { type Plane, projection, slice } from "../../core/attainable/outline.js";
import { reachAlong } from "../../core/attainable/reach.js";
import { type AttainableSet, extent, type Point } from "../../core/attainable/set.js";
import { volumeOf } from "../../core/attainable/volume.js";
import { degrees, hypot } from "../../core/math/portable.js";
import { FORWARD, RIGHT, YAW } from "../control/allocator.js";
import type { Design } from "../design/design.js";
import { applyFaults } from "../physics/dynamics.js";
import { createShip, type Ship } from "../physics/ship.js";
import { strongestPushes, swivelOutline } from "./swivel-outline.js";

export interface Envelope {
  /** With each gimbal where it is now. */
  readonly set: AttainableSet;
  readonly facets: readonly Facet[];
  /** With the gimbals at every allowed angle. Null if none can move. */
  readonly swivel: SwivelSet | null;
  /** Null if a gimbal can move. */
  readonly volume: number | null;
  /** The accelerations that can be had with no yaw. Empty if a stuck thruster leaves none. */
  readonly held: readonly Point[];
  /** The point of `held` that is farthest from the origin, or [0, 0]. Of equals, the nearest the bow, then to starboard. */
  readonly best: Point;
  /** Whether `held` has anything in it. */
  readonly holdsHeading: boolean;
  /** The most yaw each way, whatever that does to the ship's course. */
  readonly clockwise: number;
  readonly anticlockwise: number;
}

function rowsOf(columns: Float64Array, count: number): number[][] {
  const row = (axis: number): number[] => Array.from(columns.subarray(axis * count, (axis + 1) * count));
  return [row(RIGHT), row(FORWARD), row(YAW).map(degrees)];
}

/** From the controller's live columns, so wear, loss, power and stuck thrusters all show. */
export function attainableSetOf({ allocator: { count, columns, lowest, problem }, rig }: Ship): AttainableSet {
  const B = rowsOf(columns, count);
  if (rig) return { B, lo: Array.from(problem.lo), hi: Array.from(problem.hi) };
  return { B, lo: Array.from(lowest), hi: Array.from(lowest, () => 1) };
}

/** The same, over every allowed angle. A gimbal that is jammed or cannot move is left out, and its members are fixed. */
export function swivelSetOf(ship: Ship): SwivelSet {
  const { design, rig, allocator } = ship;
  const { B, lo, hi } = attainableSetOf(ship);
  const swings = (j: number): boolean => rig?.free[rig.gimbalOf[j]] === 1;
  const only = (rows: typeof B, swinging: boolean): number[][] =>
    rows.map((row) => row.map((entry, j) => (swings(j) === swinging ? entry : 0)));
  const [along, across] = [rig?.along, rig?.across].map((part) => only(part ? rowsOf(part, allocator.count) : B, true));
  return { B: only(B, false), lo, hi, along, across, gimbals: design.gimbals.filter((_, g) => rig?.free[g] === 1) };
}

function farthestOf(points: readonly Point[], tie: number): Point {
  const farthest = Math.max(...points.map(([x, y]) => hypot(x, y)));
  const [best = [0, 0] as const] = points
    .filter(([x, y]) => hypot(x, y) >= farthest * (1 - tie))
    .sort((p, q) => (Math.abs(q[1] - p[1]) > tie * farthest ? q[1] - p[1] : q[0] - p[0]));
  return best;
}

export function envelopeOf(ship: Ship): Envelope {
  const set = attainableSetOf(ship);
  // A ship has too few actuators to meet the limits on work.
  const facets = facetsOf(set) as Facet[];
  if (ship.rig?.free.includes(1)) return swivelEnvelope(set, facets, swivelSetOf(ship));
  const held = slice(set, facets, [RIGHT, FORWARD], [0, 0, 0]);
  const [least, most] = extent(set, YAW);
  return {
    set,
    facets,
    swivel: null,
    volume: volumeOf(set).value as number,
    held,
    best: farthestOf(held, 1e-9),
    holdsHeading: held.length > 0,
    clockwise: Math.max(0, most),
    anticlockwise: Math.max(0, 0 - least),
  };
}

function swivelEnvelope(set: AttainableSet, facets: readonly Facet[], swivel: SwivelSet): Envelope {
  const pushes = strongestPushes(swivel);
  let held: Point[] | undefined;
  return {
    set,
    facets,
    swivel,
    volume: null,
    // Traced only for a picture.
    get held() {
      return (held ??= swivelOutline(swivel, [RIGHT, FORWARD], 0));
    },
    best: farthestOf(pushes, 1e-4),
    holdsHeading: pushes.length > 0,
    clockwise: Math.max(0, mostAlong(swivel, [0, 0, 1])),
    anticlockwise: Math.max(0, mostAlong(swivel, [0, 0, -1])),
  };
}

/** The least and the greatest multiple of `direction` that a ship can give, or null if it can give none. */
export function spanOf(
  { facets, swivel }: Envelope,
  direction: readonly number[],
): [least: number, most: number] | null {
  return swivel ? swivelReach(swivel, direction) : reachAlong(facets, direction);
}

/**
 * What a design can do without the thrusters in `lost`, with `wear` such as "Th.L:0.5", and with `stuck` such as
 * "Th.L:max" or, for a gimbal, "mains:10". By default it is intact.
 */
export function envelopeAfter(
  design: Design,
  lost: readonly string[] = [],
  wear: string = "none",
  stuck: string = "none",
): Envelope {
  const ship = createShip(design);
  applyFaults(ship, { lost, wear, stuck });
  return envelopeOf(ship);
}

/**
 * An envelope seen in the plane of two of its axes (0 starboard, 1 forward, 2 yaw), as polygons: its `outline` with
 * the third axis free, and its `slice` with that axis held at `level`, in the axis's own unit.
 */
export function envelopeView(
  { set, facets, swivel }: Envelope,
  plane: Plane,
  level: number = 0,
): { outline: Point[]; slice: Point[] } {
  if (swivel) return { outline: swivelOutline(swivel, plane), slice: swivelOutline(swivel, plane, level) };
  return { outline: projection(set, plane), slice: slice(set, facets, plane, [level, level, level]) };
}
