import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/gardener/*.test.ts"],
    reporters: ["verbose"],
    // Each step of the shoot's life builds on the one before.
    bail: 1,
    testTimeout: 400_000,
    // The first build of the judge compiles much of Gardener.
    hookTimeout: 1_800_000,
    expect: { poll: { timeout: 90_000, interval: 300 } },
  },
});
