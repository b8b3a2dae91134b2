import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { vec, ZERO } from "../../src/sim/core/math/vec3.js";
import { qualify } from "../../src/sim/route/qualify.js";

const FLAT = { ground: () => 0, obstacles: [] };
const END = vec(20, 0, 0);
const refusal = (site, toward = END) => qualify({ ...FLAT, ...site }, ZERO, toward, 0).refused;
const rod = (from, to, radius = 0) => ({ obstacles: [{ name: "a rod", from: vec(...from), to: vec(...to), radius }] });
const mast = (x, y, radius) => rod([x, y, 0], [x, y, 10], radius);

describe("the leg", () => {
  it.each([18, 20, 20.05])("may be %f m long", (length) => expect(refusal({}, vec(length, 0, 0))).toBeUndefined());
  it.each([0, 17.99, 20.06, NaN])("may not be %f m long", (length) => {
    expect(refusal({}, vec(length, 0, 0))).toMatch(/must be 18 to 20.05 m/);
  });

  it("takes its end's height from the ground", () => {
    const { end } = qualify({ ...FLAT, ground: (x) => x / 200 }, ZERO, vec(20, 0, 55), 0).claim(0);
    expect(end).toEqual(vec(20, 0, 0.1));
  });

  it("is refused for a pit under the end pad, though the grid would miss it", () => {
    expect(refusal({ ground: (x, y) => (Math.hypot(x - 19, y) < 0.01 ? -1 : 0) }, vec(19, 0, 0))).toMatch(/1 m off/);
  });
});

describe("the ground", () => {
  const patch = (cx, cy, height) => ({ ground: (x, y) => (Math.hypot(x - cx, y - cy) < 1.42 ? height : 0) });

  it("may be 0.3 m above or below the start, and no more", () => {
    for (const height of [0.3, -0.3]) expect(refusal(patch(10, 5, height))).toBeUndefined();
    for (const height of [0.31, -0.31]) expect(refusal(patch(10, 5, height))).toMatch(/0.31 m off/);
  });

  it("counts for 22 m around the leg, and no farther", () => {
    for (const [x, y] of [
      [-22, 0],
      [42, 0],
      [10, 22],
      [10, -22],
    ])
      expect(refusal(patch(x, y, 1))).toMatch(/ground/);
    for (const [x, y] of [
      [-24, 0],
      [44, 0],
      [10, 24],
      [10, -24],
    ])
      expect(refusal(patch(x, y, 1))).toBeUndefined();
  });

  it.each([null, NaN])("is refused where its height is %s", (unknown) => {
    expect(refusal(patch(3, -7, unknown))).toMatch(/not known/);
  });

  it("is sampled at most 2 m apart and at most 35 × 35 times, on any heading", () => {
    const share = fc.noBias(fc.integer({ min: 0, max: 1000 })).map((n) => n / 1000);
    fc.assert(
      fc.property(share, share, share, share, (turn, stretch, u, v) => {
        const [c, s, length] = [Math.cos(turn * 7), Math.sin(turn * 7), 18.001 + 2.048 * stretch];
        const samples = [];
        const ground = (x, y) => samples.push([x, y]) && 0;
        expect(refusal({ ground }, vec(length * c, length * s, 0))).toBeUndefined();
        const [along, left] = [-22 + u * (length + 44), -22 + v * 44];
        const [x, y] = [along * c - left * s, along * s + left * c];
        expect(Math.min(...samples.map(([sx, sy]) => Math.hypot(sx - x, sy - y)))).toBeLessThanOrEqual(
          Math.SQRT2 + 1e-9,
        );
        expect(samples.length).toBeLessThanOrEqual(35 * 35);
      }),
    );
  });
});

describe("obstacles", () => {
  it("are refused within 40 m of the rectangle round both pads, corners too", () => {
    for (const [x, y] of [
      [-39.9, 0],
      [59.9, 0],
      [10, 39.9],
      [10, -39.9],
      [59.9, 39.9],
    ])
      expect(refusal(mast(x, y))).toMatch(/a rod/);
    for (const [x, y] of [
      [-40.1, 0],
      [60.1, 0],
      [10, 40.1],
      [10, -40.1],
    ])
      expect(refusal(mast(x, y))).toBeUndefined();
  });

  it("count by their edge, not their axis", () => {
    expect(refusal(mast(10, 42, 2.1))).toMatch(/a rod/);
    expect(refusal(mast(10, 42, 1.9))).toBeUndefined();
  });

  it("count up to 60 m", () => {
    expect(refusal(rod([0, -5, 59.9], [0, 5, 59.9]))).toMatch(/a rod/);
    expect(refusal(rod([0, -5, 60.1], [0, 5, 60.1]))).toBeUndefined();
  });

  it("are swept: a wire of no thickness that clips a corner is found, and one that passes it is not", () => {
    expect(refusal(rod([-440, 539.99, 20], [560, -460.01, 20]))).toMatch(/a rod/);
    expect(refusal(rod([-440, 540.01, 20], [560, -459.99, 20]))).toBeUndefined();
  });

  it("end where they end", () => {
    expect(refusal(rod([10, 41, 5], [10, 500, 5]))).toBeUndefined();
  });
});

describe("a qualification", () => {
  it("is claimed once", () => {
    const qualification = qualify(FLAT, ZERO, END, 10);
    expect(qualification.claim(10).end).toEqual(END);
    expect(qualification.claim(10).refused).toMatch(/already/);
  });

  it("is claimed within 2 s", () => {
    expect(qualify(FLAT, ZERO, END, 10).claim(12).end).toEqual(END);
    for (const time of [12.01, 9]) expect(qualify(FLAT, ZERO, END, 10).claim(time).refused).toMatch(/within 2 s/);
  });
});
