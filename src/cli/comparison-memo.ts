/** A comparison as a memo for a review: the verdict, what changed in figures and tables, and the two sides. */
import type { Report } from "../data/compare/report.js";
import { resultsOf, type Side, varying } from "../data/compare/side.js";
import { pictureOf } from "../data/figure/compose.js";
import { runStamp, type Sheet, sheetOf } from "../data/figure/sheet.js";
import type { FigureSpec } from "../data/figure/spec.js";
import { commandsBlock, figureBlock, type Markup, markup, memoHtml, tableBlock } from "../data/memo/html.js";
import { originBlock, settingsBlock } from "../data/memo/run-blocks.js";
import { renderSvg } from "../data/node/figure/render.js";
import { labelOf } from "../data/run/declaration.js";
import { mentioned } from "../data/sql/sql.js";
import { isInterval } from "../data/sweep/axis.js";
import { commandLine } from "../data/text/shell.js";
import { listed } from "../data/text/words.js";
import { isInputError } from "../sim/probe/input-error.js";
import type { Cell } from "../sim/probe/probe.js";
import type { Given } from "./compare-sides.js";

const MAX_DRAWN = 4;
/** No probe can have a column of these names. */
const [SIDE, CHANGE] = ["which side", "B − A"];

/** The two sides, and the row in each of every matched pair. */
export interface Pairs {
  readonly a: Side;
  readonly b: Side;
  readonly inA: ArrayLike<number>;
  readonly inB: ArrayLike<number>;
}

const cellsAt = (side: Side, rows: ArrayLike<number>, name: string): Cell[] =>
  Object.hasOwn(side.columns, name) ? Array.from(rows, (row) => side.cells(name)[row]) : Array(rows.length).fill(null);

/** The matched rows of both sides, one after the other, and those of B alone with a result's change from A. */
function sheetsOf({ a, b, inA, inB }: Pairs, titles: readonly string[], result: string): [both: Sheet, change: Sheet] {
  const [main, rows] = a.provenance ? [a, inA] : [b, inB];
  const sweep = main.provenance?.sweep;
  const free = varying(main).filter((name) => !sweep?.cases || name === "case" || Object.hasOwn(sweep.grid, name));
  const scattered = free.filter((name) => isInterval({ type: "number" }, sweep?.grid[name] ?? ""));
  const stamp = [a, b]
    .map(({ provenance }, i) => (provenance ? runStamp(titles[i], provenance.digest) : titles[i]))
    .join("; ");
  const { label, unit, digits } = main.columns[result];
  const columns = {
    ...main.columns,
    [SIDE]: { label: "Side", type: "text" },
    [CHANGE]: { label: labelOf({ label: `${label}, B minus A`, unit }), digits },
  } as const;
  const facts = { columns, params: [...main.params, SIDE], free, scattered, stamp };
  const ofBoth = (name: string): Cell[] => {
    if (name === SIDE) return titles.flatMap((title) => Array<Cell>(rows.length).fill(title));
    return free.includes(name)
      ? [0, 1].flatMap(() => cellsAt(main, rows, name))
      : [...cellsAt(a, inA, name), ...cellsAt(b, inB, name)];
  };
  const ofChange = (name: string): Cell[] => {
    if (name !== CHANGE) return name === "error" ? cellsAt(b, inB, name) : cellsAt(main, rows, name);
    const before = cellsAt(a, inA, result);
    return cellsAt(b, inB, result).map((cell, i) =>
      cell === null || before[i] === null ? null : Number(cell) - Number(before[i]),
    );
  };
  return [
    sheetOf({ ...facts, length: 2 * rows.length }, { cells: ofBoth }),
    sheetOf({ ...facts, length: rows.length }, { cells: ofChange }),
  ];
}

/** `words` are the command's: a result that they name is drawn first. */
function figuresOf(pairs: Pairs, titles: readonly string[], words: readonly string[]): Markup[] {
  const { a, b, inA, inB } = pairs;
  const shared = resultsOf(a).filter((name) => name !== "error" && Object.hasOwn(b.columns, name));
  const changed = shared.filter((name) =>
    Array.from(inA).some((row, i) => a.cells(name)[row] !== b.cells(name)[inB[i]]),
  );
  const ranked = [...new Set([...mentioned(words.join(" "), changed), ...changed])];
  const draw = (result: string): Markup[] => {
    const [both, change] = sheetsOf(pairs, titles, result);
    const spec: FigureSpec = { y: result, color: SIDE, ...(both.free.length === 0 && { x: SIDE, color: "none" }) };
    try {
      const picture = pictureOf(both, spec);
      // A mean can hide a change in one row, so each row's own change is drawn too.
      const isHiding = picture.layout.rest.length > 0 && both.columns[result].type !== "text";
      return [picture, ...(isHiding ? [pictureOf(change, { y: CHANGE, mark: "dot" })] : [])].map((one) =>
        figureBlock(renderSvg(one)),
      );
    } catch (error) {
      if (!isInputError(error)) throw error;
      return [markup`<p class="aside">${result} is not drawn: ${error.message}</p>`];
    }
  };
  const more =
    ranked.length > MAX_DRAWN
      ? [markup`<p class="aside">These differ too: ${listed(ranked.slice(MAX_DRAWN))}.</p>`]
      : [];
  return [...ranked.slice(0, MAX_DRAWN).flatMap(draw), ...more];
}

/** `words` are those of the command that made the comparison. */
export function comparisonMemo(
  sides: readonly Given[],
  report: Report,
  words: readonly string[],
  pairs?: Pairs,
): string {
  const titles = sides.map(({ title }, i) => `${"AB"[i]}: ${title}`);
  const figures = pairs ? figuresOf(pairs, titles, words) : [];
  const about = sides.map((side, i) =>
    "provenance" in side
      ? markup`<h2>${titles[i]}</h2>${originBlock(side.provenance)}${settingsBlock(side.provenance)}`
      : markup`<h2>${titles[i]}</h2><p class="aside">A table read from a file, which says nothing of how it was made.</p>`,
  );
  const body = markup`<div class="verdict"><p><b>${report.headline}</b></p>${report.notes.map((note) => markup`<p>${note}</p>`)}</div>
${figures.length > 0 && markup`<h2>What changed</h2>${figures}`}
${report.sections.map(({ title, rows, columns, lead }) => markup`<h3>${title}</h3>${tableBlock(rows, columns, lead)}`)}
${about}
<h2>To reproduce it</h2>${commandsBlock([commandLine(...words)])}`;
  return memoHtml(`${sides[1].title} compared with ${sides[0].title}`, body);
}
