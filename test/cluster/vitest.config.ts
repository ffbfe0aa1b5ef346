import { defineConfig } from "vitest/config";

// Under software emulation everything takes ten times as long.
export default defineConfig({
  test: {
    include: ["test/cluster/*.test.ts"],
    reporters: ["verbose"],
    testTimeout: 1_800_000,
    hookTimeout: 1_800_000,
    expect: { poll: { timeout: 300_000, interval: 3000 } },
  },
});
