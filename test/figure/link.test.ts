import fc from "fast-check";
import { expect, test } from "vitest";
import { linkOf, readLink } from "../../src/data/explore/link.js";

test("a link of format 1 opens", () => {
  const link =
    "https://example.org/experiments/explore.html?probe=hold&set.w=1..8:log&set.ship.mounts%5BTh.CW%5D.thrust=1e5,2e5&sample=50&x=w&log=x&pins=3,4&by=w#file.ships/my.yaml=mass%3A%201";
  expect(readLink(link)).toEqual({
    probe: "hold",
    grid: { w: "1..8:log", "ship.mounts[Th.CW].thrust": "1e5,2e5" },
    sampling: { count: 50, sampler: "halton", seed: 1 },
    figure: { x: "w", log: "x" },
    pins: [3, 4],
    forms: { by: "w" },
    files: [{ folder: "ships", name: "my.yaml", text: "mass: 1" }],
  });
});

test("any text survives a link, and a file's text is not sent to the host", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  const property = fc.property(text, text, text, (title, name, contents) => {
    const state = {
      probe: "hold",
      grid: { w: "3", ship: [`${name},2`], look: title },
      cases: [{ name, settings: { moveX: 1 } }],
      files: [{ folder: "ships", name, text: `secret ${contents}` }],
      figure: { title },
    };
    const url = new URL(linkOf(state), "https://example.org/explore.html");
    expect(readLink(url.href)).toMatchObject(state);
    expect(Object.keys(readLink(url.href).grid)).toEqual(["w", "ship", "look"]);
    expect(url.search).not.toContain("secret");
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["?probe=hold&format=2", /format 2/],
  ["?probe=hold&sample=many", /sample: expected a whole number/],
  ["?probe=hold#case-list=%5B%7B", /cut short/],
])("%s is refused", (link, message) => expect(() => readLink(link)).toThrow(message));
