import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "js-yaml";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { readShip, ships } from "../../src/data/catalog/stock-ships.js";
import { degrees } from "../../src/sim/core/math/portable.js";
import { presetKind } from "../../src/sim/ships/combat/preset.js";
import { capacities } from "../../src/sim/ships/control/demand.js";
import { CONTROLLERS, createShip } from "../../src/sim/ships/physics/ship.js";
import { runIn } from "../methods/run-in.js";
import { ROOT } from "../support/cli.js";
import { hold, response } from "./fly.js";

const SKIFF_PATH = "test/fixtures/formats/ship-1-columns.yaml";
const SKIFF = load(readFileSync(SKIFF_PATH, "utf8"));
const near = (values) => values.map((value) => expect.closeTo(value, 9));

test("the Duel Longinus's capacities are the sums of its columns", () => {
  const { starboard, port, forward, aft, clockwise, anticlockwise } = capacities(createShip(ships["duel-longinus"]));
  expect([starboard, port, forward, aft, degrees(clockwise), degrees(anticlockwise)]).toEqual(
    near([29.08, 21.8, 53.94 + 61.19, 0, 49.24 + 166.26, 55.86 + 124.63]),
  );
});

test.each(CONTROLLERS)("under the %s, a hull ship written out as its columns flies the same", (controller) => {
  const { count, columns } = createShip(ships.djinni).allocator;
  const actuators = ships.djinni.actuators.map((name, j) => ({
    name,
    right: columns[j],
    forward: columns[count + j],
    yaw: degrees(columns[2 * count + j]),
  }));
  const copy = readShip({ name: "Copy", mass: ships.djinni.mass, actuators });
  const [ours, theirs] = [ships.djinni, copy].map((ship) => hold({ ship, controller, look: 60, moveX: 0.5 }));
  const measures = ({ swept, gainRight, gainForward, energy }) => [swept, gainRight, gainForward, energy];
  expect(measures(theirs)).toEqual(measures(ours).map((value) => expect.closeTo(value, 5)));
});

test.each(["mixer", "turn-first"])("under the %s, a wheel turns the ship and does not push it", (controller) => {
  const ship = readShip(SKIFF);
  const { accelRight, accelForward, yawRate } = response({ ship, controller, turn: 0.5, lost: ["Canted"] });
  expect([accelRight, accelForward, yawRate]).toEqual([0, 0, expect.closeTo(45, 3)]);
  expect(response({ ship, controller, moveY: -1 }).yawRate).toBe(0);
});

test("it reads as a preset, so it can be flown and fought", () => {
  expect(presetKind.read(SKIFF, null).design).toMatchObject({ hasHull: false, actuators: ["Main", "Canted", "Wheel"] });
});

test("every fault of its file is reported at once", () => {
  const actuators = [
    { name: "A", forward: "much" },
    { name: "a", yw: 1 },
    { name: "B", yaw: 1, reversible: true },
  ];
  expect(() => readShip({ name: "Bad", actuators })).toThrow(
    /actuators\[0\]\.forward[^]*did you mean "yaw"[^]*taken by actuators\[0\][^]*list this one twice/,
  );
});

test("every probe that takes a ship runs with one that has no hull", async () => {
  const workspace = new Workspace(ROOT);
  const tried = [];
  for (const name of workspace.probeNames()) {
    const { params } = (await workspace.probe(name)).probe;
    const takers = Object.keys(params).filter((key) => /^(ships|presets)$/.test(params[key].kind?.folder));
    if (takers.length === 0) continue;
    const { rows } = await runIn(workspace, name, Object.fromEntries(takers.map((key) => [key, SKIFF_PATH])));
    expect(rows[0].error, name).toBeNull();
    tried.push(name);
  }
  expect(tried).toEqual(expect.arrayContaining(["hold", "authority", "reach", "duel", "solve"]));
});
