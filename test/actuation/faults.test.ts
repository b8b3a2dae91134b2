import { expect, test } from "vitest";
import { faultParams, faultsOf } from "../../src/sim/actuation/fault-text.js";
import { applyFault, createCondition, type Parts } from "../../src/sim/actuation/fault.js";
import { createFlight, fly } from "../../src/sim/flight/flight.js";

const parts: Parts = {
  noun: "thruster",
  actuators: ["r1", "left +x"],
  limitsOf: (actuator) => (actuator === 0 ? [0, 10] : [-5, Infinity]),
  gimbals: [{ name: "mains", range: [-15, 15] }],
  powered: false,
};
const params = faultParams("craft", () => parts);

test.each([
  ["stuck", "Mains = -12 + R1:MAX", "r1:max+mains:-12"],
  ["stuck", "left +x:1e+2+r1:0", "r1:0+left +x:100"],
  ["wear", "left +x:50%+r1:.25", "r1:0.25+left +x:0.5"],
  ["events", "stick:r1:max@4+wear:left +x:0.5@2", "wear:left +x:0.5@2+stick:r1:max@4"],
] as const)("%s=%s is spelt %s", (name, typed, spelt) => {
  expect(params[name].read?.(typed, null as never)).toBe(spelt);
});

test.each([
  ["stuck", "r1:11", "from 0 to 10"],
  ["stuck", "mains:20", "from -15 to 15"],
  ["stuck", "left +x:max", "no max"],
  ["wear", "mains:0.5", "unknown thruster"],
  ["events", "supply:3@1", "unknown event"],
] as const)("%s=%s is refused", (name, typed, message) => {
  expect(() => params[name].read?.(typed, null as never)).toThrow(message);
});

test("the plant has a fault from its time, and the allocator once it is detected", () => {
  const craft = { truth: createCondition(2, 1), belief: createCondition(2, 1) };
  const faults = faultsOf({ events: "stick:mains:max@0.1+repair:mains@0.3" }, parts);
  const flight = createFlight<typeof craft, null>(
    craft,
    {
      tick() {},
      suffer: ({ truth }, fault) => applyFault(truth, parts, fault),
      detect: ({ belief }, fault) => applyFault(belief, parts, fault),
    },
    0.1,
    faults,
    0.2,
  );
  const seen: string[] = [];
  const watch = () => void seen.push(`${flight.time}: ${craft.truth.jammed} ${craft.belief.jammed}`);
  fly(flight, 0.5, () => null, watch);
  expect(seen).toEqual(["0.1: 15 NaN", "0.2: 15 NaN", "0.3: NaN 15", "0.4: NaN 15", "0.5: NaN NaN"]);
});
