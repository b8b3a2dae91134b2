import { expect, test } from "vitest";
import { cautions, score, tally, trust } from "./findings.js";

const rounds = (count: number, firstSetting: string, secondSetting: string, picked: string) =>
  Array(count).fill({
    firstSetting,
    secondSetting,
    picked,
    pickedSetting: { first: firstSetting, second: secondSetting }[picked] ?? null,
    firstTime: 9,
    secondTime: 9,
    strafeTime: 30,
    exact: true,
  });

test("a tally counts settings whatever their order, and leaves ties out of the test", () => {
  const all = [
    ...rounds(4, "w = 1", "w = 12", "second"),
    ...rounds(2, "w = 12", "w = 1", "first"),
    ...rounds(1, "w = 12", "w = 1", "neither"),
  ];
  expect(tally(all)).toMatchObject({ settings: ["w = 12", "w = 1"], wins: [6, 0], ties: 1, p: 2 / 64 });
  expect(score(tally(all))).toBe("w = 12 against w = 1: 6 to 0, with 1 not told apart");
  expect(trust(tally(all))).toMatch(/^You prefer w = 12\./);
  expect(cautions(all)).toEqual([]);
});

test("five picks of five, or none at all, show no preference", () => {
  expect(trust(tally(rounds(5, "turn-first", "w = 3", "first")))).toContain("at least six picks");
  expect(trust(tally(rounds(3, "turn-first", "w = 3", "neither")))).toContain("no preference");
});

test("a pilot is told of a liking for the second flight, of too little strafing and of a replay that strayed", () => {
  const odd = rounds(6, "a", "b", "second").map((round) => ({
    ...round,
    strafeTime: 1,
    firstTime: null,
    exact: false,
  }));
  expect(cautions(odd).join("\n")).toMatch(
    /second flight in 6 of 6.*\n.*strafed for 1 %.*\n6 of the 12 flights.*\n.*Do not cite/,
  );
});
