/** A vehicle from PX4's parameters, read as PX4's control allocator reads them for each type of airframe. */
import { cos, radians, sin } from "../../../sim/core/math/portable.js";
import { InputError } from "../../../sim/probe/input-error.js";
import type { Placeholder } from "../../../sim/vehicles/placeholders.js";
import type { Px4Settings } from "../../../sim/vehicles/px4/settings.js";
import { VEHICLE_LIMITS } from "../../../sim/vehicles/vehicle.js";
import { counted, listed } from "../../text/words.js";
import { type Format, opening, stemOf, textOf } from "../format.js";
import { Parameters, parametersIn } from "../parameters.js";
import { type Airframe, airframeOf, CLASS_DEFAULTS, UP } from "./airframe-types.js";

/** The defaults of CA_ROTORn_…. */
const ROTOR = { PX: 0, PY: 0, PZ: 0, AX: 0, AY: 0, AZ: -1, CT: 6.5, KM: 0.05 } as const;
const MAX_TILTS = 4;
/** Every parameter that is read here. A flight log is cut down to these. */
export const VEHICLE_PARAMETER: RegExp = /^(CA_\w+|MC_AIRMODE|SYS_CTRL_ALLOC)$/;
/** Names that only PX4 has. */
const OWN = /^(CA_\w+|SYS_AUTOSTART|MAV_SYS_ID|(MC|MPC|EKF2|COM|CBRK)_\w+)$/;

interface Rotor {
  readonly name: string;
  readonly position: readonly number[];
  readonly direction: readonly number[];
  readonly force: readonly number[];
  readonly torqueRatio: number;
}

function rotorCount(parameters: Parameters, airframe: Airframe): number {
  const { path, settings } = parameters;
  const count = parameters.whole("CA_ROTOR_COUNT", 0, VEHICLE_LIMITS.actuators);
  const isPlaced = (n: number): boolean => ["PX", "PY", "PZ"].some((key) => settings.has(`CA_ROTOR${n}_${key}`));
  const other = parameters.includes.find(({ file }) => !CLASS_DEFAULTS.test(file));
  if (other && (count === 0 || !Array.from({ length: count }).every((_, n) => isPlaced(n)))) {
    throw new InputError(
      `${path}:${other.line}: this script takes its rotors from another script, ${other.file}, so it cannot be read alone; paste that script in place of this line, or use the vehicle's .params file`,
    );
  }
  if (parameters.whole("SYS_CTRL_ALLOC", 1) === 0) {
    parameters.refuse("SYS_CTRL_ALLOC", "it is 0, so this vehicle flies by a mixer file and not by its CA_ parameters");
  }
  if (count > 0) return count;
  const surfaces = parameters.whole("CA_SV_CS_COUNT", 0);
  let cause = settings.has("CA_ROTOR_COUNT") ? "it is 0" : "it is not set";
  if (surfaces > 0)
    cause = `this ${airframe.name} has only ${counted(surfaces, "control surface")}, which we do not model`;
  else if (settings.has("CA_THRUSTER_COUNT")) cause = "its jets are CA_THRUSTERn_…; rename those to CA_ROTORn_…";
  else if (!parameters.has(/^CA_/)) cause += ", as in a file for PX4 1.13 or earlier that flies by a mixer";
  return parameters.refuse("CA_ROTOR_COUNT", `there are no rotors: ${cause}`);
}

/** A tilt as a gimbal. At 0° its rotors point up, and a positive angle leans them toward the bearing TD. */
function gimbalOf(parameters: Parameters, tilt: number, servo: number, members: readonly string[]): object {
  const [least, most, bearing] = Object.entries({ MINA: 0, MAXA: 90, TD: 0 }).map(([key, usual]) =>
    parameters.number(`CA_SV_TL${tilt}_${key}`, usual),
  );
  const slew = parameters.number(`CA_SV${servo}_SLEW`, 0);
  return {
    name: `tilt ${tilt}`,
    members,
    axis: [sin(radians(bearing)), -cos(radians(bearing)), 0].map((part) => (Math.abs(part) < 1e-12 ? 0 : part)),
    range: [Math.min(least, most), Math.max(least, most)],
    ...(slew > 0 && least !== most && { rate: Math.abs(most - least) / slew }),
  };
}

/** PX4 scales its mix, so it flies as well on made-up sizes as on true ones, and most airframes never set them. */
function placeholdersOf(rotors: readonly Rotor[], name: string): Placeholder[] {
  const reach = rotors.map(({ position: [x, y] }) => Math.sqrt(x * x + y * y)).filter((arm) => arm > 0);
  const isWhole = rotors.every(({ position }) => position.every((part) => [0, 1].includes(Math.abs(part))));
  const isUnit = reach.every((arm) => Math.abs(arm - 1) < 0.02);
  const hasUsualThrust = rotors.some(({ force }) => force[1] === ROTOR.CT);
  const ratios = rotors.map(({ torqueRatio }) => Math.abs(torqueRatio)).filter(Boolean);
  const found = {
    arm: reach.length > 0 && (isWhole || isUnit || /^generic\b/i.test(name)),
    thrust: hasUsualThrust,
    torqueRatio: hasUsualThrust && ratios.length > 0 && ratios.every((ratio) => ratio === ROTOR.KM),
  };
  return (Object.keys(found) as Placeholder[]).filter((key) => found[key]);
}

