import { describe, expect, test } from "vitest";
import { allChecks } from "../../src/data/catalog/check.js";
import { scenarioMenu } from "../../src/data/catalog/scenario-menu.js";
import { bearingOf } from "../../src/sim/ships/combat/battery.js";
import { createGhost, flyGhost, matchGhost } from "../../src/sim/ships/scenario/ghost.js";
import { courseTime, makeChange, type Sortie } from "../../src/sim/ships/scenario/sortie.js";
import { capacities } from "../../src/sim/ships/control/demand.js";
import { rangeBetween } from "../../src/sim/ships/world/hostility.js";
import { catalog, chaseGates, hold, sortieOf } from "./fly.js";

const checks = allChecks(catalog);
const menu = scenarioMenu(catalog, checks);
const named = ({ world }: Sortie, name: string) => world.entities.find((entity) => entity.name === name)!;
const bearing = (from: Sortie["player"], { ship }: Sortie["player"]) =>
  (bearingOf(from.ship, ship.x - from.ship.x, ship.y - from.ship.y) * 180) / Math.PI;

function withGhost(sortie: Sortie) {
  const ghost = createGhost(sortie.player, sortie.scenario.ghost!);
  const follow = () => {
    flyGhost(ghost, sortie.player);
    matchGhost(ghost, sortie.player);
  };
  return { ghost, follow };
}

test.each(menu)("$name stages, flies, and has a brief and a check", ({ id, brief, faults, checks }) => {
  expect(faults).toEqual([]);
  expect(brief).not.toBe("");
  expect(checks.length).toBeGreaterThan(0);
  expect(hold(sortieOf(id), 1, { moveY: 1, look: 30 }).speed).toBeGreaterThanOrEqual(0);
});

test("the menu is sorted by name", () => {
  const names = menu.map(({ name }) => name.toLowerCase());
  expect(names).toEqual(names.toSorted());
});

test("no live played check lacks a way to set it up", () => {
  const staged = menu.flatMap((item) => (item.faults.length === 0 ? item.checks : []));
  const live = checks.filter(({ kind, retired }) => kind === "played" && !retired);
  expect(live.filter((check) => (check.scenario ? !staged.includes(check) : !check.setup))).toEqual([]);
});

