import { describe, expect, test } from "vitest";
import { EVERY_SHIP, said, statesOf } from "../../test/support/ship-states.js";
import { published, sweep } from "../../test/support/study.js";
import { COST_MEASURES, costsOf } from "./costs.js";
import * as findings from "./findings.js";
import { betterFlight, mapCells, openingCell, talliesOf } from "./fleet.js";
import { handlingOf } from "./limits.js";
import { physicsAnswer, underPhysics } from "./physics.js";

const options = findings.optionsOf(published("yaw_weight").rows);
const limits = { error: 2, gain: 1 };
const nameOf = (ship: string) => ship.toUpperCase();
/** Numbers and their units are joined by a no-break space. */
const plain = (text: string) => text.replaceAll("\u00a0", " ");

describe("the fleet", async () => {
  const { rows } = await sweep("yaw_fleet", { w: "1,3,5,8,20" });

  test("keeps its heading in 150, 156, 168 and 174 of 174 conditions at w = 3, 5, 8 and 20", () => {
    expect(
      talliesOf(rows, limits)
        .map(({ headingKept }) => headingKept)
        .slice(1),
    ).toEqual([150, 156, 168, 174]);
    expect(findings.headingAnswer(rows, limits, options)).toMatch(
      /^Out of 174 conditions.* 150 under A \(w = 3\).* 156 under C .* every one at w = 20, which includes none of the options/,
    );
  });

  test("a ship with no thruster that pushes to starboard keeps its heading, and holds no strafe", () => {
    const stuck = rows.filter(({ ship, lost }) => ship === "longinus" && lost === "Th.CW");
    expect(talliesOf(stuck, limits)[1]).toEqual({ w: 3, conditions: 6, headingKept: 6, held: 0 });
    expect(findings.strafeAnswer(stuck, limits, options, nameOf)).toMatch(/^No weight tried both/);
  });

  test("the map opens on the ship that spins under A, beside a weight at which it does not", () => {
    const { worst, outcome } = openingCell(mapCells(rows, limits), 3);
    expect([worst.ship, worst.lost, outcome]).toEqual(["centre-main", "Th.CCW", "strays"]);
    expect(betterFlight(rows, worst, limits)).toMatchObject({ ship: "centre-main", dt: worst.dt, w: 20 });
  });
});

describe("made-up strafes", () => {
  const strafes = (ship: string, ...flights: ([worstError: number, gainRight: number] | "failed")[]) =>
    flights.map((flight, i) => ({
      ...{ ship, lost: "none", physics: "ideal", dt: 0.02, supply: -1, w: [1, 3, 5][i] },
      ...(flight === "failed"
        ? { worstError: null, gainRight: null, error: "broke" }
        : { worstError: flight[0], gainRight: flight[1], error: null }),
    }));

  test("it says so when keeping every heading costs a strafe", () => {
    const rows = [
      ...strafes("a", [9, 9], [9, 9], [1, 9]),
      ...strafes("b", [9, 9], [1, 9], [1, 0]),
      ...strafes("c", [0, 0], [0, 0], [0, 0]),
    ];
    expect(findings.strafeAnswer(rows, limits, options, nameOf)).toMatch(
      /The most is 1, at w = 3 to 5. In 1 condition no weight .* conflict: w = 5 .* gives up 1 strafe .* by the B\.$/,
    );
  });

  test("a failed flight keeps no heading, and is said to have failed", () => {
    const rows = strafes("a", "failed", "failed", "failed");
    expect(findings.headingAnswer(rows, limits, options)).toMatch(/^It cannot be said. 3 of 3 points failed/);
    expect(findings.replayText(rows[0], undefined, limits, nameOf)).toContain("could not be flown: broke");
    expect(findings.yourWeightText(rows.slice(0, 1), limits)).toMatch(/^At your w = 1, 1 of 1 point failed/);
  });
});

