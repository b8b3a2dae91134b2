import { defineConfig } from "vitest/config";

// These tests install the package twice, which takes minutes and a registry, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["test/package/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
    expect: { poll: { timeout: 180_000, interval: 500 } },
  },
});
