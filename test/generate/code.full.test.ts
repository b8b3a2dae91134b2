/** What generated code promises besides its answers: where it compiles, what it needs, and what it does with bad input. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { csvParse } from "d3-dsv";
import { beforeAll, describe, expect, test } from "vitest";
import { blueprintOf } from "../../src/data/generate/generate.js";
import { answersTo } from "../../src/data/generate/vectors.js";
import { follow, stepsWith } from "../methods/porting-guide.js";
import { folderWith, ROOT, rowsFrom } from "../support/cli.js";
import { attempt, folderFor, generated, make, replay, run, SANITIZED, WARNINGS } from "./build.js";
import { ODD_NAMES, oddlyNamed, stock } from "./subjects.js";

const fixture = (name) => readFileSync(join(ROOT, "test/fixtures/generate", name), "utf8");
const example = ({ files }) => /```\w+\n(.*?)```/s.exec(files["README.md"])![1].split("\n");
const CORTEX = "--target=thumbv7em-none-eabihf -mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -Os -fno-math-errno";

test.each([
  ["djinni", { precision: 32 }],
  ["supply-vessel", {}],
  ["longinus-gimbal", { settings: { controller: "turn-first", rotation: "momentum" } }],
  ["tricopter", {}],
])("%s %j compiles as C++ and for a Cortex-M4, with no variables and only maths from outside", (name, options) => {
  const lines = example(generated(stock(name), "c", options));
  const use = `${lines[0]}\nint main() {\n${lines.slice(1).join("\n")}\nreturn status;\n}\n`;
  const folder = folderFor(stock(name), "c", options, { "use.cpp": use });
  const library = "$(ls allocator.c solver.c gimbals.c 2>/dev/null)";
  run(folder, `clang++ -x c++ -std=c++11 ${WARNINGS} -Wno-unused-variable use.cpp ${library} -o use && ./use`);
  run(folder, `clang ${CORTEX} -std=c99 ${WARNINGS} -c ${library}`);
  const symbols = [...run(folder, "llvm-nm *.o").matchAll(/ (\w) (\S+)$/gm)];
  expect(symbols.filter(([, kind]) => /[bBdDC]/.test(kind))).toEqual([]);
  const defined = symbols.filter(([, kind]) => kind !== "U").map(([, , symbol]) => symbol);
  const needed = symbols.map(([, , symbol]) => symbol).filter((symbol) => !defined.includes(symbol));
  // The compiler's own support: arithmetic in software, and copies of structs. In 32 bits, none of it is for doubles.
  const allowed = options.precision ? /^(atan2f|__aeabi_(mem|unwind).*)$/ : /^(sqrt|atan2|floor|__aeabi_.*)$/;
  expect(needed.filter((symbol) => !allowed.test(symbol))).toEqual([]);
});

test("C takes any ship's thrusters, and gives a status and safe throttles for bad ones", () => {
  const folder = folderFor(stock("longinus"), "c", { prefix: "made" }, { "other.c": fixture("other-ship.c") });
  const rows = run(folder, `clang ${SANITIZED} other.c allocator.c solver.c -lm && ./a.out`).trim().split("\n");
  // n equal thrusters minimise (u − 0.5)² + 0.001·n·u².
  const u = (n) => (0.5 / (1 + 0.001 * n)).toFixed(6);
  const off = "0.000000";
  expect(rows).toEqual([
    `0 0 ${u(32)}`,
    `0 0 ${u(2)} ${u(2)}`,
    `2 0 ${u(2)} ${u(2)}`,
    `0 2 ${off} ${off}`,
    `2 0 ${off} ${u(1)}`,
    `0 1 ${off} ${off} ${off}`,
    "0 0",
  ]);
});

test.each([
  ["longinus-gimbal", { controller: "turn-first", rotation: "momentum" }, [0.25, 0.5, 0, 0, 0]],
  ["pod-vessel", {}, [16, 32, 0]],
  ["supply-vessel", {}, [16, 32, 0]],
])("C# for %s allocates nothing in a tick, and has only floats at its surface", (name, settings, values) => {
  const options = { prefix: "made", settings };
  const made = generated(stock(name), "csharp", options);
  const lines = example(made);
  const use = `${lines[0]}\nstatic class Use { static void Example() {\n${lines.slice(1).join("\n")}\n} }\n`;
  const folder = folderWith({ ...made.files, "use/Tick.cs": fixture("Tick.cs"), "use/Use.cs": use });
  const blueprint = blueprintOf(stock(name), settings);
  run(folder, "mcs -d:UNITY_5_3_OR_NEWER -warnaserror -langversion:7 -t:library -out:made.dll *.cs");
  const tick = (symbol) =>
    run(
      folder,
      `mcs -nowarn:219 -d:${blueprint.noun.toUpperCase()},${symbol} -r:made.dll -out:tick.exe use/*.cs && mono tick.exe`,
    )
      .trim()
      .split("\n")
      .map(Number);
  const [bytes, ...results] = tick("CLEAN");
  expect(bytes).toBe(0);
  if (name === "supply-vessel") expect(tick("GARBAGE")[0]).toBeGreaterThan(0);
  if (blueprint.features.GIMBALS) return;
  const [ours] = answersTo(blueprint, [{ values, wear: [0, 0.5] }]);
  results.forEach((result, j) => expect(result).toBeCloseTo(ours[j], 4));
});

describe.each(["c", "csharp"])("%s's replay", (language) => {
  let [ship, vehicle] = ["", ""];
  beforeAll(() => {
    [ship, vehicle] = ["duel-longinus", "admire"].map((name) => folderFor(stock(name), language));
    for (const folder of [ship, vehicle]) make(folder);
  });
  const CLEAN = "moveX,moveY,turn,lost\n0.5,1,0.25,none\n0,0.5,-1,left drive+clockwise thruster\n";

  test("gives what the throttles probe gives", async () => {
    const words = ["ship=duel-longinus", "moveY=0.5", "turn=-1", "lost=left drive+clockwise thruster"];
    const theirs = replay(ship, CLEAN)[1];
    const ours = await rowsFrom(folderWith(), "sweep", "throttles", ...words);
    expect(ours.map(({ thruster }) => Number(theirs[thruster]))).toEqual(
      ours.map((row) => expect.closeTo(row.throttle, 9)),
    );
  });

  test.each([
    [
      "a mark, CRLF and quotes",
      '\uFEFF"moveX","moveY","turn","lost"\r\n0.5,1,0.25,""\r\n0,0.5,-1,"left drive, clockwise thruster"',
    ],
    ["semicolons and decimal commas", "moveX;moveY;turn;lost\n0,5;1;0,25;\n0;0,5;-1;left drive+clockwise thruster\n"],
    [
      "a title, tabs, capitals and empty rows",
      "My flight\n\nTURN\tnote\tMoveX\tmovey\tLost\n0.25\tx\t0.5\t1\n\t\t\n-1\t\t0\t 0.5 \tLeft Drive + clockwise thruster\n\n",
    ],
  ])("reads a file with %s", (_, text) => {
    expect(replay(ship, text)).toEqual(replay(ship, CLEAN));
  });

  test.each([
    ["moveX,moveY\n0,0\n", 'no column "turn"'],
    ["", 'no column "moveX"'],
    ["moveX,moveY,turn\n0,fast,0\n", 'line 2: moveY: expected a number, not "fast"'],
    ["moveX,moveY,turn\n0,0\n", 'line 2: turn: expected a number, not ""'],
    ["moveX,moveY,turn\n0,5,1,0\n", "line 2: the row: expected no more cells"],
    ["moveX,moveY,turn,lost\n0,0,0,wing\n", 'line 2: lost: expected actuators\' names, joined by +, not "wing"'],
    ["moveX,moveY,turn,wear\n0,0,0,left drive:2\n", 'wear: expected a share from 0 to 1, not "2"'],
    ["moveX,moveY,turn,stuck\n0,0,0,left drive\n", 'stuck: expected NAME:NUMBER, not "left drive"'],
    ['moveX,moveY,turn\n0,"0,0\n', "expected a closing quote"],
  ])("refuses %j", (text, message) => {
    expect(attempt(ship, "./replay", text)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("answers NaN and infinity with a status and safe commands, and then goes on", () => {
    const [before, ...rest] = replay(ship, "moveX,moveY,turn\n0,1,0\nNaN,1,0\n0,Infinity,0\n0,1,-inf\n0,1,0\n");
    const off = { ...Object.fromEntries(Object.keys(before).map((name) => [name, "0"])), status: "invalid" };
    expect(rest).toEqual([off, off, off, before]);

    const [last, held, lost, next] = replay(vehicle, "roll,pitch,yaw,lost\n1,1,1\nnan,0,0\n0,1e999,0,canard\n1,1,1\n");
    expect(held).toEqual({ ...last, status: "invalid" });
    expect(lost).toEqual({ ...held, canard: "0" });
    expect(next.status).toBe("optimal");
  });

  test("keeps any name a name", () => {
    const folder = folderFor(oddlyNamed(), language, { file: "it's */ a\n$(touch made) file\\" });
    expect(make(folder, "test")).toMatch(/^(\d+) of \1 vectors pass/);
    const { columns } = csvParse(run(folder, "./replay < vectors.csv"));
    expect(columns).toEqual([...ODD_NAMES.map((name) => name.replace(/^=/, "'=")), "status_"]);
    expect(run(folder, "ls")).not.toContain("made");
  });
});

