/** A vehicle's gimbals: how its columns turn, and its attainable set with them. */
import type { Gimbal } from "../actuation/gimbal.js";
import { swivelReach } from "../actuation/reach.js";
import { mostAlong, setAt, type SwivelSet } from "../actuation/swivel-set.js";
import { facetsOf } from "../core/attainable/facets.js";
import { reachAlong } from "../core/attainable/reach.js";
import { type AttainableSet, extent } from "../core/attainable/set.js";
import type { Turning, Vehicle } from "./vehicle.js";

type Swivelling = Pick<Vehicle, "columns" | "gimbals" | "turning" | "B" | "lo" | "hi">;

/** Whether it has more than one allowed angle. */
export function canSwing({ arcs }: Gimbal): boolean {
  return arcs.length > 1 || arcs[0][0] < arcs[0][1];
}

/** The gimbals, with `members` as places among the columns. */
export function gimbalsByColumn({ columns, gimbals }: Pick<Vehicle, "columns" | "gimbals">): Gimbal[] {
  const columnOf = (member: number): number => columns.findIndex(({ actuator }) => actuator === member);
  return gimbals.map((gimbal) => ({ ...gimbal, members: gimbal.members.map(columnOf) }));
}

/** The set over all allowed angles. Null if no live thruster can swing, when the vehicle itself is its set. */
export function swivelSetOf(vehicle: Swivelling): SwivelSet | null {
  const { turning, lo, hi } = vehicle;
  if (!turning) return null;
  const gimbals = gimbalsByColumn(vehicle);
  const isLive = (j: number): boolean => lo[j] !== 0 || hi[j] !== 0;
  if (!gimbals.some((gimbal) => canSwing(gimbal) && gimbal.members.some(isLive))) return null;
  return { B: turning.fixed, along: turning.along, across: turning.across, lo, hi, gimbals };
}

/** The matrix with each gimbal at rest. `turning` comes back with the gimbals that cannot swing as fixed mounts. */
export function atRestAngles(
  vehicle: Pick<Vehicle, "columns" | "gimbals">,
  { fixed, along, across }: Turning,
): Pick<Vehicle, "B" | "turning"> {
  const gimbals = gimbalsByColumn(vehicle);
  const rest = gimbals.map((gimbal) => gimbal.rest);
  const { B } = setAt({ B: fixed, along, across, gimbals, lo: [], hi: [] }, rest);
  const swings = new Set(gimbals.filter(canSwing).flatMap(({ members }) => members));
  const part = (matrix: Turning["fixed"], other: (i: number, j: number) => number): number[][] =>
    matrix.map((row, i) => row.map((value, j) => (swings.has(j) ? value : other(i, j))));
  return {
    B,
    turning: { fixed: part(fixed, (i, j) => B[i][j]), along: part(along, () => 0), across: part(across, () => 0) },
  };
}

/** The least and the most on one axis, at any allowed angles, whatever that does to the other axes. */
export function extentOf(vehicle: Swivelling, axis: number): [least: number, most: number] {
  const set = swivelSetOf(vehicle);
  if (!set) return extent(vehicle, axis);
  const toward = (sign: number): number[] => set.B.map((_, i) => (i === axis ? sign : 0));
  return [0 - mostAlong(set, toward(-1)), mostAlong(set, toward(1))];
}

export type Reach = (direction: readonly number[], from: readonly number[]) => [least: number, most: number] | null;

/** How far the vehicle reaches along lines. Null past the limit on work. */
export function reachOf(vehicle: Swivelling): Reach | null {
  const set = swivelSetOf(vehicle);
  if (set) return (direction, from) => swivelReach(set, direction, from);
  const facets = facetsOf(vehicle);
  return facets && ((direction, from) => reachAlong(facets, direction, from));
}

/**
 * A set that acts in the same directions as the vehicle does near some general angles: its thrusters there, and a column
 * for each gimbal's swing. It is for counting directions, and says nothing of how far they reach.
 */
export function spanOf(vehicle: Swivelling): AttainableSet {
  const set = swivelSetOf(vehicle);
  if (!set) return vehicle;
  const { gimbals, lo, hi } = set;
  const swinging = gimbals.filter(canSwing);
  const irregular = (k: number): number => 0.3 + 0.4 * ((0.618 * (k + 1)) % 1);
  const angles = gimbals.map(({ arcs }, g) => {
    const [from, to] = arcs.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
    return from + irregular(g) * (to - from);
  });
  const turned = (by: number): AttainableSet["B"] =>
    setAt(
      set,
      angles.map((angle) => angle + by),
    ).B;
  const [here, ahead, behind] = [0, 90, -90].map(turned);
  const thrust = (j: number): number => irregular(j) * Math.min(Math.max(-lo[j], hi[j]), 1e30);
  const swing = (i: number, { members }: Gimbal): number =>
    members.reduce((sum, j) => sum + (thrust(j) * (ahead[i][j] - behind[i][j])) / 2, 0);
  return {
    B: here.map((row, i) => [...row, ...swinging.map((gimbal) => swing(i, gimbal))]),
    lo: [...lo, ...swinging.map(() => -0.5)],
    hi: [...hi, ...swinging.map(() => 0.5)],
  };
}