describe("costs", () => {
  /** Forty ships at three weights. `value` gives a column's value where it is not 100. */
  const flights = (value: (ship: number, name: string, w: number) => object | false) =>
    [...new Set(COST_MEASURES.map((measure) => measure.case))].flatMap((name) =>
      [...Array(40).keys()].flatMap((ship) =>
        [3, 20, 100].map((w) => ({
          ...{ case: name, ship: `s${ship}`, lost: "none", dt: 0.02, w, error: null },
          ...{ gainRight: 100, gainForward: 100, alignTime: 100, speed: 100, energy: 100, travel: 100, reversals: 100 },
          ...value(ship, name, w),
        })),
      ),
    );
  const answer = (rows: ReturnType<typeof flights>) =>
    plain(findings.costAnswer(costsOf({ costs: rows, chatter: rows }), rows));

  test("a gain is no cost", () => {
    expect(answer(flights((_, __, w) => w > 3 && { gainRight: 150, energy: 50 }))).toMatch(
      /no mean over the fleet[^]*We found no noticeable cost/,
    );
  });

  test("a large share of a small amount is not called no cost", () => {
    expect(answer(flights((_, __, w) => ({ energy: w > 3 ? 0.02 : 0.01 })))).toContain(
      "too small an amount to notice, in energy for a turn.",
    );
  });

  test("a cost to the fleet, a cost to one ship, and a turn that stops finishing are told apart", () => {
    const text = answer(
      flights(
        (ship, name, w) =>
          w > 3 && {
            energy: 120,
            ...(ship === 0 && name === "strafe" && { gainRight: 0 }),
            ...(ship === 1 && name === "turn on 1 MW" && { alignTime: null }),
          },
      ),
    );
    expect(text).toMatch(
      /mean gets worse .* in energy for a turn \(\+20 %\)\. Some ships.* in sideways speed from a strafe and time for a 90° turn on 1 MW\./,
    );
  });

  test("the crab without its left main loses the strafe that it had by straying", async () => {
    const settings = { ship: "crab", dt: 0.02, w: "3,100" };
    const [costs, chatter] = [await sweep("yaw_costs", settings), await sweep("yaw_chatter", settings)];
    const [strafe] = costsOf({ costs: costs.rows, chatter: chatter.rows });
    expect(findings.hardestText(strafe, nameOf)).toMatch(/^CRAB without Th.L at 50 Hz/);
    expect([Number(strafe.hardest?.first.worstError) > 2, Number(strafe.hardest?.points[1].value) < 0.1]).toEqual([
      true,
      true,
    ]);
  });
});

describe("one ship", () => {
  async function evidence(settings: object, changed: object = {}) {
    const [run, mixer] = await Promise.all(
      ["yaw_weight", "yaw_mixer"].map((name) => sweep(name, { ship: "longinus", ...settings })),
    );
    return {
      name: "ship",
      rows: handlingOf(run.rows),
      mixer: handlingOf(mixer.rows)[0],
      limits: { ...limits, slower: 0, ...changed },
      options,
    };
  }

  test("a strafe gain of 10.7 m/s leaves w = 2.4 to 3", async () => {
    const found = await evidence({}, { gain: 10.7 });
    expect(findings.shipVerdict(found)).toBe("On the ship, w = 2.4 to 3 meets your limits, which includes option A.");
    expect(plain(findings.shipDetail(found))).toMatch(
      /1\.1° under A, 5\d\.\d° under B and 0\.4° under C.* 10\.7 m\/s sideways.* forward burn/,
    );
  });

  test("a Longinus with both mains lost holds no strafe", async () => {
    const found = await evidence({ lost: "Th.L+Th.R" });
    expect(findings.shipVerdict(found)).toContain("no weight tried meets your limits");
    expect(findings.shipDetail(found)).toContain("too little sideways to count as a strafe");
  });

  test("the tick rate section finds the same least weight as the curves do", async () => {
    const [ticks, found] = [await sweep("yaw_tick_rate"), await evidence({ dt: 0.04 }, { slower: 1000 })];
    const [, least] = /w = ([\d.]+) to/.exec(findings.shipVerdict(found))!;
    expect(findings.tickRateText(ticks.rows, limits, options[0], "ship")).toContain(`at 25 Hz, w = ${least} to 100;`);
  });
});

