import type { Row } from "../../sim/probe/probe.js";
import type { Design } from "../../sim/ships/design/design.js";
import { shipKind } from "../../sim/ships/design/ship-file.js";
import { controllerColor } from "../kit/controller-color.js";
import { catalog } from "../live/catalog.js";
import { type LiveOptions, trace, type Traced } from "../live/sweep.js";
import type { Flown } from "./replay.js";

/** A ship in the catalog, or one that the reader has dropped. */
export function shipDesign(name: string): Design {
  return catalog.read(shipKind, name);
}

/** Flies one point of a ship's probe again, ready for `replay`, in its controller's colour. */
export async function flight(probe: string, values: Row, options?: LiveOptions): Promise<Flown & Traced> {
  const traced = await trace(probe, values, options);
  const { ship, controller } = traced.point;
  return {
    ...traced,
    design: shipDesign(String(ship)),
    color: controllerColor(String(controller ?? "allocator")),
  };
}
