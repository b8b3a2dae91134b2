/** What the hull and the pilot can take. Each limit warns, then derates, and some at last break the craft up. */
import { clamp } from "../core/math/portable.js";
import type { Loads } from "./loads.js";
import type { State } from "./state.js";

interface Limit {
  readonly name: string;
  readonly warn: number;
  /** Derating starts at `derate` and is deepest at `most`. */
  readonly derate: number;
  readonly most: number;
  /** Whether the craft breaks up at `most`. */
  readonly fatal: boolean;
  read(state: State, loads: Loads): number;
}

const BREAKING_PRESSURE = 50e3;

const LIMITS: readonly Limit[] = [
  { name: "skin temperature", warn: 1700, derate: 2000, most: 2600, fatal: true, read: (x) => x.skinTemperature },
  { name: "heat flux", warn: 0.8e6, derate: 1.2e6, most: 3e6, fatal: false, read: (_, l) => l.aero.heatFlux },
  {
    name: "dynamic pressure",
    warn: 8e3,
    derate: 10e3,
    most: BREAKING_PRESSURE,
    fatal: true,
    read: (_, l) => l.aero.dynamicPressure,
  },
  { name: "fatigue", warn: 0.3, derate: 0.5, most: 1, fatal: true, read: (x) => x.fatigue },
  { name: "g load", warn: 4, derate: 6, most: 12, fatal: false, read: (_, l) => l.gLoad },
  { name: "pilot stress", warn: 0.5, derate: 0.75, most: 1.5, fatal: false, read: (x) => x.pilotStress },
];

/** The share of authority that the deepest derating leaves. */
const MIN_AUTHORITY = 0.2;

/** The skin's heat capacity in J/(m²·K), and its emissivity times the Stefan–Boltzmann constant. */
const SKIN_CAPACITY = 8000;
const RADIANCE = 0.85 * 5.670374419e-8;
/** Seconds that the hull would last just short of its breaking pressure. */
const FATIGUE_LIFE = 10;
/** The steady loads, in g, that bring the pilot's stress to 1, and the seconds that it takes to build or fade. */
const AXIAL_TOLERANCE = 6;
const LATERAL_TOLERANCE = 4;
const STRESS_LAG = 20;

const square = (x: number): number => x * x;

export function wearRates(state: State, loads: Loads): Pick<State, "skinTemperature" | "pilotStress" | "fatigue"> {
  const { heatFlux, ambientTemperature, dynamicPressure } = loads.aero;
  const radiated = RADIANCE * (square(square(state.skinTemperature)) - square(square(ambientTemperature)));
  const strain = square(loads.axialLoad / AXIAL_TOLERANCE) + square(loads.lateralLoad / LATERAL_TOLERANCE);
  return {
    skinTemperature: (heatFlux - radiated) / SKIN_CAPACITY,
    pilotStress: (strain - state.pilotStress) / STRESS_LAG,
    fatigue: square(square(dynamicPressure / BREAKING_PRESSURE)) / FATIGUE_LIFE,
  };
}

/** The quickest rate among the equations of wear, in 1/s. */
export function wearPace({ skinTemperature: t, pilotStress }: State, loads: Loads): number {
  const thermal = (4 * RADIANCE * t * t * t + (4 * loads.aero.heatFlux) / t) / SKIN_CAPACITY;
  return Math.max(thermal, pilotStress > 0 || loads.gLoad > 0 ? 1 / STRESS_LAG : 0);
}

export interface Verdict {
  readonly warnings: readonly string[];
  /** The share of authority that the worst limit leaves. */
  readonly derate: number;
  /** The limit that has broken the craft up. */
  readonly broken: string | null;
}

export function judge(state: State, loads: Loads): Verdict {
  const warnings = [];
  let depth = 0;
  let broken = null;
  for (const { name, warn, derate, most, fatal, read } of LIMITS) {
    const value = read(state, loads);
    if (value < warn) continue;
    warnings.push(name);
    depth = Math.max(depth, clamp((value - derate) / (most - derate), 0, 1));
    if (fatal && value >= most) broken ??= name;
  }
  return { warnings, derate: 1 - (1 - MIN_AUTHORITY) * depth, broken };
}
