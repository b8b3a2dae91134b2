/** Lines, dots and bars: a result up the page, in one colour or several. */
import { InputError } from "../../sim/probe/input-error.js";
import { missingText } from "../text/cell-text.js";
import { counted } from "../text/words.js";
import { crossed, eachAlone, type Groups, type Partition, partitionOf, reduced } from "./groups.js";
import { type LegendItem, NAMED_COLORS } from "./key.js";
import { FEW_COLORS, type Layout } from "./layout.js";
import { categoryPaint, ONE_COLOR, type Paint, rampPaint } from "./paint.js";
import { type Gap, groupNotes, panelsOf, type Picture, type Spot } from "./picture.js";
import { categoryScale, numberScale, type Scale, valuesOf } from "./scale.js";
import { isNumeric, type Sheet } from "./sheet.js";
import { thinDots, thinLine } from "./thin.js";

const [MAX_LINES, MAX_BARS] = [500, 2000];
/** The share of its category's width that a group of bars or dots fills. */
const FILL = 0.8;

interface Coloring extends Paint {
  /** Each row's value for `of`. */
  readonly values: Float64Array;
  /** How many colours there are, or 0 for a ramp. */
  readonly count: number;
}

function coloringOf(sheet: Sheet, { color, mark, log }: Layout): Coloring {
  if (color === undefined) return { ...ONE_COLOR, values: new Float64Array(sheet.length), count: 1 };
  const isNumber = isNumeric(sheet, color);
  const isFew = (): boolean => sheet.params.includes(color) && sheet.coded(color).values.length <= FEW_COLORS;
  if (isNumber && mark !== "bar" && !isFew()) {
    const values = sheet.numbers(color);
    return { ...rampPaint(numberScale(sheet, color, values, { log: log.includes("color") }), false), values, count: 0 };
  }
  const scale = categoryScale(sheet, color);
  const paint = categoryPaint(color, scale, isNumber, mark === "line" ? "line" : "dot");
  return { ...paint, values: valuesOf(sheet, color, true), count: scale.names?.length ?? 1 };
}

/** The groups of each line, in the order in which it joins them. */
function linesOf(lines: Partition, groups: Groups, order?: Int32Array): (readonly number[])[] {
  if (lines.count > MAX_LINES) {
    throw new InputError(
      `that would be ${counted(lines.count, "line")}, and the limit is ${MAX_LINES}; draw dots or a heat map, or filter the rows`,
    );
  }
  const members = Array.from({ length: lines.count }, (): number[] => []);
  groups.row.forEach((row, group) => members[lines.ids[row]].push(group));
  if (order) for (const line of members) line.sort((a, b) => order[groups.row[a]] - order[groups.row[b]]);
  return members.map((line) => thinLine(line, lines.count, groups));
}

const shareOn = ({ place, low, high }: Scale, value: number): number => (place(value) - low) / (high - low);

