/** Finds the rows of a run that meet a requirement written in SQL. */
import type { Cell } from "../../sim/probe/probe.js";
import type { Side } from "../compare/side.js";
import { type Ask, compile, type Expression, valuesOf } from "./expression.js";

export interface Requirement {
  /** As it is shown. */
  readonly text: string;
  /** The columns whose values are shown where it is not met. */
  readonly columns: readonly string[];
  /** 1 for each row that meets it. */
  readonly met: Uint8Array;
}

/** A row whose condition comes out as NULL, as a comparison with "never" does, does not meet it. */
export function requirementOf({ text, columns }: Expression, values: readonly Cell[]): Requirement {
  return { text, columns, met: Uint8Array.from(values, Number) };
}

export async function sqlRequirement(side: Side, text: string, ask: Ask): Promise<Requirement> {
  const expression = await compile(side.columns, text, "requirement", ask);
  return requirementOf(expression, (await valuesOf(side, [expression], ask))[0]);
}
