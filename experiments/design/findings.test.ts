import { expect, test } from "vitest";
import { sweep } from "../../test/support/study.js";
import { shipText, vehicleText, weakestPush, weaknessOf } from "./findings.js";

test("a ship's sentence names the directions that it lacks, or else its worst loss", async () => {
  const { rows } = await sweep({ probe: "authority", grid: { ship: "@all", lost: "none,@each" } });
  const textOf = (ship: string) => {
    const own = rows.filter((row) => row.ship === ship);
    return shipText(own[0], weaknessOf(own, weakestPush));
  };
  for (const intact of rows.filter(({ lost }) => lost === "none")) {
    expect(textOf(String(intact.ship)).includes("cannot push")).toBe(weakestPush(intact) === 0);
  }
  expect(textOf("djinni")).toMatch(/Losing .*Bow.* takes at least one of those directions away/);
});

test("a vehicle's sentence tells a margin from none, and from too little", () => {
  const textOf = (...margins: (number | null)[]) =>
    vehicleText(
      weaknessOf(
        margins.map((margin, i) => ({ lost: i === 0 ? "none" : `r${i}`, margin, error: null })),
        ({ margin }) => margin as number | null,
      ),
    );
  expect(textOf(1, 0.5, 0.5)).toBe("Intact, its margin is 1.000. At worst, losing any one thruster leaves 0.500.");
  expect(textOf(1, 0, 0.5, 0)).toContain(
    "losing r1 or r3 leaves 0.000, so there is a direction in which it has nothing to spare",
  );
  expect(textOf(-1, -2, null)).toContain("−1.000, so it cannot hold still");
  expect(textOf(null, null)).toContain("no limits");
});
