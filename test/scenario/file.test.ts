import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sourceScenario } from "../../src/data/catalog/scenario-source.js";
import { worldDigest } from "../../src/sim/ships/scenario/digest.js";
import { freeFlight, scenarioKind } from "../../src/sim/ships/scenario/scenario-file.js";
import { startSortie } from "../../src/sim/ships/scenario/sortie.js";
import { capacities } from "../../src/sim/ships/control/demand.js";
import { isTarget } from "../../src/sim/ships/world/hostility.js";
import { folderWith, rowsFrom, wrenchbench } from "../support/cli.js";
import { catalog, catalogWith, hold } from "./fly.js";

const read = (text: string) => catalogWith("scenarios", text).read(scenarioKind, "mine");
const EVERY_KEY = readFileSync(new URL("../fixtures/formats/scenario-1.yaml", import.meta.url), "utf8");
const THREE_FAULTS = `name: Broken
player:
  preset: longinus
  damage: [Th.CWW]
entities:
  - { preset: djini, position: [0, 100] }
  - { preset: sentry, position: [100, 0], stance: angry }
`;

function faultsOf(text: string) {
  try {
    read(text);
  } catch (error) {
    return (error as Error).message.split("\n");
  }
  return [];
}

test("a file of format 1 opens, and every key is there at spawn", () => {
  const sortie = startSortie(read(EVERY_KEY));
  const [player, picket, runner, drifter, ...bystanders] = sortie.world.entities;
  expect(player.ship).toMatchObject({ x: 37, y: -12, vx: 3, vy: 4, controller: "mixer" });
  expect((player.ship.heading * 180) / Math.PI).toBeCloseTo(53, 9);
  expect([...player.ship.health]).toEqual([0.75, 1, 1, 0]);
  // 2900 kg of cargo doubles the mass.
  expect(capacities(player.ship).forward).toBeCloseTo((1.75 * 250_000) / 5800, 9);
  expect(player.hull).toBe(player.preset.hull / 2);
  expect([player.ship.power.supply, player.ship.allocator.w, sortie.world.aim]).toEqual([3, 2, "shared"]);
  expect([isTarget(player, picket), isTarget(picket, player)]).toEqual([true, true]);
  expect([isTarget(player, runner), isTarget(runner, player), isTarget(picket, runner)]).toEqual([false, false, false]);
  expect(bystanders).toHaveLength(5);
  hold(sortie, 3);
  expect(runner.ship.y).toBeGreaterThan(80);
  expect([drifter.ship.x, drifter.ship.y, picket.ship.x, picket.ship.y]).toEqual([0, -90, 200, 0]);
  for (const { ship } of bystanders) expect(Math.hypot(ship.vx, ship.vy)).toBeGreaterThan(1);
});

test("the same seed gives the same arena, and another seed another", () => {
  const [once, again, other] = [5, 5, 6].map((seed) => {
    const sortie = startSortie(read(EVERY_KEY.replace("seed: 5", `seed: ${seed}`)));
    hold(sortie, 2);
    return worldDigest(sortie.world);
  });
  expect(again).toBe(once);
  expect(other).not.toBe(once);
});

test("free flight is the same world as a file that says the same", () => {
  const free = sourceScenario(catalog, freeFlight({ ship: "djinni" })).scenario;
  const typed = read("name: Typed\nambient: true\nplayer: { preset: djinni }");
  expect(worldDigest(startSortie(free).world)).toBe(worldDigest(startSortie(typed).world));
});

test("keys and words are read as people type them", () => {
  const clean = `{name: A, ambient: true, player: {preset: longinus, direction: 45, damage: {Th.CCW: 1}},
    entities: [{preset: djinni, position: [1, 2], stance: hostile, piloted: true, direction: -30}]}`;
  const typed = `{Name: A, AMBIENT: yes, brief: , Player: {Preset: Longinus, Direction: North East, Damage: th.ccw, cargo: },
    Entities: [{preset: DJINNI, Position: [1, 2], Stance: Hostile, Piloted: Yes, direction: -30°, damage: none}]}`;
  expect(read(typed)).toEqual(read(clean));
});

