import { existsSync, readFileSync } from "node:fs";
import { readVehicleText } from "../../src/data/vehicles/read.js";
import { allocateAll } from "../../src/sim/vehicles/allocate.js";
import { vehicleKind } from "../../src/sim/vehicles/file/vehicle-file.js";
import station from "../../src/sim/vehicles/station/station.probe.js";

export const textOf = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

export const readVehicle = (text, path = "v.yaml") =>
  readVehicleText(path, text, (data) => vehicleKind.read(data, undefined));

export function stock(name) {
  const path = ["json", "yaml"]
    .map((type) => `catalog/vehicles/${name}.${type}`)
    .find((file) => existsSync(new URL(`../../${file}`, import.meta.url)));
  return readVehicle(textOf(path));
}

export const fromKeys = (keys) => readVehicle(JSON.stringify(keys));

/** Runs a probe at its defaults, but for `values`. Subsets are lists. */
export function runProbe(probe, values, trace?) {
  const defaults = Object.entries(probe.params).map(([name, param]) => [
    name,
    param.type === "subset" ? [] : param.default,
  ]);
  return probe.run({ ...Object.fromEntries(defaults), ...values }, trace);
}

export const flyStation = (vehicle, values = {}, trace?) => runProbe(station, { vehicle, ...values }, trace);

/** The keys of a multirotor with `count` rotors on a ring, whose spins alternate. `cant` leans each rotor inward. */
export function multirotor({ count = 4, mass = 1.5, arm = 0.25, thrustToWeight = 2, lag = 0.02, cant = 0 } = {}) {
  const thrusters = Array.from({ length: count }, (_, i) => {
    const [x, y] = [Math.cos, Math.sin].map((f) => f((2 * Math.PI * (i + 0.5)) / count));
    const force = [0, (thrustToWeight * mass * 9.80665) / count];
    return {
      position: [arm * x, arm * y, 0],
      direction: [-cant * x, -cant * y, -1],
      force,
      torqueRatio: 0.1 * arm * (-1) ** i,
      lag,
    };
  });
  return { body: { mass, inertia: [0.25, 0.25, 0.5].map((share) => share * mass * arm * arm) }, thrusters };
}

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

export const fixture = (file) => readVehicle(textOf(`test/fixtures/vehicles/${file}`));
