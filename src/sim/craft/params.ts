/** The parameters that every flight of the craft has: the p of x′ = f(x, u, p). */
import { POLICIES } from "../core/energy/pool.js";
import type { NumberParam, Params, Values } from "../probe/param.js";
import { PLANET_NAMES } from "./planets.js";

/** An input that runs from off to full. */
export function lever(label: string, start: number): NumberParam {
  return { type: "number", label, default: start, min: 0, max: 1, slider: [0, 1, 0.05] };
}

export function duration(start: number): NumberParam {
  return {
    type: "number",
    label: "Longest flight",
    unit: "s",
    default: start,
    above: 0,
    max: 1e5,
    slider: [10, 5 * start, 10],
  };
}

export const CRAFT_PARAMS = {
  planet: { type: "choice", label: "Planet", options: PLANET_NAMES, default: "earth" },
  mass: { type: "number", label: "Mass", unit: "kg", default: 2000, min: 100, max: 1e6, slider: [500, 8000, 100] },
  supply: {
    type: "number",
    label: "Reactor supply",
    unit: "kW",
    default: 1000,
    min: 0,
    max: 1e9,
    slider: [0, 10000, 50],
  },
  pool: {
    type: "number",
    label: "Energy store",
    unit: "kJ",
    default: 60000,
    min: 0,
    max: 1e12,
    slider: [0, 300000, 1000],
  },
  policy: {
    type: "choice",
    label: "Sharing of power",
    options: POLICIES,
    default: "proportional",
    doc: "proportional cuts every system back alike. priority serves the coupler, then the engine, the plasma shield and the electric charge.",
  },
  couplerGain: {
    type: "number",
    label: "Coupler strength k",
    default: 2.5,
    min: 0,
    max: 10,
    doc: "How many times gravity a perfect coupling cancels.",
  },
  quality: {
    type: "number",
    label: "Resonator's sharpness Q",
    doc: "Its quality factor. A higher one rings more strongly, and takes longer to build up and to die away.",
    default: 1000,
    min: 20,
    max: 1e6,
    slider: [20, 3000, 20],
  },
  beta: {
    type: "number",
    label: "Resonator's coupling β",
    doc: "How tightly the oscillator drives it. A higher one rings more strongly.",
    default: 4,
    min: 0,
    max: 1000,
    slider: [0, 10, 0.1],
  },
  liftRatio: { type: "number", label: "Lift over drag", default: 0.3, min: -3, max: 3, slider: [-0.5, 1, 0.05] },
  charge: { type: "number", label: "Greatest electric charge", unit: "C", default: 100, min: -1000, max: 1000 },
  magneticField: {
    type: "number",
    label: "Magnetic field",
    unit: "T",
    default: 0,
    min: -10,
    max: 10,
    doc: "Uniform, and straight up at the starting point.",
  },
  electricField: {
    type: "number",
    label: "Electric field",
    unit: "V/m",
    default: 0,
    min: -1000,
    max: 1000,
    doc: "Uniform, and straight up at the starting point.",
  },
  neighbours: { type: "flag", label: "Other bodies pull", default: true, doc: "The Sun, and the Moon or the Earth." },
  dt: {
    type: "number",
    label: "Time step",
    unit: "s",
    default: 0.1,
    above: 0,
    max: 600,
    slider: [0.02, 1, 0.02],
    doc: "The longest step. A step is shortened where the motion is too quick for it, and to meet the ground.",
  },
} as const satisfies Params;

export type Settings = Values<typeof CRAFT_PARAMS>;

/** The shared parameters, with other defaults for some. */
export function craftParams(defaults: Partial<Settings>): typeof CRAFT_PARAMS {
  const entries = Object.entries(CRAFT_PARAMS).map(([name, param]) => [
    name,
    { ...param, default: defaults[name as keyof Settings] ?? param.default },
  ]);
  return Object.fromEntries(entries);
}
