import { readFileSync } from "node:fs";
import { readVehicleText } from "../src/data/vehicles/read.js";
import { findPart } from "../src/data/catalog/stock-ships.js";
import { flyingVehicleKind } from "../src/sim/vehicles/file/vehicle-file.js";
import station from "../src/sim/vehicles/station/station.probe.js";
import { atMost, type Figure, micros } from "./figure.js";
import { race } from "./timing.js";
import { yardstick } from "./workloads.js";

const FILE = "catalog/vehicles/bluerov2-heavy.yaml";
const TARGET = 2000;

/** The whole probe, tuning and all, through a late-detected failure in a current that keeps the thrusters busy. */
export default function* stationKeeping(): Generator<Figure> {
  const text = readFileSync(new URL(`../${FILE}`, import.meta.url), "utf8");
  const vehicle = readVehicleText(FILE, text, (data) => flyingVehicleKind.read(data, findPart));
  const defaults = Object.entries(station.params).map(([name, param]) => [name, param.default]);
  const flight = { vehicle, lost: [], fail: ["t1"], detect: 0.5, forceX: 10, forceY: 30, forceZ: 10 };
  const values = { ...Object.fromEntries(defaults), ...flight };
  const [ours, unit] = race({ calls: 1, run: () => void station.run(values) }, yardstick());
  yield {
    work: "a 20 s flight of the BlueROV2",
    measured: `${micros(ours)} against ${micros(unit)} for a quadprog solve`,
    ...atMost(ours / unit, TARGET, " solves"),
  };
}
