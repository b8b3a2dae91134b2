/** An autopilot's parameters, as a script sets them or a ground station saves them. */
import { InputError } from "../../sim/probe/input-error.js";
import { type Format, opening } from "./format.js";

interface Setting {
  readonly value: string;
  /** The values that it was changed to in flight, which `ulog_params` prints after the first. */
  readonly later: readonly string[];
  readonly line: number;
  /** Set by `param set-default`, which yields to any other way of setting it. */
  readonly isDefault: boolean;
  readonly conditional: boolean;
}

const COMMAND = /^param\s+set(-default)?\s+(?:-\w+\s+)?(\w+)(?:\s+(\S+))?/;
/** QGroundControl's rows: vehicle, component, name, value and type. */
const ROWS = [/^\d+[\s,;]+\d+[\s,;]+([A-Z]\w*)\s+(\S+)(?:\s+\d+)?$/, /^\d+[,;]\d+[,;]([A-Z]\w*)[,;](.+)[,;]\d+$/];
/** Mission Planner's, MAVProxy's and `ulog_params`' rows. ArduPilot's defaults may end in a flag such as @READONLY. */
const PAIR = /^([A-Za-z][A-Za-z\d]*_\w+|[A-Z][A-Z\d]+)\s*([\s,;=:|]|$)\s*(.*)$/;
/** A shell variable, as sh and NuttX's shell set it. */
const VARIABLE = /^(?:set\s+(\w+)\s+|(\w+)=)(\S+)$/;
const INCLUDE = /^(?:\.|source|sh|@include)\s+(\S+)/;
const NUMERIC = /^[+−-]?\.?\d/;
const MAX_LINE = 1000;

