/** `wrenchbench/page`: what a page may import. Users' pages rely on every name here; docs/pages.md has them all. */

// Results
export { answerOf } from "./live/answer-of.js";
export { published } from "./live/catalog.js";
export { choose, type ChooseOptions } from "./live/choose.js";
export { compareTraces, type TracedColumn, type TraceSummary } from "./live/compare-traces.js";
export { type DesignFile, designFile, designFrom, stockDesigns } from "./live/design-file.js";
export { type Found, search, type SearchOptions } from "./live/search.js";
export { fileNames, fileOf } from "./live/file-of.js";
export { inWorker } from "./live/in-worker.js";
export { kept, type Kept } from "./live/kept.js";
export { controllers, loadMethods, type SiteMethod, solvers } from "./live/methods.js";
export { readRun } from "./live/read-run.js";
export { sensitivity, type SensitivityOptions } from "./live/sensitivity.js";
export { savedRun } from "./live/shipped-run.js";
export { type SiteRun, siteRuns, typedTables } from "./live/site-tables.js";
export { staleUntil } from "./live/stale.js";
export { sweep, trace, type Traced } from "./live/sweep.js";
export type { LiveOptions } from "./live/work.js";

// Controls
export { controls, type Controls } from "./kit/controls.js";
export { type DroppedFile, fileDrop } from "./kit/file-drop.js";
export { fileInput, type FileInput } from "./kit/file-input.js";
export { lostInput } from "./kit/lost-input.js";
export { numberInput } from "./kit/number-input.js";
export { picked, type Picked } from "./kit/picked.js";
export { sizesForm } from "./kit/sizes-form.js";
export { textField } from "./kit/text-field.js";
export { inUrl } from "./kit/url-state.js";

// Figures
export { chart, figures, publishedDots } from "./kit/chart.js";
export { figure, type FigureOptions } from "./kit/figure.js";
export { legend } from "./kit/legend.js";
export { saveable } from "./kit/save-chart.js";
export type { FigureSpec } from "../data/figure/spec.js";
export { explorer, type ExplorerOptions } from "./explore/explorer.js";
export type { Openings } from "./explore/source-form.js";
export { choiceView } from "./kit/choice-view.js";
export { colors, controllerScale } from "./kit/colors.js";
export { controllerColor } from "./kit/controller-color.js";
export { sensitivityFigure } from "./kit/sensitivity-figure.js";
export * as shapes from "./kit/shapes.js";
export { table, type TableColumn } from "./kit/table.js";
export { flight, shipDesign } from "./replay/fly.js";
export { player } from "./replay/player.js";
export {
  type DrawnPanel,
  type Flown,
  type Gauge,
  type Panel,
  replay,
  rowsUntil,
  type Sample,
  sampleAt,
} from "./replay/replay.js";
export { thrusterView, vehiclePanel } from "./replay/vehicle-panel.js";
export type { Scene } from "./replay/scene.js";

// Flying
export { blindTrial, cockpit } from "./cockpit/index.js";

// The record
export { board } from "./kit/board.js";
export { checks } from "./kit/checks.js";
export { liveChecks } from "./kit/live-checks.js";
export { codeDownload, type CodeDownloadOptions } from "./kit/code-download.js";
export { command } from "./kit/command.js";
export { evidence } from "./kit/evidence.js";
export { runCard } from "./kit/run-card.js";
export { decideForm } from "./kit/ledger-forms.js";
export { ruling, rulingSql } from "./kit/ruling.js";
export { rulingTable } from "./kit/ruling-table.js";
export { sqlBox, type SqlBox } from "./kit/sql-box.js";

// Elements
export { announce, button, downloadButton, errorBox, html, svg, type View, whenNear } from "./kit/dom.js";
export { badge } from "./kit/ledger.js";
export { exploreLink } from "./kit/explore-link.js";
export type { Exploration } from "../data/explore/link.js";
export { pageLink } from "./kit/links.js";
export { compareResults } from "./live/compare-results.js";
