/** A user's workspace, with pages, methods, a ledger and a saved run. Its site is built once, for all the tests beside this. */
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, ROOT, wrenchbench } from "../../support/cli.js";
import { useSite } from "../../support/site.js";

export const NOTE = `<img src=x onerror=alert(1)> "it's" \${1 + 1} $(touch made) \`id\` \\ </script>\n-second line!`;
export const RUN = "<b>my</b> run";

export const folder = folderWith({
  "observablehq.config.js":
    'export default { search: false, wrenchbench: { studies: ["query", "fly", "blind-trial", "solvers"] } };',
  "solvers/broken.solver.ts": "this is not TypeScript",
});
export const git = (...args: string[]) =>
  execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args], { cwd: folder });
const commit = () => [git("add", "."), git("commit", "-qm", "Work")];

export const site = useSite(async () => {
  cpSync(join(ROOT, "test/fixtures/kit"), folder, { recursive: true });
  git("init", "-q");
  commit();
  await wrenchbench(folder, "record", "flown", "fail", "--revision", "HEAD", "--note", "at first", "--by", "test");
  writeFileSync(join(folder, "notes.txt"), "A change.");
  commit();
  await wrenchbench(folder, "record", "flown", "pass", "--revision", "HEAD", "--note", NOTE, "--by", "test");
  await wrenchbench(folder, "sweep", "response", "--save", RUN);
  await wrenchbench(folder, "decide", "X2", "B", "--because", NOTE, "--run", RUN, "--by", "test");
  const { status, stderr } = await wrenchbench(folder, "build");
  expect(status, stderr).toBe(0);
  return join(folder, "dist");
});
