import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, folderWith, ROOT, start } from "../support/cli.js";
import { codeBlocks } from "../support/docs.js";

test("the guide's commands pass a faithful port, and fail one with another yaw weight", async () => {
  const engine = readFileSync(join(ROOT, "examples/port/engine.mjs"), "utf8");
  const folder = folderWith({ "engine.mjs": engine });
  const blocks = codeBlocks("porting.md").flatMap(({ language, code }) => (language === "sh" ? code : []));
  const follow = (steps) => {
    const script = ["set -e", 'npx() { shift; "$NODE" "$BIN" "$@"; }', 'node() { "$NODE" "$@"; }', ...steps];
    return start(folder, "sh", ["-c", script.join("\n")], { NODE: process.execPath, BIN }).done;
  };
  const faithful = await follow(blocks);
  expect(faithful.status, faithful.stderr).toBe(0);

  writeFileSync(join(folder, "engine.mjs"), engine.replace("const W = 3", "const W = 3.1"));
  expect(await follow(blocks.slice(1, 3))).toMatchObject({ status: 1, stdout: expect.stringContaining("left drive") });
});
