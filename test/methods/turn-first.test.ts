import fc from "fast-check";
import { expect, test } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { createShip } from "../../src/sim/ships/physics/ship.js";
import { tick } from "../../src/sim/ships/physics/tick.js";

const sum = (values) => values.reduce((a, b) => a + b, 0);

/** The objective as the game states it, with each axis's slacks at their best, which has a closed form. */
function cost(rows, lowest, shares, u) {
  const axes = rows.map((row, axis) => {
    const [positive, negative] = [1, -1].map((sign) =>
      sum(row.map((e, j) => Math.max(sign * e, sign * e * lowest[j]))),
    );
    if (positive + negative === 0) return 0;
    const demand = shares[axis] * (shares[axis] < 0 ? negative : positive);
    const miss = (sum(row.map((effect, j) => effect * u[j])) - demand) / Math.max(positive, negative);
    if (axis === 2) return (1000 * miss) ** 2;
    const slack = Math.min(2, Math.max(0, (1e4 * Math.abs(miss) - 0.9) / (1e4 + 0.09)));
    return (100 * (Math.abs(miss) - slack)) ** 2 + (0.3 * (slack + 10)) ** 2;
  });
  return sum(axes) + sum(u.map((throttle) => (0.1 * throttle) ** 2));
}

test("turn-first's throttles minimise the game's objective, for any ship, damage and inputs", () => {
  const share = fc.oneof(fc.constantFrom(-1, 0, 1), fc.double({ min: -1, max: 1, noNaN: true }));
  const damaged = fc
    .constantFrom(...Object.values(ships))
    .chain((design) => fc.tuple(fc.constant(design), fc.subarray([...design.actuators], { maxLength: 2 })));
  const holds = fc.property(damaged, fc.tuple(share, share, share), ([design, lost], shares) => {
    const ship = createShip(design, { controller: "turn-first", lost });
    tick(ship, { moveX: shares[0], moveY: shares[1], turn: shares[2], lookX: 0, lookY: 0 }, 0.02);
    const { count, columns, lowest, throttles } = ship.allocator;
    const rows = [0, 1, 2].map((axis) => [...columns.subarray(axis * count, (axis + 1) * count)]);
    const at = (u) => cost(rows, lowest, shares, u);
    const u = [...throttles];
    // The cost is smooth and convex, so a point is its minimum if no single throttle can improve it.
    for (const j of u.keys()) {
      for (const step of [1e-7, -1e-7, 1e-4, -1e-4]) {
        const moved = u.with(j, Math.min(1, Math.max(lowest[j], u[j] + step)));
        expect(at(moved)).toBeGreaterThan(at(u) - 1e-12);
      }
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
