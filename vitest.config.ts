import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectConfiguration } from "vitest/config";

const shared = { setupFiles: ["test/support/setup.ts"], testTimeout: 180_000, hookTimeout: 300_000 };

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
/** Studies import the package by its name, as a user's do. */
const resolve = {
  alias: [
    { find: /^wrenchbench$/, replacement: source("src/library/index.ts") },
    { find: /^wrenchbench\/page$/, replacement: source("src/view/page.ts") },
    { find: /^wrenchbench\/(.+)$/, replacement: source("src/library/$1.ts") },
  ],
};

const FULL = "**/*.full.test.ts";
const PROGRAMS = "test/support/programs.ts";
const BROWSER = ["test/browser/*.test.ts", "experiments/*/page*.test.ts"];
const browser = { globalSetup: "test/support/build-site.ts", expect: { poll: { timeout: 60_000 } } };

function project(name: string, include: string[], exclude: string[], more: object = {}): TestProjectConfiguration {
  return { resolve, test: { ...shared, name, include, exclude: ["test/package/**", ...exclude], ...more } };
}

/** `npm test` runs the first two projects. A file named *.full.test.ts is slow, or needs more than Node and Chromium. */
export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("node", ["{test,experiments}/**/*.test.ts"], [...BROWSER, FULL]),
      project("chromium", BROWSER, [FULL], browser),
      project("node-full", [`{test,experiments}/${FULL}`], BROWSER, { globalSetup: PROGRAMS }),
      project(
        "chromium-full",
        BROWSER.map((pattern) => pattern.replace(".test", ".full.test")),
        [],
        { ...browser, globalSetup: [PROGRAMS, browser.globalSetup] },
      ),
    ],
  },
});
