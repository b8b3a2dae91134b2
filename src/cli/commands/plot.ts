import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Command } from "commander";
import { pickRows } from "../../data/compare/pick-rows.js";
import { type Exploration, readLink } from "../../data/explore/link.js";
import { pictureOf } from "../../data/figure/compose.js";
import type { Picture } from "../../data/figure/picture.js";
import { runSheet, type Sheet } from "../../data/figure/sheet.js";
import { type FigureSpec, figureSpecOf, MARKS } from "../../data/figure/spec.js";
import { FIGURE_WIDTH } from "../../data/figure/standalone.js";
import { MAX_TRACES, traceSheet } from "../../data/figure/trace-sheet.js";
import { writeWholeFile } from "../../data/node/disk/whole-file.js";
import { renderPng, renderSvg } from "../../data/node/figure/render.js";
import type { NamedRun } from "../../data/node/runs/run-store.js";
import { tracesOf } from "../../data/node/runs/verify.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { runFileName } from "../../data/run/run-name.js";
import { counted } from "../../data/text/words.js";
import { InputError } from "../../sim/probe/input-error.js";
import type { Row } from "../../sim/probe/probe.js";
import { linkedRun, querySheet } from "../open-exploration.js";
import { wholeNumber } from "../options.js";
import { write } from "../output.js";
import { say } from "../say.js";

interface Options extends FigureSpec {
  readonly sql?: string;
  readonly traces?: boolean;
  readonly row?: string;
  readonly trustSource?: boolean;
  readonly out?: string;
  readonly force?: boolean;
  readonly width: number;
  readonly height?: number;
}

function stateOf(typed: string | undefined, sql: string | undefined): Exploration {
  if ((typed === undefined) === (sql === undefined)) {
    throw new InputError("expected one thing to draw: a run, a link from the Explore page, or a query after --sql");
  }
  if (typed === undefined) return { sql };
  return /^(https?:\/\/|[^\s?]*\?[\w.-]+=)/.test(typed) ? readLink(typed) : { run: typed };
}

async function traces(workspace: Workspace, run: NamedRun, typed: string, options: Options): Promise<Sheet> {
  const traced = await tracesOf(workspace, run, typed, options.trustSource);
  const rows = pickRows(traced.side, options.row);
  if (rows.length > MAX_TRACES) {
    throw new InputError(
      `that is ${counted(rows.length, "trace")}, and a figure takes ${MAX_TRACES}; choose some with --row, such as --row 1,2`,
    );
  }
  const flown = new Map<number, readonly Row[]>();
  for (const row of rows) flown.set(row, await traced.traceAt(row));
  for (const [row, trace] of flown) if (trace.length === 0 && rows.length > 1) say(`row ${row + 1} has no trace`);
  return traceSheet(runSheet(run.name, run), flown, run.provenance.probe.trace);
}

/** The options that the figure came to, so that any that were chosen for the user can be changed. */
function choicesText({ layout: { x, y, color, facets, mark } }: Picture): string {
  return Object.entries({ x, y, color, facet: facets.join(), mark })
    .flatMap(([key, value]) => (value ? [`--${key} ${value}`] : []))
    .join(" ");
}

async function plot(typed: string | undefined, options: Options): Promise<void> {
  const state = stateOf(typed, options.sql);
  const stem = runFileName(basename(state.run ?? state.probe ?? "figure", ".arrow")).replace(/\.arrow$/, "");
  const out = options.out ?? (process.stdout.isTTY ? `${stem}.svg` : undefined);
  const kind = extname(out ?? "figure.svg").toLowerCase();
  if (kind !== ".svg" && kind !== ".png") throw new InputError(`${out}: expected a name that ends in .svg or .png`);
  const ifTaken = options.force ? undefined : new InputError(`${out} exists; add --force to replace it`);
  if (out !== undefined && ifTaken && existsSync(out)) throw ifTaken;

  const workspace = new Workspace();
  const wantsTraces = options.traces || options.row !== undefined;
  if (wantsTraces && state.sql !== undefined) throw new InputError("a query's answer has no traces; give a run");
  const run = state.sql === undefined ? await linkedRun(workspace, state) : undefined;
  const sheet = !run
    ? await querySheet(workspace, state.sql as string, options.sql !== undefined)
    : wantsTraces
      ? await traces(workspace, run, state.run ?? run.name, options)
      : runSheet(run.name, run);
  const spec = { ...(wantsTraces ? {} : state.figure), ...figureSpecOf(options) };
  const picture = pictureOf(sheet, spec);
  const svg = renderSvg(picture, { title: spec.title, width: options.width, height: options.height });
  if (out === undefined) return write(svg);
  await writeWholeFile(out, kind === ".png" ? await renderPng(svg) : svg, { ifTaken });
  say(`wrote ${out}: ${counted(picture.sheet.length, "row")}, as ${choicesText(picture)}`);
}

export default function (command: Command): void {
  command
    .description("draw a run, its traces or a query's answer as SVG or PNG; what you leave out is chosen for you")
    .argument("[run]", "a saved run, a run's file, a sweep in the catalog, or a link from the Explore page")
    .option("--sql <query>", "draw the answer to this query, in place of a run")
    .option("--x <column>", "the column across")
    .option("--y <column>", "the column up")
    .option("--color <column>", "the column that gives the colour, or none")
    .option("--facet <columns>", "a panel for each value of this column; two, as ship,physics, make a grid; or none")
    .option("--mark <mark>", MARKS.join(", "))
    .option("--log <scales>", "the scales that are logarithmic: any of x,y,color, or none")
    .option("--where <filter>", 'keep only some rows, such as "w<10 and ship=longinus,djinni"')
    .option(
      "--reduce <how>",
      "of the rows that share a place, draw the mean, the worst as max or min, or with none each",
    )
    .option("--title <text>", "a line above the figure")
    .option("--traces", "draw the rows' traces, against time unless --x says otherwise")
    .option("--row <which>", "only these rows' traces: 3,4 or lost=Th.CW,w=3")
    .option("--trust-source", "make traces with the source that the run carries")
    .option("--out <file>", "a .svg or .png file (default: RUN.svg at a terminal, and otherwise standard output)")
    .option("--force", "replace the file if it exists")
    .option("--width <pixels>", "of the drawing", wholeNumber(240, 4000), FIGURE_WIDTH)
    .option("--height <pixels>", "of the drawing (default: to suit its panels)", wholeNumber(160, 4000))
    .action(plot);
}