describe("flying the generated C", () => {
  test("the guide's commands work", async () => {
    const result = await follow(folderWith(), [...stepsWith("--lang csharp"), ...stepsWith("make -C")]);
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining("longinus-generated") });
  });

  const flights = async (name, settings, probe, kind, ours, words) => {
    const made = folderFor(stock(name), "c", { prefix: "made", settings });
    run(made, "make -s wasm");
    const file = `made-generated.${kind}.wasm`;
    const workspace = folderWith({ [`${kind}s/${file}`]: readFileSync(join(made, file)) });
    const rows = await rowsFrom(workspace, "sweep", probe, `controller=${ours},made-generated`, ...words);
    const [mine, theirs] = [ours, "made-generated"].map((controller) =>
      rows.filter((row) => row.controller === controller),
    );
    const near = (value) =>
      typeof value === "number" ? expect.closeTo(value, 4 - Math.log10(1 + Math.abs(value))) : value;
    expect(mine.map((row) => row.error ?? null)).toEqual(mine.map(() => null));
    expect(theirs).toEqual(
      mine.map((row) => ({
        ...Object.fromEntries(Object.entries(row).map(([k, v]) => [k, near(v)])),
        controller: "made-generated",
        // Only our own allocator and PID report these.
        ...(kind === "autopilot" && { saturated: null, usedBandwidth: null }),
      })),
    );
  };

  test.each([
    ["longinus", { w: 10 }, ["ship=longinus,djinni", "w=10"]],
    ["longinus-gimbal", { controller: "turn-first" }, ["ship=longinus-gimbal", "events=none,stick:mains:5@0.3"]],
    [
      "longinus-gimbal",
      { rotation: "momentum" },
      ["ship=longinus-gimbal", "rotation=momentum", "events=none,lose:Th.L@0.3"],
    ],
  ])("%s %j flies as ours does", (name, settings, words) =>
    flights(name, settings, "hold", "controller", settings.controller ?? "allocator", [
      ...words,
      "moveX=0.5",
      "look=70",
    ]),
  );

  test.each([
    ["hexarotor", "fail=r1"],
    ["pod-vessel", "targetY=5"],
    ["supply-vessel", "targetY=5"],
  ])("%s keeps station as ours does", (name, word) =>
    flights(name, { weights: "station" }, "station", "autopilot", "pid", [`vehicle=${name}`, word]),
  );
});
