/** `wrenchbench/findings`: what a study's findings.ts needs. It touches no page, so findings can be tested in Node. */
export { csvText, valueText } from "../data/text/cell-text.js";
export type { Choice } from "../data/choose/choice.js";
export { type Comparable, compareRuns, type Summary, traceableRows } from "../data/compare/summary.js";
export { labelOf } from "../data/run/declaration.js";
export { failureNote, type LiveRun } from "../data/run/live-run.js";
export type { Sensitivity } from "../data/sensitivity/sensitivity.js";
export { type Span, spansText, spansWhere } from "../data/text/spans.js";
export { capital, counted, listed } from "../data/text/words.js";
export { type Interval, meanInterval, wilsonInterval } from "../sim/core/math/statistics.js";
export type { Cell, Column, Row } from "../sim/probe/probe.js";
export {
  type Best,
  bestOf,
  type Closeness,
  compareMeasures,
  compareValues,
  isAsGood,
  isValue,
  type Judged,
  type Measured,
  type PairedMeans,
  pairedMeans,
  type Standing,
  type Yardstick,
} from "../data/text/judge.js";
export {
  changeText,
  comparisonText,
  eitherOf,
  outOf,
  rangeText,
  sentences,
  shareText,
} from "../data/text/verdict-words.js";
