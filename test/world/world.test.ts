import { describe, expect, it } from "vitest";
import { AIMS } from "../../src/sim/ships/combat/battery.js";
import { enter } from "../../src/sim/ships/world/enter.js";
import { PILOTS } from "../../src/sim/ships/world/pilots.js";
import { createWorld } from "../../src/sim/ships/world/world.js";
import { preset, run } from "./arena.js";

const POSE = { position: [37, -12], nose: [0.8, 0.6] };

function skirmish(pilot, { aim = "split", seed = 3 } = {}) {
  const world = createWorld({ seed, aim });
  const self = enter(world, { ...POSE, preset: preset("djinni-escort"), lost: ["Port Aft"], side: "a", pilot });
  enter(world, { preset: preset("longinus-gunship"), position: [-200, 150], side: "b", pilot: "combat" });
  const [inputs, states] = [[], []];
  run(world, 6, () => {
    inputs.push({ ...self.inputs });
    states.push([...self.ship.allocator.throttles, ...self.ship.health, self.ship.x, self.hull, self.dealt]);
  });
  return { inputs, states, self };
}

describe("R2", () => {
  it.each(Object.keys(PILOTS).flatMap((name) => AIMS.map((aim) => [name, aim])))(
    "the inputs of %s, played back as a player's, give the same throttles (aim=%s)",
    (name, aim) => {
      const flown = skirmish(name, { aim });
      const tape = flown.inputs.values();
      const played = skirmish((inputs) => Object.assign(inputs, tape.next().value), { aim });
      expect(played.states).toEqual(flown.states);
      expect(new Set(flown.states.map(String)).size).toBeGreaterThan(250);
      expect(flown.self.hull).toBeLessThan(flown.self.preset.hull);
    },
  );
});

describe("a world", () => {
  it("gives the same fight for the same seed, and lands hits elsewhere for another", () => {
    const health = (seed) => [...skirmish("point", { seed }).self.ship.health];
    expect(health(1)).toEqual(health(1));
    expect(health(2)).not.toEqual(health(1));
  });

  it("leaves an entity with no pilot where it is, and a turret whatever its inputs", () => {
    const world = createWorld();
    const idle = enter(world, { ...POSE, preset: preset("djinni") });
    const fixed = enter(world, {
      ...POSE,
      preset: preset({ ship: "longinus", immobile: true }),
      velocity: [5, 5],
      pilot: (inputs) => Object.assign(inputs, { moveY: 1, lookX: -1 }),
    });
    run(world, 1);
    for (const { ship } of [idle, fixed])
      expect([ship.x, ship.y, ship.vx, ship.noseX]).toEqual([37, -12, 0, expect.closeTo(0.8)]);
    expect(world.time).toBe(1);
  });

  it.each(Object.keys(PILOTS))("has %s fly to its objective when there is no one to fight", (pilot) => {
    const world = createWorld();
    const { ship } = enter(world, { ...POSE, preset: preset("djinni"), pilot, objective: { x: -200, y: 40 } });
    let closest = Infinity;
    run(world, 8, () => (closest = Math.min(closest, Math.hypot(ship.x + 200, ship.y - 40))));
    expect(closest).toBeLessThan(10);
  });

  it("lets two ships destroy each other in one tick, whichever entered first", () => {
    const world = createWorld();
    const gunship = preset("longinus-gunship");
    const both = [1, -1].map((way) =>
      enter(world, { preset: gunship, position: [0, -50 * way], nose: [0, way], side: `${way}` }),
    );
    run(world, 20);
    for (const { hull, dealt, ship, targets } of both) {
      expect([hull, dealt, targets]).toEqual([0, gunship.hull, [null]]);
      expect([...ship.health]).toEqual([0, 0, 0, 0]);
    }
  });

  it("keeps every number finite when two enemies start on one spot", () => {
    const world = createWorld();
    const both = ["a", "b"].map((side) => enter(world, { preset: preset("longinus-raider"), side, pilot: "combat" }));
    run(world, 2);
    expect(both.flatMap(({ ship, hull }) => [ship.x, ship.vy, ship.noseX, hull]).every(Number.isFinite)).toBe(true);
  });
});
