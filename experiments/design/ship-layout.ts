import type { ShipDesign } from "wrenchbench/models";
import { freeName, get, type Keys, listAt, plain, rounded, set, setItem } from "./keys.js";
import { bearingOf, type Field, type Layout, type Point, wrapped } from "./layout.js";

/** Empty cells round the hull, which it can be painted into. */
const MARGIN = 2;
const WAYS = new Map([
  [0, "forward"],
  [90, "starboard"],
  [180, "aft"],
  [-90, "port"],
]);
const OWN_FIGURES = "(its own figures)";

/** The hull grows to take in new cells. If it grows to port or astern, every mount's place is counted anew. */
function painted(data: Keys, { cells, size, mounts }: ShipDesign, stroke: readonly Point[], isHull: boolean): Keys {
  const solid = new Set(cells.map(String));
  for (const cell of stroke) solid[isHull ? "add" : "delete"](String(cell));
  const corners = [[0, 0], [size[0] - 1, size[1] - 1], ...(isHull ? stroke : [])];
  const [left, stern] = [0, 1].map((axis) => Math.min(...corners.map((cell) => cell[axis])));
  const [right, bow] = [0, 1].map((axis) => Math.max(...corners.map((cell) => cell[axis])));
  const rows = Array.from({ length: bow - stern + 1 }, (_, row) =>
    Array.from({ length: right - left + 1 }, (_, x) => (solid.has(String([left + x, bow - row])) ? "#" : ".")).join(""),
  );
  const shape = typeof get(data, "shape") === "string" ? `${rows.join("\n")}\n` : rows;
  const shifted = listAt(data, "mounts").map((mount, i) =>
    set(mount, { at: [mounts[i].at[0] - left, mounts[i].at[1] - stern] }),
  );
  return set(data, left === 0 && stern === 0 ? { shape } : { shape, mounts: shifted });
}

function added(
  data: Keys,
  { cells, mounts, actuators, gimbals }: ShipDesign,
  near: Point,
  like: number,
  parts: readonly string[],
): Keys {
  const free = new Set(cells.map(String));
  const under = (at: Point, size: Point): string[] =>
    Array.from({ length: size[0] * size[1] }, (_, k) =>
      String([at[0] + (k % size[0]), at[1] + Math.floor(k / size[0])]),
    );
  for (const { at, size } of mounts) for (const cell of under(at, size)) free.delete(cell);
  const away = ([x, y]: Point): number => Math.hypot(x + 0.5 - near[0], y + 0.5 - near[1]);
  const nearest = cells.toSorted((a, b) => away(a) - away(b));
  const placeFor = (size: Point): Point | undefined =>
    nearest.find((at) => under(at, size).every((cell) => free.has(cell)));
  const name = freeName("T", [...actuators, ...gimbals.map((gimbal) => gimbal.name)]);
  const list = listAt(data, "mounts");
  const [beside, anywhere] = [mounts[like] && placeFor(mounts[like].size), placeFor([1, 1])];
  if (beside) return set(data, { mounts: [...list, set(list[like], { name, at: beside })] });
  if (!anywhere) throw new Error("The hull has no free cell for another thruster. Paint some more.");
  const thruster = parts.find((part) => plain(part) === "smalldrive") ?? { thrust: 75_000, mass: 50 };
  return set(data, { mounts: [...list, { name, at: anywhere, size: [1, 1], pushes: "forward", thruster }] });
}

/** `parts` are the names of the catalog's thrusters. */
export function shipLayout(data: Keys, design: ShipDesign, parts: readonly string[]): Layout {
  const { mounts, size } = design;
  const change = (index: number, changes: Keys): Keys => setItem(data, "mounts", index, changes);
  const turned = (index: number, bearing: number): Keys =>
    change(index, { pushes: WAYS.get(wrapped(bearing)) ?? rounded(wrapped(bearing)) });
  const fields = (index: number): Field[] => {
    const [mount, keys] = [mounts[index], listAt(data, "mounts")[index]];
    const pair = (key: "at" | "size", axis: number, label: string): Field => ({
      label,
      value: mount[key][axis],
      set: (value: number) => change(index, { [key]: mount[key].with(axis, value) }),
    });
    const given = get(keys, "thruster");
    const part =
      typeof given === "string" ? (parts.find((name) => plain(name) === plain(given)) ?? given) : OWN_FIGURES;
    return [
      pair("at", 0, "Cells from port"),
      pair("at", 1, "Cells from the stern"),
      pair("size", 0, "Width (cells)"),
      pair("size", 1, "Length (cells)"),
      {
        label: "Pushes toward (°)",
        value: rounded(bearingOf(mount.push), 4),
        set: (value: number) => turned(index, value),
      },
      {
        label: "Kind",
        value: part,
        options: [...new Set([part, ...parts])],
        set: (thruster: string) => change(index, { thruster }),
      },
      { label: "Lag (s)", value: mount.lag, set: (lag: number) => change(index, { lag }) },
    ];
  };
  return {
    list: "mounts",
    thrusters: mounts.map(({ name, at, size: span, push }) => ({
      name,
      centre: [at[0] + span[0] / 2, at[1] + span[1] / 2],
      size: span,
      bearing: rounded(bearingOf(push)),
      level: 1,
    })),
    cells: design.cells,
    centreOfMass: design.centroid,
    view: [-MARGIN, -MARGIN, size[0] + 2 * MARGIN, size[1] + 2 * MARGIN],
    step: 1,
    unit: "cell",
    moved: (index, [x, y]) => change(index, { at: [mounts[index].at[0] + x, mounts[index].at[1] + y] }),
    turned,
    added: (near, like) => added(data, design, near, like, parts),
    painted: (stroke, isHull) => painted(data, design, stroke, isHull),
    fields,
  };
}
