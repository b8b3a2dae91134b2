/** The ships and vehicles that generated code is tried on. */
import { Catalog } from "../../src/data/catalog/catalog.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { between, seeded } from "../../src/sim/core/math/random.js";
import { shipKind } from "../../src/sim/ships/design/ship-file.js";
import { vehicleKind } from "../../src/sim/vehicles/file/vehicle-file.js";

const { catalog } = new Workspace();

export const STOCK_SHIPS = catalog.names(shipKind);
export const STOCK_VEHICLES = catalog.names({ folder: vehicleKind.folder });

export function stock(name) {
  return STOCK_SHIPS.includes(name)
    ? { ship: catalog.read(shipKind, name) }
    : { vehicle: catalog.read(vehicleKind, name) };
}

function read(kind, data) {
  const file = { folder: kind.folder, name: "made", path: "made.json", text: JSON.stringify(data) };
  return new Catalog([file]).read(kind, "made");
}

export const vehicleFrom = (data) => ({ vehicle: read(vehicleKind, data) });
export const shipFrom = (data) => ({ ship: read(shipKind, data) });

function dice(seed) {
  const random = seeded(seed);
  const number = (from, to) => Number(between(random, from, to).toFixed(2));
  return {
    number,
    maybe: (keys) => (random() < 0.5 ? keys : {}),
    list: (length, make) => Array.from({ length }, (_, k) => make(k)),
  };
}

function gimbalsOn({ number, maybe, list }, count) {
  return list(count, (g) => ({
    name: `g${g}`,
    members: [`t${2 * g}`, `t${2 * g + 1}`].slice(0, number(1, 2.99)),
    ...maybe({ range: [number(-100, -10), number(10, 100)] }),
    ...maybe({ rate: number(200, 2000) }),
    ...maybe({ forbidden: [[number(-9, 0), number(1, 30)]] }),
  }));
}

/** A matrix with some of weights, efforts, preferred positions, priorities, rate limits and no ridge. */
export function randomMatrix(seed) {
  const { number, maybe, list } = dice(seed);
  const [axes, count] = [list(2 + (seed % 6), (i) => `axis${i}`), 3 + (seed % 7)];
  const each = (from, to) => list(count, () => number(from, to));
  return vehicleFrom({
    name: `matrix ${seed}`,
    axes,
    B: axes.map(() => each(-3, 3)),
    umin: each(-2, 0.2),
    umax: each(0.5, 3),
    ...maybe({ weights: axes.map(() => number(0.2, 20)) }),
    ...maybe({ effort: each(0.2, 5), preferred: each(0.2, 0.5) }),
    ...maybe({ priority: [axes.slice(-1), axes.slice(0, -1)] }),
    ...maybe({ rateMin: each(-40, -5), rateMax: each(5, 40), dt: 0.02 }),
    ...maybe({ ridge: seed % 3 ? 0.01 : 0 }),
  });
}

/** A boat with one or two gimbals, which may have end stops, rates and forbidden sectors. */
export function randomBoat(seed) {
  const roll = dice(seed);
  const { number, maybe, list } = roll;
  return vehicleFrom({
    name: `boat ${seed}`,
    axes: ["fx", "fy", "mz"],
    thrusters: list(4 + (seed % 2), (k) => ({
      name: `t${k}`,
      position: [number(-5, 5), number(-2, 2), 0],
      direction: [number(-1, 1), number(-1, 1), 0],
      force: [k % 2 ? 0 : number(-50, 0), number(50, 200)],
    })),
    gimbals: gimbalsOn(roll, 1 + (seed % 2)),
    ...maybe({ priority: [["mz"], ["fx", "fy"]] }),
  });
}

/** A ship given by its columns, with gimbals and lag. */
export function randomShip(seed) {
  const roll = dice(seed);
  const { number, maybe, list } = roll;
  const gimbals = gimbalsOn(roll, 1 + (seed % 2));
  return shipFrom({
    name: `ship ${seed}`,
    actuators: list(5, (k) => ({
      name: `t${k}`,
      right: number(-30, 30),
      forward: number(-30, 60),
      yaw: number(-150, 150),
      ...(gimbals.some(({ members }) => members.includes(`t${k}`)) && { swungYaw: number(-150, 150) }),
      ...maybe({ lag: number(0, 0.3) }),
    })),
    gimbals,
  });
}

/** Names that would end a string or a comment, join lines, clash as identifiers, or be taken for one of replay's columns. */
export const ODD_NAMES = [
  '*/ #error "x" /*',
  "back\\",
  "tri??/",
  "class",
  "a b",
  "a.b",
  "推力器",
  "двигатель 🚀",
  "=1+1",
  "x,y;z",
  "%s%n",
  "2nd",
  "wb_init",
  "lost",
  "status",
];

export function oddlyNamed() {
  const B = [0, 1].map((i) => ODD_NAMES.map((_, j) => Math.cos(j + 2 * i)));
  return vehicleFrom({
    name: '7 */ "`\u2028\u202e $(x) \\',
    axes: ["int", "dt"],
    actuators: ODD_NAMES,
    B,
    umin: -1,
    umax: 1,
  });
}
