/** The geometry, which is worked out away from the page's thread so that dragging stays smooth. */
import { envelopeAfter, type ShipDesign } from "wrenchbench/models";
import { attainableReach, attainableSections, type Vehicle } from "wrenchbench/vehicles";
import type { Point } from "./layout.js";

/** The accelerations that it can have without turning. */
function shipShape(design: ShipDesign, lost: string[]): readonly Point[] {
  return envelopeAfter(design, lost).held;
}

/** What it can do in the plane of two axes with the others at their trim, and along each axis alone. */
function vehicleShape(
  vehicle: Vehicle,
  lost: string[],
  plane?: readonly [string, string],
): { shape: readonly Point[]; reach: ReturnType<typeof attainableReach> } {
  const [section] = plane ? attainableSections(vehicle, [plane], { lost }) : [];
  return { shape: section?.cut ?? [], reach: lost.length > 0 ? [] : attainableReach(vehicle) };
}

export default { url: import.meta.url, shipShape, vehicleShape };
