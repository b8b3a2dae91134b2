import * as stock from "../../data/catalog/stock-ships.js";
import type { Design } from "./ship.js";

/** The ships that come with Wrenchbench. */
export const ships: Readonly<Record<keyof typeof stock.ships, Design>> = stock.ships;

/** Reads the parsed contents of a ship file. Throws an error that lists every fault. */
export function readShip(data: unknown): Design {
  return stock.readShip(data);
}
