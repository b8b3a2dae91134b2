import { atan2, degrees, hypot } from "../math/portable.js";
import { type Log, type Span, vectorAt } from "./log.js";
import { add, cross, dot, norm, scale, sub, unit, type Vec3, ZERO } from "../math/vec3.js";

/** A running total has these angles: the nose's turn about the world's three axes, then pitch, yaw and roll. */
const [X, Y, Z, PITCH, YAW, ROLL, ANGLES] = [0, 1, 2, 3, 4, 5, 6];

/** The turn, as axis times radians, that takes one unit vector to another by the shortest way. */
export function turnBetween(from: Vec3, to: Vec3): Vec3 {
  const axis = cross(from, to);
  const sine = norm(axis);
  return sine > 0 ? scale(axis, atan2(sine, dot(from, to)) / sine) : ZERO;
}

function travel({ position }: Log, from: number, to: number): Vec3 {
  return position ? sub(vectorAt(position, to), vectorAt(position, from)) : ZERO;
}

/**
 * How far a craft has turned and rolled by each sample of a span. The steps are summed with their signs, so that noise
 * cancels and a turn of more than 180° in one window is not mistaken for a smaller one.
 */
export class Turning {
  private readonly totals: Float64Array;
  /** The moment to which each sample's direction belongs. */
  private readonly moments: Float64Array;

  /** With no forward vector, a sample's direction is that of the chord from `reach` samples before to as many after. */
  constructor(
    private readonly log: Log,
    private readonly span: Span,
    reach: number,
  ) {
    const { first, last } = span;
    this.totals = new Float64Array((last - first + 1) * ANGLES);
    this.moments = new Float64Array(last - first + 1);
    let [nose, top] = [ZERO, ZERO];
    for (let i = first; i <= last; i++) {
      const [from, to] = log.forward ? [i, i] : [Math.max(first, i - reach), Math.min(last, i + reach)];
      this.moments[i - first] = (log.time[from] + log.time[to]) / 2;
      const pointing = log.forward ? vectorAt(log.forward, i) : travel(log, from, to);
      const nextNose = norm(pointing) > 0 ? unit(pointing) : nose;
      const up = log.up && vectorAt(log.up, i);
      const nextTop = up ? unit(add(up, nextNose, -dot(up, nextNose))) : ZERO;
      if (i > first) this.addStep(i - first, nose, top, nextNose, nextTop);
      [nose, top] = [nextNose, nextTop];
    }
  }

  /** Degrees a second between two samples; NaN if the span is too short to show two directions. */
  turnRate(a: number, b: number): number {
    // Each sum is exact for one kind of steady turn (about a fixed axis; with the stick held) and short for any other.
    const inWorld = hypot(this.gain(X, a, b), this.gain(Y, a, b), this.gain(Z, a, b));
    const inCraft = hypot(this.gain(PITCH, a, b), this.gain(YAW, a, b));
    return (
      degrees(Math.max(inWorld, inCraft)) / (this.moments[b - this.span.first] - this.moments[a - this.span.first])
    );
  }

  /** Degrees a second about the nose, either way; NaN with no up vector, since roll leaves the forward one still. */
  rollRate(a: number, b: number): number {
    return this.log.up ? degrees(Math.abs(this.gain(ROLL, a, b))) / (this.log.time[b] - this.log.time[a]) : NaN;
  }

  private gain(angle: number, a: number, b: number): number {
    return this.totals[(b - this.span.first) * ANGLES + angle] - this.totals[(a - this.span.first) * ANGLES + angle];
  }

  private addStep(row: number, nose: Vec3, top: Vec3, nextNose: Vec3, nextTop: Vec3): void {
    const turn = turnBetween(nose, nextNose);
    const step = [turn.x, turn.y, turn.z, 0, 0, 0];
    if (this.log.up) {
      // Pitch moves the up vector too. Roll is what is left once it has been carried along with the nose.
      const halfway = unit(add(nose, nextNose));
      const carried = add(top, halfway, -2 * dot(top, halfway));
      const midTop = unit(add(top, nextTop));
      step[PITCH] = dot(turn, cross(halfway, midTop));
      step[YAW] = dot(turn, midTop);
      step[ROLL] = atan2(dot(cross(carried, nextTop), nextNose), dot(carried, nextTop));
    }
    for (let k = 0, at = row * ANGLES; k < ANGLES; k++, at++) this.totals[at] = this.totals[at - ANGLES] + step[k];
  }
}
