/** A vehicle from a PX4 airframe script, or from the parameters that QGroundControl saves. */
import { InputError } from "../../sim/probe/input-error.js";
import { VEHICLE_LIMITS } from "../../sim/vehicles/vehicle.js";
import { counted } from "../text/words.js";

/** The three ways in which a line sets a parameter: in a script, in a .params file, and as `ulog_params` prints it. */
const SETTINGS = [
  /^param\s+set(?:-default)?\s+(?:-\w+\s+)?(\w+)(?:\s+(\S+))?/,
  /^\d+[\s,;]+\d+[\s,;]+([A-Z]\w*)\s+(\S+)(?:\s+\d+)?$/,
  /^\d+([,;])\d+\1([A-Z]\w*)\1(.+)\1\d+$/,
  /^(CA_\w+)[\s,;]+([^\s,;]\S*)$/,
];
/** A shell variable, as sh and NuttX's shell set it. */
const VARIABLE = /^(?:set\s+(\w+)\s+|(\w+)=)(\S+)$/;
const INCLUDE = /^(?:\.|source|sh)\s+(\S+)/;
/** PX4's own defaults for a class of vehicle, which set no rotor's position. */
const CLASS_DEFAULTS = /rc\.[a-z]+_defaults$/;

/** The defaults of CA_ROTORn_…. */
const ROTOR = { PX: 0, PY: 0, PZ: 0, AX: 0, AY: 0, AZ: -1, CT: 6.5, KM: 0.05 } as const;

interface Setting {
  readonly value: string;
  readonly line: number;
  readonly conditional: boolean;
}

interface Script {
  readonly settings: ReadonlyMap<string, Setting>;
  readonly includes: readonly { readonly file: string; readonly line: number }[];
}

