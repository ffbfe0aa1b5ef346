import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "test/support/install.ts",
    // Each file under test/ starts its own control plane.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