function settingsOf(parameters: Parameters, { id, desaturates }: Airframe): Px4Settings {
  const method = parameters.whole("CA_METHOD", 2, 2);
  return {
    airframe: id,
    airmode: parameters.whole("MC_AIRMODE", 0, 2),
    failureMode: parameters.whole("CA_FAILURE_MODE", 0, 1),
    desaturates: method === 2 ? desaturates : method === 1,
    weakAxis: 0.05,
  };
}

/** The keys of a vehicle file. */
export function readPx4(path: string, text: string): Record<string, unknown> {
  const parameters = new Parameters(path, text);
  const airframe = airframeOf(parameters);
  const indices = Array.from({ length: rotorCount(parameters, airframe) }, (_, n) => n);
  const surfaces = parameters.whole("CA_SV_CS_COUNT", 0);
  const tilts = Array.from(
    { length: airframe.tilts ? parameters.whole("CA_SV_TL_COUNT", 0, MAX_TILTS) : 0 },
    (_, t) => t,
  );
  const tiltOf = indices.map((n) => (airframe.tilts ? tilts[parameters.whole(`CA_ROTOR${n}_TILT`, 0) - 1] : undefined));
  // CA_SV_TLn_CT is 1 for yaw, and 3 for yaw and pitch.
  const yawsByTilt = tilts.some((t) => parameters.whole(`CA_SV_TL${t}_CT`, 1) % 2 === 1);
  const reversible = parameters.whole("CA_R_REV", 0);

  const thrusters = indices.map((n): Rotor => {
    const [PX, PY, PZ, AX, AY, AZ, CT, KM] = Object.entries(ROTOR).map(([key, usual]) =>
      parameters.number(`CA_ROTOR${n}_${key}`, usual),
    );
    const axis = tiltOf[n] === undefined ? (airframe.axis ?? [AX, AY, AZ]) : UP;
    if (axis.every((part) => part === 0))
      parameters.fault(`CA_ROTOR${n}_AZ`, `rotor ${n} has no direction: its AX, AY and AZ are all zero`);
    return {
      name: `rotor ${n}`,
      position: [PX, PY, PZ],
      // A negative coefficient is a rotor that pushes the other way.
      direction: axis.map((part) => (CT < 0 ? 0 - part : part)),
      force: [n < 32 && (reversible >> n) & 1 ? -Math.abs(CT) : 0, Math.abs(CT)],
      torqueRatio: !yawsByTilt && airframe.reacts(axis, indices.length) ? KM : 0,
    };
  });
  const gimbals = tilts.flatMap((t) => {
    const members = thrusters.filter((_, n) => tiltOf[n] === t).map(({ name }) => name);
    // Servos are numbered with the control surfaces first.
    return members.length > 0 ? gimbalOf(parameters, t, surfaces + t, members) : [];
  });
  const px4 = settingsOf(parameters, airframe);

  const ours = [...parameters.settings].filter(([name]) => VEHICLE_PARAMETER.test(name));
  const changed = ours.filter(([, { later }]) => later.length > 0).map(([name]) => name);
  const leftOut = [
    surfaces > 0 && counted(surfaces, "control surface"),
    tilts.length > gimbals.length && `${counted(tilts.length - gimbals.length, "tilt servo")} with no rotor`,
    yawsByTilt && "the rotors' reaction torque (PX4 yaws this airframe by its tilts)",
    indices.some((n) => parameters.number(`CA_R${n}_SLEW`, 0) > 0) && "the rotors' slew limits",
    ...parameters.includes.map(({ file }) => !CLASS_DEFAULTS.test(file) && `whatever the script ${file} sets`),
    ours.some(([name, { conditional }]) => conditional && name.startsWith("CA_")) &&
      "the script's conditions (the last line to set a parameter counts)",
    changed.length > 0 && `changes during the log to ${listed(changed)} (the first value counts)`,
  ].filter(Boolean);
  parameters.check();
  const name = /^#[ \t]*@name[ \t]+(\S.*)/m.exec(text)?.[1] ?? stemOf(path);
  const placeholders = placeholdersOf(thrusters, name);
  return {
    name,
    source: "PX4 parameters",
    leftOut,
    placeholders,
    px4,
    thrusters,
    ...(gimbals.length > 0 && { gimbals }),
  };
}

export const px4: Format = {
  name: "a PX4 airframe script or parameter list",
  recognises(bytes, path) {
    const parameters = parametersIn(bytes, path);
    const isShell = /^\s*#!/.test(opening(bytes)) || parameters.includes.some(({ file }) => /^(rc\.|\d+_)/.test(file));
    return parameters.isScript || parameters.has(/^CA_(ROTOR|AIRFRAME)/) || parameters.lists(OWN) || isShell;
  },
  read: { vehicle: (content, path) => readPx4(path, textOf(content, path)) },
  advice: 'Give it as the vehicle, as in "wrenchbench allocate FILE"',
};
