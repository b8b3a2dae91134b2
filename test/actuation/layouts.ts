/** Seeded planar layouts with gimbals, and the brute force that they are judged by. */
import { allowedArcs, type Arc, nearestAllowed } from "../../src/sim/actuation/gimbal.js";
import type { SwivelSet } from "../../src/sim/actuation/swivel-set.js";
import { seeded } from "../../src/sim/core/math/random.js";

export interface Jet {
  x: number;
  y: number;
  bearing: number;
  force: [number, number];
}

export function gimbal(members: number[], range: Arc | null, forbidden: Arc[] = [], rate: number | null = null) {
  const arcs = allowedArcs(range, forbidden);
  return { name: `g${members[0]}`, members, range, rate, forbidden, arcs, rest: nearestAllowed({ range, arcs }, 0) };
}

/** On the axes fx, fy and mz. */
export function planar(jets: Jet[], gimbals: ReturnType<typeof gimbal>[]): SwivelSet {
  const turns = (j: number) => gimbals.some(({ members }) => members.includes(j));
  const matrix = (turn: number, swivels: boolean) =>
    [0, 1, 2].map((i) =>
      jets.map(({ x, y, bearing }, j) => {
        const [c, s] = [Math.cos, Math.sin].map((f) => f(((bearing + turn) * Math.PI) / 180));
        return turns(j) === swivels ? [c, s, x * s - y * c].map((v) => (Math.abs(v) < 1e-14 ? 0 : v))[i] : 0;
      }),
    );
  const [lo, hi] = [0, 1].map((end) => jets.map(({ force }) => force[end]));
  return { B: matrix(0, false), along: matrix(0, true), across: matrix(90, true), lo, hi, gimbals };
}

export function randomLayout(seed: number, gimbalCount: number, fixed: number[]) {
  const random = seeded(seed);
  const between = (from: number, to: number) => from + (to - from) * random();
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  let count = 0;
  const gimbals = Array.from({ length: gimbalCount }, () => {
    const members = Array.from({ length: pick([1, 1, 2, 3]) }, () => count++);
    const range = pick<Arc | null>([null, [-15, 15], [-35, 35], [-60, 60], [-120, 100]]);
    const from = between(-180, 120);
    const beams: Arc[] = [
      [60, 120],
      [-120, -60],
    ];
    return gimbal(members, range, pick<Arc[]>([[], [], beams, [[from, from + between(10, 29)]]]));
  });
  const jets = Array.from({ length: count + pick(fixed) }, (): Jet => {
    const most = between(0.3, 1);
    return { x: between(-1, 1), y: between(-1, 1), bearing: between(0, 360), force: [pick([0, -most]), most] };
  });
  return { set: planar(jets, gimbals), between };
}

/** Every combination of allowed angles, at most `step` degrees apart. */
export function angleGrid({ gimbals }: SwivelSet, step: number) {
  return gimbals.reduce<number[][]>(
    (grid, { arcs }) => {
      const angles = arcs.flatMap(([from, to]) => {
        const gaps = Math.ceil((to - from) / step) || 1;
        return Array.from({ length: gaps + 1 }, (_, k) => from + ((to - from) * k) / gaps);
      });
      return grid.flatMap((before) => angles.map((angle) => [...before, angle]));
    },
    [[]],
  );
}
