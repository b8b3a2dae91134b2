/** Imitates logging a running game from outside: a logger that reads whatever the game's last update left. */
import { exp, hypot } from "../core/math/portable.js";
import { between, seeded } from "../core/math/random.js";
import { normal } from "../core/math/normal.js";
import type { Log, Series } from "../core/measure/log.js";
import { add, scale, vec, type Vec3, ZERO } from "../core/math/vec3.js";
import type { Params, Values } from "../probe/param.js";
import { type Controls, createFighter, stepFighter, type Tuning } from "./fighter.js";

export const SAMPLER = {
  sampleRate: {
    type: "number",
    label: "Logger's sample rate",
    unit: "Hz",
    default: 20,
    min: 1,
    max: 240,
    slider: [2, 60, 1],
  },
  updateRate: {
    type: "number",
    label: "Game's update rate",
    unit: "Hz",
    default: 13,
    min: 5,
    max: 240,
    slider: [5, 60, 1],
  },
  jitter: {
    type: "number",
    label: "Timing jitter",
    doc: "The most by which an update or a sample comes early or late, as a share of its interval.",
    default: 0.3,
    min: 0,
    max: 0.9,
  },
  buffeting: {
    type: "number",
    label: "Buffeting",
    unit: "world units/s",
    doc: "The standard deviation, along each axis, of a random drift such as hits would cause.",
    default: 15,
    min: 0,
    max: 200,
    slider: [0, 100, 5],
  },
  clock: {
    type: "number",
    label: "Game clock",
    doc: "Game seconds to a logged second. The withdrawn claim had 1.2.",
    default: 1,
    min: 0.5,
    max: 2,
  },
  seed: { type: "number", label: "Seed", default: 1, min: 0, max: 0xffffffff, integer: true, slider: [1, 50, 1] },
} as const satisfies Params;

/** Seconds over which buffeting forgets its direction. */
const BUFFET_MEMORY = 0.5;

export interface Leg {
  readonly label: string;
  readonly seconds: number;
  readonly controls: Controls;
}

/** What the law was doing at a sample, in world units and logged seconds, before any buffeting. */
export interface Truth {
  readonly speed: number;
  readonly turnRate: number;
  readonly rollRate: number;
}

/** Flies the legs one after another, and gives the log that a sampler would write, with the truth at each sample. */
export function sampleFlight(
  legs: readonly Leg[],
  settings: Values<typeof SAMPLER> & Tuning & { readonly startSpeed: number },
): { log: Log; truth: Truth[] } {
  const { sampleRate, updateRate, jitter, buffeting, clock } = settings;
  // The game has a stream of its own, so that sampling it at another rate samples the same flight.
  const [game, logger] = [seeded(settings.seed), seeded(~settings.seed)];
  const gust = (): Vec3 => scale(vec(normal(game), normal(game), normal(game)), buffeting);
  const frameLength = (): number => between(game, 1 - jitter, 1 + jitter) / updateRate;

  const craft = createFighter(settings.startSpeed);
  const samples: { time: number; phase: string; position: Vec3; forward: Vec3; up: Vec3; truth: Truth }[] = [];
  let [drift, pushed, frame] = [gust(), ZERO, frameLength()];
  let [updated, legEnd] = [0, 0];
  for (const { label, seconds, controls } of legs) {
    legEnd += seconds;
    while (samples.length < Math.round(legEnd * sampleRate)) {
      const late = samples.length === 0 ? 0 : between(logger, -jitter, jitter) / 2;
      const time = (samples.length + late) / sampleRate;
      for (; updated + frame <= time; updated += frame, frame = frameLength()) {
        stepFighter(craft, controls, settings, frame * clock);
        const kept = exp(-frame / BUFFET_MEMORY);
        drift = add(scale(drift, kept), gust(), Math.sqrt(1 - kept * kept));
        pushed = add(pushed, drift, frame);
      }
      const truth = {
        speed: craft.speed * settings.unitFactor * clock,
        turnRate: hypot(craft.pitchRate, craft.yawRate) * clock,
        rollRate: Math.abs(craft.rollRate) * clock,
      };
      const { forward, up } = craft;
      samples.push({ time, phase: label, position: add(craft.position, pushed), forward, up, truth });
    }
  }

  const series = (key: "position" | "forward" | "up"): Series => {
    const column = (axis: keyof Vec3): number[] => samples.map((sample) => sample[key][axis]);
    return [column("x"), column("y"), column("z")];
  };
  const [time, phase] = [samples.map(({ time }) => time), samples.map(({ phase }) => phase)];
  return {
    log: { time, phase, position: series("position"), forward: series("forward"), up: series("up") },
    truth: samples.map(({ truth }) => truth),
  };
}
