/** What the form can set for a probe: its parameters, and the numbers inside the files that it is given. */
import type { Catalog } from "../../data/catalog/catalog.js";
import type { Exploration } from "../../data/explore/link.js";
import { numbersInFile, takes } from "../../data/explore/numbers-in-file.js";
import { tokensOf } from "../../data/explore/setting-shape.js";
import { labelOf } from "../../data/run/declaration.js";
import { fileNumberOf } from "../../data/sweep/file-numbers.js";
import { ownerOf } from "../../data/sweep/plan.js";
import { isInputError } from "../../sim/probe/input-error.js";
import { findName } from "../../sim/probe/names.js";
import type { FileParam, Param, Params } from "../../sim/probe/param.js";
import { offeredFiles } from "../live/catalog.js";
import { loadLinked, loadProbe } from "../live/probes.js";
import { probeFor } from "../live/sweep.js";
import type { Choices } from "./fields.js";
import { catalogOf, sweepOf } from "./load.js";

export interface Offer {
  readonly doc: string;
  readonly params: Params;
  /** For a menu, without the names in `taken`. */
  choices(taken: readonly string[]): Choices;
  /** A parameter's declaration. A number in a file gets one made from what the file has there. */
  param(name: string): Param;
  options(name: string): readonly string[];
}

/** A faulty setting is reported where the sweep is planned, and leaves the form with less to offer. */
function unlessFaulty<T>(make: () => T, otherwise: T): T {
  try {
    return make();
  } catch (error) {
    if (isInputError(error)) return otherwise;
    throw error;
  }
}

/** The file that a parameter names, or the first if it has several. */
function fileIn({ grid = {} }: Exploration, name: string, param: FileParam, catalog: Catalog): string {
  const [first = param.default] = Object.hasOwn(grid, name) ? tokensOf(grid[name]) : [];
  return first === "@all" ? catalog.names(param.kind)[0] : first;
}

export async function offerOf(state: Exploration): Promise<Offer> {
  const [catalog, name] = [catalogOf(state), state.probe ?? ""];
  const probe = await loadProbe(name);
  // Linked with the user's controllers, it has their parameters too.
  const linked = await loadLinked(name)
    .then((plain) => probeFor(plain, sweepOf(state), catalog))
    .catch(() => probe);
  const params: Params = { ...linked.params, ...probe.params };
  const files = Object.entries(params).flatMap(([key, param]) => {
    if (param.type !== "file") return [];
    const file = fileIn(state, key, param, catalog);
    return { key, param, file, numbers: unlessFaulty(() => numbersInFile(catalog, param.kind, file), []) };
  });

  function inFile(typed: string): Param {
    const place = fileNumberOf(params, typed);
    const holder = files.find(({ key }) => key === place?.file);
    const number = holder?.numbers.find(({ path }) => path === place?.path);
    if (!holder || !number) return { type: "number", label: typed, default: 1 };
    const [low, high = low] = number.values;
    const integer = Number.isInteger(low) && !takes(catalog, holder.param.kind, holder.file, number.path, low + 0.25);
    const slider =
      low < high ? ([low, high, 0] as const) : integer ? ([Math.max(0, low - 2), low + 2, 1] as const) : undefined;
    return { type: "number", label: number.label, default: high, integer, slider };
  }

  const param = (typed: string): Param => params[findName(typed, Object.keys(params)) ?? ""] ?? inFile(typed);
  return {
    doc: probe.doc,
    params,
    param,
    choices: (taken) =>
      [
        {
          group: "Parameters",
          choices: Object.entries(params).map(([key, one]) => [key, `${labelOf(one)}: ${key}`] as const),
        },
        ...files.map(({ key, file, numbers }) => ({
          group: `Numbers in the ${params[key].label.toLowerCase()}'s file (${file})`,
          choices: numbers.map(({ path, label }) => [key + path, label] as const),
        })),
      ].map(({ group, choices }) => ({ group, choices: choices.filter(([value]) => !taken.includes(value)) })),
    options(typed): readonly string[] {
      const declared = param(typed);
      if (declared.type === "choice") return declared.options;
      if (declared.type === "flag") return ["false", "true"];
      if (declared.type === "file") {
        const carried = (state.files ?? []).filter(({ folder }) => folder === declared.kind.folder);
        return [...new Set([...offeredFiles(declared.kind), ...carried.map((file) => file.name)])];
      }
      const owner = files.find(({ key }) => key === ownerOf(declared));
      if (declared.type !== "subset" || !owner) return [];
      return unlessFaulty(() => declared.members(catalog.read(owner.param.kind, owner.file) as never), []);
    },
  };
}
