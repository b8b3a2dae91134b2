/** A figure, worked out but not yet drawn: a bounded number of spots, however many rows there are. */
import { InputError } from "../../sim/probe/input-error.js";
import { valueText } from "../text/cell-text.js";
import { counted, listed } from "../text/words.js";
import { crossed, type Groups, type Partition, partitionOf } from "./groups.js";
import type { Key } from "./key.js";
import type { Layout } from "./layout.js";
import type { Scale } from "./scale.js";
import { cellAt, type Sheet } from "./sheet.js";

export const MAX_PANELS = 24;

/** Why a spot has no value. */
export type Gap = "missing" | "failed";

export interface Spot {
  /** The row of the sheet that it shows, or that stands for its group. */
  readonly row: number;
  readonly panel: number;
  /** Its places on the scales. One that is NaN goes in the margin that is kept for its `gap`. */
  readonly x: number;
  readonly y: number;
  readonly gap?: Gap;
  readonly color: string;
  /** Its place among the colours, from −0.5 to 0.5, by which spots that would hide each other are moved apart. */
  readonly shift: number;
  /** For a bar or a cell: left, right, bottom and top. */
  readonly box?: readonly [number, number, number, number];
  /** For a line: which one. */
  readonly line?: number;
  /** Whether its value leaves out rows that have none. */
  readonly isPartial?: boolean;
  /** Its group among the picture's `groups`. */
  readonly group: number;
}

export interface Panels extends Partition {
  readonly titles: readonly string[];
  /** How many go across, if the facets settle that. */
  readonly across?: number;
}

export interface Picture {
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly x: Scale;
  readonly y: Scale;
  readonly panels: Panels;
  readonly groups: Groups;
  /** The column whose values the groups reduce. */
  readonly measured: string;
  readonly spots: readonly Spot[];
  readonly keys: readonly Key[];
  readonly notes: readonly string[];
}

export function panelsOf(sheet: Sheet, facets: readonly string[]): Panels {
  const coded = facets.map((name) => sheet.coded(name));
  const count = coded.reduce((product, { values }) => product * values.length, 1);
  if (count > MAX_PANELS) {
    throw new InputError(
      `too many facets: ${listed(facets)} would make ${counted(count, "panel")}, and the limit is ${MAX_PANELS}; filter the rows, or use an axis`,
    );
  }
  const [first = [""], second] = coded.map(({ values }, i) => {
    const { label, unit } = sheet.columns[facets[i]];
    return values.map((value) => `${label}: ${valueText(value, { unit })}`);
  });
  if (!second) return { ...crossed(sheet.length, coded.map(partitionOf)), titles: first };
  return {
    count,
    ids: coded[0].codes.map((code, i) => coded[1].codes[i] * first.length + code),
    titles: second.flatMap((down) => first.map((across) => `${across}, ${down}`)),
    across: first.length,
  };
}

const REDUCED = { mean: "mean", max: "highest", min: "lowest", none: "mean" } as const;

/** What the figure's marks stand for, and what became of rows with no value. */
export function groupNotes(sheet: Sheet, layout: Layout, measured: string, groups: Groups, missing: string): string[] {
  const sum = (counts: Int32Array): number => counts.reduce((a, b) => a + b, 0);
  const most = groups.size.reduce((a, b) => Math.max(a, b));
  const isEven = groups.size.every((size) => size === most);
  const [gaps, failed] = [sum(groups.missing), sheet.failed().reduce((a, b) => a + b, 0)];
  const noun = { line: "point", dot: "dot", bar: "bar", heat: "cell" }[layout.mark];
  const how = sheet.columns[measured].type === "text" ? "commonest" : REDUCED[layout.reduce];
  const over = layout.rest.length > 0 ? `, over ${listed(layout.rest)}` : "";
  const isPartial = groups.value.some(
    (value, id) => !Number.isNaN(value) && groups.missing[id] + groups.failed[id] > 0,
  );
  const total = counted(sheet.length, "row");
  return [
    most > 1 && `Each ${noun} is the ${how} of ${isEven ? "" : "up to "}${counted(most, "row")}${over}.`,
    gaps > 0 && `${sheet.columns[measured].label} is "${missing}" in ${gaps.toLocaleString("en")} of ${total}.`,
    failed > 0 &&
      `${failed.toLocaleString("en")} of ${total} failed. The first: ${firstLine(cellAt(sheet, "error", sheet.failed().indexOf(1)))}`,
    isPartial &&
      `A ${layout.mark === "heat" ? "crossed" : layout.mark === "bar" ? "faint" : "hollow"} ${noun} leaves out such rows.`,
  ].filter((note) => note !== false);
}

const MAX_ERROR_SHOWN = 160;

function firstLine(error: unknown): string {
  const [line] = String(error).split("\n");
  return line.length > MAX_ERROR_SHOWN ? `${line.slice(0, MAX_ERROR_SHOWN)}…` : line.replace(/\.?$/, ".");
}

/** A spot's tooltip. */
export function spotText({ sheet, layout, groups, measured }: Picture, { row, group, gap }: Spot): string {
  const size = groups.size[group];
  const shown = [layout.x, layout.y, layout.color ?? [], layout.facets, size > 1 ? [] : layout.rest].flat();
  const lines = [...new Set(shown)].map((name) => {
    const column = sheet.columns[name];
    const isReduced = name === measured && size > 1 && !gap && column.type !== "text";
    const cell = isReduced ? groups.value[group] : cellAt(sheet, name, row);
    const text = cell === null && sheet.failed()[row] ? "failed" : valueText(cell, column);
    return `${column.label}: ${text}${isReduced ? ` (${REDUCED[layout.reduce]} of ${size})` : ""}`;
  });
  const lacking = size > 1 ? groups.missing[group] + groups.failed[group] : 0;
  if (lacking > 0) lines.push(`${lacking} of ${size} have no value`);
  if (sheet.failed()[row]) lines.push(firstLine(cellAt(sheet, "error", row)));
  return lines.join("\n");
}
