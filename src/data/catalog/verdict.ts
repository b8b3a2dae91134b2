import { messageOf } from "../../sim/probe/input-error.js";
import { fold } from "../../sim/probe/names.js";
import type { Cell, Row } from "../../sim/probe/probe.js";
import type { Check, Expectation } from "./check.js";

/** `differs` is a published claim that does not reproduce, for a reason that the check states. */
export interface Verdict {
  readonly result: "pass" | "fail" | "differs";
  readonly value: Cell;
  /** Why a check that pins our own value has failed. */
  readonly change?: string;
  /** Set where the query itself went wrong. */
  readonly error?: string;
}

export function expectationText({ equals, tolerance, atLeast, atMost, above, below }: Expectation): string {
  const bounds = Object.entries({ "≥": atLeast, ">": above, "≤": atMost, "<": below });
  return [
    ...(equals === undefined ? [] : [`${equals ?? "never"}${tolerance ? ` ± ${tolerance}` : ""}`]),
    ...bounds.filter(([, limit]) => limit !== undefined).map(([sign, limit]) => `${sign} ${limit}`),
  ].join(" and ");
}

function meets(value: Cell, expect: Expectation): boolean {
  const { equals, tolerance = 0, atLeast = -Infinity, atMost = Infinity, above = -Infinity, below = Infinity } = expect;
  if (equals !== undefined && typeof equals !== "number") return value === equals;
  if (typeof value !== "number" || !Number.isFinite(value)) return false;
  // Fifteen ticks of 0.02 s are 0.3 s but for the last bits, so an inclusive bound allows for those.
  const rounding = 4 * Number.EPSILON * Math.abs(value);
  if (equals !== undefined && !(Math.abs(value - equals) <= tolerance + rounding)) return false;
  return value >= atLeast - rounding && value <= atMost + rounding && value > above && value < below;
}

/** The value in a check's answer. A column `rows` beside it counts what was looked at, and must not be zero. */
function valueOf(answer: readonly Row[]): Cell {
  const cells = answer.flatMap((row) => Object.entries(row));
  const counts = answer.length === 1 && cells.length > 1 ? cells.filter(([name]) => fold(name) === "rows") : [];
  const values = cells.filter((cell) => !counts.includes(cell));
  if (values.length !== 1) throw new Error(`its query gave ${values.length} values; expected one row with one value`);
  if (counts.some(([, count]) => !(Number(count) > 0))) throw new Error("its query found no rows to check");
  return values[0][1];
}

function verdictOf(value: Cell, { expect = {}, differs, ours }: Check): Verdict {
  const holds = meets(value, expect);
  if (!ours) return { value, result: holds ? "pass" : differs ? "differs" : "fail" };
  if (holds) return { value, result: "fail", change: "The claim now holds, but the check still says that it differs" };
  if (meets(value, ours)) return { value, result: "differs" };
  return { value, result: "fail", change: `Our own value has moved from ${expectationText(ours)}` };
}

/** Computes an automatic check's verdict. A query that breaks is a failure, even of a claim known to differ. */
export async function judge(check: Check, query: (sql: string) => Promise<readonly Row[]>): Promise<Verdict> {
  try {
    return verdictOf(valueOf(await query(check.sql ?? "")), check);
  } catch (error) {
    return { result: "fail", value: null, error: messageOf(error) };
  }
}
