import { shortened } from "../parameters.js";
import { VEHICLE_PARAMETER } from "../px4/airframe.js";
import type { Ulog } from "./messages.js";

/** A log's vehicle, as a list of PX4's parameters. It has nothing of the flight: no time, place or serial number. */
export function parameterText({ parameters }: Ulog): string {
  const rows = [...parameters]
    .filter(([name]) => VEHICLE_PARAMETER.test(name))
    .map(([name, values]) => [name, ...values.map(shortened)])
    // Two whole numbers after commas might be read as one with a decimal comma.
    .map((cells) => cells.map((cell, i) => (i > 1 && Number.isInteger(cell) ? `${cell}.0` : cell)).join(","));
  return ["#!px4 The vehicle's parameters, from a flight log. The flight itself is not kept.", ...rows, ""].join("\n");
}
