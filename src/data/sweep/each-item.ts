/** `[@each]` in a path gives each item of a list a parameter of its own. */
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { findName } from "../../sim/probe/names.js";
import type { FileParam } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import type { Catalog } from "../catalog/catalog.js";
import { nameOf, valuesAtPath } from "../catalog/edit.js";
import { type Axis, asChoice, axisOf, choicesIn } from "./axis.js";
import { fileNumberOf } from "./file-numbers.js";
import type { Settings, SweepSpec } from "./spec.js";

const EACH = /\[@each\]|\.@each(?=[.[]|$)/i;

/** The names that `typed` stands for in every file that `settings` give. It is itself alone if it has no `[@each]`. */
export function eachName(probe: Probe, typed: string, settings: Settings, catalog: Catalog): string[] {
  const number = fileNumberOf(probe.params, typed);
  const found = number && EACH.exec(number.path);
  if (!number || !found) return [typed];
  const param = probe.params[number.file] as FileParam;
  const [list, rest] = [number.path.slice(0, found.index), number.path.slice(found.index + found[0].length)];
  const setting = settings[findName(number.file, Object.keys(settings)) ?? ""] ?? [param.default];
  const files = axisOf(number.file, param, choicesIn(setting) ?? setting, undefined, catalog) as Axis;
  const labelsIn = (file: string): string[] => {
    try {
      const [items, ...more] = valuesAtPath(catalog, param.kind, file, list);
      if (!Array.isArray(items) || items.length === 0 || more.length > 0) {
        throw new InputError(`@each needs a list with items in it, and ${number.file}${list} is not one`);
      }
      // A name that a path or a list of names could not hold gives way to the item's position.
      return items.map(nameOf).map((name, i) => (/^\d*(\.|$)|[[\]*@,=]/.test(name) ? String(i) : name));
    } catch (error) {
      throw isInputError(error) ? new InputError(`${typed}, in ${file}: ${error.message}`) : error;
    }
  };
  const [labels, ...others] = Array.from({ length: files.length }, (_, i) => labelsIn(String(files.at(i))));
  if (others.some((other) => other.join() !== labels.join())) {
    throw new InputError(`${typed}: the files have different items there, so take one ${number.file} at a time`);
  }
  return labels.flatMap((label) => eachName(probe, `${number.file}${list}[${label}]${rest}`, settings, catalog));
}

/**
 * The sweep with each `[@each]` spelt out. An item that is also set by its own name keeps that setting. Where points
 * are drawn, each item's list becomes a choice to draw from, since crossing them all would soon be too many.
 */
export function withEachItem(probe: Probe, spec: SweepSpec, catalog: Catalog): SweepSpec {
  const { grid, cases, sampling } = spec;
  const spelt = (settings: Settings, all: Settings): Settings => {
    const entries = Object.entries(settings).flatMap(([typed, setting]) => {
      if (!EACH.test(typed)) return [[typed, setting]];
      const names = eachName(probe, typed, all, catalog).filter(
        (name) => name === typed || !findName(name, Object.keys(all)),
      );
      return names.map((name) => [name, sampling ? asChoice(setting) : setting]);
    });
    return Object.fromEntries(entries);
  };
  const typedNames = [grid, ...(cases ?? []).map(({ settings }) => settings)].flatMap(Object.keys);
  if (!typedNames.some((typed) => EACH.test(typed))) return spec;
  const grids = (cases ?? []).map(({ settings }) => spelt(grid, { ...settings, ...grid }));
  if (grids.some((one) => Object.keys(one).join() !== Object.keys(grids[0]).join())) {
    throw new InputError("@each finds different items in the cases' files; set it in each case, or take one at a time");
  }
  return {
    grid: grids[0] ?? spelt(grid, grid),
    cases: cases?.map(({ name, settings }) => ({ name, settings: spelt(settings, { ...settings, ...grid }) })),
    sampling,
  };
}
