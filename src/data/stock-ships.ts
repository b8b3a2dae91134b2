/** The ships that come with Wrenchbench, and a reader for others, with no file system: for tests and for games. */
import standardReactor from "../../catalog/reactors/standard-reactor.json" with { type: "json" };
import starvedReactor from "../../catalog/reactors/starved-reactor.json" with { type: "json" };
import centreMain from "../../catalog/ships/centre-main.json" with { type: "json" };
import crab from "../../catalog/ships/crab.json" with { type: "json" };
import djinni from "../../catalog/ships/djinni.json" with { type: "json" };
import longinus from "../../catalog/ships/longinus.json" with { type: "json" };
import longinusX from "../../catalog/ships/longinus-x.json" with { type: "json" };
import largeDrive from "../../catalog/thrusters/large-drive.json" with { type: "json" };
import mediumDrive from "../../catalog/thrusters/medium-drive.json" with { type: "json" };
import revvitup from "../../catalog/thrusters/revvitup-2.0.json" with { type: "json" };
import smallDrive from "../../catalog/thrusters/small-drive.json" with { type: "json" };
import talaria from "../../catalog/thrusters/talaria.json" with { type: "json" };
import victoire from "../../catalog/thrusters/victoire.json" with { type: "json" };
import type { Find } from "../sim/probe/file-kind.js";
import { matchName } from "../sim/probe/names.js";
import type { Design } from "../sim/ships/hull/design.js";
import { shipKind } from "../sim/ships/hull/ship-file.js";

const PARTS: Readonly<Record<string, readonly { name: string }[]>> = {
  thrusters: [largeDrive, mediumDrive, smallDrive, victoire, talaria, revvitup],
  reactors: [standardReactor, starvedReactor],
};

const findPart: Find = (kind, typed) => {
  const parts = PARTS[kind.folder];
  const names = parts.map(({ name }) => name);
  return kind.read(parts[names.indexOf(matchName(kind.noun, typed, names))], findPart);
};

/** Reads the parsed contents of a ship file, which may name the stock thrusters and reactors. */
export function readShip(data: unknown): Design {
  return shipKind.read(data, findPart);
}

export const ships: Readonly<Record<"longinus" | "djinni" | "longinus-x" | "centre-main" | "crab", Design>> = {
  longinus: readShip(longinus),
  djinni: readShip(djinni),
  "longinus-x": readShip(longinusX),
  "centre-main": readShip(centreMain),
  crab: readShip(crab),
};
