import { reachAlong } from "../../core/attainable/reach.js";
import { atan2, degrees, hypot } from "../../core/math/portable.js";
import { defineProbe } from "../../probe/probe.js";
import { shipParams } from "../manoeuvre/params.js";
import { type Envelope, envelopeAfter } from "./envelope.js";

const { ship, lost, wear } = shipParams;
const held = { unit: "m/s²", digits: 1, doc: "Exactly that way, without turning." } as const;
const share = { unit: "%", digits: 1 } as const;

function percent(part: number, whole: number): number | null {
  return whole > 0 ? 100 * (part / whole) : null;
}

/** A throttle of zero is always open to a ship, so every line through the origin meets its set. */
function span({ facets }: Envelope, direction: readonly number[]): [back: number, out: number] {
  const [least, most] = reachAlong(facets, direction) as [number, number];
  return [0 - least, most];
}

export default defineProbe({
  name: "authority",
  doc: "What a damaged ship could still do under a perfect controller, from its exact attainable set.",
  params: {
    ship,
    lost,
    wear,
    floor: {
      type: "number",
      default: 25,
      min: 0,
      max: 100,
      slider: [0, 100, 5],
      label: "Crippled below",
      unit: "%",
      doc: "A ship is crippled if its push or its turn is under this share of the intact ship's.",
    },
  },
  columns: {
    losses: { label: "Thrusters lost", digits: 0 },
    volume: { label: "Attainable volume", unit: "(m/s²)²·°/s", digits: 0 },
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
    turnShare: { ...share, label: "Turn remaining", doc: "Of the sum of the two fastest turn rates." },
    worstTurn: {
      label: "Slowest turn",
      unit: "s",
      digits: 2,
      doc: "To the most awkward heading, by the quicker way at full rate: 360° over the sum of the two rates.",
    },
    crippled: { label: "Crippled", type: "flag" },
    verdict: { label: "Verdict", type: "text", doc: "flies, weak push, weak turn, weak push and turn, or adrift." },
  },
  run({ ship: design, lost, wear, floor }) {
    const intact = envelopeAfter(design);
    const now = envelopeAfter(design, lost, wear);
    const [port, starboard] = span(now, [1, 0, 0]);
    const [aft, forward] = span(now, [0, 1, 0]);
    const push = hypot(...now.best);
    const turn = now.clockwise + now.anticlockwise;
    const pushShare = percent(push, hypot(...intact.best));
    const turnShare = percent(turn, intact.clockwise + intact.anticlockwise);
    // A ship that is exactly on the floor stays above it, whichever way the last bit was rounded.
    const isWeak = (left: number | null): boolean => !left || left < floor - 1e-9;
    const weak = [...(isWeak(pushShare) ? ["push"] : []), ...(isWeak(turnShare) ? ["turn"] : [])];
    return {
      losses: lost.length,
      volume: now.volume,
      volumeShare: percent(now.volume, intact.volume),
      forward,
      aft,
      starboard,
      port,
      push,
      pushBearing: push > 0 ? degrees(atan2(...now.best)) : null,
      pushShare,
      clockwise: now.clockwise,
      anticlockwise: now.anticlockwise,
      turnShare,
      worstTurn: turn > 0 ? 360 / turn : null,
      crippled: weak.length > 0,
      verdict: push === 0 && turn === 0 ? "adrift" : weak.length > 0 ? `weak ${weak.join(" and ")}` : "flies",
    };
  },
});
