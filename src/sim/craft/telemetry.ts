/** Every value that the craft reports on every step, declared once with its label, its unit and how it is read. */
import { degrees, TAU } from "../core/math/portable.js";
import { dot, norm, type Vec3 } from "../core/math/vec3.js";
import type { Cell, Column, Columns, Row } from "../probe/probe.js";
import { AXES, CONSUMERS, type Controls, COUPLER, drivePower } from "./controls.js";
import type { CraftFlight } from "./flight.js";
import { type Relativity, relativity } from "./relativity.js";
import { lockQuality, resonantFrequency } from "./resonator.js";

interface Gauge extends Column {
  read(flight: CraftFlight): Cell;
}
type Gauges = Record<string, Gauge>;

function gauge(label: string, unit: string, digits: number, read: (flight: CraftFlight) => number): Gauge {
  return { label, ...(unit && { unit }), digits, read };
}

/** A vector's size under `name`, and its parts as `nameX`, `nameY` and `nameZ`. */
function vector(name: string, label: string, unit: string, digits: number, of: (flight: CraftFlight) => Vec3): Gauges {
  return { [name]: gauge(label, unit, digits, (f) => norm(of(f))), ...parts(name, label, unit, digits, of) };
}

function parts(name: string, label: string, unit: string, digits: number, of: (flight: CraftFlight) => Vec3): Gauges {
  return each(["x", "y", "z"], (axis) => ({
    [name + axis.toUpperCase()]: gauge(`${label}, ${axis}`, unit, digits, (f) => of(f)[axis]),
  }));
}

function each<const T>(items: readonly T[], gauges: (item: T, index: number) => Gauges): Gauges {
  return Object.assign({}, ...items.map(gauges));
}

function titled(name: string): string {
  return name === "em" ? "Charge" : name[0].toUpperCase() + name.slice(1);
}

/** In degrees, from −180 to 180. */
function wrapped(angle: number): number {
  return degrees(angle - TAU * Math.round(angle / TAU));
}

/** The rate at which a force does work on the craft, in kW. */
function work({ state }: CraftFlight, force: Vec3): number {
  return dot(force, state.velocity) / 1000;
}

const dragPower = (f: CraftFlight): number => 0 - work(f, f.loads.aero.drag);
const climbPower = (f: CraftFlight): number => 0 - f.settings.mass * work(f, f.loads.gravity);
const total = (powers: Float64Array): number => powers.reduce((a, b) => a + b);

/** The share of the power asked for that was not granted. */
export function curtailed({ pool }: CraftFlight): number {
  const asked = total(pool.request);
  return asked > 0 ? 1 - total(pool.grant) / asked : 0;
}

function audit(label: string, unit: string, term: keyof Relativity): Gauge {
  return gauge(label, unit, 14, (f) => relativity(f.planet, f.state)[term]);
}

const AXIS_UNITS: Partial<Record<keyof Controls, string>> = { phase: "°", yaw: "°", pitch: "°", tuning: "Hz" };

