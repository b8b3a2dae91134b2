/** Reads a scenario file, and refuses a faulty one with all of its faults. What it accepts can always be staged. */
import * as z from "zod";
import { AIMS } from "../combat/battery.js";
import { presetKind } from "../combat/preset.js";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { type Fault, refuse } from "../../probe/input-error.js";
import { attempt, fields, parse, text, word } from "../../probe/schema.js";
import { shipParams } from "../hull/params.js";
import { amount, format } from "../hull/parts.js";
import { controller, given, later, place, readNamed, yawWeight, yesOrNo } from "./keys.js";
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
  ghost: fields({ controller: controller.default("allocator"), w: yawWeight.default(shipParams.w.default) }).optional(),
};

function readScenario(data: unknown, find: Find): Scenario {
  const faults: Fault[] = [];
  const reading = { find, faults };
  const keys = given(data, SCENARIO);
  const file = attempt(fields(SCENARIO), keys ?? data, faults);
  if (!keys) refuse(faults);
  // The rest of a newer file would only give misleading faults.
  parse(z.object({ format }), keys);

  const player = readPlayer(keys.player, ["player"], reading);
  const listed = Array.isArray(keys.entities) ? keys.entities.slice(0, MAX_ENTITIES) : [];
  const entities = listed.flatMap((other, i) => readOther(other, ["entities", i], reading) ?? []);
  const bystanders = yesOrNo(keys.ambient) === true ? BYSTANDERS : [];
  const ambient = bystanders.flatMap((name) => readNamed(presetKind, name, ["ambient"], reading) ?? []);
  if (faults.length > 0 || !file || !player) refuse(faults);

  const { name, brief, seed, aim, course = null, ghost = null } = file;
  return { name, brief, seed, ambient, aim, player, entities, course, ghost };
}

export const scenarioKind: FileKind<Scenario> = { noun: "scenario", folder: "scenarios", read: readScenario };

/** Free flight, as the contents of a scenario file, so that it takes the same path into the world. */
export function freeFlight(player: { preset: string } | { ship: string }): Record<string, unknown> {
  return { name: "Free flight", brief: "Open space, a few bystanders and nothing to prove.", ambient: true, player };
}
