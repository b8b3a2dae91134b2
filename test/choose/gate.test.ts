import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withBetter } from "../../src/data/compare/better.js";
import { asker } from "../../src/data/node/sql/asker.js";
import { compareSides } from "../../src/data/compare/compare.js";
import { flatRows } from "../../src/data/compare/flat.js";
import { compareMeans } from "../../src/data/compare/means.js";
import { meansReport, meansRows } from "../../src/data/compare/means-report.js";
import { reportOf } from "../../src/data/compare/report.js";
import { studentT, welchInterval } from "../../src/sim/core/math/statistics.js";
import { folderWith, wrenchbench } from "../support/cli.js";
import { sweep } from "../support/study.js";
import { sideOf } from "./support.js";

/** NaN makes its point fail. */
const listSide = (ys: (number | null)[], z = 0) => sideOf(({ k }) => ({ y: ys[k], z }), { k: [...ys.keys()] });

describe("--better", () => {
  test.each([
    ["y=higher", ["better", "worse", "within", "worse", "better"]],
    ["Y = Lower", ["worse", "better", "within", "worse", "better"]],
  ])("%s", async (better, verdicts) => {
    const [a, b] = [await listSide([1, 1, 1, 1, null]), await listSide([2, 0, 1.05, null, 1])];
    const comparison = compareSides(a, b, { better, tolerance: "y=0.1", columns: ["y"] });
    expect([...flatRows(comparison)].flat().map(({ verdict }) => verdict)).toEqual(verdicts);
    expect(reportOf(comparison).headline).toBe("5 rows matched on k: of 5 values judged, 2 worse, 2 better");
  });

  test("a row that is both worse and better shows as both", async () => {
    const { headline, sections } = reportOf(
      compareSides(await listSide([1, 1]), await listSide([2, 2], 5), { better: "y=higher,z=lower" }),
    );
    expect(headline).toBe("2 rows matched on k: of 4 values judged, 2 worse, 2 better");
    expect(sections.find(({ title }) => title.includes("for the better"))?.rows).toHaveLength(2);
  });

  test("an expression is judged as a result is, and is never where a column that it reads is", async () => {
    const [a, b] = [await listSide([-1, 1, 1, 1], 2), await listSide([-3, 0.5, null, 1.05], 2)];
    const options = { better: "greatest(abs(y), z - 2)=lower, -y = higher", tolerance: "greatest(abs(y), z - 2)=0.1" };
    const [x, y] = await withBetter([a, b], options.better, asker());
    const rows = [...flatRows(compareSides(x, y, options))].flat();
    const verdicts = (name) => rows.filter(({ column }) => column.startsWith(name)).map(({ verdict }) => verdict);
    expect(verdicts("greatest")).toEqual(["worse", "better", "worse", "within"]);
    expect(verdicts("-y")).toEqual(["better", "better", "worse", "worse"]);
  });

  test("a result with no direction is reported and passes, but a point that begins to fail does not", async () => {
    const a = await listSide([1, 1]);
    const changed = compareSides(a, await listSide([1, 2], 5), { better: "y=higher" });
    expect([changed.past, reportOf(changed).notes[0]]).toEqual([[], expect.stringMatching(/not judged.*: z/)]);
    const never = await listSide([1, null]);
    expect(compareSides(never, await listSide([1, NaN]), { better: "y=higher", columns: ["z"] }).past).toEqual([1]);
  });

  test.each(["y", "y=up", "q=higher", "y=higher,y=lower", ""])("%j is refused", async (better) => {
    const side = await listSide([1]);
    expect(() => compareSides(side, side, { better })).toThrow(expect.objectContaining({ name: "InputError" }));
  });
});