const GAUGES: Gauges = {
  time: gauge("Time", "s", 2, (f) => f.time),
  step: gauge("Step", "s", 4, (f) => f.step),

  ...parts("position", "Position", "m", 1, (f) => f.state.position),
  ...parts("velocity", "Velocity", "m/s", 2, (f) => f.state.velocity),
  speed: gauge("Speed", "m/s", 2, (f) => norm(f.state.velocity)),
  altitude: gauge("Altitude", "m", 1, (f) => f.loads.altitude),
  verticalSpeed: gauge("Vertical speed", "m/s", 2, (f) => f.loads.verticalSpeed),

  ...vector("gravity", "Raw gravity", "m/s²", 3, (f) => f.loads.gravity),
  ...vector("effectiveGravity", "Effective gravity", "m/s²", 3, (f) => f.loads.effectiveGravity),

  couplerC: gauge("Coupler's effect C", "", 3, (f) => f.loads.coupling),
  couplerK: gauge("Coupler strength k", "", 2, (f) => f.settings.couplerGain),
  couplerPhi: gauge("Coupler phase phi", "°", 1, (f) => wrapped(f.loads.phi)),
  lockQuality: gauge("Lock quality", "", 3, (f) => lockQuality(f.state)),
  phaseError: gauge("Phase error", "°", 1, (f) => wrapped(f.state.phaseError)),
  resonatorMagnitude: gauge("Resonator magnitude", "", 3, (f) => Math.abs(f.state.resonance)),
  resonatorFrequency: gauge("Resonant frequency", "Hz", 3, (f) => resonantFrequency(f.state.skinTemperature)),
  resonatorQ: gauge("Resonator's sharpness Q", "", 0, (f) => f.settings.quality),
  resonatorBeta: gauge("Resonator's coupling β", "", 2, (f) => f.settings.beta),
  drivePower: gauge("Drive power", "kW", 1, (f) => drivePower(f.applied) * f.ratio[COUPLER]),

  density: gauge("Air density", "kg/m³", 6, (f) => f.loads.aero.density),
  mach: gauge("Mach number", "", 2, (f) => f.loads.aero.mach),
  dragCoefficient: gauge("Drag coefficient", "", 3, (f) => f.loads.aero.dragCoefficient),
  heldCharge: gauge("Charge", "C", 2, (f) => f.loads.charge),
  ...vector("drag", "Drag", "N", 0, (f) => f.loads.aero.drag),
  ...vector("lift", "Lift", "N", 0, (f) => f.loads.aero.lift),
  ...vector("thrust", "Thrust", "N", 0, (f) => f.loads.thrust),
  ...vector("emForce", "Electromagnetic force", "N", 0, (f) => f.loads.em),

  dragPower: gauge("Power lost to drag", "kW", 1, dragPower),
  thrustPower: gauge("Power of thrust", "kW", 1, (f) => work(f, f.loads.thrust)),
  emPower: gauge("Power of the electromagnetic force", "kW", 1, (f) => work(f, f.loads.em)),
  climbPower: gauge("Power to climb", "kW", 1, climbPower),
  requiredPower: gauge("Power required", "kW", 1, (f) => dragPower(f) + climbPower(f)),
  ...each(CONSUMERS, (name, i) => ({
    [`${name}Request`]: gauge(`${titled(name)}: power asked for`, "kW", 1, (f) => f.pool.request[i]),
    [`${name}Grant`]: gauge(`${titled(name)}: power given`, "kW", 1, (f) => f.pool.grant[i]),
  })),
  request: gauge("Power asked for", "kW", 1, (f) => total(f.pool.request)),
  grant: gauge("Power given", "kW", 1, (f) => total(f.pool.grant)),
  curtailed: gauge("Share of power refused", "", 3, curtailed),
  pool: gauge("Energy in store", "kJ", 0, (f) => f.pool.energy),
  spilled: gauge("Energy lost to a full store", "kJ", 0, (f) => f.pool.spilled),

  dynamicPressure: gauge("Dynamic pressure", "Pa", 0, (f) => f.loads.aero.dynamicPressure),
  heatFlux: gauge("Heat flux", "W/m²", 0, (f) => f.loads.aero.heatFlux),
  skinTemperature: gauge("Skin temperature", "K", 0, (f) => f.state.skinTemperature),
  gLoad: gauge("Load on the pilot", "g", 2, (f) => f.loads.gLoad),
  axialLoad: gauge("Axial load", "g", 2, (f) => f.loads.axialLoad),
  lateralLoad: gauge("Lateral load", "g", 2, (f) => f.loads.lateralLoad),
  pilotStress: gauge("Pilot stress", "", 3, (f) => f.state.pilotStress),
  fatigue: gauge("Fatigue", "", 4, (f) => f.state.fatigue),
  derate: gauge("Control left by the safety limits", "", 3, (f) => f.verdict.derate),
  warnings: { label: "Warnings", type: "text", read: (f) => f.verdict.warnings.join(", ") },

  ...each(AXES, (axis) => ({
    [`${axis}Target`]: gauge(`${titled(axis)} target`, AXIS_UNITS[axis] ?? "", 3, (f) => f.target[axis]),
    [`${axis}Applied`]: gauge(`${titled(axis)} applied`, AXIS_UNITS[axis] ?? "", 3, (f) => f.applied[axis]),
  })),

  lorentzExcess: audit("Lorentz factor less 1", "", "lorentzExcess"),
  potentialDepth: audit("Potential over c²", "", "potentialDepth"),
  clockRate: audit("Clock rate less 1", "", "clockRate"),
  postNewtonian: audit("Post-Newtonian acceleration", "m/s²", "postNewtonian"),
};

const ENTRIES = Object.entries(GAUGES);

export const TELEMETRY: Columns = Object.fromEntries(
  ENTRIES.map(([name, { label, unit, digits, type }]) => [name, { label, unit, digits, type }]),
);

export function telemetry(flight: CraftFlight): Row {
  const row: Row = {};
  for (const [name, { read }] of ENTRIES) row[name] = read(flight);
  return row;
}
