import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    site: string;
  }
}

/** Builds the site once for all the browser tests. SITE names a folder that is built already. */
export default function setup(project: TestProject) {
  if (process.env.SITE) return project.provide("site", process.env.SITE);
  const folder = mkdtempSync(join(tmpdir(), "wrenchbench-site-"));
  const { root } = project.config;
  execFileSync(process.execPath, ["bin/wrenchbench.js", "build", "--out", folder], { cwd: root, stdio: "inherit" });
  project.provide("site", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
