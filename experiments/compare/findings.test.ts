import { expect, test } from "vitest";
import { sweep } from "../../test/support/study.js";
import { commandWords, outcomeOf, rivalControllers, rowMenu, runsAmong, verdictText } from "./findings.js";

const flown = async (name, grid) => ({
  ...(await sweep({ probe: "hold", grid: { look: 90, seconds: 0.5, lost: "none,Th.CW", ...grid } })),
  name,
});
const [mixer, allocator] = [await flown("m", { controller: "mixer" }), await flown("a", { controller: "allocator" })];
const csv = (text) => ({ name: "mine.csv", text });

test("a run equals itself, and the mixer differs from the allocator", async () => {
  const same = (await outcomeOf(mixer, mixer, { tolerance: "", better: " ", over: "" })).summary;
  expect([same.passed, verdictText(same)]).toEqual([true, "2 rows matched on lost: all equal."]);
  expect((await outcomeOf(mixer, allocator, { tolerance: "2%" })).summary.passed).toBe(false);
});

test("with a direction, only a change for the worse fails", async () => {
  // Without its clockwise thruster, the allocator turns on a main engine, and so gains speed.
  const [still, turning] = [csv("lost,speed\nTh.CW,0\n"), allocator];
  expect((await outcomeOf(still, turning, { tolerance: "", better: "speed=higher" })).summary.passed).toBe(true);
  expect((await outcomeOf(turning, still, { tolerance: "", better: "speed=higher" })).summary.passed).toBe(false);
});

test("nothing matched is no pass, and a fault is a value", async () => {
  expect((await outcomeOf(mixer, csv("lost,swept\nTh.Nose,0\n"), { tolerance: "" })).summary.passed).toBe(false);
  expect((await outcomeOf(mixer, mixer, { tolerance: "sped=1" })).fault.message).toContain('did you mean "speed"');
  expect((await outcomeOf(csv("a\n1"), csv("a\n1"), { tolerance: "" })).fault.message).toContain("must be a run");
  expect(rowMenu(csv("a\n1"), csv("a\n1")).size).toBe(0);
});

test("traces are offered for two runs or for a CSV with a time, and not for a CSV of results", async () => {
  const [trace, menu] = [
    csv("time,heading\n0,0\n"),
    new Map([
      ["1. lost=none", 1],
      ["2. lost=Th.CW", 2],
    ]),
  ];
  expect([rowMenu(mixer, allocator), rowMenu(trace, mixer)]).toEqual([menu, menu]);
  expect(await outcomeOf(trace, mixer, { tolerance: "" })).toEqual({});
  expect(rowMenu(mixer, csv("lost,swept\nnone,0\n")).size).toBe(0);
});

test("the command has a flag for each field that is filled in", async () => {
  expect(commandWords(mixer, allocator, { tolerance: " 2% ", better: "", over: "seed" }).join(" ")).toBe(
    "compare m a --tolerance 2% --over seed --format markdown",
  );
  expect(commandWords(mixer, allocator, { tolerance: "" }, 2).join(" ")).toBe("compare m a --row 2 --format markdown");
});

test("controllers colour the sides only if they tell them apart", async () => {
  expect(rivalControllers(mixer, allocator)).toEqual(["mixer", "allocator"]);
  for (const other of [{ ...mixer, name: "n" }, csv(""), await flown("both", { controller: "mixer,allocator" })])
    expect(rivalControllers(mixer, other)).toBeUndefined();
  expect(runsAmong(mixer, mixer, csv(""))).toEqual([mixer]);
});

test("two files of one name give a command that tells them apart", () => {
  const [a, b] = [mixer, allocator].map((run) => ({ ...run, name: "run.arrow" }));
  expect(commandWords(a, b, { tolerance: "" }).slice(1, 3)).toEqual(["FOLDER_OF_A/run.arrow", "FOLDER_OF_B/run.arrow"]);
  expect([runsAmong(a, b), runsAmong(a, { ...a })].map(({ length }) => length)).toEqual([2, 1]);
});
