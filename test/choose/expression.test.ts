import { expect, test } from "vitest";
import { choiceOf } from "../../src/data/choose/choice.js";
import { withDesignColumns } from "../../src/data/choose/design-columns.js";
import { withObjectives } from "../../src/data/choose/expression.js";
import { questionOf } from "../../src/data/choose/question.js";
import { rankCandidates } from "../../src/data/choose/rank.js";
import { sqlRequirement } from "../../src/data/choose/requirements.js";
import { splitOutside } from "../../src/data/choose/sql-text.js";
import { runSide } from "../../src/data/compare/side.js";
import { asker } from "../../src/data/node/sql/asker.js";
import { sweep } from "../support/study.js";
import { sideOf } from "./support.js";

const ask = asker();
const side = await sideOf(({ k }) => ({ y: [1, null, -4][k], z: 0.1 * (k + 2) }), { k: [0, 1, 2] });

test.each([
  ["least(y, z)", [0.2, null, -4]],
  ["-y", [-1, null, 4]],
  ["Z + 0", [0.2, 0.1 * 3, 0.4]],
  ["greatest(coalesce(y, 7), z)", [1, 7, 0.4]],
  ["least(coalesce(z, 7), y)", [0.2, null, -4]],
  ["CASE WHEN y IS NULL THEN 9 ELSE y END", [1, 9, -4]],
  ["CASE WHEN y > 0 THEN 1 ELSE 0 END", [1, null, 0]],
  ["sqrt(y)", [1, null, null]],
  ["1 / k", [null, 1, 0.5]],
  ["k > 0", [0, 1, 1]],
])("the objective %s", async (text, expected) => {
  expect((await withObjectives(side, [text], ask)).cells(text)).toEqual(expected);
});

test.each([
  ["least(y,", "not a column, or a SQL expression"],
  ["least(y, speed)", 'unknown column "speed"'],
  ["min(y)", "aggregate"],
  ["'a' || k", "gives a number"],
  ["y + random()", "its own row"],
])("the objective %s is refused in one line", async (text, cause) => {
  await expect(withObjectives(side, [text], ask)).rejects.toThrow(new RegExp(`^objective .*${cause}.*$`));
});

test("a requirement is not met by passing over a missing value", async () => {
  expect([...(await sqlRequirement(side, "greatest(y, z) < 2", ask)).met]).toEqual([1, 0, 1]);
  expect([...(await sqlRequirement(side, "y < 0 OR k = 1", ask)).met]).toEqual([0, 1, 1]);
});

test("a list of objectives is split only between them", () => {
  expect(splitOutside("least(a, b), c, 'x,y'", /^,$/)).toEqual(["least(a, b)", "c", "'x,y'"]);
});

test("a design's mass and total thrust follow its swept numbers", async () => {
  const run = await sweep({ probe: "margin" }, { "vehicle.body.mass": [1, 2], "vehicle.thrusters[r1].force.1": 10 });
  const wide = withDesignColumns(runSide("", run), ["totalThrust / mass"]);
  expect([wide.cells("mass"), wide.cells("totalThrust")]).toEqual([
    [1, 2],
    [10 + 5 * 6.125, 10 + 5 * 6.125],
  ]);
});

test("a candidate does not win by failing its hardest conditions", async () => {
  const times = [
    [1, 1, 1, null],
    [1.5, 1.5, 1.5, 1.9],
  ];
  const turns = await sideOf(({ k, c }) => ({ y: times[k][c] }), { k: [0, 1], c: [0, 1, 2, 3] });
  const question = questionOf(turns, { by: "k", minimize: "y", allowFailing: 0.25 });
  const choice = choiceOf(rankCandidates(turns, question, [await sqlRequirement(turns, "y < 2", ask)]));
  expect(choice.rows.map(({ qualifies, missing, best }) => [qualifies, missing, best])).toEqual([
    [true, 1, false],
    [true, 0, true],
  ]);
});

test("choosing among cases warns if their conditions differ, and only then", async () => {
  const cases = ["longinus", "djinni"].map((ship) => ({ name: ship, settings: { ship } }));
  const notesFor = async (grid: Record<string, string>) => {
    const ships = runSide("", await sweep({ probe: "authority", cases, grid }));
    return choiceOf(rankCandidates(ships, questionOf(ships, { by: "case", maximize: "forward" }), [])).notes.join();
  };
  expect(await notesFor({ lost: "@each" })).toContain("not all tried in the same conditions (lost)");
  expect(await notesFor({ floor: "10,20" })).not.toContain("same conditions");
});
