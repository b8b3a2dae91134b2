/** Turns a task's cells into what its probe is handed: a ship for a ship's name, and a list for a subset's text. */
import type { FileParam, Params, Scalar, Values } from "../../sim/probe/param.js";
import type { Catalog } from "../catalog/catalog.js";
import { editedReader } from "../catalog/edit.js";
import { membersNamed } from "./axis.js";
import { type FileNumber, fileNumbersIn } from "./file-numbers.js";
import type { Point } from "./plan.js";

/** The points of one task. */
export interface Points {
  /** The first: every parameter, and `case` if the cases have names. */
  readonly first: Point;
  /** A list of values for each of those that may differ in the other points. */
  readonly points: Readonly<Record<string, readonly Scalar[]>>;
}

/** A value at each point of a task. `lists` are the task's lists that it follows: none if it is the same throughout. */
interface Source<T = unknown> {
  readonly lists: readonly (readonly Scalar[])[];
  at(i: number): T;
}

function cellsOf({ first, points }: Points, name: string): Source<Scalar> {
  const [list, cell] = [Object.hasOwn(points, name) ? points[name] : [], first[name]];
  return list.some((other) => other !== cell) ? { lists: [list], at: (i) => list[i] } : { lists: [], at: () => cell };
}

function differ(lists: Source["lists"], i: number, other: number): boolean {
  for (let k = 0; k < lists.length; k++) if (lists[k][i] !== lists[k][other]) return true;
  return false;
}

/** Neighbouring points often have one design in several conditions. It is then read, or refused, once. */
function readFrom<T>(sources: readonly Source[], read: (i: number) => T): Source<T> {
  const lists = sources.flatMap((source) => source.lists);
  let latest: { row: number; value: T } | { row: number; error: unknown } | undefined;
  const at = (i: number): T => {
    try {
      if (!latest || differ(lists, i, latest.row)) latest = { row: i, value: read(i) };
    } catch (error) {
      latest = { row: i, error };
    }
    if ("error" in latest) throw latest.error;
    return latest.value;
  };
  return { lists, at };
}

/** Gives what the probe is handed at each point. What is the same throughout the task is looked up once. */
export function valuesAt(params: Params, task: Points, catalog: Catalog): (i: number) => Values<Params> {
  const numbers = fileNumbersIn(params, Object.keys(task.first));
  const fileOf = (name: string, edits: readonly FileNumber[]): Source => {
    const [{ kind }, file] = [params[name] as FileParam, cellsOf(task, name)];
    if (edits.length === 0) return readFrom([file], (i) => catalog.read(kind, String(file.at(i))));
    const [paths, cells] = [edits.map(({ path }) => path), edits.map((edit) => cellsOf(task, edit.name))];
    const reader = readFrom([file], (i) => editedReader(catalog, kind, String(file.at(i)), paths));
    return readFrom([file, ...cells], (i) => reader.at(i)(cells.map((cell) => cell.at(i))));
  };
  const sourceOf = (name: string): Source => {
    const [param, cells] = [params[name], cellsOf(task, name)];
    if (param.type === "file")
      return fileOf(
        name,
        numbers.filter(({ file }) => file === name),
      );
    if (param.type !== "subset") return cells;
    const owner = fileOf(param.of, []);
    const members = readFrom([cells, owner], (i) => membersNamed(param, String(cells.at(i)), owner.at(i)));
    // A probe may sort or change the list that it is given.
    return { lists: members.lists, at: (i) => members.at(i).slice() };
  };
  const sources = Object.keys(params).map((name) => ({ name, source: sourceOf(name) }));
  const changing = sources.filter(({ name, source }) => source.lists.length > 0 || params[name].type === "subset");
  let first: Record<string, unknown> | undefined;
  return (i) => {
    first ??= Object.fromEntries(sources.map(({ name, source }) => [name, source.at(i)]));
    const values = { ...first };
    for (const { name, source } of changing) values[name] = source.at(i);
    return values as Values<Params>;
  };
}
