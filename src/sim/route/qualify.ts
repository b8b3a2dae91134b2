/** Decides whether a leg may be flown, and hands out the one short-lived permission to fly it. */
import { vec, type Vec3 } from "../core/math/vec3.js";
import { apart, type Leg, toLegFrame } from "./leg.js";

const MIN_LEG = 18;
const MAX_LEG = 20.05;
/** The ground is sampled this far around the leg. The longest leg then needs 34 × 23 samples, of 35 × 35 allowed. */
const GROUND_MARGIN = 22;
const WIDEST_SPACING = 2;
const UNEVENNESS = 0.3;
/** The box that must be clear: this far around both pads, and this far above the start. */
const CLEAR_MARGIN = 40;
const CLEAR_HEIGHT = 60;
/** Seconds for which a qualification can be claimed. */
const SHELF_LIFE = 2;

/** A rod with round ends, such as a mast or a wire. */
export interface Obstacle {
  readonly name: string;
  readonly from: Vec3;
  readonly to: Vec3;
  readonly radius: number;
}

export interface Site {
  /** The ground's height, or null where it is not known. */
  ground(x: number, y: number): number | null;
  readonly obstacles: readonly Obstacle[];
}

export interface Refusal {
  readonly refused: string;
}

export interface Qualification {
  /** Gives the leg to its first caller, if that is within 2 s. */
  claim(now: number): Leg | Refusal;
}

function metres(length: number): string {
  return `${Number(length.toFixed(3))} m`;
}

function surveyGround(site: Site, { start, end }: Leg): string | null {
  const length = apart(start, end);
  const [ex, ey] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const span = length + 2 * GROUND_MARGIN;
  const intervals = Math.ceil(span / WIDEST_SPACING);
  for (let i = 0; i <= intervals; i++) {
    const along = (span * i) / intervals - GROUND_MARGIN;
    for (let left = -GROUND_MARGIN; left <= GROUND_MARGIN; left += WIDEST_SPACING) {
      const [x, y] = [start.x + along * ex - left * ey, start.y + along * ey + left * ex];
      const fault = groundFault(site.ground(x, y), start, x, y);
      if (fault !== null) return fault;
    }
  }
  return null;
}

function groundFault(height: number | null, start: Vec3, x: number, y: number): string | null {
  if (height !== null && Math.abs(height - start.z) <= UNEVENNESS) return null;
  const where = `the ground at (${metres(x)}, ${metres(y)})`;
  if (height === null || !Number.isFinite(height)) return `${where} is not known`;
  return `${where} is ${metres(Math.abs(height - start.z))} off the start's height; at most ${UNEVENNESS} m is allowed`;
}

/**
 * Clips the rod's axis against the clear box, grown by the rod's radius, one pair of faces at a time. Nothing is
 * sampled, so the thinnest wire is found. At the box's edges it errs toward refusing, by less than the radius.
 */
function intrudes(leg: Leg, { from, to, radius }: Obstacle): boolean {
  const [a, b] = [toLegFrame(leg, from), toLegFrame(leg, to)];
  const low = vec(-CLEAR_MARGIN, -CLEAR_MARGIN, -UNEVENNESS);
  const high = vec(apart(leg.start, leg.end) + CLEAR_MARGIN, CLEAR_MARGIN, CLEAR_HEIGHT);
  let [enters, leaves] = [0, 1];
  for (const axis of ["x", "y", "z"] as const) {
    const [near, far, run] = [low[axis] - radius - a[axis], high[axis] + radius - a[axis], b[axis] - a[axis]];
    if (run === 0) {
      if (near > 0 || far < 0) return false;
      continue;
    }
    enters = Math.max(enters, Math.min(near / run, far / run));
    leaves = Math.min(leaves, Math.max(near / run, far / run));
  }
  return !(enters > leaves);
}

/** Qualifies the leg from `start` to the ground under `toward`, at time `now`, or says why it cannot be flown. */
export function qualify(site: Site, start: Vec3, toward: Vec3, now: number): Qualification | Refusal {
  const length = apart(start, toward);
  if (!(length >= MIN_LEG && length <= MAX_LEG)) {
    return { refused: `the leg is ${metres(length)} long; it must be ${MIN_LEG} to ${MAX_LEG} m` };
  }
  const height = site.ground(toward.x, toward.y);
  const leg = { start, end: vec(toward.x, toward.y, height ?? start.z) };
  const fault = groundFault(height, start, toward.x, toward.y) ?? surveyGround(site, leg);
  if (fault !== null) return { refused: fault };
  const obstacle = site.obstacles.find((candidate) => intrudes(leg, candidate));
  if (obstacle) return { refused: `${obstacle.name} is within ${CLEAR_MARGIN} m of the leg, below ${CLEAR_HEIGHT} m` };

  let claimed = false;
  return {
    claim(time) {
      if (claimed) return { refused: "the qualification has already been claimed" };
      claimed = true;
      const isFresh = time >= now && time - now <= SHELF_LIFE;
      return isFresh ? leg : { refused: `the qualification was not claimed within ${SHELF_LIFE} s` };
    },
  };
}