describe.each(["allocator", "turn-first"])("under %s", (controller) => {
  test.each(EVERY_SHIP)("no sentence about the %s is denied by its rows, whatever its damage", async (ship) => {
    const settings = { controller, w: "1,3,5", dt: 0.04, physics: "ideal" };
    const states = await statesOf(ship, {
      fleet: ["yaw_fleet", settings],
      curves: ["yaw_weight", settings],
      mixer: ["yaw_mixer", { dt: 0.04 }],
      costs: ["yaw_costs", { ...settings, w: "3,100" }],
      chatter: ["yaw_chatter", { ...settings, w: "3,100" }],
    });
    for (const {
      fleet: { rows },
      curves,
      mixer,
      costs,
      chatter,
    } of states) {
      const one = {
        name: ship,
        rows: handlingOf(curves.rows),
        mixer: handlingOf(mixer.rows)[0],
        limits: { ...limits, slower: 0 },
        options,
      };
      const priced = costsOf({ costs: costs.rows, chatter: chatter.rows });
      const [heading, moving, verdict, ...rest] = [
        findings.headingAnswer(rows, limits, options),
        findings.strafeAnswer(rows, limits, options, nameOf),
        findings.shipVerdict(one),
        findings.costAnswer(priced, [...costs.rows, ...chatter.rows]),
        findings.tickRateText(rows, limits, options[0], ship).replace(/^Under A/, ""),
      ].map(said);
      said([findings.shipDetail(one), priced.map((cost) => findings.hardestText(cost, nameOf))]);
      if (controller === "turn-first") expect([heading, moving, verdict, ...rest].join()).not.toMatch(/w = /);
      const kept = rows.filter((row) => row.worstError < 2);
      const held = kept.filter((row) => row.gainRight >= 1);
      expect(/w = /.test(heading)).toBe(kept.length > 0 && kept.length < rows.length);
      expect(moving.startsWith("No weight tried")).toBe(held.length === 0);
      if (held.length === 0 || one.rows.every((row) => row.turnTime === null))
        expect(verdict).not.toMatch(/(\d|it) meets/);
      const replayed = said(findings.replayText(rows[0], betterFlight(rows, rows[0], limits), limits, nameOf));
      if (/No weight tried keeps/.test(replayed)) expect(kept).toEqual([]);
      if (/No weight tried holds/.test(replayed)) expect(held).toEqual([]);
    }
  });
});

test("under other physics, a weight holds only where every flight that can be flown keeps its heading", async () => {
  const { rows } = await sweep("yaw_physics", { ship: "longinus,longinus-x", w: "10,100" });
  const all = underPhysics(rows, 10, limits);
  const words = said(physicsAnswer(rows, 10, limits));
  const holding = /It holds with (.*?)\. [A-Z]/.exec(words)?.[1].split(/, | and /) ?? [];
  for (const { name, kept, conditions } of all) {
    const errors = rows.filter((row) => row.case === name && row.w === 10 && !row.error).map((row) => row.worstError);
    expect([kept, conditions]).toEqual([errors.filter((error) => error < 2).length, errors.length]);
    if (name !== all[0].name) expect(holding.includes(name)).toBe(Math.max(...errors) < 2);
  }
  // The aether drive has no moment arm.
  expect(words).toMatch(/We leave out \d+ conditions that could not be flown/);
  const intact = (name, w) => rows.find((row) => row.case === name && row.w === w).worstError;
  expect(intact("0.3 s of lag on the mains", 10)).toBeGreaterThan(5 * intact("the proposal's physics", 10));
});
