/** What a ship's and a vehicle's blueprints say of their gimbals. */
import { createAngleSearch } from "../../sim/actuation/angle-search.js";
import type { Gimbal } from "../../sim/actuation/gimbal.js";
import { type Blueprint, ints, reals } from "./blueprint.js";

/** Where each list starts when they are joined, and where the last ends. */
export function starts(lists: readonly (readonly unknown[])[]): number[] {
  return Array.from({ length: lists.length + 1 }, (_, k) => lists.slice(0, k).flat().length);
}

export function gimbalData(gimbals: readonly Gimbal[]): Pick<Blueprint, "limits" | "outputs" | "sizes" | "model"> {
  if (gimbals.length === 0) return { limits: [], outputs: [], sizes: [], model: [] };
  const { cellAngle, firstCell } = createAngleSearch(gimbals, 1, 1);
  const each = <T>(of: (gimbal: Gimbal) => T): T[] => gimbals.map(of);
  const [names, limits, arcs] = [
    each(({ name }) => name),
    each(({ range }) => range ?? ([-180, 180] as const)),
    each((g) => g.arcs),
  ];
  return {
    limits,
    outputs: gimbals.map(({ name, range }, g) => ({
      name: `angle_${name}`,
      range: limits[g][1] - limits[g][0],
      isAngle: !range,
    })),
    sizes: [
      ints("Gimbals", "", gimbals.length),
      ints("Cells", "the angles from which a search may start", cellAngle.length),
    ],
    model: [
      reals("Stops", "Each gimbal's end stops, in degrees. One that has none turns round and round.", limits, names),
      ints(
        "HasStops",
        "",
        each(({ range }) => (range ? 1 : 0)),
      ),
      reals(
        "SwingRate",
        "Its fastest swing in degrees a second, and the angle at which it starts.",
        each(({ rate }) => rate ?? Infinity),
      ),
      reals(
        "Rest",
        "",
        each(({ rest }) => rest),
      ),
      reals("Arc", "The arcs in which a gimbal may give thrust, and where each gimbal's arcs start.", arcs.flat()),
      ints("FirstArc", "", starts(arcs)),
      reals("Cell", "The angles from which a search may start, and where each gimbal's start.", [...cellAngle]),
      ints("FirstCell", "", [...firstCell]),
    ],
  };
}
