import { vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import { findPart } from "../catalog/stock-ships.js";
import { type Demands, readDemands } from "../read/demands.js";
import { type Content, textOf } from "./format.js";
import { readerFor } from "./formats.js";

/** The demands in a file of any format, on the axes of `vehicle`, which must be intact. */
export function demandsIn(path: string, content: Content, vehicle: Vehicle): Demands {
  const read = readerFor("demands", path, content);
  return read
    ? read(content, path, vehicle, (keys) => vehicleKind.read(keys, findPart))
    : readDemands(path, textOf(content, path), vehicle);
}
