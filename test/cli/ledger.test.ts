import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { appendToLedger, readLedger } from "../../src/data/node/workspace/ledger-store.js";
import { RunStore } from "../../src/data/node/runs/run-store.js";
import { BIN, folderWith, ROOT, rowsFrom, start, wrenchbench } from "../support/cli.js";

const CATALOG = {
  "catalog/rulings/X1.yaml": "{ title: A question, state: open, says: Is it so?, options: { A: It is, B: It is not } }",
  "catalog/checks/mine.yaml": `checks:
    - { slug: flown, statement: It flies., source: X1, setup: Fly it. }
    - { slug: old, statement: It flew., source: X1, setup: Fly it., retired: the hull is gone }
    - { slug: sum, statement: It adds up., source: X1, sql: SELECT 1 + 1, expect: { equals: 2 } }
    - { slug: claim, statement: It is three., source: X1, sql: SELECT 1 + 1, expect: { equals: 3 }, differs: a slip of the pen }`,
};
const ledgerOf = (folder: string) => readLedger(folder, (warning) => expect.fail(warning));
const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
const mine = async (folder: string) =>
  Object.fromEntries((await rowsFrom(folder, "checks", "--page", "mine")).map((row) => [row.slug, row]));

function repository() {
  const folder = folderWith(CATALOG);
  git(folder, "init", "-b", "main");
  git(folder, "add", ".");
  git(folder, "commit", "-m", "Start");
  return folder;
}

test("format 1 opens, and the current result is the latest by its time", async () => {
  const folder = folderWith({
    ...CATALOG,
    "ledger/a.json": readFileSync(join(ROOT, "test/fixtures/formats/ledger-1.json")),
  });
  expect(await mine(folder)).toMatchObject({
    flown: { kind: "played", result: "pass", note: "later" },
    sum: { kind: "automatic", result: "never" },
  });
  expect((await wrenchbench(folder, "report", "x1")).stdout).toMatch(
    /X1: A question \(decided\)[^]*Decided B by fixture/,
  );
});

test("twelve writers at once all land", async () => {
  const folder = folderWith(CATALOG);
  const notes = Array.from({ length: 12 }, (_, i) => `note ${i}`);
  await Promise.all(
    notes.map((note) => wrenchbench(folder, "record", "flown", "PASS", "--revision", "abc1234", "--note", note)),
  );
  expect(
    ledgerOf(folder)
      .results.map(({ note }) => note)
      .sort(),
  ).toEqual(notes.sort());
});

test("a writer killed part-way loses no earlier result and blocks no later one", async () => {
  // The writer dies at the worst moment: its draft is written, and not yet in place.
  const hook = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    fs.promises.rename = async () => process.kill(process.pid, "SIGKILL");
    syncBuiltinESMExports();`;
  const folder = folderWith({ ...CATALOG, "die.mjs": hook });
  const record = (note: string) => ["record", "flown", "pass", "--revision", "abc1234", "--note", note];
  await wrenchbench(folder, ...record("before"));
  expect(
    (await start(folder, process.execPath, ["--import", "./die.mjs", BIN, ...record("killed")]).done).status,
  ).toBeNull();
  expect(readdirSync(join(folder, "ledger"))).toHaveLength(2);
  await wrenchbench(folder, ...record("after"));
  expect(ledgerOf(folder).results.map(({ note }) => note)).toEqual(["before", "after"]);
  expect(readdirSync(join(folder, "ledger"))).toHaveLength(2);
});

test("two branches that each add results merge cleanly", async () => {
  const folder = repository();
  for (const branch of ["left", "right"]) {
    git(folder, "checkout", "-b", branch, "main");
    await appendToLedger(folder, {
      results: [
        { check: "flown", result: "pass", revision: "abc", time: new Date().toISOString(), note: branch, by: "test" },
      ],
    });
    git(folder, "add", ".");
    git(folder, "commit", "-m", branch);
  }
  git(folder, "merge", "left", "-m", "Merge");
  expect(ledgerOf(folder).results.map(({ note }) => note)).toEqual(["left", "right"]);
});

test("the stores never make a revision dirty, and other changes show as changed code", async () => {
  const folder = repository();
  const head = git(folder, "rev-parse", "--short=12", "HEAD");
  await wrenchbench(folder, "record", "flown", "partial", "--revision", "main");
  for (const name of ["a", "b"]) await wrenchbench(folder, "sweep", "response", "--save", name);
  expect((await mine(folder)).flown).toMatchObject({ result: "partial", revision: head, code: "same" });
  writeFileSync(join(folder, "catalog/rulings/X2.yaml"), CATALOG["catalog/rulings/X1.yaml"]);
  await wrenchbench(folder, "sweep", "response", "--save", "c");
  expect(["b", "c"].map((name) => new RunStore(folder).open(name).provenance.revision)).toEqual([
    head,
    `${head}+dirty`,
  ]);
  expect((await mine(folder)).flown.code).toBe("changed");
});

test("a refused record or decision writes nothing", async () => {
  const folder = folderWith(CATALOG);
  const refusals = [
    ["record flwn pass --revision abc", 'did you mean "flown"?'],
    ["record flown great --revision abc", "expected one of pass, fail, partial, blocked"],
    ["record flown pass", "--revision"],
    ["record old pass --revision abc", "retired: the hull is gone"],
    ["record sum pass --revision abc", "its verdict is computed"],
    ["decide X1 Z --because so", 'unknown option for X1 "Z"'],
    ["decide R1 A --because so", "only an open question"],
    ["decide X1 A --because so --run nothing", 'unknown run "nothing"'],
  ];
  for (const [words, message] of refusals) {
    expect(await wrenchbench(folder, ...words.split(" "))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
  expect(existsSync(join(folder, "ledger"))).toBe(false);
});

test("a decision keeps the digest of each run that it rests on, and a downloaded run joins the store", async () => {
  const folder = folderWith({
    ...CATALOG,
    "download.arrow": readFileSync(join(ROOT, "test/fixtures/formats/run-1.arrow")),
  });
  await wrenchbench(folder, "decide", "x1", "a", "--because", "-it is\nso", "--run", "download.arrow", "--by", "test");
  const { digest } = new RunStore(folder).open("download").provenance;
  expect(ledgerOf(folder).decisions).toMatchObject([
    { question: "X1", option: "A", because: "-it is\nso", by: "test", runs: [{ name: "download", digest }] },
  ]);
});

test("checks --run fails on a check that should hold, and not on a known difference", async () => {
  const folder = folderWith(CATALOG);
  const rows = await rowsFrom(folder, "checks", "--run", "--page", "mine");
  expect(rows.map(({ result }) => result)).toEqual(["never", "never", "pass", "differs"]);
  expect(rows[3].note).toContain("a slip of the pen");
  writeFileSync(
    join(folder, "catalog/checks/mine.yaml"),
    CATALOG["catalog/checks/mine.yaml"].replace("equals: 2", "equals: 4"),
  );
  expect((await wrenchbench(folder, "checks", "--run", "--page", "mine")).status).toBe(1);
  expect(ledgerOf(folder).results.map(({ check, result }) => `${check} ${result}`)).toEqual([
    "sum pass",
    "claim fail",
    "sum fail",
  ]);
});