describe("what the played checks rely on", () => {
  test("the Djinni flies its box with its nose north, and turns on the spot", () => {
    const sortie = sortieOf("djinni-shakedown");
    const { ship } = sortie.player;
    for (const [i, [x, y]] of sortie.scenario.course!.gates.entries()) {
      while (sortie.gateTimes.length === i && sortie.world.time < 60) {
        const stick = { moveX: (x - ship.x - 2 * ship.vx) / 20, moveY: (y - ship.y - 2 * ship.vy) / 20, look: 0 };
        expect(Math.abs(hold(sortie, 0.02, stick).heading)).toBeLessThan(2);
      }
    }
    expect(courseTime(sortie)).not.toBeNull();
    for (const look of [90, -90, 180]) {
      const { heading, x, y } = hold(sortieOf("djinni-shakedown"), 2, { look });
      expect(heading).toBeCloseTo(look, 0);
      expect(Math.hypot(x, y)).toBeLessThan(3);
    }
  });

  test("the dead side's markers lie where they say, and give the long way and the short", () => {
    const sortie = sortieOf("dead-side-turn");
    expect(bearing(sortie.player, named(sortie, "90° to port"))).toBeCloseTo(-90, 1);
    expect(bearing(sortie.player, named(sortie, "20° to port"))).toBeCloseTo(-20, 1);
    expect(hold(sortie, 1, { look: -90 }).heading).toBeCloseTo(270, 0);
    const short = hold(sortieOf("dead-side-turn"), 2, { look: -20 });
    expect(short.heading).toBeCloseTo(-20, 0);
    expect(short.speed).toBeGreaterThan(10);
  });

  test("a repaired Th.CCW rejoins the allocator, and never the mixer's ghost", () => {
    const sortie = sortieOf("dead-side-turn");
    const { ghost, follow } = withGhost(sortie);
    makeChange(sortie, { repair: "Th.CCW" });
    expect(hold(sortie, 1, { look: -90 }, follow).heading).toBeCloseTo(-90, 0);
    expect(ghost.heading).toBe(0);
  });

  test("with no stern there is no forward thrust, and yet the AI reaches the gate, 300 m off at 30°", () => {
    const sortie = sortieOf("no-stern");
    const [x, y] = sortie.scenario.course!.gates[0];
    expect([Math.hypot(x, y), (Math.atan2(x, y) * 180) / Math.PI].map(Math.round)).toEqual([300, 30]);
    const rival = named(sortie, "Planner").ship;
    for (const ship of [sortie.player.ship, rival]) expect(capacities(ship).forward).toBe(0);
    let nearest = Infinity;
    hold(
      sortie,
      10,
      { look: -60, moveX: 1 },
      () => (nearest = Math.min(nearest, Math.hypot(rival.x - x, rival.y - y))),
    );
    expect(courseTime(sortie)).not.toBeNull();
    expect(nearest).toBeLessThan(sortie.scenario.course!.radius);
  });

  test("with no nose the mains steer either way and can fly the course, while the mixer can't turn", () => {
    for (const look of [20, -20]) {
      const sortie = sortieOf("no-nose");
      const { ghost, follow } = withGhost(sortie);
      expect(hold(sortie, 1.5, { look, moveY: 1 }, follow).heading).toBeCloseTo(look, 0);
      expect(Math.abs(ghost.heading)).toBeLessThan(0.02);
    }
    const sortie = sortieOf("no-nose");
    chaseGates(sortie, 100, 30);
    expect(courseTime(sortie)).not.toBeNull();
  });

  test("the three unarmed hulls lie in the bow, beam and stern arcs, and in no other", () => {
    const sortie = sortieOf("arcs");
    const firingOn = () => sortie.player.targets.map((target) => target?.name ?? null);
    hold(sortie, 5);
    expect(firingOn()).toEqual(["Bow target", "Beam target", "Stern target", null]);
    expect(sortie.player.targets.flatMap((target) => target?.preset.weapons ?? [])).toEqual([]);
    expect(sortie.player.hull).toBe(sortie.player.preset.hull);
    hold(sortie, 2, { look: 45 });
    expect(firingOn()).toEqual([null, null, null, null]);
  });

  test("the turret fires once the player comes in range, and never moves", () => {
    const sortie = sortieOf("arcs");
    const turret = named(sortie, "Turret");
    expect(rangeBetween(turret, sortie.player)).toBeGreaterThan(turret.preset.weapons[0].weapon.range);
    hold(sortie, 5, { look: -45, moveY: 0.5 });
    expect(turret.dealt).toBeGreaterThan(0);
    expect([turret.ship.x, turret.ship.y, turret.ship.heading]).toEqual([-230, 230, 0]);
  });

  test("the duel starts out of range; the gunship then faces the player, and its hits wear thrusters", () => {
    const sortie = sortieOf("duel");
    const { player } = sortie;
    const enemy = named(sortie, "Gunship");
    for (const { weapon } of [...player.preset.weapons, ...enemy.preset.weapons]) {
      expect(rangeBetween(player, enemy)).toBeGreaterThan(weapon.range);
    }
    hold(sortie, 15, { aim: 270 });
    expect(enemy.dealt).toBeGreaterThan(0);
    expect(Math.min(...player.ship.health)).toBeLessThan(1);
  });

  test.each([
    ["split", true],
    ["shared", false],
  ] as const)("with %s aim, the seeker's lock while looking away is %s", (aim, locks) => {
    const sortie = sortieOf("duel");
    makeChange(sortie, { aim });
    const [{ ship }, enemy] = [sortie.player, named(sortie, "Gunship").ship];
    while (sortie.world.time < 6) {
      const toEnemy = (Math.atan2(enemy.x - ship.x, enemy.y - ship.y) * 180) / Math.PI;
      hold(sortie, 0.02, { look: toEnemy + 90, aim: toEnemy });
    }
    expect(sortie.player.dealt > 0).toBe(locks);
  });

  test("the starved pool empties within two seconds, thrust then holds steady, and coasting restores it", () => {
    const sortie = sortieOf("starved-reactor");
    const { power } = sortie.player.ship;
    hold(sortie, 2, { moveY: 1, look: 0 });
    expect(power.pool!.energy).toBeCloseTo(0, 9);
    // 2 MW of supply against two mains of 2.5 MW each.
    hold(sortie, 2, { moveY: 1, look: 0 }, () => expect(power.thrustRatio).toBeCloseTo(0.4, 1));
    hold(sortie, 3);
    hold(sortie, 0.5, { moveY: 1 });
    expect(power.thrustRatio).toBe(1);
  });

  test.each([1, 3, 5])("the yaw weight's course takes under 20 s at w = %d", (w) => {
    const sortie = sortieOf("yaw-weight");
    makeChange(sortie, { w });
    chaseGates(sortie, 70, 20);
    expect(courseTime(sortie)).not.toBeNull();
  });

  test("its first three gates can be strafed with the look north, at w = 3", () => {
    const sortie = sortieOf("yaw-weight");
    const { ship } = sortie.player;
    while (sortie.gateTimes.length < 3 && sortie.world.time < 15) {
      const [x, y] = sortie.scenario.course!.gates[sortie.gateTimes.length];
      const miss = x - ship.x - (ship.vx * (y - ship.y)) / Math.max(ship.vy, 20);
      hold(sortie, 0.02, { look: 0, moveX: Math.abs(miss) > 15 ? Math.sign(miss) : 0, moveY: ship.vy < 30 ? 1 : 0 });
    }
    expect(sortie.gateTimes).toHaveLength(3);
  });
});

describe("the ghost", () => {
  test("under the player's own setting it flies the same bits, damage and all", () => {
    const sortie = sortieOf("starved-reactor");
    const ghost = createGhost(sortie.player, sortie.scenario.player);
    for (let i = 0; i < 200; i++) {
      if (i === 50) makeChange(sortie, { lose: "Th.L" });
      matchGhost(ghost, sortie.player);
      hold(sortie, 0.02, { moveX: 1, moveY: 0.5, look: i });
      flyGhost(ghost, sortie.player);
    }
    const { x, y, heading } = sortie.player.ship;
    expect([ghost.x, ghost.y, ghost.heading]).toEqual([x, y, heading]);
  });

  test("under another it strays past its leash, and the player's world is none the wiser", () => {
    const [sortie, alone] = [sortieOf("yaw-weight"), sortieOf("yaw-weight")];
    const { ghost } = withGhost(sortie);
    const near: boolean[] = [];
    const strafe = { moveX: 1, look: 0 };
    expect(hold(sortie, 10, strafe, () => near.push(flyGhost(ghost, sortie.player)))).toEqual(hold(alone, 10, strafe));
    expect([near[25], near.at(-1)]).toEqual([true, false]);
  });
});
