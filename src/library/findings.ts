/** `wrenchbench/findings`: what a study's findings.ts needs. It touches no page, so findings can be tested in Node. */
export type { LiveRun } from "../data/run/live-run.js";
export { counted, listed } from "../data/words.js";
export type { Cell, Row } from "../sim/probe/probe.js";
