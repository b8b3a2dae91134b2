/** A comparison of means, for people and for programs. */
import type { Row } from "../../sim/probe/probe.js";
import { cellText } from "../text/cell-text.js";
import { counted, listed } from "../text/words.js";
import { keyCells, keyHeadings } from "./flat.js";
import type { MeanChange, MeansComparison } from "./means.js";
import {
  differingSetup,
  firstOf,
  headings,
  labelsOf,
  MAX_ROWS_SHOWN,
  type Report,
  type Section,
  unmatchedSections,
  unmatchedText,
} from "./report.js";
import { rowText } from "./pick-rows.js";
import { referenceOf } from "./side.js";

const OWN = ["column", "a", "b", "difference", "low", "high", "paired", "tolerance", "verdict"];
/** The order in which people are shown the changes. */
const URGENCY: readonly MeanChange["outcome"][] = ["worse", "better", "past", "unclear", "within"];
const SAID = { past: "changed", unclear: "may be chance", within: "within tolerance" } as Record<string, string>;

export function meansNames(comparison: MeansComparison): string[] {
  return [...keyHeadings(comparison, OWN), ...OWN];
}

/** A row for each mean of each matched condition, and one for each unmatched condition. */
export function meansRows(comparison: MeansComparison): Row[] {
  const { a: first, b: second, inA, inB, onlyA, onlyB, changes } = comparison;
  const [reference, keysOf] = [referenceOf(first, second), keyCells(comparison, OWN)];
  const blank = Object.fromEntries(OWN.map((name) => [name, null]));
  return [
    ...changes.map(({ pair, measure, a, b, interval, paired, allowed, outcome }): Row => ({
      ...keysOf(reference, (reference === first ? inA : inB)[pair]),
      ...blank,
      ...{ column: measure.name, a, b, difference: a === null || b === null ? null : b - a, ...interval },
      ...{ paired, tolerance: allowed, verdict: outcome },
    })),
    ...onlyA.map((i) => ({ ...keysOf(first, i), ...blank, verdict: "only in a" })),
    ...onlyB.map((i) => ({ ...keysOf(second, i), ...blank, verdict: "only in b" })),
  ];
}

function changesSection(comparison: MeansComparison): Section {
  const [reference, labels] = labelsOf(comparison);
  const changed = URGENCY.flatMap((outcome) => comparison.changes.filter((change) => change.outcome === outcome));
  const size = (value: number | null): string => (value === null ? "n/a" : cellText(Number(value.toPrecision(4))));
  const rows = changed.slice(0, MAX_ROWS_SHOWN).map(({ pair, measure, a, b, interval, outcome }): Row => {
    const { unit } = reference.columns[measure.of];
    return {
      at: rowText(reference, labels, (reference === comparison.a ? comparison.inA : comparison.inB)[pair]),
      result: unit && !measure.isShare ? `${measure.name} (${unit})` : measure.name,
      means: `${size(a)} → ${size(b)}`,
      "95 % interval of B − A": interval ? `${size(interval.low)} to ${size(interval.high)}` : "too few values",
      verdict: SAID[outcome] ?? outcome,
    };
  });
  const columns = headings(...Object.keys(rows[0] ?? {}).filter((name) => name !== "at" || labels.length > 0));
  return { title: firstOf(`Means over ${comparison.over} that differ, A → B`, changed.length), columns, rows };
}

function notesOf({ changes, over, directions, texts }: MeansComparison): string[] {
  const paired = changes.filter((change) => change.paired).length;
  const judged = changes.filter(
    ({ measure, interval }) => (directions.size === 0 || measure.direction) && interval && interval.low < interval.high,
  );
  return [
    paired > 0 && `Where both runs have the same values of ${over}, the interval is paired.`,
    paired < changes.length && `Where the runs have different values of ${over}, the interval is unpaired (Welch's).`,
    judged.length > 1 &&
      `${counted(judged.length, "noisy mean")} were judged. By chance alone, about 1 in 20 looks changed; a tolerance makes that rarer.`,
    texts.length > 0 && `Not compared, since text has no mean: ${listed(texts)}.`,
  ].filter((note) => note !== false);
}

export function meansReport(comparison: MeansComparison): Report {
  const { a, b, keys, inA, changes, directions } = comparison;
  const count = (outcome: string): number => changes.filter((change) => change.outcome === outcome).length;
  const clear =
    directions.size > 0
      ? `${counted(count("worse"), "mean")} worse, ${count("better")} better${count("past") > 0 ? `, ${count("past")} changed but not judged` : ""}`
      : `${counted(count("past"), "mean")} changed`;
  const verdict =
    count("equal") === changes.length ? "all equal" : `${clear}, ${count("unclear")} that cannot be told from chance`;
  const matched = `${counted(inA.length, "condition")} matched${keys.length > 0 ? ` on ${listed(keys)}` : ""}`;
  return {
    headline: `${matched}${inA.length > 0 ? `: ${verdict}` : ""}${unmatchedText(comparison, "condition")}`,
    notes: notesOf(comparison),
    sections: [changesSection(comparison), ...unmatchedSections(comparison), ...differingSetup(a, b, keys)].filter(
      ({ rows }) => rows.length > 0,
    ),
  };
}
