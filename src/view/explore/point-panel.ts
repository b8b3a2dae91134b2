/** The point that is picked, with its results, its trace and its replay, under those of any that are pinned. */
import { plotWords } from "../../data/explore/commands.js";
import { pictureOf } from "../../data/figure/compose.js";
import type { Picture } from "../../data/figure/picture.js";
import { cellAt, resultsOf } from "../../data/figure/sheet.js";
import { MAX_TRACES, pointName, traceSheet } from "../../data/figure/trace-sheet.js";
import { labelOf } from "../../data/run/declaration.js";
import { counted } from "../../data/text/words.js";
import { InputError } from "../../sim/probe/input-error.js";
import { command } from "../kit/command.js";
import { button, errorBox, html } from "../kit/dom.js";
import { pictureView } from "../kit/figure.js";
import { table } from "../kit/table.js";
import { busyUntil } from "../live/busy.js";
import { staleUntil } from "../live/stale.js";
import { type Choice, labelled, menu, setChoices } from "./fields.js";
import { flightOf, replayOf } from "./flights.js";
import type { Rows } from "./load.js";
import type { Store } from "./store.js";
import { savedName } from "./take-away.js";

/** The menu offers the figure's points, up to this many. Any other can be clicked. */
const MAX_OFFERED = 300;

export interface PointPanel extends HTMLElement {
  show(rows: Rows, picture: Picture | undefined, width: number): void;
}

export function pointPanel(store: Store): PointPanel {
  const chooser = menu("Point", [], "", (value) => store.change({ pick: Number(value) || undefined }));
  const pin = button("Pin it", () => {
    const { pick = 0, pins = [] } = store.state;
    store.change({ pins: pins.includes(pick) ? pins.filter((row) => row !== pick) : [...pins, pick] });
  });
  const unpin = button("Unpin all", () => store.change({ pins: [] }));
  const column = menu("Trace", [], "", (trace) => store.change({ forms: { ...store.state.forms, trace } }));
  const [results, stage, traced] = [0, 0, 0].map(() => html`<div></div>`);
  const traceForm = html`<div class="wb-values" hidden>${labelled("Trace", column)}</div>`;
  const body = html`<div>${results}${traceForm}${traced}${stage}</div>`;
  const panel = html<PointPanel>`<section data-panel="point">
    <h2>One point</h2>
    <p class="wb-aside">Click a point in the figure, or choose one here. Pin it to keep it while you look at others.</p>
    <div class="wb-values">${labelled("Point", chooser)}${pin}${unpin}</div>${body}
  </section>`;
  let last: { rows?: Rows; places?: string; key?: string } = {};

  async function draw(rows: Rows, places: readonly number[], width: number, isNew: boolean): Promise<void> {
    const [{ name, run, sheet }, mine] = [rows, last];
    const outside = places.find((row) => row >= sheet.length);
    if (outside !== undefined) throw new InputError(`no row ${outside + 1}: there are ${counted(sheet.length, "row")}`);
    if (places.length > MAX_TRACES)
      throw new InputError(`at most ${MAX_TRACES} points can be shown together; unpin some`);
    const hasFailed = places.some((row) => sheet.failed()[row]);
    const names = [...sheet.free, ...resultsOf(sheet), ...(hasFailed ? ["error"] : [])];
    const cells = places.map((row) => Object.fromEntries(names.map((key) => [key, cellAt(sheet, key, row)])));
    results.replaceChildren(table(cells, Object.fromEntries(names.map((key) => [key, sheet.columns[key]]))));
    const flights = run ? await Promise.all(places.map((row) => flightOf(name, run, row))) : [];
    if (mine !== last) return;
    const flown = places.map((row, i) => ({ row, ...flights[i] })).filter(({ trace }) => trace?.length > 0);
    traceForm.hidden = flown.length === 0;
    if (!run || flown.length === 0) {
      const why = !run
        ? "A query's answer has no traces."
        : hasFailed
          ? "A point that failed has no trace."
          : "This probe gives no trace.";
      stage.replaceChildren();
      return traced.replaceChildren(html`<p class="wb-aside">${why}</p>`);
    }
    const steps = traceSheet(sheet, new Map(flown.map(({ row, trace }) => [row, trace])), run.provenance.probe.trace);
    const typed = store.state.forms?.trace;
    const picture = pictureOf(steps, {
      y: typed !== undefined && Object.hasOwn(steps.columns, typed) ? typed : undefined,
    });
    const { y } = picture.layout;
    setChoices(
      column,
      resultsOf(steps).map((key): Choice => [key, labelOf(steps.columns[key])]),
      y,
    );
    const words = [savedName(store.state, rows), "--row", flown.map(({ row }) => row + 1).join()];
    traced.replaceChildren(
      pictureView(picture, undefined, { width, height: 260 }),
      command(...plotWords(words, { y }, "trace.svg")),
    );
    if (!isNew) return;
    const [key] = picture.keys;
    const colorOf = (i: number): string | undefined => (key && "items" in key ? key.items[i].color : undefined);
    const label = (row: number): string | undefined => (flown.length > 1 ? pointName(sheet, row) : undefined);
    const shown = flown.map((flight, i) => ({ ...flight, color: colorOf(i), label: label(flight.row) }));
    stage.replaceChildren(replayOf(shown, steps, width) ?? "");
  }

  panel.show = (rows, picture, width): void => {
    const { pick, pins = [], forms } = store.state;
    const drawn = [...new Set(picture?.spots.slice(0, MAX_OFFERED).map(({ row }) => picture.sheet.origin(row)))];
    const offered = [...new Set([...drawn, ...(pick && pick <= rows.sheet.length ? [pick - 1] : [])])].sort(
      (a, b) => a - b,
    );
    setChoices(
      chooser,
      [["", "None"], ...offered.map((row): Choice => [String(row + 1), pointName(rows.sheet, row)])],
      String(pick ?? ""),
    );
    pin.disabled = pick === undefined;
    pin.textContent = pins.includes(pick ?? 0) ? "Unpin it" : "Pin it";
    unpin.hidden = pins.length === 0;
    const places = [...new Set([...pins, ...(pick ? [pick] : [])])].map((row) => row - 1);
    const now = { rows, places: places.join(), key: `${forms?.trace} ${width}` };
    const isNew = now.rows !== last.rows || now.places !== last.places;
    if (!isNew && now.key === last.key) return;
    last = now;
    body.hidden = places.length === 0;
    if (places.length === 0) return stage.replaceChildren();
    const drawing = draw(rows, places, width, isNew || stage.childElementCount === 0).catch((error: unknown) => {
      if (last !== now) return;
      traced.replaceChildren(errorBox(error));
      stage.replaceChildren();
    });
    void busyUntil(staleUntil(body, drawing));
  };
  return panel;
}
