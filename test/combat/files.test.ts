import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { presetKind, unarmed } from "../../src/sim/ships/combat/preset.js";
import { weaponKind } from "../../src/sim/ships/combat/weapon.js";
import { catalog, preset } from "../world/arena.js";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

function faultsOf(data) {
  try {
    preset(data);
  } catch (error) {
    return error.message.split("\n");
  }
  return [];
}

describe("presets and weapons", () => {
  it("all read from the catalog", () => {
    for (const kind of [presetKind, weaponKind]) {
      expect(catalog.names(kind).map((name) => catalog.read(kind, name).name).length).toBeGreaterThan(3);
    }
  });

  it("take a stock ship's name, or any ship's file, as unarmed", () => {
    for (const [name, design] of Object.entries(ships)) expect(preset(name)).toEqual(unarmed(design));
    expect(preset(path("../../catalog/ships/crab.yaml"))).toEqual(unarmed(ships.crab));
  });

  it("open format 1", () => {
    expect(catalog.read(weaponKind, path("../fixtures/formats/weapon-1.yaml"))).toMatchObject({
      arc: 200,
      slew: 90,
      cone: 12,
    });
    expect(preset(path("../fixtures/formats/preset-1.yaml"))).toMatchObject({
      name: "Picket",
      hull: 50,
      weapons: [
        { name: "Chaser", facing: 180, weapon: { type: "gun" } },
        { name: "Dart", facing: -45, weapon: { cone: 20 } },
      ],
    });
  });

  it("match keys and words in any letter case, and number weapons of one name", () => {
    const { weapons } = preset({
      Ship: "DJINNI",
      name: null,
      hull: null,
      WEAPONS: [
        { Weapon: "autocannon", Facing: "Port" },
        { weapon: "Autocannon", facing: "30°" },
        { weapon: "Seeker", facing: null },
      ],
    });
    expect(weapons.map(({ name, facing }) => [name, facing])).toEqual([
      ["Autocannon", -90],
      ["Autocannon 2", 30],
      ["Seeker", 0],
    ]);
  });

  it("are refused with every fault", () => {
    expect(
      faultsOf({
        ship: "djini",
        hull: -1,
        weapons: [
          { weapon: "Autocanon", facing: "prot" },
          { weapon: { type: "gun", arc: 10, range: 9, damage: 1, slew: 5 } },
          { facing: 400 },
        ],
      }),
    ).toEqual([
      expect.stringMatching(/^hull: expected/),
      expect.stringMatching(/^ship: .*did you mean "djinni"/),
      expect.stringMatching(/^weapons\[0\].facing: .*did you mean "port"/),
      expect.stringMatching(/^weapons\[0\].weapon: .*did you mean "autocannon"/),
      "weapons[1].weapon.slew: only type: turret has this",
      expect.stringMatching(/^weapons\[2\].facing: .*not 400/),
      expect.stringMatching(/^weapons\[2\].weapon: missing/),
    ]);
    expect(faultsOf({ format: 2, ship: "djinni" })).toEqual([expect.stringMatching(/^format: .*newer/)]);
  });
});
