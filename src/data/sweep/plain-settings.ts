import type { Probe } from "../../sim/probe/probe.js";
import { Catalog } from "../catalog/catalog.js";
import { type Axis, axisOf, isInterval } from "./axis.js";
import type { Setting, Settings } from "./spec.js";

/** The same settings with log ranges and fractions spelt out as lists of numbers, which any release can read. */
export function plainSettings({ params }: Probe, settings: Settings): Settings {
  const plain = (name: string, setting: Setting): Setting => {
    const param = params[name];
    if (param.type !== "number" || isInterval(param, setting) || !/log|\//i.test(String(setting))) return setting;
    const axis = axisOf(name, param, setting, undefined, new Catalog([])) as Axis;
    return Array.from({ length: axis.length }, (_, i) => Number(axis.at(i)));
  };
  return Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, plain(name, setting)]));
}
