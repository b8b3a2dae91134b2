import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Catalog } from "../../src/data/catalog/catalog.js";
import { sourceScenario } from "../../src/data/catalog/scenario-source.js";
import { isExact, playThrough } from "../../src/sim/ships/scenario/playback.js";
import { recordingKind, recordingText } from "../../src/sim/ships/scenario/recording.js";
import replay from "../../src/sim/ships/scenario/replay.probe.js";
import { flyTick, makeChange, startSortie } from "../../src/sim/ships/scenario/sortie.js";
import { folderWith, rowsFrom } from "../support/cli.js";
import { catalog, catalogWith, hold } from "./fly.js";

/** Reads a recording with no other file at hand, as on a machine with another catalog. */
const readAlone = (text: string) =>
  new Catalog([{ folder: "recordings", name: "flight", path: "flight.json", text }]).read(recordingKind, "flight");

function flown(name: string, fly: (sortie: ReturnType<typeof startSortie>) => void) {
  const { scenario, source } = sourceScenario(catalog, name);
  const sortie = startSortie(scenario);
  fly(sortie);
  return { sortie, text: recordingText(sortie, source, "abc1234") };
}

const move = fc.double({ min: -2, max: 2 });
const angle = fc.option(fc.double({ min: -1000, max: 1000 }));
const stick = fc.record({ moveX: move, moveY: move, look: angle, aim: angle, turn: fc.oneof(fc.constant(0), move) });
const thruster = fc.constantFrom("Th.L", "Th.CW", "Th.CCW");
const change = fc.record(
  {
    w: fc.double({ min: 0.1, max: 9, noNaN: true }),
    controller: fc.constantFrom("mixer", "allocator", "turn-first"),
    solver: fc.constantFrom("active-set", "clipped"),
    aim: fc.constantFrom("split", "shared"),
    lose: thruster,
    repair: thruster,
  },
  { requiredKeys: [] },
);

test("any flight replays to the same bits from its file alone", () => {
  const stretches = fc.array(fc.tuple(stick, fc.nat(40), fc.option(change, { freq: 2 })), { maxLength: 10 });
  fc.assert(
    fc.property(fc.constantFrom("duel", "starved-reactor", "dead-side-turn"), stretches, (name, script) => {
      const { sortie, text } = flown(name, (sortie) => {
        for (const [held, ticks, made] of script) {
          for (let i = 0; i < ticks; i++) flyTick(sortie, held);
          if (made) makeChange(sortie, made);
        }
      });
      const recording = readAlone(text);
      const again = playThrough(recording);
      expect(isExact(recording, again)).toBe(true);
      for (const key of ["x", "y", "vx", "vy", "heading", "controller"] as const) {
        expect(again.player.ship[key]).toBe(sortie.player.ship[key]);
      }
    }),
    { numRuns: 25 },
  );
});

test("bystanders and a fight replay too, and an edited input is noticed", () => {
  for (const name of ["djinni-shakedown", "arcs"]) {
    const { text } = flown(name, (sortie) => hold(sortie, 6, { moveY: 0.5, look: 315 }));
    expect(text).toContain('"inputs": "300 0 0.5 315 -"');
    const [same, edited] = [text, text.replace(" 315 ", " 315.1 ")].map(readAlone);
    expect([isExact(same, playThrough(same)), isExact(edited, playThrough(edited))]).toEqual([true, false]);
  }
});

test("a recording of format 1 opens, and turns the long way once Th.CCW is shot out", () => {
  const recording = readAlone(readFileSync(new URL("../fixtures/formats/recording-1.json", import.meta.url), "utf8"));
  const row = replay.run({ recording, controller: "recorded", w: -1 });
  expect(row.seconds).toBe(2.5);
  expect(row.swept).toBeCloseTo(270, 0);
  expect(replay.run({ recording, controller: "mixer", w: -1 })).toMatchObject({ exact: false });
});

test("a recording of format 2 opens, and a direct turn is that share of the ship's fastest", () => {
  const recording = readAlone(readFileSync(new URL("../fixtures/formats/recording-2.json", import.meta.url), "utf8"));
  const row = replay.run({ recording, controller: "recorded", w: -1 });
  // Half a second at a quarter of 473 °/s, which turn-first delivers in full.
  expect(row).toMatchObject({ exact: true, swept: expect.closeTo((0.5 * 473) / 4, 0) });
});

test("a flight is written in the newest format, whatever it holds", () => {
  const formatOf = (stick) => JSON.parse(flown("yaw-weight", (sortie) => hold(sortie, 0.1, stick)).text).format;
  expect([{ look: 5 }, { turn: 0.5 }].map(formatOf)).toEqual([2, 2]);
});

test.each([
  ["{scenario: arcs, inputs: '5 0 0 - - 2'}", /a turn from -1 to 1/],
  ["{scenario: arcs, inputs: '5 0 2'}", /inputs: stretch 1: expected a count/],
  ["{scenario: arcs, inputs: '5 0 0; 0.5 0 0'}", /stretch 2/],
  ["{scenario: arcs, inputs: '180001 0 0'}", /too long/],
  ["{scenario: arks, inputs: ''}", /did you mean "arcs"/],
  ["{scenario: arcs, inputs: '5 0 0', changes: [{tick: 6, lose: Bo}]}", /ends at tick 5\n.*did you mean "Bow"/],
  ["{scenario: arcs, inputs: '', files: {ships: {djinni: 1}, presets: {sentry: 1}, scenarios: {arcs: 1}}}", /carried/],
  ["{format: 3}", /^mine.yaml:1: format: format 3 is newer.*$/],
])("a faulty recording is refused: %s", (text, message) => {
  expect(() => catalogWith("recordings", text).read(recordingKind, "mine")).toThrow(message);
});

test("the command line replays a flight exactly, and under other weights", async () => {
  const { text } = flown("yaw-weight", (sortie) => hold(sortie, 1, { moveX: 1, look: 0 }));
  const rows = await rowsFrom(
    folderWith({ "flight.json": text }),
    "sweep",
    "replay",
    "recording=flight.json",
    "w=-1,3,1",
  );
  expect(rows.map(({ exact }) => exact)).toEqual([true, true, false]);
  expect(rows[2].meanError).toBeGreaterThan(10 * rows[0].meanError);
});
