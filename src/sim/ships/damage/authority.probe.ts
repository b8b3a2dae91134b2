import { sizesOf } from "../../actuation/reach.js";
import { nearestIn } from "../../actuation/swivel-set.js";
import { reachAlong } from "../../core/attainable/reach.js";
import { atan2, degrees, hypot } from "../../core/math/portable.js";
import { defineProbe } from "../../probe/probe.js";
import { type Design, withRotation } from "../design/design.js";
import { shipParams } from "../manoeuvre/params.js";
import { type Envelope, envelopeAfter, spanOf } from "./envelope.js";

const { ship, lost, wear, stuck, rotation } = shipParams;
const held = {
  unit: "m/s²",
  digits: 1,
  doc: "Exactly that way, without turning. Negative or empty if a stuck thruster does not allow it.",
} as const;
const angular = { unit: "°/s²", digits: 1, doc: "Only with momentum, which has no fastest turn." } as const;
const share = { unit: "%", digits: 1 } as const;

/** Kept, since a sweep asks for one ship under many kinds of damage. */
const INTACT = { kinematic: new WeakMap<Design, Envelope>(), momentum: new WeakMap<Design, Envelope>() };

function percent(part: number, whole: number): number | null {
  return whole > 0 ? 100 * (part / whole) : null;
}

/** How far the ship can push each way along a line. Both are null if stuck thrusters keep it off that line. */
function span(envelope: Envelope, direction: readonly number[]): [back: number | null, out: number | null] {
  const found = spanOf(envelope, direction);
  return found ? [0 - found[0], found[1]] : [null, null];
}

/** Whether it can give no acceleration and no yaw at all. */
function canCoast({ set, facets, swivel }: Envelope): boolean {
  if (set.lo.every((low, j) => low <= 0 && set.hi[j] >= 0)) return true;
  if (swivel) {
    const frame = sizesOf(swivel).map((size, i) => [0, 1, 2].map((k) => (i === k ? 1 / size : 0)));
    return nearestIn(swivel, frame, [0, 0, 0], 1e-7)([0, 0, 0]).distance <= 1e-6;
  }
  const [least, most] = reachAlong(facets, [0, 1, 0]) ?? [Infinity, Infinity];
  return least <= 0 && most >= 0;
}

/** How well it turns. With momentum a turn must be both started and stopped, so the weaker way counts for more. */
function turnOf({ clockwise, anticlockwise }: Envelope, momentum: boolean): number {
  const sum = clockwise + anticlockwise;
  return momentum && sum > 0 ? (clockwise * anticlockwise) / sum : sum;
}

export default defineProbe({
  name: "authority",
  doc: "What a damaged ship could still do under a perfect controller, from its exact attainable set.",
  params: {
    ship,
    lost,
    wear,
    stuck,
    rotation,
    floor: {
      type: "number",
      default: 25,
      min: 0,
      max: 100,
      slider: [0, 100, 5],
      label: "Crippled below",
      unit: "%",
      doc: "A ship is crippled if its push or its turn is under this share of the intact ship's, or if it spins or runs away.",
    },
  },
  columns: {
    losses: { label: "Thrusters lost", digits: 0 },
    volume: {
      label: "Attainable volume",
      unit: "(m/s²)²·°/s",
      digits: 0,
      doc: "Empty with momentum, or while a gimbal can move.",
    },
    volumeShare: { ...share, label: "Volume remaining" },
    forward: { ...held, label: "Forward, heading held" },
    aft: { ...held, label: "Braking, heading held" },
    starboard: { ...held, label: "To starboard, heading held" },
    port: { ...held, label: "To port, heading held" },
    push: { ...held, label: "Best push", doc: "The greatest acceleration in any direction, without turning." },
    pushBearing: { label: "Bearing of the best push", unit: "°", digits: 1, doc: "Clockwise from the nose." },
    pushShare: { ...share, label: "Push remaining" },
    clockwise: { label: "Fastest turn, clockwise", unit: "°/s", digits: 1 },
    anticlockwise: { label: "Fastest turn, anticlockwise", unit: "°/s", digits: 1 },
    turnShare: {
      ...share,
      label: "Turn remaining",
      doc: "Of the sum of the two fastest turn rates. With momentum, of the product of the two angular accelerations over their sum.",
    },
    worstTurn: {
      label: "Slowest turn",
      unit: "s",
      digits: 2,
      doc: "To the most awkward heading, by the quicker way at full rate: 360° over the sum of the two rates. With momentum, the least time for half a turn, from rest to rest.",
    },
    crippled: { label: "Crippled", type: "flag" },
    verdict: {
      label: "Verdict",
      type: "text",
      doc: "flies, weak push, weak turn, weak push and turn, or adrift. With a stuck thruster, also spins (it can't hold a heading) or runs away (it can't coast).",
    },
    clockwiseAccel: { ...angular, label: "Greatest angular acceleration, clockwise" },
    anticlockwiseAccel: { ...angular, label: "Greatest angular acceleration, anticlockwise" },
    accelVolume: { ...angular, label: "Attainable volume, with momentum", unit: "(m/s²)²·°/s²", digits: 0 },
  },
  run({ ship: fitted, lost, wear, stuck, rotation, floor }) {
    const design = withRotation(fitted, rotation);
    const momentum = design.rotation === "momentum";
    const intact = INTACT[design.rotation].get(fitted) ?? envelopeAfter(design);
    INTACT[design.rotation].set(fitted, intact);
    const now = envelopeAfter(design, lost, wear, stuck);
    const [port, starboard] = span(now, [1, 0, 0]);
    const [aft, forward] = span(now, [0, 1, 0]);
    const push = hypot(...now.best);
    const turn = turnOf(now, momentum);
    const pushShare = percent(push, hypot(...intact.best));
    const turnShare = percent(turn, turnOf(intact, momentum));
    // A ship that is exactly on the floor stays above it, whichever way the last bit was rounded.
    const isWeak = (left: number | null): boolean => !left || left < floor - 1e-9;
    const weak = [...(isWeak(pushShare) ? ["push"] : []), ...(isWeak(turnShare) ? ["turn"] : [])];
    const runaway = !now.holdsHeading ? "spins" : canCoast(now) ? undefined : "runs away";
    const isAdrift = push === 0 && now.clockwise + now.anticlockwise === 0;
    return {
      losses: lost.length,
      volume: momentum ? null : now.volume,
      volumeShare: now.volume === null || intact.volume === null ? null : percent(now.volume, intact.volume),
      forward,
      aft,
      starboard,
      port,
      push,
      pushBearing: push > 0 ? degrees(atan2(...now.best)) : null,
      pushShare,
      clockwise: momentum ? null : now.clockwise,
      anticlockwise: momentum ? null : now.anticlockwise,
      turnShare,
      worstTurn: turn > 0 ? (momentum ? Math.sqrt(360 / turn) : 360 / turn) : null,
      crippled: weak.length > 0 || runaway !== undefined,
      verdict: runaway ?? (isAdrift ? "adrift" : weak.length > 0 ? `weak ${weak.join(" and ")}` : "flies"),
      clockwiseAccel: momentum ? now.clockwise : null,
      anticlockwiseAccel: momentum ? now.anticlockwise : null,
      accelVolume: momentum ? now.volume : null,
    };
  },
});
