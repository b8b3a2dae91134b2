import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { load as parse } from "js-yaml";
import { initWorkspace } from "../../src/data/node/workspace/scaffold.js";
import { folderWith, shell } from "../support/cli.js";

/** A ship whose two thrusters push straight to starboard and to port, in m/s². */
const tug = (port: number) => `name: Tug\nactuators:\n  - { name: A, right: 10 }\n  - { name: B, right: ${-port} }\n`;

test("the workflow that init writes fails a user's ship whose strafe to port is weaker, and passes a stronger one", async () => {
  const folder = folderWith({ "catalog/ships/tug.yaml": tug(10) });
  initWorkspace(folder);
  await shell(folder, "git init -q; git add .; git -c user.name=test -c user.email=test@example.org commit -qm Base");
  const { steps } = parse(readFileSync(join(folder, ".github/workflows/compare.yml"), "utf8")).jobs.compare;
  const { run } = steps.find(({ name }) => name === "Compare with the base");
  for (const [port, status] of [
    [8, 1],
    [12, 0],
  ]) {
    writeFileSync(join(folder, "catalog/ships/tug.yaml"), tug(port));
    const outcome = await shell(
      folder,
      `BASE=HEAD; RUNNER_TEMP=.wrenchbench; mkdir -p $RUNNER_TEMP; ${run.replace("npx ", "")}`,
    );
    expect(outcome.status, outcome.stderr).toBe(status);
    expect(readFileSync(join(folder, ".wrenchbench/comparison.md"), "utf8")).toMatch(/tug[^]*gainAlong/);
  }
});
