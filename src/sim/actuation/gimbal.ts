/** A gimbal: one angle that several thrusters share, with its limits. All angles here are in degrees. */

export type Arc = readonly [from: number, to: number];

export interface Gimbal {
  readonly name: string;
  /** The actuators that it turns, by their place among all the actuators. */
  readonly members: readonly number[];
  /** Its end stops, or null if it turns round and round. Its angle is then kept from −180 to 180. */
  readonly range: Arc | null;
  /** Its fastest swing in °/s, or null if it moves at once. */
  readonly rate: number | null;
  /** The sectors in which it may give no thrust, as its file gives them. */
  readonly forbidden: readonly Arc[];
  /** What those leave of its range, in rising order. There is at least one, and it may be a single angle. */
  readonly arcs: readonly Arc[];
  /** Where it starts: 0, or the allowed angle nearest to it. */
  readonly rest: number;
}

/** The arcs of `range` that no sector covers. A sector runs the positive way from its first angle to its second. */
export function allowedArcs(range: Arc | null, forbidden: readonly Arc[]): Arc[] {
  let arcs: Arc[] = [range ?? [-180, 180]];
  for (const [start, end] of forbidden) {
    for (let turn = -720; turn <= 720 && start !== end; turn += 360) {
      const [low, high] = [start + turn, (end > start ? end : end + 360) + turn];
      arcs = arcs
        .flatMap(([from, to]): Arc[] => [
          [from, Math.min(to, low)],
          [Math.max(from, high), to],
        ])
        .filter(([from, to]) => from <= to);
    }
  }
  return arcs;
}

/** The swing from one angle to another: the short way round, unless there are end stops. */
export function swingBetween({ range }: Pick<Gimbal, "range">, from: number, to: number): number {
  const gap = to - from;
  return range ? gap : gap - 360 * Math.round(gap / 360);
}

/** Whether its members may give thrust at this angle. */
export function allows(gimbal: Pick<Gimbal, "arcs">, angle: number): boolean {
  return allowsAt(gimbal, [angle], 0);
}

/** As `allows`, for `angles[index]`. A tick calls this one, since a number that is passed alone may be boxed on the heap. */
export function allowsAt({ arcs }: Pick<Gimbal, "arcs">, angles: ArrayLike<number>, index: number): boolean {
  for (let k = 0; k < arcs.length; k++) if (angles[index] >= arcs[k][0] && angles[index] <= arcs[k][1]) return true;
  return false;
}

/** The allowed angle that takes the least swing to reach. Of two, the higher. */
export function nearestAllowed(gimbal: Pick<Gimbal, "range" | "arcs">, angle: number): number {
  if (allows(gimbal, angle)) return angle;
  let nearest = angle;
  let least = Infinity;
  for (let k = 0; k < 2 * gimbal.arcs.length; k++) {
    const edge = gimbal.arcs[k >> 1][k & 1];
    const distance = Math.abs(swingBetween(gimbal, angle, edge));
    if (distance <= least) {
      nearest = edge;
      least = distance;
    }
  }
  return nearest;
}

/**
 * Moves each angle toward its target for `seconds`, within its gimbal's rate and end stops. Infinity gives it all the
 * time that it needs. An entry of `jammed` that is not NaN is where that gimbal stays.
 */
export function swing(
  gimbals: readonly Gimbal[],
  angles: Float64Array,
  targets: Float64Array,
  jammed: Float64Array,
  seconds: number,
): void {
  for (let g = 0; g < gimbals.length; g++) {
    const { range, rate } = gimbals[g];
    const asked = targets[g];
    const target = range ? Math.min(Math.max(asked, range[0]), range[1]) : asked;
    let gap = target - angles[g];
    if (!range) gap -= 360 * Math.round(gap / 360);
    const step = rate === null ? Infinity : rate * seconds;
    const next = Math.abs(gap) <= step ? target : angles[g] + Math.sign(gap) * step;
    if (!Number.isNaN(jammed[g])) angles[g] = jammed[g];
    else angles[g] = range || Math.abs(next) <= 180 ? next : next - 360 * Math.round(next / 360);
  }
}

/**
 * Writes the cosine and sine of `angles[index]` to `out[0]` and `out[1]`. Right angles come out exact. It passes numbers
 * in arrays and uses only a Taylor series, so that it makes no garbage and a port to another language has the same bits.
 */
export function cosSin(angles: Float64Array, index: number, out: Float64Array): void {
  const quarters = Math.floor(angles[index] / 90 + 0.5);
  const x = ((angles[index] - 90 * quarters) * Math.PI) / 180;
  const square = x * x;
  let c = 1;
  let s = 1;
  for (let k = 16; k > 0; k -= 2) {
    c = 1 - c * square * INVERSE_PAIRS[k - 1];
    s = 1 - s * square * INVERSE_PAIRS[k];
  }
  s *= x;
  const sign = quarters & 2 ? -1 : 1;
  out[0] = sign * (quarters & 1 ? -s : c) + 0;
  out[1] = sign * (quarters & 1 ? c : s) + 0;
}

/** Entry k is 1 / (k·(k + 1)). */
const INVERSE_PAIRS = Float64Array.from({ length: 17 }, (_, k) => 1 / (k * (k + 1)));
