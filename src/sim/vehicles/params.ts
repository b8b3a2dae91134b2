import type { Params } from "../probe/param.js";
import { vehicleKind } from "./vehicle-file.js";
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