function statementsOf(text: string): string[] {
  return text.split(/\r*\n|\r/).map((line) => line.replace(/#.*/, "").replace(/["']/g, "").trim().replace(/;$/, ""));
}

function settingIn(statement: string): [name: string, value: string] | undefined {
  const match = SETTINGS.map((pattern) => pattern.exec(statement)).find(Boolean);
  return match ? [match[match.length - 2], match[match.length - 1] ?? ""] : undefined;
}

/** Whether a file is PX4's. Its scripts have no extension, so the text has to tell. */
export function isPx4(path: string, text: string): boolean {
  if (/\.params$/i.test(path) || /^\s*#!/.test(text)) return true;
  return statementsOf(text).some((statement) => settingIn(statement) || INCLUDE.test(statement));
}

function readScript(text: string): Script {
  const settings = new Map<string, Setting>();
  const includes: { file: string; line: number }[] = [];
  const variables = new Map<string, string>();
  let depth = 0;
  statementsOf(text).forEach((typed, i) => {
    const statement = typed.replace(/\$\{?(\w+)\}?/g, (whole, name: string) => variables.get(name) ?? whole);
    const [setting, variable, include] = [settingIn(statement), VARIABLE.exec(statement), INCLUDE.exec(statement)];
    if (/^if\s/.test(statement) && !/\bfi$/.test(statement)) depth++;
    else if (statement === "fi") depth--;
    else if (setting)
      settings.set(setting[0].toUpperCase(), { value: setting[1], line: i + 1, conditional: depth > 0 });
    // Only a number can matter here, and keeping nothing else stops one variable from multiplying another.
    else if (variable && Number.isFinite(Number(variable[3])))
      variables.set(variable[1] ?? variable[2], String(Number(variable[3])));
    else if (include && !CLASS_DEFAULTS.test(include[1]))
      includes.push({ file: include[1].replace(/.*\//, ""), line: i + 1 });
  });
  return { settings, includes };
}

/** PX4 keeps 32-bit floats, and QGroundControl prints 0.15 as 0.150000005960464478. This gives back the 0.15. */
function shortened(value: number): number {
  if (Math.abs(Math.fround(value) - value) > 1e-14 * Math.abs(value)) return value;
  const spellings = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return spellings.find((short) => Math.fround(short) === Math.fround(value)) ?? value;
}

/** The keys of a vehicle file. `fallbackName` names a vehicle whose file does not. */
export function readPx4(path: string, text: string, fallbackName: string): Record<string, unknown> {
  const { settings, includes } = readScript(text);
  const faults: string[] = [];
  const fault = (name: string, message: string, line = settings.get(name)?.line): void =>
    void faults.push(`${path}${line ? `:${line}` : ""}: ${name}: ${message}`);
  const numberOf = (name: string, otherwise: number): number => {
    const typed = settings.get(name)?.value;
    if (typed === undefined) return otherwise;
    const value = typed === "" ? NaN : Number(typed.replace(",", ".").replace(/(?<=\.\d*)f$/, ""));
    if (Number.isFinite(value)) return Number.isInteger(value) ? value : shortened(value);
    fault(name, `expected a number, not ${JSON.stringify(typed)}`);
    return otherwise;
  };

  const count = numberOf("CA_ROTOR_COUNT", 0);
  const isCount = Number.isInteger(count) && count >= 0 && count <= VEHICLE_LIMITS.actuators;
  if (!isCount) fault("CA_ROTOR_COUNT", `expected a whole number from 1 to ${VEHICLE_LIMITS.actuators}, not ${count}`);
  const rotors = Array.from({ length: isCount ? count : 0 }, (_, n) => n);
  const isPlaced = (n: number): boolean => ["PX", "PY", "PZ"].some((key) => settings.has(`CA_ROTOR${n}_${key}`));
  if (includes.length > 0 && (count === 0 || !rotors.every(isPlaced))) {
    const { file, line } = includes[0];
    throw new InputError(
      `${path}:${line}: this script takes its rotors from another script, ${file}, so it cannot be read alone; paste that script in place of this line, or use the vehicle's .params file`,
    );
  }
  if (count === 0 && faults.length === 0) {
    const found = settings.has("CA_ROTOR_COUNT")
      ? "it is 0"
      : "it is not set, as in a file for PX4 1.12 or earlier, which uses a mixer";
    fault("CA_ROTOR_COUNT", `there are no rotors: ${found}`);
  }

  const reversible = numberOf("CA_R_REV", 0);
  const thrusters = rotors.map((n) => {
    const [PX, PY, PZ, AX, AY, AZ, CT, KM] = Object.entries(ROTOR).map(([key, value]) =>
      numberOf(`CA_ROTOR${n}_${key}`, value),
    );
    if (AX === 0 && AY === 0 && AZ === 0)
      fault(`CA_ROTOR${n}_AZ`, `rotor ${n} has no direction: its AX, AY and AZ are all zero`);
    return {
      name: `rotor ${n}`,
      position: [PX, PY, PZ],
      // A negative coefficient is a rotor that pushes the other way.
      direction: [AX, AY, AZ].map((part) => (CT < 0 ? 0 - part : part)),
      force: [n < 32 && (reversible >> n) & 1 ? -Math.abs(CT) : 0, Math.abs(CT)],
      torqueRatio: KM,
    };
  });

  const [surfaces, tilts] = ["CA_SV_CS_COUNT", "CA_SV_TL_COUNT"].map((name) => numberOf(name, 0));
  const leftOut = [
    surfaces > 0 && counted(surfaces, "control surface"),
    tilts > 0 && `${counted(tilts, "tilt servo")} (each rotor is fixed)`,
    rotors.some((n) => numberOf(`CA_R${n}_SLEW`, 0) > 0) && "the rotors' slew limits",
    ...includes.map(({ file }) => `whatever the script ${file} sets`),
    [...settings].some(([name, { conditional }]) => conditional && name.startsWith("CA_")) &&
      "the script's conditions (the last line to set a parameter counts)",
  ].filter(Boolean);
  if (faults.length > 0) throw new InputError([...new Set(faults)].join("\n"));
  const name = /^#[ \t]*@name[ \t]+(\S.*)/m.exec(text)?.[1] ?? fallbackName;
  return { name, source: "PX4 parameters", leftOut, thrusters };
}
