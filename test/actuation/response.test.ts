import fc from "fast-check";
import { expect, test } from "vitest";
import { createResponse, respond } from "../../src/sim/actuation/response.js";

test.each([0.001, 0.3, 5])("behind a lag of %d s, a step gives an impulse of T − τ·(1 − e^(−T/τ))", (lag) => {
  const response = createResponse([{ lag, lo: 0, hi: 1 }]);
  let impulse = 0;
  for (let tick = 0; tick < 50; tick++) {
    respond(response, Float64Array.of(1), 0.02);
    impulse += response.mean[0] * 0.02;
  }
  expect(impulse).toBeCloseTo(1 - lag * (1 - Math.exp(-1 / lag)), 12);
});

test("an on/off thruster gives all or nothing, never fires too briefly, and stays within a pulse of its command", () => {
  const steps = fc.array(fc.tuple(fc.integer({ min: 0, max: 20 }), fc.integer({ min: 1, max: 30 })), { maxLength: 12 });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 250 }), steps, (milliseconds, history) => {
      const [dt, minPulse] = [0.02, milliseconds / 1000];
      const response = createResponse([{ minPulse, lo: 0, hi: 4 }]);
      let [ahead, firing] = [0, 0];
      for (const share of history.flatMap(([level, ticks]) => Array<number>(ticks).fill(level / 20))) {
        respond(response, Float64Array.of(4 * share), dt);
        const [force] = response.mean;
        ahead += (force / 4 - share) * dt;
        if (force === 0 && firing > 0 && firing < minPulse - 1e-9) return false;
        firing = force === 0 ? 0 : firing + dt;
        if ((force !== 0 && force !== 4) || Math.abs(ahead) > Math.max(minPulse, dt) + 1e-9) return false;
      }
      return true;
    }),
    { numRuns: 400 },
  );
});

test("a full command fires at once, either way", () => {
  const response = createResponse([0, 1].map(() => ({ minPulse: 0.09, lo: -2, hi: 3 })));
  respond(response, Float64Array.of(3, -2), 0.02);
  expect([...response.mean]).toEqual([3, -2]);
});
