/** What a search may change in a design, as the settings of the `search` command. */
import type { DesignFile } from "wrenchbench/page";
import { get, listAt } from "./keys.js";
import { reachOf } from "./vehicle-layout.js";

export type Freedom = "directions" | "places" | "kinds";

type Settings = [path: string, values: string][];

function shipSettings(
  file: DesignFile & { folder: "ships" },
  index: number,
  parts: readonly string[],
): Record<Freedom, Settings> {
  const { size, mounts } = file.model;
  const room = size.map((span, axis) => span - mounts[index].size[axis]);
  const isNamed = typeof get(listAt(file.data, "mounts")[index], "thruster") === "string";
  return {
    directions: [["pushes", "-180..180"]],
    places: room.flatMap((most, axis): Settings => (most > 0 ? [[`at.${axis}`, `0..${most}`]] : [])),
    kinds: isNamed && parts.length > 1 ? [["thruster", parts.join("|")]] : [],
  };
}

/** Thrusters stay within the square that holds them now, and one that is level in a level craft stays level. */
function vehicleSettings(
  { model: { thrusters, axes } }: DesignFile & { folder: "vehicles" },
  index: number,
): Record<Freedom, Settings> {
  const all = thrusters ?? [];
  const { direction, azimuth } = all[index];
  const span = (axis: number, key: string, half: number): Settings[number] => [`${key}.${axis}`, `${-half}..${half}`];
  const longest = Math.max(1, ...[direction.x, direction.y, direction.z].map(Math.abs));
  const isPlanar = direction.z === 0 && !axes.includes("fz");
  return {
    directions: azimuth ? [] : (isPlanar ? [0, 1] : [0, 1, 2]).map((axis) => span(axis, "direction", longest)),
    places: [0, 1].map((axis) => span(axis, "position", reachOf(all))),
    kinds: [],
  };
}

/** The intervals and choices of every thruster that is not locked. */
export function variablesOf(
  file: DesignFile,
  locked: readonly string[],
  free: readonly Freedom[],
  parts: readonly string[],
): Record<string, string> {
  const [list, thrusters] =
    file.folder === "ships"
      ? ["ship.mounts", file.model.hasHull ? file.model.mounts : []]
      : ["vehicle.thrusters", file.model.thrusters ?? []];
  const entries = thrusters.flatMap(({ name }, index) => {
    const settings = file.folder === "ships" ? shipSettings(file, index, parts) : vehicleSettings(file, index);
    return locked.includes(name)
      ? []
      : free.flatMap((one) => settings[one]).map(([path, values]) => [`${list}[${index}].${path}`, values]);
  });
  return Object.fromEntries(entries);
}