test("three faults are all listed, each with its line and its field", () => {
  expect(faultsOf(THREE_FAULTS).toSorted()).toEqual([
    expect.stringMatching(/^mine.yaml:4: player.damage\[0\]: unknown thruster "Th.CWW"; did you mean "Th.CW"/),
    expect.stringMatching(/^mine.yaml:6: entities\[0\].preset: unknown preset "djini"; did you mean "djinni"/),
    expect.stringMatching(/^mine.yaml:7: entities\[1\].stance: unknown stance "angry"/),
  ]);
});

test("no fault of one ship hides another", () => {
  const faults = faultsOf(
    "{seed: -1, player: {preset: longinus, position: [1], cargo: -5, colour: red, damage: {Th.L: 2, Nose: 1}}}",
  );
  const fields = ["name", "seed", "player.position", "player.cargo", "player.colour", "player.damage.Th.L"];
  expect(faults.map((fault) => fault.split(": ")[1]).sort()).toEqual([...fields, "player.damage.Nose"].sort());
});

const beside = (entity: string) => `{name: A, player: {preset: crab}, entities: [${entity}]}`;

test.each([
  ["name: A", /player: missing/],
  ["[1, 2]", /expected keys with values/],
  ["{name: A, player: {preset: sentry}}", /turret, and can't be flown/],
  ["{name: A, player: {preset: crab, ship: crab}}", /not both/],
  ["{name: A, player: {preset: crab, damage: [hull]}}", /can't start with no hull/],
  ["{name: A, player: {preset: crab, damage: [Th.L, th.l]}}", /given twice/],
  ["{name: A, player: {preset: crab, direction: up}}", /degrees clockwise from north/],
  ["{name: A, player: {preset: crab, position: [.inf, 0]}}", /finite number/],
  ["{name: A, player: {ship: {name: B, mass: -1, shape: ['#']}}}", /player.ship.mass/],
  ["{format: 2, title: A}", /format 2 is newer/],
  [beside("{preset: space station, position: [0, 9]}"), /stations can't be placed/],
  [beside("{preset: sentry, position: [0, 9], velocity: [1, 0]}"), /never moves/],
  [beside("{preset: crab, position: [0, 9], objective: [1, 0]}"), /add piloted: true/],
  [beside("{preset: crab, position: [0, 9], piloted: pont}"), /did you mean "point"/],
  [beside("{preset: crab}"), /position: missing/],
  [beside("{preset: crab, position: [0, 9]},".repeat(65)), /at most 64 entities/],
])("a fault is refused alone, by name: %#", (text, message) => {
  expect(faultsOf(text)).toEqual([expect.stringMatching(message)]);
});

test("`scenarios` lists a user's own beside ours, and refuses a faulty one that is named", async () => {
  const folder = folderWith({ "catalog/scenarios/broken.yaml": THREE_FAULTS, "loose.yaml": EVERY_KEY });
  const [rows, refused, loose] = await Promise.all([
    rowsFrom(folder, "scenarios"),
    wrenchbench(folder, "scenarios", "Broken"),
    rowsFrom(folder, "scenarios", "loose.yaml", "Dead-side turn"),
  ]);
  expect(rows.slice(0, 3)).toMatchObject([
    { name: "Arcs", stages: true, checks: expect.stringContaining("arcs-bear: never") },
    { name: "Broken", stages: false, faults: expect.stringContaining("angry") },
    { name: "Dead-side turn", stages: true },
  ]);
  expect(refused.status).toBe(2);
  expect(refused.stderr.match(/broken.yaml:\d+:/g)).toHaveLength(3);
  expect(loose.map(({ name }) => name)).toEqual(["Every key", "Dead-side turn"]);
});
