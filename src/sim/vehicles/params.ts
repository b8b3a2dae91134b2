import { faultParams } from "../actuation/fault-text.js";
import type { Params } from "../probe/param.js";
import type { Column } from "../probe/probe.js";
import { partsOf } from "./damage.js";
import { vehicleKind } from "./file/vehicle-file.js";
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

export const leftOutColumn = {
  label: "Left out",
  type: "text",
  doc: "What the real vehicle has and its model lacks, such as a PX4 airframe's control surfaces.",
} as const satisfies Column;

export function leftOutText({ leftOut }: Vehicle): string | null {
  return leftOut.join("; ") || null;
}
