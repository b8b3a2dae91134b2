/** A ship's or a vehicle's allocator as a folder of C or C#. It is made in memory, so a page can offer it too. */
import { InputError } from "../../sim/probe/input-error.js";
import type { Scalar } from "../../sim/probe/param.js";
import type { Design } from "../../sim/ships/design/design.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import { csvHeader } from "../text/cell-text.js";
import { commandLine } from "../text/shell.js";
import { type Blueprint, type Datum, ints } from "./blueprint.js";
import { c } from "./c.js";
import { csharp } from "./csharp.js";
import type { Source } from "./language.js";
import { MANIFEST, manifestText } from "./manifest.js";
import { shareText, TOLERANCE, vouchForSingle } from "./precision.js";
import { readme } from "./readme.js";
import { shipBlueprint } from "./ship.js";
import { commentText, pascalCase, snakeCase } from "./spelling.js";
import { type Templates, withFeatures } from "./template.js";
import { answersTo, FAULT_COLUMNS, rangesOf, steadyTicks, ticksFor, vectorsText } from "./vectors.js";
import { vehicleBlueprint } from "./vehicle.js";

const LANGUAGES = { c, csharp } as const;
const VECTORS = 360;
/** Time enough for any gimbal to get anywhere. */
const AMPLE_SECONDS = 1e9;

export type Subject = { readonly ship: Design } | { readonly vehicle: Vehicle };

export interface GenerateOptions {
  readonly language: keyof typeof LANGUAGES;
  /** The ship or vehicle as the command names it: a name in the catalog, or a path. */
  readonly file: string;
  /** As the command's `name=value` words. Default: none. */
  readonly settings?: Readonly<Record<string, Scalar>>;
  /** The bits in each of the code's numbers. Default: 64. */
  readonly precision?: 32 | 64;
  /** What the names in the code start with. Default: the ship's or vehicle's name. */
  readonly prefix?: string;
}

export interface Generated {
  /** A name for the folder. */
  readonly folder: string;
  /** Each file's text, by its name. */
  readonly files: Readonly<Record<string, string>>;
  /** A sentence on the precision, with the measured error if that is 32 bits. */
  readonly precision: string;
}

export function blueprintOf(subject: Subject, settings: GenerateOptions["settings"] = {}): Blueprint {
  return "ship" in subject ? shipBlueprint(subject.ship, settings) : vehicleBlueprint(subject.vehicle, settings);
}

function prefixOf({ name, noun }: Blueprint, given: string | undefined): string {
  if (given === undefined) return snakeCase(name).replace(/^(?=\d)/, `${noun}_`) || noun;
  if (/^[a-z](_?[a-z0-9]){0,39}$/.test(given)) return given;
  throw new InputError(`--prefix: expected a short name in snake_case, such as my_ship, not ${JSON.stringify(given)}`);
}

function replayData(blueprint: Blueprint, ranges: readonly number[], tolerance: number): Datum[] {
  const { noun, inputs, extras, actuators, gimbals, limits, outputs, dt } = blueprint;
  const read = [...inputs, ...extras, ...FAULT_COLUMNS];
  const parts = [...actuators, ...gimbals];
  const written: string[] = [];
  // An actuator keeps its name, even if it is called "status".
  for (let name of [...outputs.map((output) => output.name), "status"]) {
    while (written.includes(name)) name += "_";
    written.push(name);
  }
  const texts = (name: string, doc: string, value: string[]): Datum => ({ name, doc, type: "text", value });
  const doubles = (name: string, doc: string, value: Datum["value"]): Datum => ({ name, doc, type: "double", value });
  return [
    texts("ReadNames", "The columns that are read. The first few are the inputs, which are required.", read),
    ints("Read", "", read.length),
    ints("Inputs", "", inputs.length),
    ...read.map((name, k) => ints(pascalCase(name), "", k)).slice(noun === "ship" ? 0 : inputs.length),
    doubles("DefaultDt", "", blueprint.restarts ? AMPLE_SECONDS : dt),
    doubles("DefaultRestart", "", blueprint.restarts ? 1 : 0),
    texts("PartNames", "What can fail: the actuators, then any gimbals.", parts),
    ints("Parts", "", parts.length),
    ints("Actuators", "", actuators.length),
    { ...doubles("Limits", "The least and the most that each can be stuck at.", limits), labels: parts },
    texts(
      "OutputNames",
      "The columns that are written, as cells of CSV: the results, then the status.",
      written.map((name) => csvHeader([name]).slice(0, -1)),
    ),
    ints("Outputs", "", outputs.length),
    ints(
      "IsAngle",
      "",
      outputs.map(({ isAngle }) => (isAngle ? 1 : 0)),
    ),
    doubles("Ranges", "Each result's range, and the share of it by which a result may be off.", ranges),
    doubles("Tolerance", "", tolerance),
    ...blueprint.columns,
  ];
}

/** `templates` are the files of templates/generate/LANGUAGE. The same arguments always give the same files. */
export function generate(subject: Subject, options: GenerateOptions, templates: Templates): Generated {
  const { file, precision: bits = 64 } = options;
  const [blueprint, language] = [blueprintOf(subject, options.settings), LANGUAGES[options.language]];
  const prefix = prefixOf(blueprint, options.prefix);
  const measured =
    bits === 32 && vouchForSingle(blueprint, (settings) => blueprintOf(subject, { ...options.settings, ...settings }));
  const precision = measured
    ? `It works in 32-bit floats. Its worst error in ${measured.ticks} ticks was ${shareText(measured.worst)} of an actuator's range.`
    : "It works in doubles.";

  const drawn = ticksFor(blueprint, VECTORS);
  const ranges = rangesOf(blueprint, answersTo(blueprint, drawn));
  const ticks = blueprint.features.GIMBALS ? steadyTicks(blueprint, drawn, ranges, TOLERANCE[bits] / 10) : drawn;
  const answers = answersTo(blueprint, ticks);
  const stem = prefix.replaceAll("_", "-");
  const source: Source = {
    prefix,
    module: `${stem}-generated.${blueprint.noun === "ship" ? "controller" : "autopilot"}.wasm`,
    single: bits === 32,
    replayData: replayData(blueprint, ranges, TOLERANCE[bits]),
    template: (name) => withFeatures(templates[name], { ...blueprint.features, DOUBLE: bits === 64 }),
  };

  const folder = `${stem}-${options.language}`;
  const words = (settings: GenerateOptions["settings"] = {}): string[] =>
    Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  const flags = [...(measured ? ["--precision", "32"] : []), ...(options.prefix ? ["--prefix", prefix] : [])];
  const given = words(options.settings).sort();
  const command = commandLine("generate", file, "--lang", options.language, "--out", folder, ...flags, ...given);
  const settings = words(blueprint.settings).join(" ");
  const banner = [
    `The allocator for ${blueprint.name}, generated by`,
    `  ${command}`,
    `Settings: ${settings}`,
    precision,
  ];

  const { Makefile, ...sources } = language.files(blueprint, source);
  const files = {
    ...Object.fromEntries(Object.entries(sources).map(([name, text]) => [name, language.banner(banner) + text])),
    Makefile: `${banner.map((line) => `# ${commentText(line)}\n`).join("")}\n${Makefile}`,
    "vectors.csv": vectorsText(blueprint, ticks, answers),
    "README.md": readme(blueprint, language, source, {
      command,
      settings,
      precision,
      vectors: ticks.length,
      unsteady: drawn.length - ticks.length,
      tolerance: TOLERANCE[bits],
    }),
  };
  return { folder, precision, files: { ...files, [MANIFEST]: manifestText(files) } };
}