function statementsOf(text: string): string[] {
  return text.split(/\r*\n|\r/).map((line) =>
    line
      .slice(0, MAX_LINE)
      .replace(/#.*|\s@READONLY/g, "")
      // A spreadsheet quotes a number that has a decimal comma.
      .replace(/"(-?\d+),(\d+)"/g, "$1.$2")
      .replace(/["']/g, "")
      .replace(/^[\s,;|]+|(?<![\s,;|])[\s,;|]+$/g, ""),
  );
}

function settingIn(statement: string): (Omit<Setting, "line" | "conditional"> & { name: string }) | undefined {
  const command = COMMAND.exec(statement);
  if (command) return { name: command[2], value: command[3] ?? "", later: [], isDefault: Boolean(command[1]) };
  const row = ROWS[0].exec(statement) ?? ROWS[1].exec(statement);
  if (row) return { name: row[1], value: row[2], later: [], isDefault: false };
  const [, name, separator, rest] = PAIR.exec(statement) ?? [];
  if (name === undefined) return undefined;
  const [value, ...others] = rest.replace(/^\[|\]$/g, "").split(/[,=]/.test(separator) ? /[\s,]+/ : /[\s;|]+/);
  const later = others.every((cell) => NUMERIC.test(cell)) ? others : [];
  // A table's header has names where the values would be. A frame's own parameter is kept, so that a typo is reported.
  const isSetting = NUMERIC.test(value) || /^(CA_(ROTOR|AIRFRAME)|FRAME_(CLASS|TYPE)$)/i.test(name);
  return isSetting ? { name, value, later, isDefault: false } : undefined;
}

/** PX4 keeps 32-bit floats, and QGroundControl prints 0.15 as 0.150000005960464478. This gives back the 0.15. */
export function shortened(value: number): number {
  if (Number.isInteger(value) || Math.abs(Math.fround(value) - value) > 1e-14 * Math.abs(value)) return value;
  const spellings = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return spellings.find((short) => Math.fround(short) === Math.fround(value)) ?? value;
}

/** A file's parameters. Faults in those that are asked for are gathered, and `check` throws them all. */
export class Parameters {
  readonly settings: Map<string, Setting> = new Map();
  /** The other files that it runs or includes. */
  readonly includes: { readonly file: string; readonly line: number }[] = [];
  /** Whether it has `param set` lines, as only PX4's scripts do. */
  readonly isScript: boolean;
  /** The share of its lines, comments apart, that give a number under a name such as MOT_SPIN_MIN. */
  readonly listShare: number;
  readonly #faults = new Set<string>();

  constructor(
    readonly path: string,
    text: string,
  ) {
    const statements = statementsOf(text);
    const variables = new Map<string, string>();
    let [depth, listed] = [0, 0];
    statements.forEach((typed, i) => {
      const statement = typed.replace(/\$\{?(\w+)\}?/g, (whole, name: string) => variables.get(name) ?? whole);
      const [setting, variable, include] = [settingIn(statement), VARIABLE.exec(statement), INCLUDE.exec(statement)];
      if (/^if\s/.test(statement) && !/\bfi$/.test(statement)) depth++;
      else if (statement === "fi") depth--;
      else if (include) this.includes.push({ file: include[1].replace(/.*\//, ""), line: i + 1 });
      // Only a number can matter here, and keeping nothing else stops one variable from multiplying another.
      if (variable && Number.isFinite(Number(variable[3])))
        variables.set(variable[1] ?? variable[2], String(Number(variable[3])));
      if (!setting) return;
      // A value may have its default beside it. More numbers, or two after a name as short as TAU_Z, are a table's row.
      const isRow = setting.later.length > (setting.name.split("_").length < 3 ? 0 : 1);
      if (/^([A-Z][A-Z\d]+|Q|H)_[A-Z\d_]+$/.test(setting.name) && !isRow) listed++;
      const name = setting.name.toUpperCase();
      if (setting.isDefault && this.settings.get(name)?.isDefault === false) return;
      this.settings.set(name, { ...setting, line: i + 1, conditional: depth > 0 });
    });
    this.isScript = statements.some((statement) => COMMAND.test(statement));
    this.listShare = listed / Math.max(1, statements.filter((statement) => /\w/.test(statement)).length);
  }

  /** Whether any parameter's name matches. */
  has(pattern: RegExp): boolean {
    return [...this.settings.keys()].some((name) => pattern.test(name));
  }

  /** Whether it is mostly a list of parameters, and one of their names matches. */
  lists(pattern: RegExp): boolean {
    return this.listShare > 0.5 && this.has(pattern);
  }

  fault(name: string, message: string): void {
    const line = this.settings.get(name)?.line;
    this.#faults.add(`${this.path}${line ? `:${line}` : ""}: ${name}: ${message}`);
  }

  #value(name: string, otherwise: number): number {
    const typed = this.settings.get(name)?.value;
    if (typed === undefined) return otherwise;
    const value =
      typed === ""
        ? NaN
        : Number(
            typed
              .replace("−", "-")
              .replace(",", ".")
              .replace(/(?<=\.\d*)f$/, ""),
          );
    if (Number.isFinite(value)) return shortened(value);
    this.fault(name, `expected a number, not ${JSON.stringify(typed)}`);
    return otherwise;
  }

  /** A parameter that may have a fraction. */
  number(name: string, otherwise: number): number {
    const { value = "", later = [] } = this.settings.get(name) ?? {};
    if (later.length === 1 && /^-?\d+,\d+$/.test(`${value},${later[0]}`)) {
      this.fault(
        name,
        `"${value},${later[0]}" may be one number or two; write a decimal point, as ${value}.${later[0]}`,
      );
    }
    return this.#value(name, otherwise);
  }

  /** A count, a choice or a set of bits, from 0 to `most`. */
  whole(name: string, otherwise: number, most: number = 2 ** 32): number {
    const value = this.#value(name, otherwise);
    if (Number.isInteger(value) && value >= 0 && value <= most) return value;
    this.fault(name, `expected a whole number from 0 to ${most}, not ${value}`);
    return otherwise;
  }

  check(): void {
    if (this.#faults.size > 0) throw new InputError([...this.#faults].join("\n"));
  }

  /** Refuses the file for one parameter, along with any faults found so far. */
  refuse(name: string, message: string): never {
    this.check();
    this.fault(name, message);
    throw new InputError([...this.#faults].join("\n"));
  }
}

const seen = new WeakMap<Uint8Array, Parameters>();

/** The parameters at the start of a file, by which to tell whose they are. YAML and JSON files have none. */
export function parametersIn(bytes: Uint8Array, path: string): Parameters {
  const found = seen.get(bytes) ?? new Parameters(path, /\.(ya?ml|json)$/i.test(path) ? "" : opening(bytes));
  seen.set(bytes, found);
  return found;
}

export const otherParameters: Format = {
  name: "a list of parameters with no frame or rotors in it",
  recognises: (bytes, path) => parametersIn(bytes, path).listShare > 0.5 || /\.(params?|parm)$/i.test(path),
  read: {},
  advice: "Save the vehicle's full list, which has CA_ROTOR_COUNT if it runs PX4, and FRAME_CLASS if it runs ArduPilot",
};
