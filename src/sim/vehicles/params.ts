import { faultParams } from "../actuation/fault-text.js";
import type { Params } from "../probe/param.js";
import type { Columns, Result } from "../probe/probe.js";
import { partsOf } from "./damage.js";
import { vehicleKind } from "./file/vehicle-file.js";
import { placeholderText } from "./placeholders.js";
import type { Vehicle } from "./vehicle.js";

export const vehicleParams = {
  vehicle: { type: "file", kind: vehicleKind, default: "harv", label: "Vehicle" },
  lost: {
    type: "subset",
    of: "vehicle",
    noun: "actuator",
    default: "none",
    members: (vehicle: Vehicle) => vehicle.actuators,
    label: "Lost actuators",
  },
} as const satisfies Params;

export const vehicleFaults: ReturnType<typeof faultParams> = faultParams("vehicle", partsOf);

/** For a probe that does not fly. Hand the values to `damaged`. */
export const damageParams: typeof vehicleParams & Pick<typeof vehicleFaults, "wear" | "stuck"> = {
  ...vehicleParams,
  wear: vehicleFaults.wear,
  stuck: vehicleFaults.stuck,
};

/** What a result says of the model that it came from. */
export const caveatColumns = {
  leftOut: {
    label: "Left out",
    type: "text",
    doc: "What the real vehicle has and its model lacks, such as a PX4 airframe's control surfaces.",
  },
  placeholders: {
    label: "Placeholder sizes",
    type: "text",
    doc: "Sizes that the vehicle's file made up or left out. The result holds only for those.",
  },
} as const satisfies Columns;

export function caveatsOf(vehicle: Vehicle): Result<typeof caveatColumns> {
  return { leftOut: vehicle.leftOut.join("; ") || null, placeholders: placeholderText(vehicle) };
}
