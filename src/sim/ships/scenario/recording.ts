/** A flight as a file: its scenario, every catalog file that the scenario names, its inputs and its changes. */
import * as z from "zod";
import { AIMS } from "../combat/battery.js";
import { collect, type Faults, later } from "../../probe/faults.js";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { InputError, messageOf } from "../../probe/input-error.js";
import type { NameMethod } from "../../probe/method.js";
import { findName, unknownName } from "../../probe/names.js";
import { fields, formatKey, text, word } from "../../probe/schema.js";
import { refuseNewerFormat } from "../design/parts.js";
import { worldDigest } from "./digest.js";
import { controllerKey, solverKey, withoutBlanks, yawWeight } from "./keys.js";
import { scenarioKind } from "./scenario-file.js";
import type { Scenario } from "./scenario.js";
import type { Setting } from "./setting.js";
import type { Sortie, TimedChange } from "./sortie.js";
import { readTape, type Tape, tapeText, ticksOn } from "./tape.js";

/** A scenario as files have it: its name or its contents, and the contents of what it names, by folder and name. */
export interface Source {
  readonly scenario: unknown;
  readonly files: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

export interface Recording {
  readonly source: Source;
  readonly scenario: Scenario;
  readonly tape: Tape;
  /** In the order that they were made. */
  readonly changes: readonly TimedChange[];
  /** Of the world at the flight's end. A script that was typed, and never flown, has none. */
  readonly digest: string | null;
  /** The revision that was flown. */
  readonly revision: string | null;
}

/** Format 2 adds the direct turn, and changes of `solver` and `params`. */
const NEWEST_FORMAT = 2;

const SETTING = {
  w: yawWeight.optional(),
  controller: controllerKey().optional(),
  solver: solverKey().optional(),
  params: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).optional(),
};

const settingKeys = (name?: NameMethod): typeof SETTING => ({
  ...SETTING,
  controller: controllerKey(name).optional(),
  solver: solverKey(name).optional(),
});

/** Some parts of a `Setting`. */
export const settingChange = (name: NameMethod): z.ZodType<Partial<Setting>> => fields(settingKeys(name));

const change = (name?: NameMethod): z.ZodType<TimedChange> =>
  fields({
    tick: z.int().min(0),
    ...settingKeys(name),
    aim: word("aim", AIMS).optional(),
    lose: text.optional(),
    repair: text.optional(),
  });

const RECORDING = {
  format: formatKey(NEWEST_FORMAT),
  revision: text.optional(),
  digest: z
    .string()
    .regex(/^[0-9a-f]{16}$/, "expected 16 hexadecimal digits")
    .optional(),
  scenario: later,
  files: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
  inputs: z.string().transform((inputs, context) => {
    try {
      return readTape(inputs);
    } catch (error) {
      context.addIssue(messageOf(error));
      return z.NEVER;
    }
  }),
};

/** Finds names among the files that a recording carries, and only then in the catalog. */
function findCarried(files: Source["files"], outer: Find): Find {
  const values = new Map<string, unknown>();
  const find: Find = <T>(kind: FileKind<T>, typed: string): T => {
    const folder = files[kind.folder] ?? {};
    const name = findName(typed, Object.keys(folder));
    if (name === undefined) return outer(kind, typed);
    const key = `${kind.folder}/${name}`;
    if (!values.has(key)) {
      try {
        values.set(key, kind.read(folder[name], find));
      } catch (error) {
        throw new InputError(`the carried ${kind.noun} ${JSON.stringify(name)}: ${messageOf(error)}`);
      }
    }
    return values.get(key) as T;
  };
  find.method = outer.method;
  return find;
}

function readRecording(data: unknown, faults: Faults, find: Find): Recording | undefined {
  refuseNewerFormat(data, NEWEST_FORMAT);
  const file = faults.keys(
    { ...RECORDING, changes: z.array(change(find.method)).default([]) },
    withoutBlanks(data),
  )?.whole;
  if (!file) return undefined;
  const { files, inputs: tape, digest = null, revision = null } = file;
  const scenario = faults.at("scenario").part(scenarioKind, file.scenario, findCarried(files, find));
  if (!scenario) return undefined;

  const [{ actuators }, ticks] = [scenario.player.preset.design, ticksOn(tape)];
  file.changes.forEach((made, i) => {
    const fault = (key: string, message: string): undefined => faults.at("changes", i, key).add(message);
    if (made.tick > ticks) fault("tick", `the flight ends at tick ${ticks}`);
    for (const key of ["lose", "repair"] as const) {
      const name = made[key];
      if (name !== undefined && !findName(name, actuators)) fault(key, unknownName("thruster", name, actuators));
    }
  });
  const changes = file.changes.toSorted((a, b) => a.tick - b.tick);
  return { source: { scenario: file.scenario, files }, scenario, tape, changes, digest, revision };
}

export const recordingKind: FileKind<Recording> = {
  noun: "recording",
  folder: "recordings",
  read: (data, find) => collect((faults) => readRecording(data, faults, find)),
};

/** The flight so far, as JSON that `recordingKind` reads: one key a line, with the long ones last. */
export function recordingText({ world, changes, tape }: Sortie, { scenario, files }: Source, revision: string): string {
  const format = NEWEST_FORMAT;
  const file = { format, revision, digest: worldDigest(world), scenario, changes, files, inputs: tapeText(tape) };
  const lines = Object.entries(file).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
