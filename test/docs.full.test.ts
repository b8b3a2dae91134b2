import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { BIN, folderWith, ROOT, start } from "./support/cli.js";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
/** A page without its code, in which a link is only an example. */
const prose = (path: string) => read(path).replace(/(`+)[^]*?\1/g, "");
const manual = ["README.md", ...globSync("docs/**/*.md", { cwd: ROOT })];

test("the reference is what the declarations say", async () => {
  const result = await start(ROOT, process.execPath, ["--import", "tsx", "scripts/reference.ts", "--check"]).done;
  expect(result).toMatchObject({ status: 0, stderr: "" });
});

test("every link to a file leads to one, and the README lists every page", () => {
  const links = (path: string) =>
    [...prose(path).matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, target]) => join(dirname(path), target));
  expect(manual.flatMap(links).filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
  expect(manual.slice(1).filter((page) => !links("README.md").includes(page))).toEqual([]);
});

test.each(["README.md", "docs/sweeps.md", "docs/ledger.md"])("the commands in %s work", async (path) => {
  const blocks = [...read(path).matchAll(/^```sh\n([^]*?)^```/gm)].map(([, block]) => block).join("");
  const commands = blocks.split("\n").filter((line) => line.startsWith("npx wrenchbench"));
  const script = ["set -e", 'npx() { shift; "$NODE" "$BIN" "$@"; }', ...commands].join("\n");
  const { status, stderr } = await start(folderWith(), "sh", ["-c", script], { NODE: process.execPath, BIN }).done;
  expect(commands.length).toBeGreaterThan(1);
  expect(status, stderr).toBe(0);
});
