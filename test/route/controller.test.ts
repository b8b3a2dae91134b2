/** The controller's rules, on an aircraft whose readings the test sets: no plant is involved. */
import { describe, expect, it } from "vitest";
import { vec, ZERO } from "../../src/sim/core/math/vec3.js";
import { RouteController } from "../../src/sim/route/controller.js";
import { qualify } from "../../src/sim/route/qualify.js";

const PHASES = ["start", "climb", "hover", "translate", "hold", "descend", "touchdown", "shutdown"];
const permit = () => qualify({ ground: () => 0, obstacles: [] }, ZERO, vec(20, 0, 0), 0);
const at = (x, y, z) => ({ position: vec(x, y, z) });
const moving = (x, y = 0, z = 0) => ({ velocity: vec(x, y, z) });

/** A flight brought as far as the first tick of `phase`. */
function flightIn(phase, gain = 0.05, deadline = 160) {
  const aircraft = { ...at(0, 0, 0), ...moving(0), uprightness: 1, contact: true, rotor: 0, fuel: 999, owner: null };
  const controller = new RouteController(aircraft, gain, deadline);
  let ticks = 0;
  /** Sets some readings and keeps them for `seconds`, in ticks of 0.1 s. */
  const pass = (readings = {}, seconds = 0.1) => {
    Object.assign(aircraft, readings);
    for (let i = 0; i < Math.round(seconds * 10); i++) controller.update(++ticks / 10);
    return controller.ending?.reason ?? controller.ending?.outcome ?? controller.phase;
  };
  controller.start(permit(), 0);
  const script = [
    [],
    [{ rotor: 1 }],
    [{ ...at(0, 0, 8), contact: false }],
    [{}, 5],
    [at(20, 0, 8)],
    [{}, 5],
    [{ ...at(20, 0, 0), contact: true }],
    [{}, 2],
  ];
  for (const [i, step] of script.slice(0, PHASES.indexOf(phase) + 1).entries()) expect(pass(...step)).toBe(PHASES[i]);
  return { aircraft, controller, pass, now: () => ticks / 10, cancel: () => controller.cancel(ticks / 10) };
}

it("goes through every phase to a complete, safe landing, and lets the aircraft go", () => {
  const { aircraft, controller, pass } = flightIn("shutdown");
  expect(aircraft.command.engine).toBe(false);
  expect(pass({ rotor: 0.1 })).toBe("shutdown");
  pass({ rotor: 0 });
  expect(controller.ending).toEqual({ outcome: "complete", reason: null, landed: true });
  expect(aircraft.owner).toBeNull();
});

it("hovers at 8 m for 5 s before it sets off", () => {
  const { aircraft, pass } = flightIn("hover");
  expect(aircraft.command.hoverAt).toBe(8);
  expect(pass({}, 4.9)).toBe("hover");
  expect(pass(at(0, 0, 7))).toBe("climb");
});

describe("the control law", () => {
  const demandIn = (phase, gain, readings) => {
    const { aircraft, pass } = flightIn(phase, gain);
    expect(pass(readings)).toBe(phase);
    return aircraft.command.demand;
  };

  it("wants a quarter of the error, less the horizontal velocity", () => {
    const demand = demandIn("translate", 0.05, { ...at(19, 0.8, 8), ...moving(0.1, 0, 3) });
    expect(demand.x).toBeCloseTo(0.05 * (0.25 - 0.1), 12);
    expect(demand.y).toBeCloseTo(0.05 * -0.2, 12);
    expect(demand.z).toBe(0);
  });

  it("wants at most 0.5 m/s, and demands at most 0.03, keeping the direction", () => {
    expect(demandIn("translate", 0.05, {}).x).toBeCloseTo(0.025, 12);
    const { x, y } = demandIn("translate", 0.1, at(16, 3, 8));
    expect(x).toBeCloseTo(0.024, 12);
    expect(y).toBeCloseTo(-0.018, 12);
  });

  it("uses the raised gain only while translating", () => {
    expect(demandIn("translate", 0.1, at(19, 0, 8)).x).toBeCloseTo(0.1 * 0.25, 12);
    expect(demandIn("hover", 0.1, at(-0.4, 0, 8)).x).toBeCloseTo(0.05 * 0.1, 12);
    for (const phase of ["hold", "descend"]) expect(demandIn(phase, 0.1, at(19.6, 0, 8)).x).toBeCloseTo(0.05 * 0.1, 12);
  });
});

describe("the envelope", () => {
  it.each([
    ["translate", at(10, 7.99, 8), at(10, 8, 8), "left the corridor"],
    ["translate", at(25.6, 5.6, 8), at(25.7, 5.7, 8), "left the corridor"],
    ["translate", at(-7.99, 0, 8), at(-8, 0, 8), "left the corridor"],
    ["hover", at(7.99, 0, 8), at(8, 0, 8), "left the corridor"],
    ["translate", at(5, 0, 18), at(5, 0, 18.01), "too high"],
    ["descend", at(20, 0, -3), at(20, 0, -3.01), "too low"],
    ["translate", { uprightness: 0.85 }, { uprightness: 0.849 }, "tilted too far"],
    ["translate", {}, at(NaN, 0, 8), "left the corridor"],
    ["translate", { fuel: 0.1 }, { fuel: 0 }, "out of fuel"],
  ])("in %s allows %j and fails %j: %s", (phase, inside, outside, reason) => {
    const { aircraft, controller, pass } = flightIn(phase);
    expect(pass(inside)).toBe(phase);
    pass(outside);
    expect(controller.ending).toEqual({ outcome: "failed", reason, landed: false });
    expect(aircraft.command.demand).toEqual(ZERO);
  });
});

