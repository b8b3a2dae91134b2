import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createAllocator } from "../../src/library/allocator.js";
import { folderWith, ROOT } from "../support/cli.js";

const THRUSTERS = [
  { right: 0, forward: 54, yaw: 0.9 },
  { right: 0, forward: 61, yaw: -1 },
  { right: 29, forward: 0, yaw: 2.9 },
];

test("the allocator's own package installs alone, type-checks, and gives the library's bits", () => {
  const game = folderWith({ "package.json": '{ "type": "module" }' });
  const run = (program: string, args: string[], cwd = game) => execFileSync(program, args, { cwd, encoding: "utf8" });
  const tarball = run("npm", ["run", "--silent", "pack:allocator", "--", game], ROOT).trim();
  expect(statSync(tarball).size).toBeLessThan(30_000);
  run("npm", ["install", "--offline", "--no-audit", tarball]);
  expect(readdirSync(join(game, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "wrenchbench-allocator",
  ]);

  const [, example] = /```js\n([^]*?)```/.exec(
    readFileSync(join(game, "node_modules/wrenchbench-allocator/README.md"), "utf8"),
  )!;
  const code = `${example}console.log(String(createAllocator(${JSON.stringify(THRUSTERS)}, { w: 5 }).allocate(20, 30, -0.5)));`;
  for (const file of ["game.js", "game.ts"]) writeFileSync(join(game, file), code);
  const expected = String(createAllocator(THRUSTERS, { w: 5 }).allocate(20, 30, -0.5));
  expect(run(process.execPath, ["game.js"])).toBe(`0.50 0.50\n${expected}\n`);
  run(process.execPath, [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "game.ts",
  ]);
});
