/** Reads a scenario file, and refuses a faulty one with all of its faults. What it accepts can always be staged. */
import * as z from "zod";
import { AIMS } from "../combat/battery.js";
import { presetKind } from "../combat/preset.js";
import { collect, type Faults, later } from "../../probe/faults.js";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { fields, text, word } from "../../probe/schema.js";
import { shipParams } from "../manoeuvre/params.js";
import { amount, format, refuseNewerFormat } from "../design/parts.js";
import { controllerKey, place, withoutBlanks, yawWeight, yesOrNo } from "./keys.js";
import { readOther, readPlayer } from "./placement.js";
import type { Scenario } from "./scenario.js";

const MAX_ENTITIES = 64;
const MAX_GATES = 200;
const BYSTANDERS = ["djinni", "longinus", "crab"];

const SCENARIO = {
  format,
  name: text,
  brief: text.default(""),
  seed: amount(0, 0xffffffff).pipe(z.int()).default(1),
  ambient: z.preprocess(yesOrNo, z.boolean()).default(false),
  aim: word("aim", AIMS).default("split"),
  player: later,
  entities: z.array(z.unknown()).max(MAX_ENTITIES, `a scenario has at most ${MAX_ENTITIES} entities`).default([]),
  course: fields({
    radius: amount(1, 1e4, "m").default(30),
    gates: z.array(place).min(1, "expected at least one gate").max(MAX_GATES, `expected at most ${MAX_GATES} gates`),
  }).optional(),
};

function readScenario(data: unknown, faults: Faults, find: Find): Scenario | undefined {
  refuseNewerFormat(data);
  const ghostKeys = {
    controller: controllerKey(find.method).default("allocator"),
    w: yawWeight.default(shipParams.w.default),
  };
  const keys = faults.keys({ ...SCENARIO, ghost: fields(ghostKeys).optional() }, withoutBlanks(data));
  if (!keys) return undefined;
  const { typed, sound, whole } = keys;

  const player = readPlayer(sound.player, faults.at("player"), find);
  const listed = Array.isArray(typed.entities) ? typed.entities.slice(0, MAX_ENTITIES) : [];
  const entities = listed.flatMap((other, i) => readOther(other, faults.at("entities", i), find) ?? []);
  const bystanders = sound.ambient ? BYSTANDERS : [];
  const ambient = bystanders.flatMap((name) => faults.at("ambient").part(presetKind, name, find) ?? []);
  if (!whole || !player) return undefined;

  const { name, brief, seed, aim, course = null, ghost = null } = whole;
  return { name, brief, seed, ambient, aim, player, entities, course, ghost };
}

export const scenarioKind: FileKind<Scenario> = {
  noun: "scenario",
  folder: "scenarios",
  read: (data, find) => collect((faults) => readScenario(data, faults, find)),
};

/** Free flight, as the contents of a scenario file, so that it takes the same path into the world. */
export function freeFlight(player: { preset: string } | { ship: string }): Record<string, unknown> {
  return { name: "Free flight", brief: "Open space, a few bystanders and nothing to prove.", ambient: true, player };
}
