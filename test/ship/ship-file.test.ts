import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load } from "js-yaml";
import { readShip, ships, STOCK } from "../../src/data/catalog/stock-ships.js";
import { isInputError, pathText } from "../../src/sim/probe/input-error.js";
import { shipParams } from "../../src/sim/ships/manoeuvre/params.js";
import { hold, response, traced } from "./fly.js";

const main = { name: "Main", at: [1, 0], size: [2, 1], pushes: "forward", thruster: "Medium Drive" };
const nose = { name: "Nose", at: [1, 2], size: [1, 1], pushes: "starboard", thruster: { thrust: 40_000, mass: 30 } };
const tug = {
  name: "Tug",
  mass: 1800,
  drag: 0.1,
  speedLimit: 80,
  shape: [".##.", "####", "####"],
  mounts: [main, nose],
};
const withMain = (changes) => ({ ...tug, mounts: [{ ...main, ...changes }, nose] });

function faultsOf(data) {
  try {
    readShip(data);
  } catch (error) {
    if (!isInputError(error)) throw error;
    return error.faults.map(({ path, message }) => `${pathText(path)}: ${message}`);
  }
  return [];
}

describe("a ship file", () => {
  test("is drawn bow first, and gives the fitted mass and the torque factors", () => {
    const design = readShip(tug);
    expect(design).toMatchObject({ mass: 1930, size: [4, 3], centroid: [2, 1.3], actuators: ["Main", "Nose"] });
    // The nose's centre is 0.5 to port of the centroid and 1.2 ahead: a 5-12-13 triangle.
    expect(design.mounts.map(({ factor }) => factor)).toEqual([0, expect.closeTo(12 / 13, 12)]);
  });

  test("of format 1 opens", () => {
    const design = readShip(load(readFileSync("test/fixtures/formats/ship-1.yaml", "utf8")));
    expect(design).toMatchObject({ mass: 2100, shields: 0.5, drive: { topRpm: 80_000, rimDiameter: 0.2 } });
    expect(design.reactor).toEqual({ supply: 3, pool: 2, grant: "priority" });
    expect(design.mounts.map(({ thrust }) => thrust)).toEqual([150_000, 40_000, 20_000]);
    expect(design.mounts[2]).toMatchObject({ role: "aft", power: 0.5 });
    expect(hold({ ship: design, look: 90, seconds: 3 }).finalError).toBeLessThan(2);
  });

  test("reads the same in any letter case, and with its shape as a block", () => {
    const typed = {
      Name: "Tug",
      MASS: "1800",
      drag: 0.1,
      speed_limit: 80,
      shape: ".##.\r\n####  \r\n####\r\n",
      reactor: null,
      mounts: [
        { ...main, pushes: "Forward", thruster: "medium-drive" },
        { ...nose, pushes: "90°" },
      ],
    };
    expect(readShip(typed)).toEqual(readShip(tug));
  });

  test("may cant a thruster", () => {
    const ship = readShip({ ...tug, mounts: [{ ...main, pushes: 30 }] });
    const flown = response({ ship, controller: "mixer", moveY: 1 });
    const acceleration = 200_000 / 1900;
    expect(flown.accelRight).toBeCloseTo(acceleration / 2, 9);
    expect(flown.accelForward).toBeCloseTo((acceleration * Math.sqrt(3)) / 2, 9);
    expect(flown.yawRate).toBeCloseTo((-0.5 * acceleration * 0.1 * 180) / Math.PI, 9);
  });

  test("gives a thruster at the centroid no torque", () => {
    expect(readShip({ ...tug, shape: ["###"], mounts: [{ ...nose, at: [1, 0] }] }).mounts[0].factor).toBe(0);
  });

  test("with many faults is refused with them all, each at its place", () => {
    const mounts = [
      { ...main, thruster: "Large Drive", qualty: 1 },
      { ...nose, at: [0, 2], pushes: "starbord" },
      { ...nose, name: "main", at: [2, 0], thruster: "Smal Drive" },
      { ...nose, name: "A+B", at: [0, 0], thruster: { thrust: -1 } },
    ];
    expect(faultsOf({ ...tug, mass: -5, drg: 0.1, shape: [".##.", "#####", "####"], mounts })).toEqual([
      'drg: unknown key "drg"; did you mean "drag"?',
      "mass: expected 0.001 to 1e+12 kg, not -5",
      "shape[1]: this row is 5 cells wide, where others are 4",
      'mounts[0].qualty: unknown key "qualty"; did you mean "quality"?',
      `mounts[0].thruster: Large Drive is 2×2 and doesn't fit "Main", a 2×1 mount`,
      'mounts[1].pushes: unknown direction "starbord"; did you mean "starboard"?',
      'mounts[1].at: "Nose" is off the hull at cell [0, 2]; y counts from the stern, the last row',
      'mounts[2].thruster: unknown thruster "Smal Drive"; did you mean "Small Drive"?',
      `mounts[2].name: the name "main" is taken by mounts[0]; letter case and spaces don't count`,
      'mounts[2].at: "main" overlaps "Main" at cell [2, 0]',
      expect.stringMatching(/^mounts\[3\]\.name: a name can't hold \+/),
      expect.stringMatching(/^mounts\[3\]\.thruster\.thrust: expected 0 to/),
    ]);
  });

  test.each([
    [{ ...tug, format: 2, novel: 1 }, "format 2 is newer than this version"],
    [{ ...tug, shape: [".##.", null, "####"] }, 'takes an unquoted "#" for a comment'],
    [{ ...tug, shape: ["....", "...."] }, "shape: the hull has no cells"],
    [{ ...tug, shape: Array(257).fill("####") }, "shape: a hull may be at most 256 by 256"],
    [{ ...tug, mounts: Array(121).fill(main) }, "mounts: a ship has at most 120 mounts"],
    [{ ...tug, mass: undefined }, "mass: missing"],
    [{ ...tug, drag: null }, "drag: expected a finite number, not null"],
    [{ ...tug, mass: "1,800" }, 'mass: expected a finite number, not "1,800"'],
    [{ ...tug, shape: [" ## ", "####", "####"] }, 'shape[0]: expected a row of "#" (hull) and "." (empty)'],
    [{ ...tug, mass: NaN }, "mass: expected a finite number"],
    [{ ...tug, reactor: { supply: -1 } }, "reactor.supply: expected 0 to"],
    [withMain({ name: "None" }), "mounts[0].name: this name reads as"],
    [withMain({ name: "@each" }), "mounts[0].name: a name can't hold"],
    [withMain({ at: [1.5, 0] }), "mounts[0].at[0]: expected a whole number"],
    [withMain({ size: [2] }), "mounts[0].size: expected [width, length]"],
    [withMain({ pushes: undefined }), "mounts[0].pushes: missing"],
    [withMain({ thruster: undefined }), "mounts[0].thruster: missing"],
    [withMain({ quality: 2 }), "mounts[0].quality: expected 0 to 1, not 2"],
    [{ ...withMain({ name: "aether yaw" }), aetherDrive: {} }, "is taken by the aether drive"],
    [[tug], "expected keys with values"],
  ])("with one fault is refused with one, case %#", (data, fault) => {
    expect(faultsOf(data)).toEqual([expect.stringContaining(fault)]);
  });

  test("with anything in any key is either refused clearly or flies without NaN", () => {
    const places = [...Object.keys(tug), "reactor", "shields", "aetherDrive"].map((key) => (x) => ({
      ...tug,
      [key]: x,
    }));
    places.push(...[...Object.keys(main), "quality"].map((key) => (x) => withMain({ [key]: x })));
    places.push((x) => withMain({ thruster: { thrust: x } }));
    fc.assert(
      fc.property(fc.constantFrom(...places), fc.oneof(fc.jsonValue(), fc.double()), (place, junk) => {
        if (faultsOf(place(junk)).length > 0) return;
        const flown = hold({ ship: readShip(place(junk)), look: 50, moveY: 1, seconds: 0.2, physics: "engine" });
        expect(Object.values(flown).every((value) => value === null || Number.isFinite(value))).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });

  test("the library's copy of the stock files is up to date (npm run stock)", () => {
    const read = (folder) =>
      readdirSync(`catalog/${folder}`).map((file) => [
        file.replace(/\.\w+$/, ""),
        load(readFileSync(`catalog/${folder}/${file}`, "utf8")),
      ]);
    const folders = ["ships", "thrusters", "reactors"].map((folder) => [folder, Object.fromEntries(read(folder))]);
    expect(STOCK).toEqual(Object.fromEntries(folders));
  });

  test("the stock reader knows every ship and part in the catalog", () => {
    const named = (folder) => readdirSync(`catalog/${folder}`).map((file) => file.replace(/\.\w+$/, ""));
    expect(named("ships")).toEqual(expect.arrayContaining(Object.keys(ships)));
    const big = { ...tug, shape: ["##", "##"], mounts: [] };
    const fitted = (thruster) => readShip({ ...big, mounts: [{ ...main, at: [0, 0], size: [2, 2], thruster }] });
    expect(named("thrusters").map((name) => [name, fitted(name).mass - 1800, fitted(name).mounts[0].thrust])).toEqual([
      ["large-drive", 100, 250_000],
      ["medium-drive", 100, 200_000],
      ["revvitup-2.0", 150, 625_000],
      ["small-drive", 50, 75_000],
      ["talaria", 150, 162_500],
      ["victoire", 25, 850_000],
    ]);
    for (const reactor of named("reactors")) expect(readShip({ ...big, reactor }).reactor.supply).toBeGreaterThan(0);
  });
});

describe("wear and events", () => {
  const { longinus } = ships;
  const [spellWear, spellEvents] = [shipParams.wear.read, shipParams.events.read];

  test("have one standard spelling", () => {
    expect(spellWear(" th.r : 20% + TH.L:.5", longinus)).toBe("Th.L:0.5+Th.R:0.2");
    expect([spellWear("", longinus), spellEvents("None", longinus)]).toEqual(["none", "none"]);
    expect(spellEvents("Repair:th.ccw@1e+0+LOSE:Th.CCW@.5+wear:Th.L:0.25@0+supply:3@2", longinus)).toBe(
      "wear:Th.L:0.25@0+lose:Th.CCW@0.5+repair:Th.CCW@1+supply:3@2",
    );
  });

  test.each([
    [spellWear, "Th.L", "expected NAME:SHARE"],
    [spellWear, "Th.L:", "from 0 to 1"],
    [spellWear, "Th.L:1.5", "from 0 to 1"],
    [spellWear, "Th.L:0.1+th.l:0.2", "given twice"],
    [spellEvents, "lose:Th.L", "WHAT:NAME@SECONDS"],
    [spellEvents, "loose:Th.L@1", 'did you mean "lose"'],
    [spellEvents, "lose:Th.L@-1", "a time of at least 0"],
    [spellEvents, "wear:Th.L@1", "wear:NAME:SHARE@SECONDS"],
  ])("%#: refuse bad text", (spell, text, message) => {
    expect(() => spell(text, longinus)).toThrow(message);
  });

  test("an event at time 0 is the same as starting so", () => {
    const given = { look: -60, moveY: 0.5 };
    expect(hold({ ...given, events: "lose:Th.CCW@0+wear:Th.L:0.3@0" })).toEqual(
      hold({ ...given, lost: ["Th.CCW"], wear: "Th.L:0.3" }),
    );
  });

  test("a trace starts nose-up at time 0, and shows each event", () => {
    const rows = traced({ look: 180, seconds: 0.7, events: "overheat:Th.L@0.03+cool:Th.L@0.06" });
    expect(rows[0]).toMatchObject({ time: 0, x: 0, y: 0, heading: 0, speed: 0, lookHeading: 180, "u:Th.L": 0 });
    expect(rows.slice(0, 4).map((row) => row["health:Th.L"])).toEqual([1, 1, 0, 1]);
    expect(rows.at(-1).time).toBe(0.7);
    expect(Object.keys(rows.at(-1))).toEqual(Object.keys(rows[0]));
  });
});
