import { expect, test } from "vitest";
import { openingGrid } from "../../src/data/explore/setting-shape.js";
import { pictureOf } from "../../src/data/figure/compose.js";
import { runSheet } from "../../src/data/figure/sheet.js";
import { sweep, workspace } from "../../test/support/study.js";
import { EXAMPLES, OPENINGS } from "./examples.js";

async function expectShape({ probe, grid, figure = {} }) {
  const run = await sweep({ probe, grid });
  const { groups } = pictureOf(runSheet(probe, run), figure);
  expect(run.rows.filter(({ error }) => error)).toEqual([]);
  expect(new Set(groups.value.map((value) => Number(value.toPrecision(4)))).size).toBeGreaterThan(1);
}

test.each(workspace.probeNames())("%s opens on a figure that shows something", async (probe) =>
  expectShape({ probe, ...(OPENINGS[probe] ?? { grid: openingGrid((await workspace.probe(probe)).probe) }) }),
);

test.each(Object.entries(EXAMPLES))("the example %s does too", (_, example) => expectShape(example));
