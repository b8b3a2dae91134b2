/** The one grammar for faults: the `wear`, `stuck` and `events` parameters of ships and vehicles alike. */
import { InputError } from "../probe/input-error.js";
import { fold, matchName } from "../probe/names.js";
import type { NumberParam, TextParam } from "../probe/param.js";
import { type ActuatorFault, type Parts, type Verb, VERBS } from "./fault.js";

/** A fault as it was read, with its standard spelling after the verb. */
interface Spelt extends ActuatorFault {
  readonly text: string;
}

/** A plus that follows a value parts two items. A name may hold one, and so may an exponent or a signed value. */
const BETWEEN_ITEMS = /(?<=[:=@]\s*(?:[+−-]?[\d.]+(?:e[+-]?\d+)?\s*%?|max|min)\s*)\+/i;

function items(text: string): string[] {
  return ["", "none"].includes(fold(text)) ? [] : text.split(BETWEEN_ITEMS).map((item) => item.trim());
}

function numberIn(typed: string, least: number, most: number, expected: string): number {
  const [, digits, percent] = /^\s*([+−-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(%)?\s*$/i.exec(typed) ?? [];
  const value = Number(digits?.replace("−", "-")) / (percent ? (most === 1 ? 100 : NaN) : 1);
  if (value >= least && value <= most && Number.isFinite(value)) return value + 0;
  throw new InputError(`expected ${expected}, not ${JSON.stringify(typed)}`);
}

function stuckAt(typed: string, part: string, { actuators, limitsOf, gimbals }: Parts): [value: number, text: string] {
  const gimbal = gimbals.find(({ name }) => name === part);
  const [least, most] = gimbal ? (gimbal.range ?? [-180, 180]) : limitsOf(actuators.indexOf(part));
  const word = fold(typed);
  if (word === "min" || word === "max") {
    const end = word === "min" ? least : most;
    if (!Number.isFinite(end)) throw new InputError(`${part} has no ${word} to stick at; give a number`);
    return [end, word];
  }
  const expected = `${gimbal ? "an angle" : "a command"} for ${part} from ${least} to ${most}, or min or max`;
  const value = numberIn(typed, least, most, expected);
  return [value, String(value)];
}

/** Reads what follows a verb. `form` is how the whole should look, for the message if it does not. */
function readFault(verb: Verb, typed: string, time: number, parts: Parts, form: string, item: string): Spelt {
  const [subject, value] = VERBS[verb].takes;
  if (subject === "MW") {
    const amount = numberIn(typed, 0, 1e9, "a supply of at least 0 MW");
    return { verb, part: "", amount, time, text: String(amount) };
  }
  const cut = value ? Math.max(typed.lastIndexOf(":"), typed.lastIndexOf("=")) : typed.length;
  if (cut < 0) throw new InputError(`expected ${form}, not ${JSON.stringify(item)}`);
  const names = subject === "PART" ? partNames(parts) : parts.actuators;
  const part = matchName(parts.noun, typed.slice(0, cut).trim(), names);
  if (!value) return { verb, part, amount: 0, time, text: part };
  const rest = typed.slice(cut + 1);
  const share = (): number => numberIn(rest, 0, 1, "a share of thrust lost, from 0 to 1");
  const [amount, text] = value === "VALUE" ? stuckAt(rest, part, parts) : [share(), share()];
  return { verb, part, amount, time, text: `${part}:${text}` };
}

function partNames({ actuators, gimbals }: Parts): string[] {
  return [...actuators, ...gimbals.map(({ name }) => name)];
}

/** `A:0.5+B:0.2` as faults of one kind, in the order of the parts. */
function readList(verb: "wear" | "stick", text: string, parts: Parts, time: number): Spelt[] {
  if (text === "none") return [];
  const form = `NAME:${VERBS[verb].takes[1]}, such as ${parts.actuators[0] ?? "Main"}:${verb === "wear" ? 0.5 : "max"}`;
  const faults = items(text).map((item) => readFault(verb, item, time, parts, form, item));
  const twice = faults.find(({ part }, k) => faults.findIndex((other) => other.part === part) < k);
  if (twice) throw new InputError(`${twice.part} is given twice`);
  return faults.sort((a, b) => partNames(parts).indexOf(a.part) - partNames(parts).indexOf(b.part));
}

/** `lose:A@0.5+repair:A@1` as faults in order of time. Those at one time keep their written order. */
function readEvents(text: string, parts: Parts): Spelt[] {
  if (text === "none") return [];
  const verbs = (Object.keys(VERBS) as Verb[]).filter((verb) => parts.powered || verb !== "supply");
  const read = (item: string): Spelt => {
    const [, typed, what, when] = /^([^:]*):(.*)@([^@]*)$/s.exec(item) ?? [];
    if (typed === undefined) {
      const example = `lose:${parts.actuators[0] ?? "Main"}@0.5`;
      throw new InputError(`expected WHAT:NAME@SECONDS, such as ${example}, not ${JSON.stringify(item)}`);
    }
    const verb = matchName("event", typed.trim(), verbs);
    const form = `${[verb, ...VERBS[verb].takes].join(":").replace("PART", "NAME")}@SECONDS`;
    return readFault(verb, what, numberIn(when, 0, 1e9, "a time of at least 0 s"), parts, form, item);
  };
  return items(text)
    .map(read)
    .sort((a, b) => a.time - b.time);
}

export interface FaultTexts {
  readonly lost?: readonly string[];
  readonly wear?: string;
  readonly stuck?: string;
  readonly events?: string;
}

/**
 * Every fault that these parameters name, in order of time. `lost`, `wear` and `stuck` happen at `onset`, in s. A lost
 * actuator gives nothing, even if it is also named as worn or stuck.
 */
export function faultsOf(texts: FaultTexts, parts: Parts, onset: number = 0): ActuatorFault[] {
  const { lost = [], wear = "none", stuck = "none", events = "none" } = texts;
  const atOnset = [
    ...readList("wear", wear, parts, onset),
    ...readList("stick", stuck, parts, onset),
    ...lost.map((part): ActuatorFault => ({ verb: "lose", part, amount: 0, time: onset })),
  ];
  const timed = readEvents(events, parts);
  return timed.length === 0 ? atOnset : [...atOnset, ...timed].sort((a, b) => a.time - b.time);
}

const spell = (texts: readonly string[]): string => texts.join("+") || "none";

/**
 * The fault parameters of a probe whose file parameter `of` has these parts. Every probe that takes damage has `wear`
 * and `stuck`. Only one that flies has `events` and `detect`.
 */
export function faultParams<Owner>(
  of: string,
  partsOf: (owner: Owner) => Parts,
): Record<"wear" | "stuck" | "events", TextParam> & { detect: NumberParam } {
  const shared = { type: "text", of, default: "none", each: (owner: Owner) => partsOf(owner).actuators } as const;
  const listed = (verb: "wear" | "stick") => (text: string, owner: Owner) =>
    spell(readList(verb, text, partsOf(owner), 0).map((fault) => fault.text));
  return {
    wear: {
      ...shared,
      read: listed("wear"),
      label: "Wear",
      doc: "The share of its force that each has lost, as NAME:0.5+OTHER:0.2. @each:0.5 takes each in turn.",
    },
    stuck: {
      ...shared,
      read: listed("stick"),
      label: "Stuck",
      doc: "Gives this command whatever it is told, as NAME:0.5. NAME:max and NAME:min are a runaway, and a gimbal's name jams it at an angle. @each:max takes each actuator in turn.",
    },
    events: {
      ...shared,
      read: (text: string, owner: Owner) =>
        spell(readEvents(text, partsOf(owner)).map(({ verb, text, time }) => `${verb}:${text}@${time}`)),
      label: "Events",
      doc: "What happens in flight, and when, as lose:NAME@0.5+repair:NAME@1. Also disable, enable, overheat, cool, wear:NAME:SHARE@TIME, stick:NAME:VALUE@TIME and, on a ship, supply:MW@TIME.",
    },
    detect: {
      type: "number",
      default: 0,
      min: 0,
      max: 1e6,
      slider: [0, 2, 0.01],
      label: "Time to detect a fault",
      unit: "s",
      doc: "For this long after a fault, the allocator goes on believing what it did before.",
    },
  };
}
