import type { Check } from "../data/catalog/check.js";
import { cellText, valueText } from "../data/text/cell-text.js";
import { type Ledger, resultsOf } from "../data/ledger/entries.js";
import { sinceFinder } from "../data/node/workspace/ledger-store.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { expectationText, type Verdict } from "../data/catalog/verdict.js";
import type { Row } from "../sim/probe/probe.js";
import type { Format } from "./print.js";

/** The ledger records a known difference as `fail`, and these words in its note tell it from a real failure. */
const KNOWN = "Known not to reproduce";

/** What was found, for the ledger and the terminal. */
export function verdictNote(check: Check, { result, value, change, error }: Verdict): string {
  if (error) return error;
  const unit = check.unit ? ` ${check.unit}` : "";
  const missing = check.expect?.equals === null ? "never" : valueText(null, check);
  const found = `${value === null ? missing : cellText(value) + unit}; expected ${expectationText(check.expect ?? {})}`;
  if (change) return `${found}. ${change}`;
  return result === "differs" ? `${found}. ${KNOWN}: ${check.differs}` : found;
}

/** One row for each check: its verdict if one has just been computed, and otherwise its latest result in the ledger. */
export function checkRows(
  checks: readonly Check[],
  verdicts: ReadonlyMap<string, Verdict>,
  ledger: Ledger,
  workspace: Workspace,
): Row[] {
  const since = sinceFinder(workspace.root);
  return checks.map((check): Row => {
    const { slug, kind, source, statement, scenario = null, retired = null, tests = null } = check;
    const [verdict, latest] = [verdicts.get(slug), resultsOf(ledger, slug).at(-1)];
    const recorded =
      latest?.result === "fail" && check.differs && latest.note.includes(KNOWN) ? "differs" : latest?.result;
    const found = verdict
      ? {
          result: verdict.result,
          revision: workspace.revision,
          code: "same",
          time: null,
          note: verdictNote(check, verdict),
        }
      : {
          result: recorded ?? "never",
          revision: latest?.revision ?? null,
          code: latest ? since(latest.revision) : null,
          time: latest?.time ?? null,
          note: latest?.note ?? null,
        };
    return { slug, kind, source, scenario, retired, tests, statement, ...found };
  });
}

/** A terminal gets the columns that fit it; programs get all. */
export function checkColumns(rows: readonly Row[], format: Format): string[] {
  const all = [
    "slug",
    "kind",
    "result",
    "revision",
    "code",
    "time",
    "note",
    "source",
    "scenario",
    "statement",
    "retired",
    "tests",
  ];
  if (format !== "table") return all;
  return [
    "slug",
    "kind",
    "result",
    "revision",
    "code",
    ...(rows.some((row) => row.retired) ? ["retired"] : []),
    "note",
  ];
}
