import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  availablePower,
  copyPool,
  createPool,
  grantPower,
  imbalance,
  POLICIES,
} from "../../src/sim/core/energy/pool.js";

/** Zero, or a size anywhere in twelve decades. */
const amount = fc.oneof(
  { weight: 1, arbitrary: fc.constant(0) },
  { weight: 4, arbitrary: fc.integer({ min: -3000, max: 9000 }).map((n) => 10 ** (n / 1000)) },
);

const histories = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 1, maxLength: 8 }).chain((ranks) =>
  fc.record({
    options: fc.record({ capacity: amount, policy: fc.constantFrom(...POLICIES), ranks: fc.constant(ranks) }),
    steps: fc.array(
      fc.record({
        supply: amount,
        dt: fc.integer({ min: 1, max: 1000 }).map((n) => n / 1000),
        request: fc.array(amount, { minLength: ranks.length, maxLength: ranks.length }),
      }),
      { minLength: 1, maxLength: 60, size: "max" },
    ),
  }),
);

const sum = (values) => values.reduce((a, b) => a + b, 0);

function step(pool, request, supply, dt = 1) {
  pool.request.set(request);
  grantPower(pool, supply, dt);
  return [...pool.grant];
}

describe("for random requests", () => {
  it("balances the books to 1e-9 on every step and over the run", () => {
    fc.assert(
      fc.property(histories, ({ options, steps }) => {
        const pool = createPool(options);
        let [income, outgo] = [options.capacity, 0];
        for (const { request, supply, dt } of steps) {
          const before = pool.energy + supply * dt;
          const drawn = sum(step(pool, request, supply, dt)) * dt;
          expect(Math.abs(Math.min(before - drawn, options.capacity) - pool.energy)).toBeLessThanOrEqual(1e-9 * before);
          expect(pool.energy).toBeGreaterThanOrEqual(0);
          income += supply * dt;
          outgo += drawn;
        }
        expect(Math.abs(income - outgo - pool.spilled - pool.energy)).toBeLessThanOrEqual(1e-9 * income);
        expect(imbalance(pool)).toBeLessThanOrEqual(1e-9);
      }),
    );
  });

  it("grants the lesser of what is asked and what is there, and nobody more than asked", () => {
    fc.assert(
      fc.property(histories, ({ options, steps }) => {
        const pool = createPool(options);
        for (const { request, supply, dt } of steps) {
          const due = Math.min(sum(request), availablePower(pool, supply, dt));
          const grant = step(pool, request, supply, dt);
          expect(Math.abs(sum(grant) - due)).toBeLessThanOrEqual(1e-9 * due);
          expect(grant.every((power, i) => power >= 0 && power <= request[i])).toBe(true);
        }
      }),
    );
  });

  it("goes on to the same bits in a copy, which leaves the original alone", () => {
    fc.assert(
      fc.property(histories, ({ options, steps: [first, ...rest] }) => {
        const pool = createPool(options);
        step(pool, first.request, first.supply, first.dt);
        const [copy, kept] = [copyPool(pool), structuredClone(pool)];
        for (const { request, supply, dt } of rest) step(copy, request, supply, dt);
        expect(pool).toEqual(kept);
        for (const { request, supply, dt } of rest) step(pool, request, supply, dt);
        expect(copy).toEqual(pool);
      }),
    );
  });
});

it("shares a shortfall alike, or tier by tier", () => {
  const ranks = [2, 1, 2, 3];
  expect(step(createPool({ capacity: 0, policy: "proportional", ranks }), [30, 40, 10, 40], 60)).toEqual([
    15, 20, 5, 20,
  ]);
  expect(step(createPool({ capacity: 0, policy: "priority", ranks }), [30, 40, 10, 40], 60)).toEqual([15, 40, 5, 0]);
});

it("spills what a full pool cannot hold", () => {
  const pool = createPool({ capacity: 10, start: 8, policy: "proportional", ranks: [0] });
  step(pool, [2], 12, 0.5);
  expect(pool).toMatchObject({ energy: 10, supplied: 6, granted: 1, spilled: 3 });
});

it.each(POLICIES)("shows a starved consumer that power is back, though it asks for none (%s)", (policy) => {
  const pool = createPool({ capacity: 0, policy, ranks: [0, 1] });
  step(pool, [5, 0], 0);
  expect(pool.ratio[1]).toBe(0);
  step(pool, [5, 0], 9);
  expect(pool.ratio[1]).toBe(1);
});

it("gives a steady ratio on a steady short supply", () => {
  const pool = createPool({ capacity: 7, start: 0, policy: "proportional", ranks: [0, 0] });
  const grants = Array.from({ length: 50 }, () => step(pool, [3, 8], 4.1, 0.02)[0]);
  expect(new Set(grants).size).toBe(1);
});

it("refuses a pool of negative or endless size, or one that starts overfull", () => {
  const rest = { policy: "priority", ranks: [0] } as const;
  expect(() => createPool({ ...rest, capacity: -1 })).toThrow(/pool: .* not -1/);
  expect(() => createPool({ ...rest, capacity: Infinity })).toThrow(/finite/);
  expect(() => createPool({ ...rest, capacity: 1, start: 2 })).toThrow(/0 to 1, not 2/);
});
