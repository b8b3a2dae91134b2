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
const BROWSER = "test/browser/*.test.ts";
const PAGES = "experiments/*/page*.test.ts";
const patient = { expect: { poll: { timeout: 60_000 } } };
const [CHROMIUM, PROGRAMS, SITE] = ["chromium", "programs", "build-site"].map((name) => `test/support/${name}.ts`);

function project(name: string, include: string[], exclude: string[], more: object = {}): TestProjectConfiguration {
  return { resolve, test: { ...shared, name, include, exclude: ["test/package/**", ...exclude], ...more } };
}

/**
 * `npm test` runs the first two projects. The others need more than Node and Chromium, or the whole site built: they are
 * each *.full.test.ts, and each study's page.test.ts.
 */
export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("node", ["{test,experiments}/**/*.test.ts"], [BROWSER, PAGES, FULL]),
      project("chromium", [BROWSER], [FULL], { ...patient, globalSetup: CHROMIUM }),
      project("node-full", [`{test,experiments}/${FULL}`], [BROWSER, PAGES], { globalSetup: PROGRAMS }),
      project("chromium-full", ["test/browser/*.full.test.ts", PAGES], [], {
        ...patient,
        globalSetup: [PROGRAMS, SITE],
      }),
    ],
  },
});
