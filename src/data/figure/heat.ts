/** A heat map: a cell for each pair of values, or for each block of them where there are too many to see. */
import { InputError } from "../../sim/probe/input-error.js";
import { missingText } from "../text/cell-text.js";
import { crossed, type Partition, partitionOf, reduced } from "./groups.js";
import { type Key, NAMED_COLORS } from "./key.js";
import type { Layout } from "./layout.js";
import { categoryPaint, rampPaint } from "./paint.js";
import { groupNotes, panelsOf, type Picture, type Spot } from "./picture.js";
import { categoryScale, numberScale, type Scale, valuesOf } from "./scale.js";
import { isNumeric, type Sheet } from "./sheet.js";

/** In all panels together. */
const MAX_CELLS = 4900;
const MAX_NAMED = 200;
const GAP_COLORS = { missing: "#b8bcc4", failed: NAMED_COLORS.bad } as const;

interface Bands extends Partition {
  readonly scale: Scale;
  /** One more than there are bands. */
  readonly edges: readonly number[];
}

/** Each value has the band that is nearer to it than to its neighbours. Past `most`, neighbours share one. */
function bandsOf(sheet: Sheet, name: string, log: boolean, most: number): Bands {
  const { values, codes } = sheet.coded(name);
  if (!isNumeric(sheet, name) || values.length < 3 || values.includes(null)) {
    if (values.length > MAX_NAMED) {
      throw new InputError(`${name} has too many values for a side of a heat map; the limit is ${MAX_NAMED}`);
    }
    const edges = Array.from({ length: values.length + 1 }, (_, i) => i - 0.5);
    return { ...partitionOf({ values, codes }), scale: categoryScale(sheet, name), edges };
  }
  const scale = numberScale(sheet, name, sheet.numbers(name), { log });
  const at = (code: number): number => scale.place(values[code] as number);
  const [each, last] = [Math.ceil(values.length / most), values.length - 1];
  const count = Math.ceil(values.length / each);
  const inner = Array.from({ length: count - 1 }, (_, i) => (at((i + 1) * each - 1) + at((i + 1) * each)) / 2);
  const [low, high] = [at(0) - (at(1) - at(0)) / 2, at(last) + (at(last) - at(last - 1)) / 2];
  return {
    count,
    ids: codes.map((code) => Math.floor(code / each)),
    scale: { ...scale, low, high },
    edges: [low, ...inner, high],
  };
}

export function heatPicture(sheet: Sheet, layout: Layout): Picture {
  const { color: measured, log } = layout;
  if (measured === undefined) throw new InputError("a heat map needs a column for its colour");
  const panels = panelsOf(sheet, layout.facets);
  // Points that were drawn at random leave a fine grid full of holes.
  const isScattered = sheet.scattered.includes(layout.x) && sheet.scattered.includes(layout.y);
  const cells = Math.max(4, Math.min(MAX_CELLS, isScattered ? sheet.length / 4 : Infinity) / panels.count);
  const [nx, ny] = [layout.x, layout.y].map((name) => sheet.coded(name).values.length);
  const most = (other: number): number => Math.floor(Math.max(2, Math.sqrt(cells), Math.min(300, cells / other)));
  const x = bandsOf(sheet, layout.x, log.includes("x"), most(ny));
  const y = bandsOf(sheet, layout.y, log.includes("y"), most(nx));
  const isText = sheet.columns[measured].type === "text";
  const failed = sheet.failed();
  const values = valuesOf(sheet, measured, isText).map((value, i) => (isText && failed[i] ? NaN : value));
  const reducer = isText ? "commonest" : layout.reduce;
  const scaleOf = (shown: Float64Array): Scale =>
    isText ? categoryScale(sheet, measured) : numberScale(sheet, measured, shown, { log: log.includes("color") });
  const missing = missingText(sheet.columns[measured]);
  const groups = reduced(crossed(sheet.length, [panels, x, y]), values, failed, reducer, missing === "never");
  if (groups.length > 4 * MAX_CELLS) throw new InputError("the heat map has too many cells to see; filter the rows");
  const scale = scaleOf(groups.value);
  const paint = isText ? categoryPaint(measured, scale, false, "dot") : rampPaint(scale, true);

  const spots = Array.from(groups.row, (row, group): Spot => {
    const [i, j, value] = [x.ids[row], y.ids[row], groups.value[group]];
    const box = [x.edges[i], x.edges[i + 1], y.edges[j], y.edges[j + 1]] as const;
    const gap = Number.isNaN(value) ? (failed[row] ? "failed" : "missing") : undefined;
    return {
      row,
      group,
      box,
      gap,
      panel: panels.ids[row],
      x: (box[0] + box[1]) / 2,
      y: (box[2] + box[3]) / 2,
      color: gap ? GAP_COLORS[gap] : paint.of(value),
      shift: 0,
      isPartial: !gap && groups.missing[group] + groups.failed[group] > 0,
    };
  });
  const items = (["missing", "failed"] as const)
    .filter((gap) => spots.some((spot) => spot.gap === gap))
    .map((gap) => ({ label: gap === "failed" ? gap : missing, color: GAP_COLORS[gap], mark: "dot" as const }));
  const keys = [paint.key as Key, ...(items.length > 0 ? [{ items }] : [])];
  const notes = groupNotes(sheet, layout, measured, groups, missing);
  return { sheet, layout, x: x.scale, y: y.scale, panels, groups, measured, spots, keys, notes };
}
