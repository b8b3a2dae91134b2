/** The `wear` and `events` parameters: short texts that say what happens to a ship's actuators. */
import { InputError } from "../../probe/input-error.js";
import { fold, matchName } from "../../probe/names.js";
import type { Design } from "../design/design.js";

const VERBS = ["lose", "repair", "disable", "enable", "overheat", "cool", "wear", "supply"] as const;

export interface FlightEvent {
  readonly verb: (typeof VERBS)[number];
  /** Empty for `supply`. */
  readonly actuator: string;
  /** The share of thrust lost, for `wear`; MW, for `supply`. */
  readonly amount: number;
  readonly time: number;
}

function items(text: string): string[] {
  if (text === "none") return [];
  // The sign in an exponent such as 1e+3 is no separator.
  return ["", "none"].includes(fold(text)) ? [] : text.split(/(?<![:@]\s*[\d.]+e)\+/i).map((item) => item.trim());
}

function numberIn(typed: string, most: number, expected: string): number {
  const [, digits, percent] = /^\s*((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(%)?\s*$/i.exec(typed) ?? [];
  const value = percent ? (most === 1 ? Number(digits) / 100 : NaN) : Number(digits);
  if (!(value <= most)) throw new InputError(`expected ${expected}, not ${JSON.stringify(typed)}`);
  return value;
}

const share = (typed: string): number => numberIn(typed, 1, "a share of thrust lost, from 0 to 1");

/** `Th.L:0.5+Th.R:0.2` as the share of thrust that each has lost, in the ship's order. */
export function parseWear(text: string, { actuators }: Design): Record<string, number> {
  const wear = new Map<string, number>();
  for (const item of items(text)) {
    const parts = item.split(":");
    if (parts.length !== 2) {
      throw new InputError(`expected NAME:SHARE, such as ${actuators[0] ?? "Main"}:0.5, not ${JSON.stringify(item)}`);
    }
    const name = matchName("thruster", parts[0].trim(), actuators);
    if (wear.has(name)) throw new InputError(`${name} is given twice`);
    wear.set(name, share(parts[1]));
  }
  return Object.fromEntries([...wear].sort(([a], [b]) => actuators.indexOf(a) - actuators.indexOf(b)));
}

export function spellWear(text: string, design: Design): string {
  const worn = Object.entries(parseWear(text, design));
  return worn.map(([name, lost]) => `${name}:${lost}`).join("+") || "none";
}

function parseEvent(item: string, { actuators }: Design): FlightEvent {
  const [what, when, ...extra] = item.split("@");
  const [typed, ...rest] = what.split(":");
  const malformed = (form: string): InputError => new InputError(`expected ${form}, not ${JSON.stringify(item)}`);
  if (when === undefined || extra.length > 0 || rest.length === 0) {
    throw malformed(`WHAT:NAME@SECONDS, such as lose:${actuators[0] ?? "Main"}@0.5`);
  }
  const verb = matchName("event", typed.trim(), VERBS);
  if (rest.length !== (verb === "wear" ? 2 : 1)) {
    throw malformed(`${verb}:${verb === "wear" ? "NAME:SHARE" : verb === "supply" ? "MW" : "NAME"}@SECONDS`);
  }
  const time = numberIn(when, 1e9, "a time of at least 0 s");
  if (verb === "supply") return { verb, actuator: "", amount: numberIn(rest[0], 1e9, "a supply in MW"), time };
  const actuator = matchName("thruster", rest[0].trim(), actuators);
  return { verb, actuator, amount: verb === "wear" ? share(rest[1]) : 0, time };
}

/** `lose:Th.CCW@0.5+repair:Th.CCW@1` as events in order of time. Those at one time keep their written order. */
export function parseEvents(text: string, design: Design): FlightEvent[] {
  return items(text)
    .map((item) => parseEvent(item, design))
    .sort((a, b) => a.time - b.time);
}

export function spellEvents(text: string, design: Design): string {
  const spelt = parseEvents(text, design).map(({ verb, actuator, amount, time }) => {
    const subject = verb === "supply" ? amount : verb === "wear" ? `${actuator}:${amount}` : actuator;
    return `${verb}:${subject}@${time}`;
  });
  return spelt.join("+") || "none";
}
