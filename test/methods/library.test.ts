/** Methods and the direct turn through the library, and what the library refuses. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as library from "../../src/library/index.js";
import hold from "../../src/sim/ships/manoeuvre/hold.probe.js";
import reach from "../../src/sim/ships/pilot/reach.probe.js";

const { capacities, createProblem, createShip, defineController, defineSolver, ships, solve, sweep, tick } = library;
const STILL = { moveX: 0, moveY: 0 };

function fly(options, ticks = 5, inputs = { moveX: 0.3, moveY: 0.6, turn: 0.2 }) {
  const ship = createShip(ships.longinus, options);
  for (let i = 0; i < ticks; i++) tick(ship, inputs, 0.02);
  return ship;
}

/** Behaves twice, and then does `misdeed`. */
const thirdTime = (misdeed, behave = () => {}) => {
  let calls = 0;
  return (...values) => (++calls < 3 ? behave(...values) : misdeed(...values));
};
const boom = () => {
  throw new Error("boom");
};

describe("a fault names the method and the tick", () => {
  test.each([
    [(_, x) => ((x[1] = NaN), "heuristic"), "x[1] is NaN"],
    [(_, x) => ((x[0] = 1.5), "heuristic"), "x[0] is 1.5, out of its bounds of 0 to 1"],
    [({ hi }, x) => ((hi[0] = x[0] = 2), "heuristic"), "x[0] is 2, out of its bounds of 0 to 1"],
    [boom, 'it threw "boom"'],
    [(_, x) => (x.fill(0), "optimal"), 'it returned "optimal" for an answer that costs'],
    [() => undefined, "it returned undefined; expected"],
  ])("solver: %#", (misdeed, message) => {
    for (const controller of ["allocator", "turn-first"]) {
      const solver = defineSolver({ name: "mine", doc: "", solve: thirdTime(misdeed, solve) });
      expect(() => fly({ solver, controller })).toThrow(`solver "mine" at tick 3: ${message}`);
    }
  });

  test.each([
    [(_, u) => void (u[1] = NaN), "the throttle of Th.R is NaN"],
    [(_, u) => void (u[0] = -0.1), "the throttle of Th.L is -0.1, out of its bounds of 0 to 1"],
    [boom, 'it threw "boom"'],
    [() => [1, 1, 0, 0], "it returned a value"],
  ])("controller: %#", (misdeed, message) => {
    const controller = defineController({ name: "mine", doc: "", create: () => thirdTime(misdeed) });
    expect(() => fly({ controller })).toThrow(`controller "mine" at tick 3: ${message}`);
  });
});

test("a true 'optimal' is never doubted, even in single precision", () => {
  const single = (problem, x) => (solve(problem, x), x.set(Float32Array.from(x)), "optimal");
  const solver = defineSolver({ name: "single", doc: "", solve: single });
  const share = fc.double({ min: -1, max: 1, noNaN: true });
  const inputs = fc.record({ moveX: share, moveY: share, turn: share });
  const flown = fc.property(inputs, fc.constantFrom("allocator", "turn-first"), (held, controller) => {
    expect(fly({ solver, controller }, 2, held).heading).not.toBeNaN();
  });
  fc.assert(flown, { seed: 1 });
});

test("a controller sees damage, and a dead thruster stays off", () => {
  let seen;
  const create = () => (state, u) => void ((seen = structuredClone(state.actuators)), u.fill(1));
  const ship = fly({ controller: defineController({ name: "all", doc: "", create }), lost: ["Th.R"] }, 1);
  expect(seen[0]).toMatchObject({ name: "Th.L", right: 0, forward: 250_000 / 2900 });
  expect(seen[1]).toMatchObject({ right: 0, forward: 0, yaw: 0 });
  expect([...library.throttles(ship)]).toEqual([1, 0, 1, 1]);
});

test("a look reaches a controller as a share of the fastest turn", () => {
  let seen;
  const controller = defineController({ name: "spy", doc: "", create: () => (state) => void (seen = state.turn) });
  // The steering asks for √sin of the angle left: −30° here.
  fly({ controller }, 1, { ...STILL, lookX: -0.5, lookY: Math.sqrt(0.75) });
  expect(seen).toBeCloseTo(-Math.SQRT1_2, 12);
});

test("the planner's rehearsals do not touch the real ship's controller", async () => {
  const counts = [];
  const create = () => {
    const mine = counts.push(0) - 1;
    return () => void counts[mine]++;
  };
  defineController({ name: "counter", doc: "", create });
  const [{ solves }] = await sweep(reach, { controller: "counter", seconds: 2 });
  expect(solves).toBeGreaterThan(100);
  expect(Math.max(...counts)).toBe(100);
});

describe("a direct turn", () => {
  test.each([0.5, -1])("of %s is that share of the capacity under turn-first, whatever the look", (turn) => {
    const ship = fly({ controller: "turn-first", lost: ["Th.L"] }, 3, { ...STILL, turn, lookX: 1, lookY: 0 });
    const { clockwise, anticlockwise } = capacities(ship);
    expect(ship.yawRate / (turn > 0 ? clockwise : anticlockwise)).toBeCloseTo(turn, 4);
  });

  test("is the mixer's r", () => {
    expect([...library.throttles(fly({ controller: "mixer" }, 1, { ...STILL, turn: -0.4 }))]).toEqual([0, 0, 0, 0.4]);
  });

  test("of 0 in a sweep of `hold` does not steer back, and with a look it is refused", async () => {
    const [[steered], [free], [both]] = await Promise.all(
      [{}, { turn: 0 }, { turn: 1, look: 90 }].map((grid) => sweep(hold, { moveX: 1, ...grid })),
    );
    expect(steered.finalError).toBeLessThan(2);
    expect(free.finalError).toBeGreaterThan(10);
    expect(both.error).toContain("set only one");
  });
});

describe("the library refuses nonsense", () => {
  test.each([
    [({ A }) => (A[1] = NaN), "A[1]: expected a finite number, not NaN"],
    [({ b }) => (b[0] = Infinity), "b[0]: expected a finite number, not Infinity"],
    [({ lo }) => (lo[1] = 2), "lo[1] is 2 and hi[1] is 1"],
    [({ hi }) => (hi[0] = NaN), "hi[0] is NaN"],
    [(problem) => (problem.ridge = -1), "ridge: expected a finite number of at least 0, not -1"],
  ])("in a problem: %#", (spoil, message) => {
    const problem = createProblem(2, 2);
    spoil(problem);
    expect(() => solve(problem, new Float64Array(2))).toThrow(message);
  });

  test("a controller's name written in flight is matched, or refused", () => {
    const ship = createShip(ships.longinus);
    ship.controller = "Mixer";
    tick(ship, { moveX: 1, moveY: 0 }, 0.02);
    // The mixer cannot strafe a Longinus, where the allocator can.
    expect([ship.controller, ship.vx]).toEqual(["mixer", 0]);
    ship.controller = "mixr";
    expect(() => tick(ship, STILL, 0.02)).toThrow('did you mean "mixer"');
  });

  test.each([
    [{ position: [NaN, 0] }, "position: expected [x, y]"],
    [{ lost: "Th.L" }, "lost: expected a list"],
    [{ w: "3" }, "w: expected a number"],
    [{ params: { gain: 1 } }, 'unknown allocator parameter "gain"'],
  ])("in a ship's options: %j", (options, message) => {
    expect(() => createShip(ships.crab, options)).toThrow(message);
  });

  test("a design that was not read", () => {
    expect(() => createShip({ name: "Fake", mass: 1, actuators: [] })).toThrow("expected a design from");
  });
});