describe("--over", () => {
  const noisy = (seed: string, shift: (k: number, seed: number) => number | null) =>
    sideOf(({ k, seed }) => ({ y: shift(k, seed) === null ? null : 10 * (seed % 5) + shift(k, seed)! }), {
      k: "0,1",
      seed,
    });
  const rowsOf = async (a: ReturnType<typeof noisy>, b: typeof a, options = {}) =>
    meansRows(compareMeans(await a, await b, "seed", { columns: ["y"], ...options }));

  test("a small shift shows when the seeds match, and is lost in the noise when they do not", async () => {
    const [base, shift] = [noisy("1:10:10", () => 0), (k: number, seed: number) => k * (1 + (seed % 2))];
    // The differences are 1 and 2 by turns: a standard error of 1/6, and t for 9 degrees of freedom is 2.2622.
    expect(await rowsOf(base, noisy("1:10:10", shift), { better: "y=lower" })).toMatchObject([
      { k: 0, verdict: "equal" },
      { k: 1, paired: true, difference: 1.5, low: expect.closeTo(1.5 - 2.2622 / 6, 4), verdict: "worse" },
    ]);
    expect((await rowsOf(base, noisy("11:20:10", shift)))[1]).toMatchObject({ paired: false, verdict: "unclear" });
    expect((await rowsOf(base, noisy("1:10:10", shift), { tolerance: "2" }))[1].verdict).toBe("within");
  });

  test('more of "never" is worse, though the mean of the rest is unchanged', async () => {
    const [a, b] = [await noisy("1:20:20", () => 0), await noisy("1:20:20", (k, seed) => (k && seed > 10 ? null : 0))];
    const comparison = compareMeans(a, b, "seed", { better: "y=higher" });
    expect(comparison.failing).toMatchObject([{ measure: { name: "share of y never" }, a: 0, b: 0.5 }]);
    expect(meansReport(comparison).headline).toContain("1 mean worse");
  });

  test.each([1, 3])('%i new "never" in 20 fails a gate, and as many fewer earn no praise', async (count) => {
    const whole = await noisy("1:20:20", () => 0);
    for (const first of [1, 21]) {
      const some = await noisy(`${first}:${first + 19}:20`, (k, seed) => (k && seed < first + count ? null : 0));
      expect(compareMeans(whole, some, "seed", { better: "y=higher" }).failing).toHaveLength(1);
      expect(meansReport(compareMeans(some, whole, "seed", { better: "y=higher" })).headline).toContain(
        "0 means worse, 0 better",
      );
    }
  });

  test("Welch's interval keeps its fraction of a degree of freedom", () => {
    // From SciPy: ttest_ind(b, a, equal_var=False).confidence_interval(), and t.ppf(0.975, freedom).
    expect(welchInterval([1, 2, 3, 4], [2, 6, 10, 14, 18])!.high).toBeCloseTo(15.267005316726056, 9);
    expect([1.01, 2.5, 99.5].map(studentT)).toEqual(
      [12.412738499102538, 3.5746548420118773, 1.9840936109148262].map((t) => expect.closeTo(t, 9)),
    );
  });
});

test("--base runs a workspace's probe and files as they were, and leaves the checkout alone", async () => {
  const probe = (factor: number) => `import { defineProbe, shipParams } from "wrenchbench";
    export default defineProbe({ name: "load", doc: "", params: { ship: shipParams.ship, w: shipParams.w },
      columns: { y: { label: "" } }, run: ({ ship, w }) => ({ y: ${factor} * ship.mass * w }) });`;
  const ship = (mass: number) => `{ name: Tug, mass: ${mass}, shape: ["#"] }`;
  const top = folderWith({ "lab/probes/load.probe.ts": probe(1), "lab/tug.yaml": ship(100) });
  const folder = join(top, "lab");
  const git = (...words: string[]) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...words], { cwd: top, encoding: "utf8" });
  symlinkSync(join(folder, "tug.yaml"), join(folder, "link.yaml"));
  const door = join(folderWith(), "door");
  symlinkSync(top, door);
  for (const words of ["init -q", "add .", "commit -qm first"]) git(...words.split(" "));
  writeFileSync(join(folder, "probes/load.probe.ts"), probe(2));
  git("add", ".");
  writeFileSync(join(folder, "tug.yaml"), ship(300));
  const state = () => [git("status", "--porcelain"), git("worktree", "list"), git("stash", "list"), git("diff")];
  const before = state();

  const compare = (words: string) => wrenchbench(folder, ...`compare load ${words}`.split(" "));
  // However the path is spelt, the base reads its own file.
  const ships = ["tug.yaml", "link.yaml", join(folder, "tug.yaml"), join(door, "lab/link.yaml")];
  const { status, stdout } = await compare(`ship=${ships} w=1:100:3:log --base HEAD --better y=lower --format json`);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject(
    ships.flatMap(() => [1, 10, 100].map((w) => ({ w, a: 100 * w, b: 600 * w, verdict: "worse" }))),
  );
  expect(state()).toEqual(before);
  expect(await compare("--base nowhere")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: unknown revision "nowhere".*\n$/),
  });
});

test("decide takes any value that the parameter allows, and cites a changed sweep by its own digest", async () => {
  const folder = folderWith();
  const decide = (...words: string[]) => wrenchbench(folder, "decide", "Q6", "--because", "a test", ...words);
  expect(await decide("w=-1")).toMatchObject({ status: 2, stderr: expect.stringContaining("w: expected a number") });
  expect((await decide("W = 12.0", "--run", "yaw_mixer dt=0.04")).status).toBe(0);
  const [file] = readdirSync(join(folder, "ledger"));
  const { digest } = (await sweep("yaw_mixer", { dt: 0.04 })).provenance;
  const { decisions } = JSON.parse(readFileSync(join(folder, "ledger", file), "utf8"));
  expect(decisions).toMatchObject([{ option: "w=12", runs: [{ digest }] }]);
  expect(readdirSync(join(folder, "runs"))).toEqual([`${decisions[0].runs[0].name}.arrow`]);
});
