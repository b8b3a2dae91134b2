/** `wrenchbench/page`: what a page may import. Users' pages rely on every name here; docs/pages.md has them all. */
export { chart, figures, legend, publishedDots } from "./kit/chart.js";
export { checks } from "./kit/checks.js";
export { colors, controllerScale } from "./kit/colors.js";
export { controls } from "./kit/controls.js";
export { evidence } from "./kit/evidence.js";
export { ruling, rulingSql, rulingTable } from "./kit/ruling.js";
export { table } from "./kit/table.js";
export { inUrl } from "./kit/url-state.js";
export { published } from "./live/catalog.js";
export { savedRun } from "./live/shipped-run.js";
export { sweep, trace } from "./live/sweep.js";
export { flight } from "./replay/fly.js";
export { replay } from "./replay/replay.js";
export { command } from "./kit/command.js";
export { button, download, errorBox, html, svg, type View } from "./kit/dom.js";
export { pageLink } from "./kit/links.js";
export { shipDesign } from "./replay/fly.js";
