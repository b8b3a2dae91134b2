import { InputError } from "../../sim/probe/input-error.js";
import { fold, matchName } from "../../sim/probe/names.js";
import type { Cell } from "../../sim/probe/probe.js";
import { cellText } from "../text/cell-text.js";
import type { Side } from "./side.js";
import { FLOAT_SLACK } from "./snap.js";
import { counted } from "../text/words.js";

/** The rows, counted from 0, that `3`, `3,4` or `lost=Th.CW,w=3` means. With nothing typed it is all of them. */
export function pickRows(side: Side, typed?: string): number[] {
  const all = Array.from({ length: side.length }, (_, i) => i);
  if (typed === undefined) return all;
  const items = typed.split(",").map((item) => item.trim());
  if (items.every((item) => /^\d+$/.test(item))) {
    const outside = items.find((item) => all[Number(item) - 1] === undefined);
    if (outside) throw new InputError(`no row ${outside}: ${side.name} has ${counted(side.length, "row")}, from 1`);
    return [...new Set(items.map((item) => Number(item) - 1))];
  }
  const tests = items.map((item) => {
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(item) ?? [];
    if (!name) throw new InputError(`expected a row's number, or values such as lost=Th.CW,w=3, not "${typed}"`);
    const cells = side.cells(matchName("parameter", name.trim(), side.params));
    const means = (cell: Cell): boolean =>
      typeof cell === "number"
        ? Math.abs(cell - Number(value)) <= FLOAT_SLACK * Math.abs(cell)
        : fold(String(cell)) === fold(value);
    return (i: number): boolean => means(cells[i]);
  });
  const picked = all.filter((i) => tests.every((test) => test(i)));
  if (picked.length === 0) throw new InputError(`no row of ${side.name} has ${typed}`);
  return picked;
}

/** "lost=Th.CW w=3". */
export function rowText(side: Side, names: readonly string[], index: number): string {
  return names.map((name) => `${name}=${cellText(side.cells(name)[index])}`).join(" ");
}
