/** Both languages, built and run against our own answers. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { blueprintOf } from "../../src/data/generate/generate.js";
import { measureSingle } from "../../src/data/generate/precision.js";
import { answersTo, ticksFor, vectorsText } from "../../src/data/generate/vectors.js";
import { csvText } from "../../src/data/text/cell-text.js";
import { seeded } from "../../src/sim/core/math/random.js";
import { folderWith, rowsFrom } from "../support/cli.js";
import { attempt, folderFor, make, replay, run } from "./build.js";
import { randomBoat, randomMatrix, randomShip, stock, STOCK_SHIPS, STOCK_VEHICLES } from "./subjects.js";

const PASSES = /^(\d{3,}) of \1 vectors pass/;

describe.each(["c", "csharp"])("%s", (language) => {
  test.each([
    ...[...STOCK_SHIPS, ...STOCK_VEHICLES].map((name) => [name, {}]),
    ["djinni", { controller: "turn-first" }],
    ["duel-longinus", { controller: "turn-first", rotation: "momentum" }],
    ["longinus-gimbal", { controller: "turn-first" }],
    ["longinus-gimbal", { w: 10, scale: "directional", rotation: "momentum" }],
  ])("%s %j matches, intact and with each loss, warm and cold", (name, settings) => {
    const folder = folderFor(stock(name), language, { settings });
    expect(make(folder, "test")).toMatch(PASSES);

    // The same ticks, each from rest. Where nothing is inherited but the solver's start, the answers are the warm ones.
    const blueprint = blueprintOf(stock(name), settings);
    const { GIMBALS, RATES, MOMENTUM, SHIP } = blueprint.features;
    const warm = ticksFor(blueprint, 200).filter(({ values }) => !SHIP || values[3] === 0);
    const cold = warm.map((tick) => ({ ...tick, restart: true }));
    const answers = answersTo(blueprint, GIMBALS || RATES || MOMENTUM ? cold : warm);
    expect(run(folder, "./replay --check", vectorsText(blueprint, cold, answers))).toMatch(PASSES);
  });

  test.each([
    ["rate limits, priorities and no ridge", randomMatrix(0)],
    ["priorities and no ridge", randomMatrix(3)],
    ["two gimbals and priorities", randomBoat(3)],
    ["a ship's two gimbals", randomShip(1)],
  ])("so does a seeded layout with %s", (_, subject) => {
    expect(make(folderFor(subject, language), "test")).toMatch(PASSES);
  });

  test.each(["admire", "pod-vessel", "tricopter"])("replay gives %s what allocate gives", async (name) => {
    const { inputs, outputs, draw } = blueprintOf(stock(name));
    const random = seeded(5);
    const demands = Array.from({ length: 40 }, () =>
      Object.fromEntries(draw(random, 0.7).map((v, i) => [inputs[i], v])),
    );
    const ours = await rowsFrom(folderWith({ "in.csv": csvText(demands) }), "allocate", name, "in.csv");
    const folder = folderFor(stock(name), language);
    make(folder);
    const theirs = replay(folder, csvText(demands));
    const errors = outputs.flatMap(({ name, range }) =>
      ours.map((row, k) => Math.abs(row[name] - theirs[k][name]) / range),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-6);
  });

  test("make test fails when the code is changed, and when there are no vectors", () => {
    const folder = folderFor(stock("longinus"), language);
    const model = join(folder, language === "c" ? "model.h" : "Model.cs");
    writeFileSync(model, readFileSync(model, "utf8").replace("{1, 1, 3}", "{1, 1, 3.001}"));
    expect(attempt(folder, "make -s test")).toMatchObject({ status: 2, stdout: expect.stringContaining("Th.L is") });
    expect(attempt(folder, "head -1 vectors.csv | ./replay --check").status).toBe(1);
  });

  test.each(["djinni", "admire"])("in 32 bits, %s is as wrong as generate measured", (name) => {
    const blueprint = blueprintOf(stock(name));
    const { worst, ticks } = measureSingle(blueprint);
    const folder = folderFor(stock(name), language, { precision: 32 });
    expect(make(folder, "test")).toMatch(PASSES);
    const others = ticksFor(blueprint, ticks / 2);
    const report = run(folder, "./replay --check", vectorsText(blueprint, others, answersTo(blueprint, others)));
    const found = Number(/Worst error: (\S+)/.exec(report)![1]);
    expect(found).toBeLessThan(4 * worst);
    expect(found).toBeGreaterThan(worst / 20);
  });
});
