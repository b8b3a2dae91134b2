import { readFileSync } from "node:fs";
import { readStructured } from "../../src/data/read/structured.js";
import { allocateAll } from "../../src/sim/vehicles/allocate.js";
import { vehicleKind } from "../../src/sim/vehicles/vehicle-file.js";

export const textOf = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

export const readVehicle = (text) => readStructured("v.yaml", text, (data) => vehicleKind.read(data, undefined));

export const stock = (name) => readVehicle(textOf(`catalog/vehicles/${name}.json`));

/** A vehicle by way of its file's text. Axes are a0, a1, … and actuators u0, u1, … */
export function vehicleOf(file) {
  const named = { name: "Test", axes: file.B.map((_, i) => `a${i}`), actuators: file.B[0].map((_, j) => `u${j}`) };
  return readVehicle(JSON.stringify({ ...named, ...file }));
}

/** Allocates demands given a row each, and gives the commands a row each too. */
export function allocateRows(vehicle, rows, options = {}) {
  const demands = vehicle.axes.map((_, i) => Float64Array.from(rows, (row) => row[i]));
  const found = allocateAll(vehicle, demands, { solver: "active-set", rateLimited: false, ...options });
  return { ...found, rows: rows.map((_, k) => found.commands.map((values) => values[k])) };
}
