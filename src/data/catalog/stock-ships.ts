/** The ships that come with Wrenchbench, and a reader for others, with no file system: for tests and for games. */
import type { Find } from "../../sim/probe/file-kind.js";
import { matchName } from "../../sim/probe/names.js";
import type { Design } from "../../sim/ships/design/design.js";
import { shipKind } from "../../sim/ships/design/ship-file.js";
import { variantKind } from "../../sim/ships/design/variant.js";
// `npm run stock` writes this from the YAML files in catalog/, and a test holds it to them.
import stock from "./stock.generated.json" with { type: "json" };

/** The parsed files, by folder and name. */
export const STOCK: Readonly<Record<string, Readonly<Record<string, { readonly name: string }>>>> = stock;

/** Finds a stock thruster or reactor that a ship file names. */
export const findPart: Find = (kind, typed) => {
  const parts = Object.values(STOCK[kind.folder]);
  const names = parts.map(({ name }) => name);
  return kind.read(parts[names.indexOf(matchName(kind.noun, typed, names))], findPart);
};

/** Reads the parsed contents of a ship file, which may name the stock thrusters and reactors. */
export function readShip(data: unknown): Design {
  return shipKind.read(data, findPart);
}

/** Spelt out, since a declaration file that took these names from the JSON would not type-check for our users. */
type StockName = "centre-main" | "crab" | "djinni" | "duel-longinus" | "longinus" | "longinus-gimbal" | "longinus-two-gimbals" | "longinus-x";

/** A variant is there by its name, but a loop over these leaves it out, as `ship=@all` does. */
export const ships = Object.defineProperties(
  {},
  Object.fromEntries(
    Object.entries(stock.ships satisfies Record<StockName, unknown>).map(([name, data]) => [
      name,
      { value: readShip(data), enumerable: !variantKind.read(data, findPart) },
    ]),
  ),
) as Readonly<Record<StockName, Design>>;