export function seriesPicture(sheet: Sheet, given: Layout): Picture {
  const { mark, log, y: measured } = given;
  const isWordsUp = sheet.columns[measured].type === "text";
  if (isWordsUp && mark === "bar") throw new InputError(`${measured} holds no numbers, so it cannot be a bar's height`);
  const layout = isWordsUp ? { ...given, reduce: "none" as const } : given;
  const part = (name: string): Partition => partitionOf(sheet.coded(name));
  const [panels, coloring, failed] = [panelsOf(sheet, layout.facets), coloringOf(sheet, layout), sheet.failed()];
  const series = (): Partition[] => [panels, ...(layout.color ? [part(layout.color)] : [])];
  const isAlone = layout.reduce === "none" && mark !== "bar";
  const [isWordsAcross, missing] = [
    mark === "bar" || !isNumeric(sheet, layout.x),
    missingText(sheet.columns[measured]),
  ];
  const [xs, ys] = [valuesOf(sheet, layout.x, isWordsAcross), valuesOf(sheet, measured, isWordsUp)];
  const partition = isAlone ? eachAlone(sheet.length) : crossed(sheet.length, [...series(), part(layout.x)]);
  const groups = reduced(partition, ys, failed, layout.reduce, missing === "never");
  if (mark === "bar" && groups.length > MAX_BARS) {
    throw new InputError(
      `that would be ${counted(groups.length, "bar")}, and the limit is ${MAX_BARS}; draw lines or dots`,
    );
  }
  const x = isWordsAcross
    ? categoryScale(sheet, layout.x)
    : numberScale(sheet, layout.x, xs, { log: log.includes("x"), nice: !sheet.params.includes(layout.x) });
  const yOptions = { log: log.includes("y"), zero: mark === "bar", nice: true };
  const measuredScale = isWordsUp
    ? categoryScale(sheet, measured)
    : numberScale(sheet, measured, groups.value, yOptions);
  // On a log scale a bar has no zero to stand on, and the lowest needs some height.
  const y = mark === "bar" && yOptions.log ? { ...measuredScale, low: measuredScale.low - 0.3 } : measuredScale;

  function spotsOf(group: number, line?: number): Spot[] {
    const spot = (row: number, value: number, gap?: Gap): Spot => {
      const [shade, count] = [coloring.values[row], coloring.count];
      const shift = count > 1 ? (shade + 0.5) / count - 0.5 : 0;
      const across = x.place(xs[row]) + (isWordsAcross && mark !== "line" ? FILL * shift : 0);
      const [half, up] = [FILL / 2 / Math.max(1, count), y.place(value)];
      const why = failed[row] ? "failed" : "missing";
      return {
        row,
        group,
        line,
        shift,
        panel: panels.ids[row],
        x: across,
        y: up + (isWordsUp && mark === "dot" ? 0.4 * shift : 0),
        gap: gap ?? (Number.isNaN(across) || Number.isNaN(shade) ? why : undefined),
        color: Number.isNaN(shade) ? NAMED_COLORS[failed[row] ? "bad" : "neutral"] : coloring.of(shade),
        box:
          mark === "bar" && !gap
            ? [across - half, across + half, Math.max(y.low, yOptions.log ? -Infinity : 0), up]
            : undefined,
        isPartial: !gap && groups.missing[group] + groups.failed[group] > 0,
      };
    };
    const hasValue = !Number.isNaN(groups.value[group]);
    const gaps = [
      ...(groups.missing[group] > 0 ? [spot(groups.missingRow[group], NaN, "missing")] : []),
      ...(groups.failed[group] > 0 ? [spot(groups.failedRow[group], NaN, "failed")] : []),
    ];
    // A line breaks only where it has no value at all.
    return hasValue
      ? [spot(groups.row[group], groups.value[group]), ...gaps.map((gap) => ({ ...gap, line: undefined }))]
      : gaps;
  }

  const notes = groupNotes(sheet, layout, measured, groups, missing);
  let spots: Spot[];
  if (mark === "line") {
    const lines = crossed(sheet.length, [...series(), ...(isAlone ? layout.rest.map(part) : [])]);
    const members = linesOf(lines, groups, sheet.isTrace ? undefined : part(layout.x).ids);
    spots = members.flatMap((line, i) => line.flatMap((group) => spotsOf(group, i)));
  } else {
    const { row, value } = groups;
    const kind = (group: number): number => {
      const shade = coloring.values[row[group]];
      const color = coloring.count > 0 ? shade : Number(Number.isNaN(shade));
      return (panels.ids[row[group]] * Math.max(2, coloring.count) + color) * 2 + failed[row[group]];
    };
    const across = (group: number): number => shareOn(x, xs[row[group]]);
    const kept = thinDots(groups.length, kind, across, (group) => shareOn(y, value[group]));
    if (kept.length < groups.length) {
      notes.push(
        `${kept.length.toLocaleString("en")} of ${counted(groups.length, "dot")} are drawn; the rest lie under or beside them.`,
      );
    }
    spots = kept.flatMap((group) => spotsOf(group));
  }
  const unshaded = spots.filter(({ row }) => Number.isNaN(coloring.values[row]));
  const items = [...new Map(unshaded.map(({ row, color }) => [failed[row], color]))].map(
    ([isFailed, color]): LegendItem => ({
      label: isFailed ? "failed" : missingText(sheet.columns[layout.color as string]),
      color,
      mark: "dot",
    }),
  );
  const keys = [coloring.key ?? [], items.length > 0 ? { items } : []].flat();
  return { sheet, layout, x, y, panels, groups, measured, spots, keys, notes };
}
