import { expect, test } from "vitest";
import { ROOT, rowsFrom } from "../support/cli.js";

test("every automatic check holds, or is a published claim known not to reproduce", { timeout: 900_000 }, async () => {
  const automatic = (await rowsFrom(ROOT, "checks", "--run", "--no-record")).filter(({ kind }) => kind === "automatic");
  expect(automatic.length).toBeGreaterThan(20);
  expect(automatic.filter(({ result }) => result !== "pass" && result !== "differs")).toEqual([]);
});
