import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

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

export default defineConfig({
  test: {
    projects: [
      {
        resolve,
        test: {
          ...shared,
          name: "node",
          include: ["{test,experiments}/**/*.test.ts"],
          exclude: ["test/{browser,package}/**", "**/page.test.ts"],
        },
      },
      {
        resolve,
        test: {
          ...shared,
          name: "chromium",
          include: ["test/browser/*.test.ts", "experiments/*/page.test.ts"],
          globalSetup: "test/support/build-site.ts",
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