describe("the hold", () => {
  it("needs 0.75 m and under 0.25 m/s", () => {
    const { pass } = flightIn("translate");
    expect(pass(at(19.24, 0, 8))).toBe("translate");
    expect(pass({ ...at(19.25, 0, 8), ...moving(0.25) })).toBe("translate");
    expect(pass(moving(0.249))).toBe("hold");
  });

  it.each([at(20, 0.8, 8), moving(0.3)])("needs 5 unbroken seconds, and starts again after %j", (lapse) => {
    const { pass } = flightIn("hold");
    expect(pass({}, 4.9)).toBe("hold");
    expect(pass(lapse)).toBe("translate");
    expect(pass({ ...at(20, 0, 8), ...moving(0) }, 5)).toBe("hold");
    expect(pass()).toBe("descend");
  });
});

describe("touchdown", () => {
  it.each([{ contact: false }, moving(0.3), at(20.8, 0, 0)])("needs 2 s of steady contact, broken by %j", (lapse) => {
    const { aircraft, pass } = flightIn("touchdown");
    expect(pass({}, 1.9)).toBe("touchdown");
    expect(pass(lapse)).toBe("descend");
    expect(pass({ ...at(20, 0, 0), ...moving(0), contact: true }, 2)).toBe("touchdown");
    expect(aircraft.command.engine).toBe(true);
    expect(pass()).toBe("shutdown");
  });

  it("never comes off the pad, where the lease ends the flight with no safe landing", () => {
    const { controller, pass } = flightIn("descend");
    expect(pass({ ...at(20.76, 0, 0), contact: true }, 240)).toBe("lease ran out");
    expect(controller.ending.landed).toBe(false);
  });

  it("zeroes the demand on contact", () => {
    const { aircraft, pass } = flightIn("descend");
    pass(at(19, 0, 0.1));
    expect(aircraft.command.demand.x).toBeGreaterThan(0);
    pass({ contact: true });
    expect(aircraft.command.demand).toEqual(ZERO);
  });
});

describe("deadlines", () => {
  it("allow 160 s for translating and holding together, which a broken hold does not renew", () => {
    const { pass } = flightIn("translate");
    expect([pass({}, 100), pass(at(20, 0, 8), 1), pass(at(18, 0, 8), 57)]).toEqual(["translate", "hold", "translate"]);
    expect(pass(at(20, 0, 8), 1.9)).toBe("hold");
    expect(pass()).toBe("missed the deadline");
  });

  it("do not count the landing", () => {
    expect(flightIn("descend").pass({}, 200)).toBe("descend");
  });

  it("lie inside a 240 s lease that neither a longer deadline nor a cancellation renews", () => {
    const { pass, cancel, now } = flightIn("translate", 0.05, 1000);
    pass({}, 200);
    cancel();
    expect(pass({}, 239.9 - now())).toBe("descend");
    expect(pass()).toBe("lease ran out");
  });
});

describe("cancelling", () => {
  it.each(["climb", "hover", "translate", "hold", "descend"])("in %s fixes the landing point there, once", (phase) => {
    const { aircraft, controller, pass, cancel } = flightIn(phase);
    const x = aircraft.position.x + 0.5;
    pass({ ...at(x, 0, 7.9), contact: false });
    cancel();
    expect(pass(at(x + 1, 0, 5))).toBe("descend");
    cancel();
    expect(controller.goal).toEqual(vec(x, 0, 7.9));
    expect(aircraft.command.hoverAt).toBeNull();
    expect(pass({ ...at(x - 0.7, 0, 0), contact: true }, 2.1)).toBe("shutdown");
    expect(pass({ rotor: 0 })).toBe("cancelled");
  });

  it("before lift-off stops the engine", () => {
    const { aircraft, pass, cancel } = flightIn("start");
    cancel();
    expect(pass({ rotor: 0.5 })).toBe("shutdown");
    expect(aircraft.command.engine).toBe(false);
    expect(pass({ rotor: 0 })).toBe("cancelled");
  });

  it("on the pad keeps the count of contact, and is not a route flown", () => {
    const { pass, cancel } = flightIn("touchdown");
    pass({}, 1.9);
    cancel();
    expect([pass(), pass({ rotor: 0 })]).toEqual(["shutdown", "cancelled"]);
  });

  it("with the engine already off changes nothing", () => {
    const { pass, cancel } = flightIn("shutdown");
    cancel();
    expect(pass({ rotor: 0 })).toBe("complete");
  });
});

describe("ownership", () => {
  it("is one controller's at a time", () => {
    const { aircraft, controller } = flightIn("hover");
    expect(new RouteController(aircraft).start(permit(), 0).refused).toMatch(/another controller/);
    expect(aircraft.owner).toBe(controller);
  });

  it("is taken once by a controller, even after its flight", () => {
    const { controller, pass } = flightIn("shutdown");
    pass({ rotor: 0 });
    expect(controller.start(permit(), 0).refused).toMatch(/already been started/);
  });

  it("is not taken on a stale qualification", () => {
    const aircraft = { owner: null };
    expect(new RouteController(aircraft).start(permit(), 3).refused).toMatch(/within 2 s/);
    expect(aircraft).toEqual({ owner: null });
  });

  it("once lost stops all writes, even if it comes back", () => {
    const { aircraft, controller, pass, cancel } = flightIn("translate");
    const [{ command }, rival] = [aircraft, {}];
    expect(pass({ owner: rival, uprightness: 0 })).toBe("lost ownership");
    expect(aircraft.owner).toBe(rival);
    cancel();
    pass({ owner: controller }, 1);
    expect(aircraft.command).toBe(command);
  });
});
