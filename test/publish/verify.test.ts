import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { declarationOf } from "../../src/data/run/declaration.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { rerun, storedPoints } from "../../src/data/verify/verify.js";
import { changesSince, differenceTable, rerunHeadline, unportableHint } from "../../src/data/verify/verify-report.js";
import { folderWith, ROOT, start, wrenchbench } from "../support/cli.js";
import { line, origin, runOf } from "./runs.js";

const again = (run, probe) => rerun(run, storedPoints(run, probe), inProcess(probe));

describe("a rerun", () => {
  test("is identical over many chunks, failed points included", async () => {
    expect(await again(await runOf({ x: "-10:200:9000" }), line)).toMatchObject({ identical: true, rows: 9000 });
  });

  test("names the one row whose last bit differs", async () => {
    const run = await runOf({ x: "0:4999:5000" });
    const nudged = {
      ...line,
      run: (values) => ({ ...line.run(values), ...(values.x === 4096 && { y: 8192 * (1 + Number.EPSILON) }) }),
    };
    const outcome = await again(run, nudged);
    expect(rerunHeadline(run, outcome)).toBe("different: 1 of 5,000 rows differs, in y");
    expect(differenceTable(run, outcome).rows).toEqual([
      { row: 4097, x: 4096, column: "y", stored: 8192, rerun: 8192.000000000002 },
    ]);
  });

  test("outlives added parameters and columns, but not a lost column", async () => {
    const run = await runOf({ x: "1,2" });
    const later = {
      ...line,
      params: { offset: { type: "number", default: 0, label: "" }, ...line.params },
      columns: { z: { label: "" }, ...line.columns },
      run: (values) => ({ z: 1, ...line.run({ ...values, x: values.x + values.offset }) }),
    };
    expect((await again(run, later)).identical).toBe(true);
    const now = { ...origin, versions: { engine: "Node 24" }, probe: declarationOf(later), textOf: () => undefined };
    expect(changesSince(run.provenance, now)).toEqual([
      "version of engine: Node 20 then, Node 24 now",
      "parameter: offset is new, and took its default",
      "column: z is new, and was not compared",
    ]);
    expect(await again(run, { ...line, columns: { y: line.columns.y } })).toMatchObject({
      identical: false,
      missing: ["late"],
    });
  });

  test("points at maths that is not portable", () => {
    const hint = (text) => unportableHint({ code: { sources: { "workspace/a.ts": text } } });
    expect(hint("Math.sin(Math.PI) + Math.sqrt(2)")).toMatch(/uses Math.sin, which/);
    expect(hint("Math.max(Math.abs(x), Math.E)")).toBeUndefined();
  });
});

