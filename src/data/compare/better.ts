/** Which way each result should move, so that a comparison can tell a gain from a loss. */
import { InputError } from "../../sim/probe/input-error.js";
import { findName, unknownName } from "../../sim/probe/names.js";
import type { Cell, Columns } from "../../sim/probe/probe.js";
import { type Ask, columnNamed, withObjectives } from "../choose/expression.js";
import type { Side } from "./side.js";
import { gap, isPast, itemsOf } from "./tolerance.js";

const WAYS = ["higher", "lower"] as const;

/** By column. Empty if none was given, and then any change past tolerance fails. */
export type Directions = ReadonlyMap<string, (typeof WAYS)[number]>;

/** "past" is a change past tolerance that is known to be neither better nor worse. */
export type Outcome = "equal" | "within" | "past" | "better" | "worse";

function objectivesOf(text: string | undefined): [typed: string, direction: (typeof WAYS)[number]][] {
  return (text === undefined ? [] : itemsOf(text)).map((item) => {
    const at = item.lastIndexOf("=");
    const direction = at > 0 && findName(item.slice(at + 1).trim(), WAYS);
    if (!direction) throw new InputError(`better: expected column=higher or column=lower, not ${JSON.stringify(item)}`);
    return [item.slice(0, at).trim(), direction];
  });
}

/** The sides, each with one more result for each SQL expression in `better`, such as `least(forward, aft)=higher`. */
export async function withBetter(sides: readonly Side[], better: string | undefined, ask: Ask): Promise<Side[]> {
  const [objectives, wide] = [objectivesOf(better).map(([typed]) => typed), [] as Side[]];
  for (const side of sides) wide.push(objectives.length > 0 ? await withObjectives(side, objectives, ask) : side);
  return wide;
}

/** Reads `speed=higher,worstError=lower`. `results` are the columns that may be named. */
export function parseDirections(text: string | undefined, results: Columns): Directions {
  const directions = new Map<string, (typeof WAYS)[number]>();
  for (const [typed, direction] of objectivesOf(text)) {
    const name = Object.hasOwn(results, typed) ? typed : columnNamed(typed, results);
    if (name === undefined) throw new InputError(unknownName("column", typed, Object.keys(results)));
    if (results[name].type === "text")
      throw new InputError(`better: ${name} is text, so it is neither higher nor lower`);
    if (directions.has(name)) throw new InputError(`better: ${name} is given twice`);
    directions.set(name, direction);
  }
  return directions;
}

/** "Never" is worse than any number, whichever way is better, and a point that fails is worse than one that does not. */
export function outcomeOf(name: string, [a, b]: readonly Cell[], allowed: number, directions: Directions): Outcome {
  if (gap(a, b) === 0) return "equal";
  if (!isPast(a, b, allowed)) return "within";
  if (name === "error" && directions.size > 0 && !(a && b)) return b ? "worse" : "better";
  if (!directions.has(name)) return "past";
  if (a === null || b === null) return b === null ? "worse" : "better";
  return Number(b) > Number(a) === (directions.get(name) === "higher") ? "better" : "worse";
}

/** The outcome that makes a comparison fail. */
export function failingOutcome(directions: Directions): Outcome {
  return directions.size > 0 ? "worse" : "past";
}
