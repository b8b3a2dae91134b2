/** All that is drawn from the rows: the figure with its form, the picked point, the analyses, and what to take away. */
import { pictureOf } from "../../data/figure/compose.js";
import type { Picture } from "../../data/figure/picture.js";
import { counted } from "../../data/text/words.js";
import { errorBox, html } from "../kit/dom.js";
import { pictureView } from "../kit/figure.js";
import { busyUntil } from "../live/busy.js";
import { setStale } from "../live/stale.js";
import { chooseForm, sensitivityForm } from "./analyses.js";
import { figureForm } from "./figure-form.js";
import type { Rows } from "./load.js";
import { pointPanel } from "./point-panel.js";
import type { Store } from "./store.js";
import { takeAway } from "./take-away.js";

export interface ResultView {
  readonly figure: HTMLElement;
  readonly more: HTMLElement;
  /** Marks what is shown as out of date. */
  wait(): void;
  show(rows: Rows): void;
  /** Says how many points there are, and how far they have got. */
  say(...content: (string | Node)[]): void;
  fail(error: unknown): void;
}

const AFTER_PAINT_MS = 40;
/** How long the rest of the page leaves the thread to a new sweep's first picture. */
const FIRST_PICTURE_MS = 150;

/** Runs `act` once the figure has had a frame to itself. Calls that come meanwhile share that one. */
function afterPaint(act: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    void busyUntil(new Promise((resolve) => setTimeout(resolve, AFTER_PAINT_MS))).then(() => {
      isDue = false;
      act();
    });
  };
}

export function resultView(store: Store): ResultView {
  const [status, stage, away] = [
    html`<div class="wb-row" role="status" data-count></div>`,
    html`<div data-figure="explore"></div>`,
    html`<div></div>`,
  ];
  const [form, point, analyses] = [figureForm(store), pointPanel(store), [chooseForm(store), sensitivityForm(store)]];
  const asking = html`<section data-panel="ask"><h2>Ask more of it</h2>${analyses}</section>`;
  const figure = html`<div class="wb-explore-figure">${status}${stage}${form}</div>`;
  const more = html`<div>${point}${asking}<section data-panel="take"><h2>Take it away</h2>${away}</section></div>`;
  let [rows, picture, drawnAs]: [Rows | undefined, Picture | undefined, string] = [undefined, undefined, ""];
  /** Whether the rows are those of an earlier state, and whether the present one has none. */
  let [isOld, hasFailed, width] = [true, false, 0];

  const showRest = afterPaint(() => {
    const whole = rows && !isOld && rows.outOf === undefined ? rows : undefined;
    for (const part of [point, asking]) part.inert = !whole;
    for (const part of [point, asking]) setStale(part, store, !whole);
    away.inert = false;
    away.replaceChildren(hasFailed ? "" : takeAway(store.state, store.link, whole, whole && picture?.layout));
    if (!whole) return;
    point.show(whole, picture, Math.min(more.clientWidth, 860));
    asking.hidden = !whole.run;
    if (whole.run) for (const analysis of analyses) analysis.show(whole as Required<Rows>);
  });

  function draw(): void {
    showRest();
    if (!rows || width === 0 || isOld) return;
    const { figure: spec = {}, pick, pins = [] } = store.state;
    const isRough = rows.outOf !== undefined;
    try {
      if (drawnAs !== JSON.stringify(spec)) picture = undefined;
      picture ??= pictureOf(rows.sheet, spec);
      drawnAs = JSON.stringify(spec);
      const ringed = isRough ? [] : [...pins, pick ?? 0].map((row) => row - 1);
      const onPick = isRough ? undefined : (row: number): void => void (isOld || store.change({ pick: row + 1 }));
      stage.replaceChildren(pictureView(picture, spec.title, { width, onPick, ringed }));
    } catch (error) {
      stage.replaceChildren(errorBox(error));
    }
    if (isRough)
      stage.append(
        html`<p class="wb-aside">A first picture, from ${rows.sheet.length.toLocaleString("en")} of ${counted(rows.outOf ?? 0, "point")}.</p>`,
      );
    stage.toggleAttribute("data-rough", isRough);
    setStale(stage, store, false);
    for (const save of stage.querySelectorAll("button")) save.disabled = isRough;
    form.show(rows.sheet, picture?.layout);
  }

  new ResizeObserver(() => {
    if (figure.clientWidth === width) return;
    width = figure.clientWidth;
    // Drawing changes the height, which an observer may not do.
    void busyUntil(new Promise(requestAnimationFrame).then(draw));
  }).observe(figure);
  store.watch(
    ({ figure: spec, pick, pins }) => [spec, pick, pins],
    () => queueMicrotask(draw),
  );
  store.watch(({ forms }) => forms, showRest);
  return {
    figure,
    more,
    say: (...content) => status.replaceChildren(...content),
    wait(): void {
      [isOld, hasFailed] = [true, false];
      for (const part of [stage, point, asking]) setStale(part, store, true);
      away.inert = true;
      setTimeout(showRest, FIRST_PICTURE_MS);
    },
    show(given): void {
      [rows, picture, isOld] = [given, undefined, false];
      draw();
    },
    fail(error): void {
      [isOld, hasFailed] = [true, true];
      status.replaceChildren(errorBox(error));
      setStale(stage, store, true);
      showRest();
    },
  };
}