describe("the command", () => {
  const tug = (mass) =>
    `name: Tug\nmass: ${mass}\ndrag: 0.1\nshape: ["##"]\nmounts:\n  - { name: Main, at: [0, 0], size: [2, 1], pushes: forward, thruster: Medium Drive }\n`;

  test("takes the run's own copy of a ship, and says what became of the file", async () => {
    const folder = folderWith({ "tug.yaml": tug(1800) });
    await wrenchbench(folder, "sweep", "response", "ship=tug.yaml", "moveY=0,1", "--save", "tug");
    writeFileSync(join(folder, "tug.yaml"), tug(900));
    const [kept, today, elsewhere] = await Promise.all([
      wrenchbench(folder, "verify", "tug"),
      wrenchbench(folder, "verify", "tug", "--current-files", "--format", "json"),
      wrenchbench(folderWith(), "verify", join(folder, "runs/tug.arrow")),
    ]);
    expect(kept).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^identical[^]*input file: tug.yaml has changed/),
    });
    expect(kept.stderr).toContain("--current-files");
    expect(today.status).toBe(1);
    expect(JSON.parse(today.stdout)).toContainEqual(
      expect.objectContaining({ row: 2, moveY: 1, column: "accelForward" }),
    );
    expect(elsewhere).toMatchObject({ status: 0, stdout: expect.stringMatching(/^identical[^]*tug.yaml is not here/) });
  });

  test("does not call the files that a download carries changes", async () => {
    const ships = Array.from({ length: 20 }, (_, i) => `tug-${i}.yaml`);
    const author = folderWith(Object.fromEntries(ships.map((ship, i) => [ship, tug(900 + i)])));
    await wrenchbench(author, "sweep", "response", `ship=${ships.join()}`, "--save", "tugs");
    const { stdout } = await wrenchbench(folderWith(), "verify", join(author, "runs/tugs.arrow"));
    expect(stdout).toMatch(/^identical: .*\nThe run's own copies of 20 input files were used.\n$/);
  });

  test.each([[[]], [["--trust-source"]]])(
    "sums up in one line that our code has moved since a release (%j)",
    async (flags) => {
      const run = join(ROOT, "test/fixtures/release-843c308/hold.arrow");
      const { stdout } = await wrenchbench(folderWith(), "verify", run, ...flags);
      expect(stdout).toMatch(/^identical/);
      expect(stdout.match(/^- (code|catalog): .*/gm)).toEqual([
        expect.stringContaining("Wrenchbench's own source has changed"),
      ]);
    },
  );

  test("runs a file's source only when told to, and writes nothing", async () => {
    const author = folderWith({
      "probes/mine.probe.ts": `import { defineProbe, sin } from "wrenchbench";
        import { gain } from "../shared/gain";
        console.error("the source ran"); // \u202e
        export default defineProbe({ name: "mine", doc: "", params: { x: { type: "number", default: 1, label: "x" } },
          columns: { y: { label: "y" } }, run: ({ x }) => ({ y: gain * sin(x) }) });`,
      "shared/gain.ts": `import data from "./gain.json";\nexport const gain: number = data.gain;`,
      "shared/gain.json": `{ "gain": 2 }`,
    });
    await wrenchbench(author, "sweep", "mine", "x=0:1:3", "--save", "mine");
    writeFileSync(join(author, "shared/gain.json"), `{ "gain": 3 }`);
    const reader = folderWith({ "mine.arrow": readFileSync(join(author, "runs/mine.arrow")) });
    const [refused, shown, trusted, edited] = await Promise.all([
      wrenchbench(reader, "verify", "mine.arrow"),
      wrenchbench(reader, "verify", "mine.arrow", "--show-source", "--trust-source"),
      wrenchbench(reader, "verify", "mine.arrow", "--trust-source", "--jobs", "2"),
      wrenchbench(author, "verify", "mine"),
    ]);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("--trust-source") });
    expect(refused.stderr + shown.stderr).not.toContain("the source ran");
    expect(shown.stdout).toMatch(/\\u\{202e\}[^]*workspace\/shared\/gain.json/);
    expect(trusted).toMatchObject({ status: 0, stdout: expect.stringMatching(/^identical: 3 rows, digest \w+\n$/) });
    expect(readdirSync(reader)).toEqual(["mine.arrow"]);
    expect(edited).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^different: 2 of 3 rows[^]*shared\/gain.json has changed/),
    });
  });

  test("verifies a run made from uncommitted changes to Wrenchbench itself", async () => {
    const checkout = folderWith();
    for (const part of ["bin", "src", "catalog", "package.json", "observablehq.config.ts"])
      cpSync(join(ROOT, part), join(checkout, part), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], {
        cwd: checkout,
      });
    git("init", "-q");
    git("add", "bin", "src", "catalog", "package.json", "observablehq.config.ts");
    git("commit", "-qm", "Everything");
    const design = join(checkout, "src/sim/ships/design/design.ts");
    writeFileSync(design, readFileSync(design, "utf8").replace("TURN_PER_THRUST = 0.1", "TURN_PER_THRUST = TURN"));
    appendFileSync(design, `import { TURN } from "./turn.js";\n`);
    writeFileSync(join(checkout, "src/sim/ships/design/turn.ts"), "export const TURN = 0.2;\n");
    await start(checkout, process.execPath, ["bin/wrenchbench.js", "sweep", "response", "look=90", "--save", "dirty"])
      .done;

    const [reader, file] = [folderWith(), join(checkout, "runs/dirty.arrow")];
    const [ours, theirs] = await Promise.all([
      wrenchbench(reader, "verify", file),
      wrenchbench(reader, "verify", file, "--trust-source"),
    ]);
    expect(ours).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("wrenchbench/src/sim/ships/design/design.ts has changed"),
    });
    expect(ours.stderr).toContain("--trust-source");
    expect(theirs).toMatchObject({ status: 0, stdout: expect.stringMatching(/^identical: 1 row, digest \w+\n$/) });
    expect(existsSync(join(ROOT, "src/sim/ships/design/turn.ts"))).toBe(false);
  });
});
