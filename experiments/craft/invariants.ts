import { facts } from "wrenchbench:site";
import { judge } from "../../src/data/verdict.js";
import { checkList, type SiteCheck } from "../../src/view/kit/checks.js";
import { catalogSession } from "../../src/view/live/sql-session.js";
import type { LiveRun } from "../../src/data/run/live-run.js";

const isInvariant = ({ source }: SiteCheck): boolean => source.startsWith("Invariant");
const craftChecks = facts.checks.filter(({ page }) => page === "craft");

/** The invariants' verdicts: those of the build, or their own SQL run here over a fresh audit. */
export async function invariants(fresh?: LiveRun): Promise<HTMLElement> {
  const list = [];
  for (const check of craftChecks.filter(isInvariant)) {
    const verdict =
      fresh && (await judge(check, async (sql) => (await catalogSession.query(sql, { craft_audit: fresh })).rows));
    list.push({ ...check, verdict: verdict ?? check.verdict });
  }
  return checkList(list);
}

export function otherChecks(): HTMLElement {
  return checkList(craftChecks.filter((check) => !isInvariant(check)));
}
