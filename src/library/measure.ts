/** `wrenchbench/measure`: reads a flight log and measures it, as the `measure` command does. See docs/measure.md. */
export { parseColumnChoices } from "../data/read/log/layout.js";
export { logHeadings, type LogFile, type LogOptions, readLog } from "../data/read/log/log.js";
export { type LogReport, measureLog } from "../data/read/log/report.js";
export { RATE_COLUMNS as rateColumns } from "../sim/core/measure/columns.js";
export { METHOD as measureParams } from "../sim/core/measure/measure.js";
