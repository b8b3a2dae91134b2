import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/data/catalog/catalog.js";
import { allChecks } from "../../src/data/catalog/check.js";
import { judge } from "../../src/data/catalog/verdict.js";

function checkOf(keys: string) {
  const text = `checks:\n  - { slug: turn, statement: It turns in 0.86 s., source: Q2, sql: SELECT 1, ${keys} }`;
  return allChecks(new Catalog([{ folder: "checks", name: "mine", path: "checks.yaml", text }]))[0];
}

describe("a claim that is known to differ", () => {
  const claim = "expect: { equals: 0.86 }, differs: One tick sooner.";
  const pinned = checkOf(`${claim}, ours: { equals: 0.84, tolerance: 0.005 }`);

  it.each([
    [0.842, "differs", undefined],
    [0.8, "fail", "Our own value has moved from 0.84 ± 0.005"],
    [null, "fail", "Our own value has moved from 0.84 ± 0.005"],
    [0.86, "fail", "The claim now holds, but the check still says that it differs"],
  ])("with our own value pinned, %s gives %s", async (value, result, change) => {
    expect(await judge(pinned, async () => [{ value }])).toEqual({ value, result, change });
  });

  it("accepts any value where the file pins none", async () => {
    expect((await judge(checkOf(claim), async () => [{ value: 7 }])).result).toBe("differs");
    expect((await judge(checkOf(claim), async () => [{ value: 0.86 }])).result).toBe("pass");
  });

  it("refuses a pin with no reason", () => {
    expect(() => checkOf("expect: { equals: 1 }, ours: { equals: 2 }")).toThrow(/ours needs .* differs/);
  });
});

describe("a check that counts its rows", () => {
  const check = checkOf("expect: { equals: 0 }, tests: Implementation");

  it("holds only if it looked at some", async () => {
    expect((await judge(check, async () => [{ wrong: 0, rows: 12 }])).result).toBe("pass");
    expect(await judge(check, async () => [{ ROWS: 0, wrong: 0 }])).toMatchObject({
      result: "fail",
      error: "its query found no rows to check",
    });
  });

  it("takes a lone column named rows as its value", async () => {
    expect((await judge(check, async () => [{ rows: 0 }])).result).toBe("pass");
  });

  it("says what it tests", () => {
    expect(check.tests).toBe("implementation");
  });
});
