/** An ideal gas at rest, whose temperature is linear in geopotential altitude within each layer. */
import { exp, pow } from "../core/math/portable.js";

/** J/(mol·K), as the 1976 standard has it. */
const GAS_CONSTANT = 8.31432;

interface Gas {
  /** The gravity and the radius that define geopotential altitude. */
  readonly gravity: number;
  readonly radius: number;
  readonly molarMass: number;
  readonly heatRatio: number;
  /** Sutton and Graves's constant for the heating of a nose, in SI units. */
  readonly heating: number;
}

interface Layer {
  readonly base: number;
  readonly top: number;
  /** At the base. */
  readonly temperature: number;
  readonly pressure: number;
  /** K/m. */
  readonly lapse: number;
}

export interface Atmosphere extends Gas {
  readonly layers: readonly Layer[];
  /** The geometric altitude where it ends. */
  readonly ceiling: number;
}

export interface Air {
  readonly temperature: number;
  readonly pressure: number;
  readonly density: number;
  readonly soundSpeed: number;
}

interface Sounding extends Gas {
  readonly surfacePressure: number;
  /** The temperature at each layer's boundary, from the ground up. Above the last there is vacuum. */
  readonly profile: readonly (readonly [geopotential: number, kelvin: number])[];
}

/** Works out each layer's pressure from the one below, so that pressure is continuous. */
export function layered({ surfacePressure, profile, ...gas }: Sounding): Atmosphere {
  let pressure = surfacePressure;
  const layers = profile.slice(1).map(([top, topTemperature], i) => {
    const [base, temperature] = profile[i];
    const layer = { base, top, temperature, pressure, lapse: (topTemperature - temperature) / (top - base) };
    pressure = airInLayer(gas, layer, top).pressure;
    return layer;
  });
  const { top } = layers[layers.length - 1];
  return { ...gas, layers, ceiling: (gas.radius * top) / (gas.radius - top) };
}

function airInLayer(gas: Gas, layer: Layer, altitude: number): Air {
  const specific = GAS_CONSTANT / gas.molarMass;
  const rise = altitude - layer.base;
  const temperature = layer.temperature + layer.lapse * rise;
  const pressure =
    layer.pressure *
    (layer.lapse === 0
      ? exp((-gas.gravity * rise) / (specific * temperature))
      : pow(layer.temperature / temperature, gas.gravity / (specific * layer.lapse)));
  return {
    temperature,
    pressure,
    density: pressure / (specific * temperature),
    soundSpeed: Math.sqrt(gas.heatRatio * specific * temperature),
  };
}

/** The air at a geopotential altitude, or null in vacuum. The lowest layer carries on below the ground. */
export function airAt(atmosphere: Atmosphere, altitude: number): Air | null {
  for (const layer of atmosphere.layers) if (altitude <= layer.top) return airInLayer(atmosphere, layer, altitude);
  return null;
}

export function geopotential({ radius }: Atmosphere, geometric: number): number {
  return (radius * geometric) / (radius + geometric);
}
