import { describe, expect, it } from "vitest";
import duelProbe from "../../src/sim/ships/combat/duel.probe.js";
import { Engagement } from "../../src/sim/ships/combat/engagement.js";
import { PLANNER_DEFAULTS } from "../../src/sim/ships/pilot/options.js";
import { createPlanner, steerByPlan } from "../../src/sim/ships/pilot/planner.js";
import { enter } from "../../src/sim/ships/world/enter.js";
import { createWorld } from "../../src/sim/ships/world/world.js";
import { valuesFor } from "../ship/fly.js";
import { preset, run } from "../world/arena.js";

const SEEDS = [1, 2, 3];

function duel(own, rival, given = {}, trace?) {
  const values = valuesFor(duelProbe, { rivalLost: [], ...given });
  return duelProbe.run({ ...values, preset: preset(own), rival: preset(rival) }, trace);
}

describe("a duel", () => {
  it("is the same for the same seed, traced or not, and differs for another", () => {
    const rows = [];
    const fight = (seed, trace?) => duel("longinus-raider", "djinni-escort", { seed }, trace);
    const result = fight(5, (row) => rows.push(row));
    expect(fight(5)).toEqual(result);
    expect(fight(6)).not.toEqual(result);
    expect(rows.at(-1)).toMatchObject({ time: result.killTime, hull: expect.closeTo(100 - result.taken) });
    expect(new Set(rows.map((row) => Object.keys(row).join())).size).toBe(1);
  });

  it("is a draw at the time limit between unarmed ships", () => {
    expect(duel("crab", "longinus-x", { seconds: 2 })).toMatchObject({
      outcome: "draw",
      killTime: null,
      dealt: 0,
      noseOn: null,
    });
  });

  it("does not depend on Q4 where there are only fixed guns", () => {
    const [split, shared] = ["split", "shared"].map((aim) => duel("longinus-gunship", "djinni-gunship", { aim }));
    expect(shared).toEqual(split);
  });

  it("treats a pilot that ties its aim to its look as a shared world treats any", () => {
    const under = (rivalAim) => duel("djinni-frigate", "longinus-gunship", { aim: "shared", rivalAim });
    expect(under("split")).toEqual(under("shared"));
  });
});

describe("the combat pilot", () => {
  it.each(SEEDS)("brings a fixed gun to bear wherever it is mounted, only for the damage (seed %i)", (seed) => {
    const fight = (facing, damageWeight) =>
      duel({ ship: "djinni", weapons: [{ weapon: "Autocannon", facing }] }, "longinus-gunship", { seed, damageWeight });
    expect(fight("bow", 0.5).noseOn).toBeGreaterThan(80);
    const beam = fight("starboard", 0.5);
    expect(beam.onTarget).toBeGreaterThan(50);
    expect(beam.offBow).toBeGreaterThan(60);
    expect(fight("starboard", 0).onTarget).toBeLessThan(beam.onTarget / 2);
  });

  it("decides the same whether or not it cuts hopeless candidates short", () => {
    const [quick, full] = [null, []].map((log) => {
      const world = createWorld();
      const self = enter(world, { preset: preset("longinus-raider"), nose: [0.8, 0.6], side: "a" });
      const enemy = enter(world, {
        preset: preset("djinni-gunship"),
        position: [-250, 90],
        side: "b",
        pilot: "combat",
      });
      const planner = createPlanner(self.ship, new Engagement(self, enemy, 0.5), {
        ...PLANNER_DEFAULTS,
        recipe: "tracking",
      });
      planner.log = log;
      self.pilot = (inputs) => steerByPlan(planner, inputs, 0.02);
      run(world, 5);
      return [self.ship.x, self.ship.heading, self.dealt];
    });
    expect(quick).toEqual(full);
  });
});
